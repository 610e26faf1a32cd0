import * as z from 'zod';
import type { Comment } from '../backlog/issue.ts';
import { type Repository, statusOf, within } from './api.ts';
import { readIssue } from './issues.ts';

const POST_TRIES = 3;
const ignored = z.unknown();
const postedSchema = z.object({ id: z.number(), node_id: z.string(), created_at: z.string() });

/** After a server error the comment may or may not exist, so the issue is read before trying again. */
export async function postComment(github: Repository, issue_number: number, body: string): Promise<Comment> {
  const route = 'POST /repos/{owner}/{repo}/issues/{issue_number}/comments';
  for (let tried = 1; ; tried++) {
    try {
      const made = await github.api.call(route, within(github, { issue_number, body }), postedSchema);
      const at = Date.parse(made.created_at);
      return {
        id: made.id,
        nodeId: made.node_id,
        at,
        by: undefined,
        body,
        original: body,
        own: true,
        acknowledged: false,
      };
    } catch (error) {
      if ((statusOf(error) ?? 0) < 500 || tried === POST_TRIES) throw error;
      const posted = (await readIssue(github, issue_number))?.comments.find(
        (comment) => comment.own && comment.body === body,
      );
      if (posted) return posted;
    }
  }
}

/** False when someone has deleted it. */
export async function editComment(github: Repository, comment_id: number, body: string): Promise<boolean> {
  const route = 'PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}';
  return (await github.api.find(route, within(github, { comment_id, body }), ignored)) !== undefined;
}

export async function deleteComment(github: Repository, comment_id: number): Promise<void> {
  await github.api.find(
    'DELETE /repos/{owner}/{repo}/issues/comments/{comment_id}',
    within(github, { comment_id }),
    ignored,
  );
}

export async function createLabel(
  github: Repository,
  label: { name: string; color: string; description: string },
): Promise<void> {
  await github.api
    .call('POST /repos/{owner}/{repo}/labels', within(github, label), ignored, { repeatable: true })
    .catch((error: unknown) => {
      // 422: it exists already.
      if (statusOf(error) !== 422) throw error;
    });
}

export async function addLabel(github: Repository, issue_number: number, name: string): Promise<void> {
  const route = 'POST /repos/{owner}/{repo}/issues/{issue_number}/labels';
  await github.api.call(route, within(github, { issue_number, labels: [name] }), ignored, { repeatable: true });
}

export async function removeLabel(github: Repository, issue_number: number, name: string): Promise<void> {
  await github.api.find(
    'DELETE /repos/{owner}/{repo}/issues/{issue_number}/labels/{name}',
    within(github, { issue_number, name }),
    ignored,
  );
}

export async function closeIssue(github: Repository, issue_number: number): Promise<void> {
  const change = { issue_number, state: 'closed', state_reason: 'completed' };
  await github.api.call('PATCH /repos/{owner}/{repo}/issues/{issue_number}', within(github, change), ignored);
}

/** By GraphQL, since REST cannot react to a review. */
export async function acknowledge(github: Repository, { nodeId }: Comment): Promise<void> {
  const query =
    'mutation React($id: ID!) { addReaction(input: { subjectId: $id, content: EYES }) { clientMutationId } }';
  await github.api.graphql(query, { id: nodeId }, ignored);
}
