import * as z from 'zod';
import { type PullSummary, REVIEWS_SUMMARIZED } from '../../story/queue/summary.ts';
import { ifSupported } from '../client/api.ts';
import type { GitHub } from '../client/connect.ts';
import { inBatches, nodes, total } from '../client/paging.ts';
import { PULL_STATE, pullStateFields, toPullState, verdict } from './read.ts';

/** Any further pull requests are read one by one. */
const PULLS_SUMMARIZED = 100;
/** GitHub ends a query after ten seconds, and the merge state of many pull requests takes longer. */
const PULLS_A_QUERY = 25;

const PULL_SUMMARY = `{
  ${PULL_STATE} comments { totalCount } reviews(last: ${REVIEWS_SUMMARIZED}) { nodes { state } }
  ${ifSupported(`statusCheckRollup { contexts(first: 100) {
    totalCount nodes { ... on CheckRun { name conclusion } ... on StatusContext { context state } }
  } }`)}
}`;

const rollup = z.object({ contexts: z.object({ totalCount: z.number(), nodes: z.array(z.unknown()) }) });
const pullSummaryShape = pullStateFields
  .extend({ comments: total, reviews: nodes(z.object({ state: verdict })), statusCheckRollup: rollup.nullish() })
  .transform((pull): PullSummary => {
    const { nodes = [], totalCount = 0 } = pull.statusCheckRollup?.contexts ?? {};
    const known = pull.statusCheckRollup !== undefined && totalCount === nodes.length && pull.mergeable !== 'UNKNOWN';
    const checks = nodes.map((check) => JSON.stringify(check)).sort();
    return {
      ...toPullState(pull),
      comments: pull.comments,
      verdicts: pull.reviews.map(({ state }) => state),
      checks: known ? checks.join() : undefined,
    };
  });

export async function readPullSummaries(github: GitHub, numbers: readonly number[]): Promise<Map<number, PullSummary>> {
  const summaries: [number, PullSummary][] = [];
  for (const batch of inBatches(numbers.slice(0, PULLS_SUMMARIZED), PULLS_A_QUERY))
    summaries.push(...(await readPullBatch(github, batch)));
  return new Map(summaries);
}

async function readPullBatch(github: GitHub, numbers: readonly number[]): Promise<Map<number, PullSummary>> {
  const fields = numbers.map((number) => `p${number}: pullRequest(number: ${number}) ${PULL_SUMMARY}`);
  const query = `query Pulls($owner: String!, $repo: String!) {
    repository(owner: $owner, name: $repo) { ${fields.join('\n')} }
  }`;
  const shape = z.object({ repository: z.record(z.string(), pullSummaryShape.nullable()) });
  const { repository } = await github.api.graphql(query, {}, shape);
  return new Map(Object.entries(repository).flatMap(([alias, pull]) => (pull ? [[Number(alias.slice(1)), pull]] : [])));
}
