import * as z from 'zod';
import { CHECK_NAME, type CheckRunContent, checkMark, storyOfCheck } from '../../story/pull-request/check-run.ts';
import type { Repository } from '../client/api.ts';

// The app's own check run. Only an App's token with `checks: write` can make one.

export interface OwnCheck {
  id: number;
  mark: string;
  completed: boolean;
  conclusion: string | null;
}

const checkSchema = z
  .object({ id: z.number(), external_id: z.string().nullable(), status: z.string(), conclusion: z.string().nullable() })
  .transform(
    ({ id, external_id, status, conclusion }): OwnCheck => ({
      id,
      mark: external_id ?? '',
      completed: status === 'completed',
      conclusion,
    }),
  );

/** The newest, which is the one that GitHub shows. */
export async function findOwnCheck(github: Repository, app_id: number, commit: string): Promise<OwnCheck | undefined> {
  const filter = { ref: commit, check_name: CHECK_NAME, app_id, filter: 'latest' };
  const all = await github.api.list(
    'GET /repos/{owner}/{repo}/commits/{ref}/check-runs',
    filter,
    checkSchema,
    'check_runs',
  );
  return all.filter(({ mark }) => storyOfCheck(mark) !== undefined).sort((a, b) => b.id - a.id)[0];
}

/** The head commit of each open pull request, by its number. */
export async function readOpenHeads(github: Repository): Promise<Map<number, string>> {
  const listed = z.object({ number: z.number(), head: z.object({ sha: z.string() }) });
  const pulls = await github.api.list('GET /repos/{owner}/{repo}/pulls', { state: 'open' }, listed);
  return new Map(pulls.map(({ number, head }) => [number, head.sha]));
}

export async function createCheck(github: Repository, head_sha: string, content: CheckRunContent): Promise<void> {
  const body = { name: CHECK_NAME, head_sha, ...fieldsOf(content) };
  await github.api.call('POST /repos/{owner}/{repo}/check-runs', body, z.unknown());
}

export async function updateCheck(github: Repository, check_run_id: number, content: CheckRunContent): Promise<void> {
  const body = { check_run_id, ...fieldsOf(content) };
  await github.api.write('PATCH /repos/{owner}/{repo}/check-runs/{check_run_id}', body);
}

function fieldsOf(content: CheckRunContent): Record<string, unknown> {
  const { conclusion, title, summary, text, url, buttons } = content;
  return {
    ...(conclusion === undefined ? { status: 'in_progress' } : { status: 'completed', conclusion }),
    external_id: checkMark(content),
    details_url: url,
    output: { title, summary, text },
    actions: buttons,
  };
}
