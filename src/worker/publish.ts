import { commitUnfinished, mergeIn } from '../engine/commits.ts';
import type { JobSpec } from '../engine/job.ts';
import { iterationsDone, type Progress } from '../loop/progress.ts';
import type { LoopState } from '../loop/state.ts';
import { planOf, type Round, type StoryRecord } from '../story/record/record.ts';
import type { WorkerContext } from './context.ts';
import type { StoryState } from './lease.ts';

const ROUNDS_KEPT = 30;
export const INSTRUCTIONS_KEPT = 20;

/** GitHub refused even the state ref, so nothing can be recorded. */
export class StateRefused extends Error {}

/**
 * Saves the state, moves the branch with it when there is a new commit, and releases the lease once the work has ended.
 * Returns the state to carry on from, which differs when someone else's commits had to be merged.
 */
export async function publish(
  worker: WorkerContext,
  start: StoryState,
  options = { release: false },
): Promise<StoryState> {
  const { spec, lease, remote } = worker;
  const state = await withUnfinishedWork(spec, start);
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

  const park = (reason: string, detail: string): Promise<StoryState> =>
    publish(worker, withRecord(state, { obstacle: { kind: 'push', reason, detail, seenWith: '', until: null } }));
  if (result.kind === 'refused')
    return park('GitHub refused the push to the story’s branch.', spec.secrets.redact(result.message));

  // A refused branch takes the checkpoint down with it, so that goes alone before anything else is tried.
  if ((await lease.write(state, { publish: false, release: false })).kind !== 'pushed') return state;
  const [branch, baseBranch] = [`refs/heads/${record.branch}`, `refs/heads/${record.baseBranch}`];
  const tips = await remote.heads(branch, baseBranch);
  const theirs = tips.get(branch);
  if (theirs === undefined) return publish(worker, state, options);
  if (!(await remote.connect(head, theirs, [base])))
    return park('A branch of this name exists, and shares no history with the work.', '');
  // They may have merged the base branch in, and its changes are not the story's.
  const theirBase = await remote.connect(theirs, tips.get(baseBranch) ?? base, [theirs]);
  const newer = theirBase !== undefined && (await remote.connect(base, theirBase, [base])) === base;
  const merged = await mergeIn(spec, record.progress, theirs);
  return publish(worker, withProgress(state, { ...merged, base: newer ? theirBase : base }), options);
}

export function withProgress(state: StoryState, change: Partial<Progress>): StoryState {
  return withRecord(state, { progress: { ...state.record.progress, ...change } });
}

export function withRecord(state: StoryState, change: Partial<StoryRecord>): StoryState {
  return { ...state, record: { ...state.record, ...change } };
}

/** The state with a new loop, which starts from the work as it is. */
export function withRound(
  state: StoryState,
  loop: LoopState,
  what: Pick<Round, 'kind' | 'preset' | 'about'>,
): StoryState {
  const { progress, rounds } = state.record;
  const round = { ...what, first: iterationsDone(progress) + 1, from: progress.head, outcome: null, summary: '' };
  return withRecord(withProgress(state, { loop }), { rounds: [...rounds, round].slice(-ROUNDS_KEPT) });
}

async function withUnfinishedWork(spec: JobSpec, state: StoryState): Promise<StoryState> {
  const { record } = state;
  // The next attempt carries on from the work in progress, a plan's branch holds only what was shown for approval, and
  // someone else's branch never receives work that has not passed the gates.
  if (record.triesAgain || planOf(record) || record.adopted) return state;
  return withRecord(state, { progress: (await commitUnfinished(spec, record.progress)) ?? record.progress });
}
