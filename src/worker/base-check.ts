import { assumeBase, checkBase, hasOldBaseFailure, mayAssumeBase } from '../engine/check-base.ts';
import type { Job } from '../engine/job.ts';
import type { Progress } from '../loop/progress.ts';
import { readBaseCi } from '../reconcile/load-ci.ts';
import { describeBaseFailures } from '../report/gate-runs.ts';
import { PLAN_PRESET } from '../story/plan/machine.ts';
import { parkState, withRecord } from './change-state.ts';
import type { WorkerContext } from './context.ts';
import type { StoryState } from './lease.ts';

/** Finds out what the gates do on a story's base, where that is due. `isParked`: one fails there, so no work may start. */
export async function withBaseChecked(
  worker: WorkerContext,
  job: Job,
  state: StoryState,
): Promise<{ state: StoryState; isParked: boolean }> {
  const { progress, baseWaived, reports, preset, baseBranch } = state.record;
  const isDue = preset !== PLAN_PRESET && !reports && (isUntouched(progress) || hasOldBaseFailure(progress));
  if (!isDue) return { state, isParked: false };

  const found = (await mayTrustBase(worker, job, progress))
    ? await assumeBase(job, progress)
    : await checkBase(job, progress);
  const checked = withRecord(state, { progress: found.progress });
  const isParked = found.failures.length > 0 && isUntouched(progress) && !job.settings.rules.fixesGates && !baseWaived;
  if (!isParked) return { state: checked, isParked };
  const reason = describeBaseFailures(found.failures, baseBranch);
  return { state: parkState(worker.watcher.facts, checked, { kind: 'base', ...reason }), isParked };
}

export function isUntouched({ work, base, loop }: Progress): boolean {
  return work === base && loop.iteration === 0;
}

/** The gates are not run where the base's CI is green and they have passed before. */
async function mayTrustBase(worker: WorkerContext, job: Job, progress: Progress): Promise<boolean> {
  return (
    !triesBaseForQueue(worker) &&
    (await mayAssumeBase(job, progress)) &&
    (await readBaseCi(worker.context, progress.base)) === 'green'
  );
}

/** Whether route doubts the base, and holds other stories back until this one has tried it. */
export function triesBaseForQueue({ context, facts }: WorkerContext): boolean {
  return context.github.controlRef.last.control.slots[facts.issue.number]?.triesBase === true;
}

/** A function to call after each push. If the queue waits for this story, it asks once for a sweep to read the result. */
export function queueWaker(worker: WorkerContext): () => Promise<void> {
  let hasAsked = false;
  return async () => {
    if (hasAsked || !triesBaseForQueue(worker) || !worker.lease.held) return;
    hasAsked = true;
    await worker.runner.askForSweep?.();
  };
}
