import { readIssue } from '../github/issues/read.ts';
import { readDiffDigest, readPushTime } from '../github/repo/commits.ts';
import type { UserMessage } from '../story/commands/messages.ts';
import type { Comment, LabelEvent, PullRequest } from '../story/issue.ts';
import type { HoldFacts } from '../story/pull-request/holds.ts';
import { releasableHolds } from '../story/pull-request/holds.ts';
import type { MergeApproval } from '../story/pull-request/merge-approval.ts';
import type { Control } from '../story/queue/control.ts';
import type { StoryRecord } from '../story/record/record.ts';
import { startOf } from '../story/record/record.ts';
import type { StoryFacts } from '../story/status.ts';
import { computeStatus, currentPull, holdFactsOf } from '../story/status.ts';
import type { RepoContext } from './context.ts';
import { isChanging } from './pull-actions.ts';
import { editControl } from './update-control.ts';

// `/ralph merge` names no commit. It is bound to the story's own diff when Ralph first sees it, in the control ref.

/** Whether an approval still holds: taking in the base keeps it, and any other change voids it. */
export async function judgeMergeApproval(
  context: RepoContext,
  approval: MergeApproval | undefined,
  record: StoryRecord,
  pull: PullRequest,
): Promise<Pick<StoryFacts, 'mergeApproval' | 'voidedMerge'>> {
  if (approval?.pull !== pull.number) return {};
  const isSame = async (): Promise<boolean> =>
    approval.head === headOf(pull) || approval.diff === (await ownDiff(context, record, pull));
  const holds = !hasChangedSince(record, approval.at) && (await isSame()) && (await context.isWriter(approval.by));
  return holds ? { mergeApproval: approval } : { voidedMerge: approval.by };
}

/** The approval that a message gives this story. Undefined unless its work was finished, as it is now, when that was written. */
export async function approvalBy(
  context: RepoContext,
  facts: StoryFacts,
  { by, comment }: UserMessage,
): Promise<MergeApproval | undefined> {
  const { record } = facts;
  const pull = currentPull(facts);
  const status = computeStatus(facts);
  const isUpdating =
    (status.kind === 'queued' && status.inbox.todo[0]?.kind === 'update') ||
    (status.kind === 'working' && !isChanging(status.record) && !record?.previous);
  if (
    !record ||
    record.adopted ||
    pull?.state !== 'open' ||
    !(status.kind === 'in_review' || isUpdating) ||
    hasChangedSince(record, comment.at)
  )
    return undefined;
  const known = holdFactsOf(facts, record, pull);
  if (await hasPersonActedSince(context, known, comment)) return undefined;
  const diff = await ownDiff(context, record, pull);
  const released = releasableHolds(known);
  return { by, at: comment.at, comment: comment.id, pull: pull.number, head: headOf(pull), diff, released };
}

/** Whether someone has pushed, or has put up a hold, that the comment's author cannot have seen. */
async function hasPersonActedSince({ github }: RepoContext, known: HoldFacts, comment: Comment): Promise<boolean> {
  const { issue, pull, record } = known;
  const isLater = ({ at }: { at: number }): boolean => at > comment.at;
  if (headOf(pull) !== record.published) {
    const at = await readPushTime(github, record.branch, headOf(pull));
    if (at === undefined || isLater({ at })) return true;
  }
  if (releasableHolds(known).length === 0) return false;
  // A pull request's labels and title have their history on its issue.
  const asIssue = await readIssue(github, pull.number);
  const until = <T extends Comment>(comments: readonly T[]): T[] =>
    comments.filter((one) => !isLater(one) && !(one.at === comment.at && one.id > comment.id));
  const labelsThen = (labels: readonly string[] = [], events: readonly LabelEvent[] = []): string[] =>
    labels.filter((name) => !events.some((event) => event.label === name && isLater(event)));
  const then = releasableHolds({
    ...known,
    issue: { ...issue, comments: until(issue.comments), labels: labelsThen(issue.labels, issue.labelEvents) },
    pull: {
      ...pull,
      comments: until(pull.comments),
      reviews: until(pull.reviews),
      threads: pull.threads.filter(({ comments }) => !comments.some(isLater)),
      labels: labelsThen(pull.labels, asIssue?.labelEvents),
      title: asIssue?.edits.some(isLater) ? '' : (pull.title ?? ''),
      drafted: pull.drafted && isLater(pull.drafted) ? undefined : pull.drafted,
    },
  });
  return issue.edits.some(isLater) || releasableHolds(known).some((hold) => !then.includes(hold));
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

/** Comments are timed in whole seconds. */
function hasChangedSince({ changedAt = 0 }: StoryRecord, at: number): boolean {
  return changedAt >= at + 1000;
}

function headOf({ branchHead, head }: PullRequest): string {
  return branchHead ?? head;
}

function ownDiff({ github }: RepoContext, record: StoryRecord, pull: PullRequest): Promise<string> {
  return readDiffDigest(github, record.stack ? startOf(record) : pull.baseBranch, headOf(pull));
}
