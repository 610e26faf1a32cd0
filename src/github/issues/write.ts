import * as z from 'zod';
import type { Comment } from '../../story/issue.ts';
import { ignoreStatus, statusOf } from '../client/api.ts';
import type { GitHub } from '../client/connect.ts';
import { readIssue } from './read.ts';

const POST_TRIES = 3;
const postedSchema = z.object({ id: z.number(), node_id: z.string(), created_at: z.string() });

/** After a server error the thing may or may not exist, so it is looked for before trying again. */
async function createOnce<T>(create: () => Promise<T>, find: () => Promise<T | undefined>): Promise<T> {
  for (let tried = 1; ; tried++) {
    try {
      return await create();
    } catch (error) {
      if ((statusOf(error) ?? 0) < 500 || tried === POST_TRIES) throw error;
      const made = await find();
      if (made) return made;
    }
  }
}

export function postComment(github: GitHub, issue_number: number, body: string): Promise<Comment> {
  const route = 'POST /repos/{owner}/{repo}/issues/{issue_number}/comments';
  const shape = postedSchema.transform(
    ({ id, node_id, created_at }): Comment => ({
      id,
      nodeId: node_id,
      at: Date.parse(created_at),
      by: undefined,
      body,
      original: body,
      own: true,
      acknowledged: false,
    }),
  );
  return createOnce(
    () => github.api.call(route, { issue_number, body }, shape),
    async () => (await readIssue(github, issue_number))?.comments.find((one) => one.own && one.body === body),
  );
}

/** `find` looks for the issue after a try whose response was lost. */
export function openIssue<T>(
  github: GitHub,
  issue: { title: string; body: string; labels?: string[] },
  shape: z.ZodType<T>,
  find: () => Promise<T | undefined>,
): Promise<T> {
  return createOnce(() => github.api.call('POST /repos/{owner}/{repo}/issues', issue, shape), find);
}

/** Creates the label unless it exists, and returns its GraphQL id. */
export async function ensureLabel(
  github: GitHub,
  label: { name: string; color: string; description: string },
): Promise<string> {
  const id = z.object({ node_id: z.string() }).transform(({ node_id }) => node_id);
  // 422: it exists already.
  const made = await github.api
    .call('POST /repos/{owner}/{repo}/labels', label, id, { repeatable: true })
    .catch(ignoreStatus(422));
  return made ?? github.api.call('GET /repos/{owner}/{repo}/labels/{name}', { name: label.name }, id);
}

export async function addLabel(github: GitHub, issue_number: number, ...labels: string[]): Promise<void> {
  const route = 'POST /repos/{owner}/{repo}/issues/{issue_number}/labels';
  await github.api.write(route, { issue_number, labels });
}

export async function removeLabel(github: GitHub, issue_number: number, name: string): Promise<void> {
  const route = 'DELETE /repos/{owner}/{repo}/issues/{issue_number}/labels/{name}';
  await github.api.write(route, { issue_number, name }).catch(ignoreStatus(404));
}

export async function editIssue(
  github: GitHub,
  issue_number: number,
  change: { state: 'open' | 'closed'; state_reason?: 'completed' | 'not_planned' },
): Promise<void> {
  const route = 'PATCH /repos/{owner}/{repo}/issues/{issue_number}';
  await github.api.write(route, { issue_number, ...change });
}

export function closeIssue(github: GitHub, issue_number: number): Promise<void> {
  return editIssue(github, issue_number, { state: 'closed', state_reason: 'completed' });
}
