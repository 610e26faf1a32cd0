import * as z from 'zod';
import type { PullRequest } from '../backlog/issue.ts';
import { denialOf, type Repository, statusOf, within } from './api.ts';

const pullSchema = z
  .object({
    number: z.number(),
    node_id: z.string(),
    state: z.enum(['open', 'closed']),
    draft: z.boolean().default(false),
    body: z.string().nullable(),
    closed_at: z.string().nullable(),
    merged_at: z.string().nullable(),
    head: z.object({ sha: z.string() }),
    base: z.object({ ref: z.string() }),
  })
  .transform(
    (pull): PullRequest => ({
      number: pull.number,
      nodeId: pull.node_id,
      state: pull.merged_at === null ? pull.state : 'merged',
      closedAt: pull.closed_at === null ? undefined : Date.parse(pull.closed_at),
      draft: pull.draft,
      head: pull.head.sha,
      baseBranch: pull.base.ref,
      body: pull.body ?? '',
    }),
  );

/** The open pull request from this branch, or else the newest. */
export async function findPull(github: Repository, branch: string): Promise<PullRequest | undefined> {
  const filter = { head: `${github.owner}:${branch}`, state: 'all', sort: 'created', direction: 'desc' };
  const pulls = await github.api.list('GET /repos/{owner}/{repo}/pulls', within(github, filter), z.array(pullSchema));
  return pulls.find((pull) => pull.state === 'open') ?? pulls[0];
}

/** Opens a draft. GitHub allows one open pull request a branch, so repeating this is safe. */
export async function openPull(
  github: Repository,
  pull: { head: string; base: string; title: string; body: string },
  draft = true,
): Promise<PullRequest | { refusal: string }> {
  try {
    return await github.api.call('POST /repos/{owner}/{repo}/pulls', within(github, { ...pull, draft }), pullSchema, {
      repeatable: true,
    });
  } catch (error) {
    const refusal = denialOf(error);
    if (refusal !== undefined) return { refusal };
    if (statusOf(error) !== 422 || !(error instanceof Error)) throw error;
    if (draft && /draft pull requests are not supported/i.test(error.message)) return openPull(github, pull, false);
    const existing = await findPull(github, pull.head);
    return existing?.state === 'open' ? existing : { refusal: error.message };
  }
}

export async function setPullBody(github: Repository, pull_number: number, body: string): Promise<void> {
  await github.api.call(
    'PATCH /repos/{owner}/{repo}/pulls/{pull_number}',
    within(github, { pull_number, body }),
    z.unknown(),
  );
}

export async function setDraft(github: Repository, pull: PullRequest, draft: boolean): Promise<void> {
  const mutation = draft ? 'convertPullRequestToDraft' : 'markPullRequestReadyForReview';
  const query = `mutation Draft($id: ID!) { ${mutation}(input: { pullRequestId: $id }) { clientMutationId } }`;
  await github.api.graphql(query, { id: pull.nodeId }, z.unknown());
}
