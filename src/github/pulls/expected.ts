import * as z from 'zod';
import type { Source } from '../../config/parse/source.ts';
import { WORKFLOW_FOLDER } from '../../config/workflows/parse.ts';
import type { CheckHistory } from '../../story/pull-request/expected-checks.ts';
import type { QueryError, Repository } from '../client/api.ts';

const RECENT = 5;
const ACTIONS_APP = 'github-actions';

const QUERY = `query Expected($owner: String!, $repo: String!, $base: String!, $ref: String!, $onBase: String!, $onHead: String!) {
  repository(owner: $owner, name: $repo) {
    onBase: object(expression: $onBase) { ... on Tree { entries { name object { ... on Blob { text } } } } }
    onHead: object(expression: $onHead) { ... on Tree { entries { name } } }
    base: object(expression: $ref) { ... on Commit { history(first: ${RECENT}) { nodes { ...Checks } } } }
    pullRequests(states: [MERGED], baseRefName: $base, first: ${RECENT}, orderBy: { field: CREATED_AT, direction: DESC }) {
      nodes { commits(last: 1) { nodes { commit { ...Checks } } } }
    }
  }
}
fragment Checks on Commit {
  status { contexts { context } }
  checkSuites(first: 20) { nodes { app { slug } checkRuns(first: 30) { nodes { name } } } }
}`;

const nodes = <T>(node: z.ZodType<T>): z.ZodType<T[]> =>
  z
    .object({ nodes: z.array(node.nullable()) })
    .nullable()
    .transform((found) => found?.nodes.filter((one) => one !== null) ?? []);
const suite = z.object({
  app: z.object({ slug: z.string() }).nullable(),
  checkRuns: nodes(z.object({ name: z.string() })),
});
const checkNames = z
  .object({
    status: z.object({ contexts: z.array(z.object({ context: z.string() })) }).nullable(),
    checkSuites: nodes(suite),
  })
  .transform(({ status, checkSuites }) => [
    ...(status?.contexts.map(({ context }) => context) ?? []),
    ...checkSuites.flatMap(({ app, checkRuns }) =>
      app?.slug === ACTIONS_APP ? [] : checkRuns.map(({ name }) => name),
    ),
  ]);
const file = z.object({ name: z.string(), object: z.object({ text: z.string().nullish() }).nullish() });
const folder = z.object({ entries: z.array(file).default([]) }).nullable();
const shape = z.object({
  repository: z.object({
    onBase: folder,
    onHead: folder,
    base: z.object({ history: nodes(checkNames) }).nullable(),
    pullRequests: nodes(z.object({ commits: nodes(z.object({ commit: checkNames })) })),
  }),
});

export interface ExpectedSources {
  /** The base branch's workflow files. */
  workflows: Source[];
  /** The paths of those that the head has too. The others may be newer than its last push. */
  onHead: string[];
  history: CheckHistory;
}

/** What tells which checks a pull request into `base` should get. */
export async function readExpectedSources(github: Repository, base: string, head: string): Promise<ExpectedSources> {
  const ref = `refs/heads/${base}`;
  const variables = { base, ref, onBase: `${ref}:${WORKFLOW_FOLDER}`, onHead: `${head}:${WORKFLOW_FOLDER}` };
  // A private app may be hidden from this token, and its checks are not.
  const isHiddenApp = ({ type, path }: QueryError): boolean => type === 'FORBIDDEN' && path?.at(-1) === 'app';
  const { repository } = await github.api.graphql(QUERY, variables, shape, isHiddenApp);
  const pathOf = ({ name }: { name: string }): string => `${WORKFLOW_FOLDER}/${name}`;
  const files = repository.onBase?.entries.filter(({ name }) => /\.ya?ml$/.test(name)) ?? [];
  return {
    workflows: files.map((entry) => ({ path: pathOf(entry), bytes: Buffer.from(entry.object?.text ?? '') })),
    onHead: repository.onHead?.entries.map(pathOf) ?? [],
    history: {
      commits: repository.base?.history ?? [],
      pulls: repository.pullRequests.map(({ commits }) => commits.flatMap(({ commit }) => commit)),
    },
  };
}
