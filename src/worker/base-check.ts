import { assumeBase, checkBase, mayAssumeBase } from '../engine/check-base.ts';
import type { Job } from '../engine/job.ts';
import type { Progress } from '../loop/progress.ts';
import { readBaseCi } from '../reconcile/load-ci.ts';
import type { WorkerContext } from './context.ts';
/** Finds out what the gates do on a story's base. They are not run where its CI is green and they have passed before. */
export async function learnBase(worker: WorkerContext, job: Job, progress: Progress): ReturnType<typeof checkBase> {
  const isTrusted =
    !isAwaited(worker) &&
    (await mayAssumeBase(job, progress)) &&
    (await readBaseCi(worker.context, progress.base)) === 'green';
  return isTrusted ? assumeBase(job, progress) : checkBase(job, progress);
}

/** Whether route doubts the base, and holds other stories back until this one has tried it. */
export function isAwaited({ context, facts }: WorkerContext): boolean {
  return context.github.controlRef.last.control.slots[facts.issue.number]?.triesBase === true;
}
