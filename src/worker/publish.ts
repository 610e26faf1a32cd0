import { commitUnfinished } from '../engine/commits.ts';
import type { JobSpec } from '../engine/job.ts';
import { planOf, type StoryRecord } from '../story/record/record.ts';
import { causeOfRefusal } from '../story/refusal-cause.ts';
import { currentPull } from '../story/status.ts';
import { parkState, withRecord } from './change-state.ts';
import type { WorkerContext } from './context.ts';
import type { StoryState } from './lease.ts';
import { mergeBaseWorkflows, takeInBranch } from './rounds/sync-branch.ts';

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
  const { spec, lease, watcher } = worker;
  const state = await withUnfinishedWork(spec, start);
  const { record } = state;
  const { head, base, merging, loop } = record.progress;
  // A pull request is about to be opened, so the push also finds out whether the branch is still there.
  const opensPull = loop.ending?.outcome === 'completed' && !record.reports && !currentPull(watcher.facts);
  const moves =
    head !== base && (head !== record.published || opensPull) && !merging && !record.obstacle && !record.fork;
  const result = await lease.write(state, {
    publish: moves,
    release: options.release || loop.ending !== null || record.obstacle !== null,
  });
  if (result.kind === 'pushed') return lease.written ?? state;
  if (result.kind === 'fenced') return state;
  const message = result.kind === 'refused' ? result.message : 'The push was refused.';
  const cause = causeOfRefusal(message);
  if (!moves) {
    if (cause === 'workflow_timeout') throw new Error(message);
    const saved = lease.held ? lease.written : undefined;
    if (cause !== 'rule' || !saved || saved.record.progress.work === record.progress.work)
      throw new StateRefused(message);
    return publish(worker, withoutRefusedWork(saved, record, spec.secrets.redact(message)));
  }

  const park = (kind: 'push' | 'workflows'): Promise<StoryState> => {
    const reason = 'GitHub refused the push to the story’s branch.';
    return publish(worker, parkState(watcher.facts, state, { kind, reason, detail: spec.secrets.redact(message) }));
  };
  const triesLater = cause === 'workflow_timeout' && record.attempts < spec.settings.config.backlog.max_attempts;
  if (result.kind === 'refused' && cause !== 'workflows' && !triesLater) return park('push');

  // A refused branch takes the checkpoint down with it, so that goes alone before anything else is tried.
  if ((await lease.write(state, { publish: false, release: false })).kind !== 'pushed') return state;
  if (triesLater) throw new Error(message);
  if (result.kind === 'behind') return publish(worker, await takeInBranch(worker, state), options);
  // The workflow files are behind the base's. Someone else's branch is theirs to bring up to date.
  const merged = record.adopted ? state : await mergeBaseWorkflows(worker, state);
  return merged === state ? park('workflows') : publish(worker, merged, options);
}

/** A push ruleset covers every ref, so work that breaks it cannot be saved at all. What it cost still counts. */
function withoutRefusedWork(saved: StoryState, { progress, today }: StoryRecord, detail: string): StoryState {
  const reason =
    'A push rule of the repository refused the last iteration’s files, so only the work before it was saved.';
  const obstacle = { kind: 'push_rule', reason, detail, seenWith: '', until: null } as const;
  return withRecord(saved, { obstacle, today, progress: { ...saved.record.progress, spend: progress.spend } });
}

async function withUnfinishedWork(spec: JobSpec, state: StoryState): Promise<StoryState> {
  const { record } = state;
  // The next attempt carries on from the work in progress, a plan's branch holds only what was shown for approval, and
  // someone else's branch never receives work that has not passed the gates.
  if (record.triesAgain || planOf(record) || record.adopted) return state;
  return withRecord(state, { progress: (await commitUnfinished(spec, record.progress)) ?? record.progress });
}
