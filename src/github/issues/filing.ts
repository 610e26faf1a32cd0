import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod';
import { filedAs, filedMarker } from '../../story/filed-marker.ts';
import { isSameLabel } from '../../story/labels.ts';
import { inDependencyOrder } from '../../story/queue/graph.ts';
import { ignoreStatus } from '../client/api.ts';
import type { GitHub } from '../client/connect.ts';
import { readIssue } from './read.ts';
import { addLabel, openIssue } from './write.ts';

const ISSUE = '/repos/{owner}/{repo}/issues/{issue_number}';
/** GitHub allows 80 writes a minute and 500 an hour. The rest is left for whoever shares the token. */
const PACE = [
  { writes: 60, ms: 60_000 },
  { writes: 450, ms: 3600_000 },
];

export interface NewIssue {
  /** Unique within its source. */
  key: string;
  title: string;
  body: string;
  labels: readonly string[];
  /** Keys of other new issues. */
  dependsOn: readonly string[];
}

export interface Filed {
  key: string;
  number: number;
  /** As GitHub has them now. An issue from an earlier try may have been edited since. */
  title: string;
  body: string;
  created: boolean;
}

export interface Filing {
  /** What the issues come from, such as a plan or a file. */
  source: string;
  /** The issue that they become sub-issues of. */
  parent?: number | undefined;
  newIssues: readonly NewIssue[];
  onFiled?(filed: Filed): void;
  /** Told before a wait for GitHub's limit on writes. */
  onWait?(seconds: number): void;
}

const issueSchema = z.object({
  id: z.number(),
  number: z.number(),
  title: z.string(),
  body: z.string().nullish(),
  state: z.string(),
  labels: z.array(z.object({ name: z.string() })),
  parent_issue_url: z.string().nullish(),
  issue_dependencies_summary: z.object({ total_blocked_by: z.number() }).optional(),
});
type Listed = z.infer<typeof issueSchema>;

/** The issues that this token's user has filed from `source`, by key. Of two, the older counts. */
export async function findFiled(github: GitHub, source: string): Promise<Map<string, Listed>> {
  const who = z.object({ viewer: z.object({ login: z.string() }) });
  const { viewer } = await github.api.graphql('query Viewer { viewer { login } }', {}, who);
  const filter = { creator: viewer.login, state: 'all', sort: 'created', direction: 'desc' };
  const issues = await github.api.list('GET /repos/{owner}/{repo}/issues', filter, issueSchema);
  return new Map(
    issues.flatMap((issue) => {
      const filed = filedAs(issue.body ?? '');
      return filed?.source === source ? [[filed.key, issue]] : [];
    }),
  );
}

/**
 * Files each issue after those it depends on. Run again, it finishes what was begun and files nothing twice.
 * Labels go on last, so that no story can start before its links are there.
 */
export async function fileIssues(github: GitHub, filing: Filing): Promise<Filed[]> {
  const known = await findFiled(github, filing.source);
  const pace = pacer(filing);
  const link = async (route: string, parameters: Record<string, number>): Promise<void> => {
    await pace();
    // 422: it is linked already. 404: this server has no such links, and the body names the blockers too.
    await github.api.write(route, parameters).catch(ignoreStatus(404, 422));
  };

  const filed: Filed[] = [];
  for (const newIssue of inDependencyOrder(filing.newIssues.map((one) => ({ ...one, id: one.key })))) {
    const blockers = newIssue.dependsOn.flatMap((key) => known.get(key) ?? []);
    const created = !known.has(newIssue.key);
    if (created) await pace();
    const issue = known.get(newIssue.key) ?? (await create(github, filing.source, newIssue, blockers));
    known.set(newIssue.key, issue);
    const { number, title, body } = issue;
    const has = (label: string): boolean => issue.labels.some(({ name }) => isSameLabel(name, label));
    const labels = newIssue.labels.filter((label) => !has(label));
    // With all its labels it is finished, and whatever differs now is a person's doing.
    if (issue.state === 'open' && (labels.length > 0 || newIssue.labels.length === 0)) {
      if (filing.parent !== undefined && !issue.parent_issue_url)
        await link(`POST ${ISSUE}/sub_issues`, { issue_number: filing.parent, sub_issue_id: issue.id });
      for (const { id } of (issue.issue_dependencies_summary?.total_blocked_by ?? 0) < blockers.length ? blockers : [])
        await link(`POST ${ISSUE}/dependencies/blocked_by`, { issue_number: number, issue_id: id });
      if (labels.length > 0 && (created || (await readIssue(github, number))?.unlabelEvents.length === 0)) {
        await pace();
        await addLabel(github, number, ...labels);
      }
    }
    const result = { key: newIssue.key, number, title, body: body ?? '', created };
    filed.push(result);
    filing.onFiled?.(result);
  }
  return filed;
}

function create(github: GitHub, source: string, newIssue: NewIssue, blockers: readonly Listed[]): Promise<Listed> {
  const needs = blockers.length > 0 && `Depends on ${blockers.map(({ number }) => `#${number}`).join(', ')}`;
  const body = [needs, newIssue.body.trim(), filedMarker(source, newIssue.key)].filter(Boolean).join('\n\n');
  return openIssue(github, { title: newIssue.title, body }, issueSchema, async () =>
    (await findFiled(github, source)).get(newIssue.key),
  );
}

function pacer({ onWait }: Filing): () => Promise<void> {
  const times: number[] = [];
  return async () => {
    const wait = Math.max(...PACE.map(({ writes, ms }) => (times.at(-writes) ?? -ms) + ms - performance.now()));
    if (wait > 2000) onWait?.(Math.ceil(wait / 1000));
    if (wait > 0) await sleep(wait);
    times.push(performance.now());
  };
}
