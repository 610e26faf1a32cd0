import type { Act } from '../act.ts';
import type { UserMessage } from '../commands/messages.ts';
import type { Comment, PullRequest } from '../issue.ts';
import { isPlainUpdate, type StoryRecord } from '../record/record.ts';
import { computeStatus, currentPull, holdFactsOf, type StoryFacts } from '../status.ts';
import { changesSinceJudged, type HoldFacts, releasableHolds } from './holds.ts';
import type { MergeApproval } from './merge-approval.ts';

// `/ralph merge` names no commit. It is bound to the story's own diff when Ralph first sees it, which can be much later.

/** `by` moved a branch to the commit `to`. */
export interface Push extends Act {
  to: string;
}

export interface BranchFacts {
  /** A digest of the story's own diff. */
  diff: string;
  /** The latest pushes to the story's branch, newest first. */
  pushes: readonly Push[];
  /** The same for the branch that the config comes from. */
  policyPushes: readonly Push[];
}

/** What a comment would approve. Undefined unless the story's work was finished, as it is now, when that was written. */
export function approvableWork(facts: StoryFacts, comment: Comment): HoldFacts | undefined {
  const { record } = facts;
  const pull = currentPull(facts);
  if (!record || record.adopted || pull?.state !== 'open' || hasChangedSince(record, comment.at)) return undefined;
  const status = computeStatus(facts);
  const leavesWorkAlone = (record.reports || isPlainUpdate(record)) && !record.previous;
  const isUpdating =
    (status.kind === 'queued' && status.inbox.todo[0]?.kind === 'update') ||
    (status.kind === 'working' && leavesWorkAlone);
  return status.kind === 'in_review' || isUpdating ? holdFactsOf(facts, record, pull) : undefined;
}

/** The approval that a message gives. Undefined if there has been a push or a hold that its author cannot have seen. */
export function bindApproval(
  work: HoldFacts,
  { by, comment }: UserMessage,
  branch: BranchFacts,
): MergeApproval | undefined {
  if (hasPushSince(work, comment, branch) || hasHoldSince(work, comment, branch)) return undefined;
  const { pull } = work;
  const released = releasableHolds(work);
  return {
    by,
    at: comment.at,
    comment: comment.id,
    pull: pull.number,
    head: headOf(pull),
    diff: branch.diff,
    released,
  };
}

/** Whether an approval covers the work whose diff this is: taking in the base keeps it, and any other change voids it. */
export function coversWork(approval: MergeApproval, record: StoryRecord, diff: string): boolean {
  return approval.diff === diff && !hasChangedSince(record, approval.at);
}

export function headOf({ branchHead, head }: PullRequest): string {
  return branchHead ?? head;
}

/** Ralph's own pushes do not count, since its record says when one changed the work. */
function hasPushSince({ pull, record, login }: HoldFacts, comment: Comment, { pushes }: BranchFacts): boolean {
  const later = pushes.filter(({ at }) => at > comment.at);
  if (later.some(({ by }) => by !== login)) return true;
  // Ralph may act under a person's login, and GitHub may not list the last push yet.
  return headOf(pull) !== record.published && (later.length > 0 || pushes[0]?.to !== headOf(pull));
}

function hasHoldSince(work: HoldFacts, comment: Comment, { policyPushes }: BranchFacts): boolean {
  const { issue, pull, record } = work;
  const holds = releasableHolds(work);
  if (holds.length === 0) return false;
  const isLater = ({ at }: { at: number }): boolean => at > comment.at;
  const changed = changesSinceJudged(work).map(({ kind }) => kind);
  if (issue.edits.some(isLater) || (changed.includes('config') && policyPushes.some(isLater))) return true;
  if (changed.includes('base') && isLater({ at: pull.retargetedAt ?? 0 })) return true;

  const before = <T extends { at: number }>(acts: readonly T[] = []): T[] => acts.filter((act) => !isLater(act));
  const written = <T extends Comment>(comments: readonly T[]): T[] =>
    before(comments).filter(({ at, id }) => at < comment.at || id <= comment.id);
  const then = releasableHolds({
    ...work,
    record: { ...record, answers: before(record.answers) },
    issue: { ...issue, comments: written(issue.comments), labelEvents: before(issue.labelEvents) },
    pull: {
      ...pull,
      comments: written(pull.comments),
      reviews: written(pull.reviews),
      threads: pull.threads.filter(({ comments }) => !comments.some(isLater)),
      labelEvents: before(pull.labelEvents),
      title: isLater({ at: pull.retitledAt ?? 0 }) ? '' : (pull.title ?? ''),
      drafted: pull.drafted && isLater(pull.drafted) ? undefined : pull.drafted,
    },
  });
  return holds.some((hold) => !then.includes(hold));
}

/** Comments are timed in whole seconds. */
function hasChangedSince({ changedAt = 0 }: StoryRecord, at: number): boolean {
  return changedAt >= at + 1000;
}
