import * as z from 'zod';
import type { Login } from '../../story/act.ts';
import type { PullRequest } from '../../story/issue.ts';
import type { MergeMethod } from '../../story/pull-request/readiness.ts';
import { denialOf, GraphqlRefusal, ignoreStatus, statusOf, withoutDocsLink } from '../client/api.ts';
import type { GitHub } from '../client/connect.ts';
import { repeatWhile } from '../client/lag.ts';
import { findPull, readPull } from './read.ts';

const PULL = '/repos/{owner}/{repo}/pulls/{pull_number}';
const ignored = z.unknown();

/** Nobody opens and merges a pull request in less. */
const STALE_MS = 3000;

/**
 * Opens a draft, by default. GitHub allows one open pull request a branch, but would take another once that is merged.
 * So after any wait since `readAt`, when the branch was seen to need one, it is looked at again.
 */
export async function openPull(
  github: GitHub,
  pull: { head: string; base: string; title: string; body: string; draft?: boolean },
  readAt = github.api.now(),
): Promise<PullRequest | { refusal: string }> {
  const { draft = true } = pull;
  let meanwhile: PullRequest | undefined;
  const beforeRetry = async (): Promise<void> => {
    const found = await findPull(github, pull.head);
    meanwhile = found && (found.closedAt ?? Number.POSITIVE_INFINITY) > readAt - STALE_MS ? found : undefined;
    if (meanwhile) throw new Error('Someone else has opened it.');
  };
  try {
    if (github.api.now() - readAt > STALE_MS) await beforeRetry();
    const shape = z.object({ number: z.number() });
    const options = { repeatable: true, beforeRetry };
    const { number } = await github.api.call('POST /repos/{owner}/{repo}/pulls', { ...pull, draft }, shape, options);
    return await readPull(github, number);
  } catch (error) {
    if (meanwhile) return meanwhile;
    const refusal = denialOf(error);
    if (refusal !== undefined) return { refusal };
    if (statusOf(error) !== 422 || !(error instanceof Error)) throw error;
    if (draft && /draft pull requests are not supported/i.test(error.message))
      return openPull(github, { ...pull, draft: false }, readAt);
    const existing = await findPull(github, pull.head);
    return existing?.state === 'open' ? existing : { refusal: error.message };
  }
}

export async function editPull(
  github: GitHub,
  pull_number: number,
  change: { body: string; title?: string },
): Promise<void> {
  await github.api.write(`PATCH ${PULL}`, { pull_number, ...change });
}

export async function setDraft(github: GitHub, pull: PullRequest, draft: boolean): Promise<void> {
  const mutation = draft ? 'convertPullRequestToDraft' : 'markPullRequestReadyForReview';
  const query = `mutation Draft($id: ID!) { ${mutation}(input: { pullRequestId: $id }) { clientMutationId } }`;
  await github.api.graphql(query, { id: pull.nodeId }, ignored).catch((error: unknown) => {
    // Some plans have no drafts.
    if (!draft || !(error instanceof GraphqlRefusal) || !/not supported/i.test(error.message)) throw error;
  });
}

export async function requestReview(github: GitHub, pull_number: number, reviewers: readonly Login[]): Promise<void> {
  // 422: one of them is its author, or has lost access.
  await github.api.write(`POST ${PULL}/requested_reviewers`, { pull_number, reviewers }).catch(ignoreStatus(422));
}

/** Merges the head that was judged, and no other. Returns GitHub's reason if it will not. */
export async function mergePull(
  github: GitHub,
  pull: PullRequest,
  merge_method: MergeMethod,
): Promise<string | undefined> {
  const request = { pull_number: pull.number, sha: pull.head, merge_method };
  const merge = (): Promise<string | undefined> =>
    github.api.write(`PUT ${PULL}/merge`, request).then(() => undefined, reasonOf);
  // GitHub says so for a moment after any other merge.
  return repeatWhile(merge, (refusal) => /base branch was modified/i.test(refusal ?? ''));
}

/** Like `mergePull`, for a branch with a merge queue. */
export async function enqueuePull(github: GitHub, pull: PullRequest): Promise<string | undefined> {
  const query = `mutation Enqueue($id: ID!, $head: GitObjectID!) {
    enqueuePullRequest(input: { pullRequestId: $id, expectedHeadOid: $head }) { clientMutationId }
  }`;
  return github.api.graphql(query, { id: pull.nodeId, head: pull.head }, ignored).then(() => undefined, reasonOf);
}

function reasonOf(error: unknown): string {
  const refused =
    error instanceof GraphqlRefusal || [405, 409, 422].includes(statusOf(error) ?? 0) || denialOf(error) !== undefined;
  if (refused && error instanceof Error) return withoutDocsLink(error.message);
  throw error;
}

export async function replyInThread(
  github: GitHub,
  pull_number: number,
  comment_id: number,
  body: string,
): Promise<void> {
  await github.api.call(`POST ${PULL}/comments/{comment_id}/replies`, { pull_number, comment_id, body }, ignored);
}

export interface NewReview {
  /** The pull request's head when undefined. */
  commit: string | undefined;
  body: string;
  comments: { path: string; line: number; body: string }[];
}

/** False when the commit is no longer the pull request's, or a comment's line is outside the diff. */
export async function postReview(github: GitHub, pull_number: number, review: NewReview): Promise<boolean> {
  const comments = review.comments.map((comment) => ({ ...comment, side: 'RIGHT' }));
  const request = { pull_number, commit_id: review.commit, event: 'COMMENT', body: review.body, comments };
  return github.api.call(`POST ${PULL}/reviews`, request, ignored).then(
    () => true,
    (error: unknown) => (statusOf(error) === 422 && review.commit !== undefined ? false : Promise.reject(error)),
  );
}
