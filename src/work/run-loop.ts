import { setTimeout as sleep } from 'node:timers/promises';
import { timerDelay } from '../agents/process.ts';
import type { GateFailure } from '../loop/feedback.ts';
import type { Ending } from '../loop/state.ts';
import { reachedLimit } from '../loop/turn.ts';
import { treeOf } from '../workspace/objects.ts';
import { runIteration } from './iteration.ts';
import type { Job, Saved } from './job.ts';
import { checkTree } from './settle.ts';

/** Makes the state durable, and returns the state to carry on from. */
export type Save = (saved: Saved) => Promise<Saved>;

/** Runs iterations, saving after each, until the loop has an ending or the job's signal aborts. */
export async function runLoop(job: Job, start: Saved, save: Save): Promise<Saved> {
  const { rules } = job.settings;
  const limited = (saved: Saved): Saved =>
    withEnding(saved, saved.progress.loop.ending ?? reachedLimit(rules, saved.progress.loop));
  let saved = start;
  while (!saved.progress.loop.ending && !job.signal.aborted) {
    const spent = reachedLimit(rules, saved.progress.loop) !== undefined;
    saved = await save(limited(spent ? saved : await runIteration(job, saved)));
    if (rules.cooldownSeconds > 0 && !saved.progress.loop.ending) {
      await sleep(timerDelay(rules.cooldownSeconds), undefined, { signal: job.signal }).catch(() => undefined);
    }
  }
  return saved;
}

/** Runs the gates on the work as it stands, before any agent has been paid for. */
export async function checkStart(job: Job, saved: Saved): Promise<{ saved: Saved; failure: GateFailure | undefined }> {
  const { progress } = saved;
  const tree = await treeOf(job.git, progress.work);
  await job.copy.reset(tree, progress.head);
  const { failure, passes } = await checkTree(job, progress, tree, job.signal);
  return { saved: { ...saved, progress: { ...progress, passes } }, failure: job.signal.aborted ? undefined : failure };
}

export function withEnding(saved: Saved, ending: Ending | undefined): Saved {
  return { ...saved, progress: { ...saved.progress, loop: { ...saved.progress.loop, ending: ending ?? null } } };
}
