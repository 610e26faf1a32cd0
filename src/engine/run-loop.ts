import { setTimeout as sleep } from 'node:timers/promises';
import { withEnding } from '../loop/progress.ts';
import type { Task } from '../loop/prompt.ts';
import { reachedLimit } from '../loop/turn.ts';
import { timerDelay } from '../process/supervise.ts';
import { withFailure } from './escalate.ts';
import { hooksAfter, hooksBefore } from './hooks.ts';
import { runIteration } from './iteration.ts';
import type { Job, SavedState } from './job.ts';

/** Makes the state durable, and returns the state to carry on from. */
export type Save = (saved: SavedState) => Promise<SavedState>;

/** Runs iterations, saving after each, until the loop has an ending or the job's signal aborts. */
export async function runLoop(
  job: Job,
  start: SavedState,
  save: Save,
  taskNow = (): Task => job.task,
): Promise<SavedState> {
  const { rules } = job.settings;
  let saved = start;
  while (!saved.progress.loop.ending && !job.signal.aborted) {
    const stepped = await step({ ...job, task: taskNow() }, saved);
    saved = await save(stepped);
    if (rules.cooldownSeconds > 0 && !saved.progress.loop.ending) {
      await sleep(timerDelay(rules.cooldownSeconds), undefined, { signal: job.signal }).catch(() => undefined);
    }
  }
  return saved;
}

/** One iteration with the hooks around it, unless a limit or a hook ends the loop first. */
async function step(job: Job, before: SavedState): Promise<SavedState> {
  const { rules } = job.settings;
  const refusal = reachedLimit(rules, before.progress.loop) ?? (await hooksBefore(job, before));
  const ran = refusal ? before : await runIteration(job, before);
  const progress = withEnding(
    ran.progress,
    refusal ?? ran.progress.loop.ending ?? reachedLimit(rules, ran.progress.loop),
  );
  const counted = progress.loop.iteration > before.progress.loop.iteration;
  const loop = await hooksAfter(job, { ...ran, progress }, (counted && progress.timeline.at(-1)?.topic) || undefined);
  return { ...ran, progress: withFailure(job, { ...progress, loop }) };
}
