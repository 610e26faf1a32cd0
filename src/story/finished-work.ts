import { isStoryLabel } from './labels.ts';
import { planOf, startOf } from './record/record.ts';
import type { Layer } from './stack.ts';
import { depthOf } from './stack.ts';
import type { StoryFacts } from './status.ts';
import { computeStatus, holdsOf } from './status.ts';

/** The story's work, if its loop has completed, it has an open pull request into the base, and its CI is not red. */
export function layerOf(facts: StoryFacts, baseBranch: string): Layer | undefined {
  const status = computeStatus(facts);
  if (status.kind !== 'in_review' || planOf(status.record)) return undefined;
  const { record, pull, readiness } = status;
  if (readiness.kind === 'red' || readiness.kind === 'rerun' || pull.baseBranch !== baseBranch) return undefined;
  return {
    story: record.story,
    pull: pull.number,
    branch: record.branch,
    start: facts.ci?.movedStart ?? startOf(record),
    head: pull.branchHead ?? pull.head,
    depth: depthOf(record.stack),
    labelled: facts.issue.labels.some(isStoryLabel) && !facts.issue.labelEvents.some(({ inherited }) => inherited),
  };
}

/** Whether Ralph is to merge the story's pull request, and only has to wait for a worker or for CI first. */
export function isOnItsWayIn(facts: StoryFacts): boolean {
  const status = computeStatus(facts);
  const { record, rules, mergeApproval } = facts;
  if (!record || (rules.merge === undefined && !mergeApproval)) return false;
  if (status.kind === 'working') return record.rounds.at(-1)?.kind === 'update';
  if (status.kind === 'queued')
    return status.inbox.todo[0]?.kind === 'update' && (facts.layers ?? []).every(({ kind }) => kind === 'merged');
  if (status.kind !== 'in_review' || record.stack) return false;
  const { readiness } = status;
  if (readiness.kind === 'green') return readiness.merge?.kind === 'merge' && facts.pullRefusal === undefined;
  const isAwaited = readiness.kind === 'waiting' ? !readiness.overdue : ['lagging', 'rerun'].includes(readiness.kind);
  return isAwaited && holdsOf(facts, record, status.pull).length === 0;
}
