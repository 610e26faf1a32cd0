import { setTimeout as sleep } from 'node:timers/promises';
import { withEnding } from '../loop/progress.ts';
import type { LoopState } from '../loop/state.ts';
import { nextTurns, reachedLimit } from '../loop/turn.ts';
import { timerDelay } from '../process/supervise.ts';
import { withFailure } from './escalate.ts';
import { hooksAfter, hooksBefore } from './hooks.ts';
import { runIteration } from './iteration.ts';
import type { Job, SavedState } from './job.ts';
import { runWave } from './wave.ts';

/** Makes the state durable, and returns the state to carry on from. */
export type Save = (saved: SavedState) => Promise<SavedState>;

/**
 * Runs iterations, saving after each, until the loop has an ending or the job's signal aborts. `jobFor` gives the job for
 * the next iteration, where its task or its limits can change meanwhile.
 */
export async function runLoop(
  job: Job,
  start: SavedState,
  save: Save,
  jobFor: (loop: LoopState) => Job = () => job,
): Promise<SavedState> {
  const { rules } = job.settings;
  let saved = start;
  while (!saved.progress.loop.ending && !job.signal.aborted) {
    saved = await step(jobFor(saved.progress.loop), saved, save);
    if (rules.cooldownSeconds > 0 && !saved.progress.loop.ending) {
      await sleep(timerDelay(rules.cooldownSeconds), undefined, { signal: job.signal }).catch(() => undefined);
    }
  }
  return saved;
}

/** One iteration, or several of a wave, with the hooks around them, unless a limit or a hook ends the loop first. */
async function step(job: Job, start: SavedState, save: Save): Promise<SavedState> {
  const { rules } = job.settings;
  const finish = async (before: SavedState, after: SavedState): Promise<SavedState> => {
    if (before.progress.loop.ending) return save(after);
    const progress = withEnding(after.progress, after.progress.loop.ending ?? reachedLimit(rules, after.progress.loop));
    const counted = progress.loop.iteration > before.progress.loop.iteration;
    const loop = await hooksAfter(
      job,
      { ...after, progress },
      (counted && progress.timeline.at(-1)?.topic) || undefined,
    );
    return save({ ...after, progress: withFailure(job, { ...progress, loop }) });
  };
  const refusal = reachedLimit(rules, start.progress.loop) ?? (await hooksBefore(job, start));
  if (refusal) return finish(start, { ...start, progress: withEnding(start.progress, refusal) });
  const turns = nextTurns(rules, start.progress.loop);
  return turns.length > 1 ? runWave(job, start, turns, finish) : finish(start, await runIteration(job, start));
}
