import { checkClean } from '../../engine/clean-check.ts';
import { hasConflicts } from '../../engine/commits.ts';
import type { Job } from '../../engine/job.ts';
import { planOf, type StoryRecord } from '../../story/record/record.ts';
import { withRecord } from '../change-state.ts';
import type { WorkerContext } from '../context.ts';
import type { StoryState } from '../lease.ts';
import { mergeBaseBranch } from './sync-branch.ts';

// Under `trust_local_gates` no CI tries the work in a clean checkout, or together with the base as it is now.

/** Merges the base into a loop that has completed, and runs the gates cleanly. A conflict or a failure reopens it. */
export async function lastCheck(worker: WorkerContext, job: Job, state: StoryState): Promise<StoryState> {
  const { loop } = state.record.progress;
  if (loop.ending?.outcome !== 'completed' || !standsInForCi(job, state.record)) return state;
  const merged = await mergeBaseBranch(worker, state);
  const { progress } = merged.record;
  return hasConflicts(progress) ? merged : withRecord(merged, { progress: await checkClean(job, progress, loop) });
}

/**
 * Completes, with no agent, a round that only merges the base, if the merge is clean and passes the gates. Undefined for
 * any other round, and when the text or the config is no longer what the work was judged by.
 */
export async function tryUpdate(worker: WorkerContext, job: Job, state: StoryState): Promise<StoryState | undefined> {
  const { record } = state;
  const { progress, evidence, rounds } = record;
  const { loop, merging } = progress;
  const before = worker.facts.record?.progress.loop;
  const isPlainMerge =
    rounds.at(-1)?.kind === 'update' &&
    before?.ending?.outcome === 'completed' &&
    loop.steering.length === 0 &&
    progress.head === record.proven &&
    merging?.conflicts.length === 0;
  const isSameTask = evidence?.judged?.text === record.approval.hash && evidence.judged.config === job.settings.digest;
  if (!isPlainMerge || !isSameTask || !standsInForCi(job, record)) return undefined;
  const finished = { ...loop, pending: [], feedback: [], approval: before.approval, ending: before.ending };
  return withRecord(state, { progress: await checkClean(job, progress, finished) });
}

function standsInForCi({ settings }: Job, record: StoryRecord): boolean {
  return settings.config.pull_request.trust_local_gates && !record.reports && !record.adopted && !planOf(record);
}
