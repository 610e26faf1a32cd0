import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { treeOf } from '../git/objects.ts';
import type { Task } from '../loop/prompt.ts';
import type { Ending } from '../loop/state.ts';
import { reachedLimit } from '../loop/turn.ts';
import { timerDelay } from '../process/supervise.ts';
import { loadSecretPatterns } from '../text/secrets/redactor.ts';
import { hooksAfter, hooksBefore } from './hooks.ts';
import { runIteration } from './iteration.ts';
import type { Job, SavedState } from './job.ts';

/** Makes the state durable, and returns the state to carry on from. The working copy is busy until `tidied`. */
export type Save = (saved: SavedState, tidied?: Promise<void>) => Promise<SavedState>;

/** Runs iterations, saving after each, until the loop has an ending or the job's signal aborts. */
export async function runLoop(
  job: Job,
  start: SavedState,
  save: Save,
  taskNow = (): Task => job.task,
): Promise<SavedState> {
  await loadSecretPatterns();
  const { rules } = job.settings;
  let saved = start;
  while (!saved.progress.loop.ending && !job.signal.aborted) {
    const stepped = await step({ ...job, task: taskNow() }, saved);
    const tidied = tidy(job, stepped);
    saved = await save(stepped, tidied).finally(() => tidied);
    if (rules.cooldownSeconds > 0 && !saved.progress.loop.ending) {
      await sleep(timerDelay(rules.cooldownSeconds), undefined, { signal: job.signal }).catch(() => undefined);
    }
  }
  return saved;
}

/** Readies the working copy for the next iteration, if there is one, while the last is being saved. */
async function tidy({ git, copy, signal }: Job, { progress }: SavedState): Promise<void> {
  if (progress.loop.ending || signal.aborted) return;
  // Part of this blocks, so the save is let go first.
  await setImmediate();
  // A failure is met again when that iteration begins.
  await treeOf(git, progress.work)
    .then((tree) => copy.reset(tree, progress.head))
    .catch(() => undefined);
}

/** One iteration with the hooks around it, unless a limit or a hook ends the loop first. */
async function step(job: Job, before: SavedState): Promise<SavedState> {
  const { rules } = job.settings;
  const refusal = reachedLimit(rules, before.progress.loop) ?? (await hooksBefore(job, before));
  const ran = refusal ? withEnding(before, refusal) : await runIteration(job, before);
  const after = withEnding(ran, ran.progress.loop.ending ?? reachedLimit(rules, ran.progress.loop));
  const counted = after.progress.loop.iteration > before.progress.loop.iteration;
  const loop = await hooksAfter(job, after, (counted && after.progress.timeline.at(-1)?.topic) || undefined);
  return { ...after, progress: { ...after.progress, loop } };
}

export function withEnding(saved: SavedState, ending: Ending | undefined): SavedState {
  return { ...saved, progress: { ...saved.progress, loop: { ...saved.progress.loop, ending: ending ?? null } } };
}
