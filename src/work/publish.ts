import type { Obstacle, StoryRecord } from '../backlog/record.ts';
import { firstLine } from '../loop/text.ts';
import { treeOf } from '../workspace/objects.ts';
import type { Remote } from '../workspace/remote.ts';
import type { Assignment } from './job.ts';
import type { Lease, StoryState } from './lease.ts';
import { commitWork, mergeIn } from './settle.ts';

/** GitHub refused even the state ref, so nothing can be recorded. */
export class StateRefused extends Error {}

export interface Publisher {
  assignment: Assignment;
  lease: Lease;
  remote: Remote;
  policyCommit: string;
}

/**
 * Saves the state, moves the branch with it when there is a new commit, and releases the lease once the work has ended.
 * Returns the state to carry on from, which differs when someone else's commits had to be merged.
 */
export async function publish(
  publisher: Publisher,
  start: StoryState,
  options = { release: false },
): Promise<StoryState> {
  const { assignment, lease, remote } = publisher;
  const state = await withUnfinishedWork(assignment, start);
  const { record } = state;
  const { head, base, merging, loop } = record.progress;
  const moves = head !== base && head !== record.published && !merging && !record.obstacle;
  const result = await lease.write(state, {
    publish: moves,
    release: options.release || loop.ending !== null || record.obstacle !== null,
  });
  if (result.kind === 'pushed') return lease.written ?? state;
  if (result.kind === 'fenced') return state;
  if (!moves) throw new StateRefused(result.kind === 'refused' ? result.message : 'The push was refused.');

  const park = (reason: string, detail: string): Promise<StoryState> => {
    const obstacle: Obstacle = { kind: 'push', reason, detail, policyCommit: publisher.policyCommit };
    return publish(publisher, withRecord(state, { obstacle }));
  };
  if (result.kind === 'refused')
    return park('GitHub refused the push to the story’s branch.', assignment.secrets.redact(result.message));

  // A refused branch takes the checkpoint down with it, so that goes alone before anything else is tried.
  if ((await lease.write(state, { publish: false, release: false })).kind !== 'pushed') return state;
  const ref = `refs/heads/${record.branch}`;
  const theirs = (await remote.heads(ref)).get(ref);
  if (theirs === undefined) return publish(publisher, state, options);
  if (!(await remote.connect(head, theirs, [base])))
    return park('A branch of this name exists, and shares no history with the work.', '');
  return publish(
    publisher,
    withRecord(state, { progress: await mergeIn(assignment, record.progress, theirs) }),
    options,
  );
}

export function withRecord(state: StoryState, change: Partial<StoryRecord>): StoryState {
  return { ...state, record: { ...state.record, ...change } };
}

/** A loop that ends unfinished still shows its work, marked as such. */
async function withUnfinishedWork(assignment: Assignment, state: StoryState): Promise<StoryState> {
  const { progress } = state.record;
  const { ending } = progress.loop;
  if (!ending || ending.outcome === 'completed' || progress.work === progress.head) return state;
  const message = `Unfinished: ${firstLine(assignment.task.title, 60)}\n\nThe loop ended as ${ending.outcome}. This commit has not passed the gates.`;
  return withRecord(state, {
    progress: await commitWork(assignment, progress, await treeOf(assignment.git, progress.work), message),
  });
}
