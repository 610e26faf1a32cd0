import { readDiffDigest, readPushes } from '../github/repo/commits.ts';
import type { UserMessage } from '../story/commands/messages.ts';
import type { PullRequest } from '../story/issue.ts';
import { approvableWork, bindApproval, coversWork, headOf } from '../story/pull-request/bind-approval.ts';
import type { MergeApproval } from '../story/pull-request/merge-approval.ts';
import type { Control } from '../story/queue/control.ts';
import { type StoryRecord, startOf } from '../story/record/record.ts';
import type { StoryFacts } from '../story/status.ts';
import type { RepoContext } from './context.ts';
import { editControl } from './update-control.ts';

// The reads that a `/ralph merge` is judged by, and its place in the control ref.

/** Whether an approval still holds. */
export async function judgeMergeApproval(
  context: RepoContext,
  approval: MergeApproval | undefined,
  record: StoryRecord,
  pull: PullRequest,
): Promise<Pick<StoryFacts, 'mergeApproval' | 'voidedMerge'>> {
  if (approval?.pull !== pull.number) return {};
  const diff = approval.head === headOf(pull) ? approval.diff : await ownDiff(context, record, pull);
  const holds = coversWork(approval, record, diff) && (await context.isWriter(approval.by));
  return holds ? { mergeApproval: approval } : { voidedMerge: approval.by };
}

/** The approval that a message gives this story, if it gives one. */
export async function approvalBy(
  context: RepoContext,
  facts: StoryFacts,
  message: UserMessage,
): Promise<MergeApproval | undefined> {
  const work = approvableWork(facts, message.comment);
  if (!work) return undefined;
  const [diff, pushes, policyPushes] = await Promise.all([
    ownDiff(context, work.record, work.pull),
    readPushes(context.github, work.record.branch),
    readPushes(context.github, context.overview.defaultBranch),
  ]);
  return bindApproval(work, message, { diff, pushes, policyPushes });
}

/** Of two routers that bind one comment, the first stands. */
export function storeApprovals(context: RepoContext, approvals: Control['merges']): Promise<void> {
  return editControl(context, ({ merges }) => {
    const later = Object.entries(approvals).filter(
      ([story, { at, comment }]) => comment !== merges[story]?.comment && at >= (merges[story]?.at ?? 0),
    );
    return { merges: { ...merges, ...Object.fromEntries(later) } };
  });
}

function ownDiff({ github }: RepoContext, record: StoryRecord, pull: PullRequest): Promise<string> {
  return readDiffDigest(github, record.stack ? startOf(record) : pull.baseBranch, headOf(pull));
}
