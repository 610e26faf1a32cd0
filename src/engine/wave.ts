import { isDeepStrictEqual } from 'node:util';
import type { Settings } from '../config/settings.ts';
import { mergeNotes } from '../loop/notes/notes.ts';
import type { Spend } from '../loop/progress.ts';
import { addSpend, withSpend } from '../loop/progress.ts';
import type { LoopState } from '../loop/state.ts';
import type { Turn } from '../loop/turn.ts';
import { spendOf } from './agent-turn.ts';
import type { Played } from './iteration.ts';
import { judgeTurn, playTurn, withinRuntime, withTrialsForReviewer } from './iteration.ts';
import type { Job, SavedState } from './job.ts';

// The read-only workers of a wave run at once, each in a copy of its own. They are judged in turn, as any iterations are.

/** Takes the states before and after one iteration, and returns the state to carry on from. */
type Finish = (before: SavedState, after: SavedState) => Promise<SavedState>;

export async function runWave(
  job: Job,
  given: SavedState,
  turns: readonly Turn[],
  finish: Finish,
): Promise<SavedState> {
  const start = await withTrialsForReviewer(job, given);
  const settings = withShareOfBudget(job.settings, start.progress.loop, turns.length);
  const spending = new Map<Turn, Spend>();
  const work = (turn: Turn, earlier: Promise<SavedState>, signal: AbortSignal): Promise<SavedState> =>
    job.inCopyBeside(async ({ copy, gates, sandbox, environment, instructions }) => {
      const worker = { ...job, copy, gates, sandbox, environment, instructions };
      const onSpend = (spend: Spend): void => job.onSpend?.([...spending.set(turn, spend).values()].reduce(addSpend));
      const played = await playTurn({ ...worker, settings, onSpend }, start, turn, signal);
      const before = await earlier;
      const after = await judgeWorker(worker, { start, before }, turn, played, signal);
      spending.delete(turn);
      return finish(before, after);
    });

  return withinRuntime(job, start, async (signal) => {
    const judged = [Promise.resolve(start)];
    for (const turn of turns) judged.push(work(turn, judged.at(-1) ?? Promise.resolve(start), signal));
    // No agent may outlive the wave, even if another has thrown.
    await Promise.allSettled(judged);
    return judged.at(-1) ?? start;
  });
}

/** `start` is the state that the wave began with, and `before` has the earlier workers' results. */
async function judgeWorker(
  worker: Job,
  { start, before }: Record<'start' | 'before', SavedState>,
  planned: Turn,
  played: Played,
  signal: AbortSignal,
): Promise<SavedState> {
  const { loop } = before.progress;
  const delivery = loop.pending.find((pending) => isDeepStrictEqual(pending, planned.deliveries[0]));
  // Its event waits for the loop to go on.
  if (loop.ending || !delivery || before.progress.work !== start.progress.work)
    return { ...before, progress: withSpend(before.progress, spendOf(played.agent, played.seconds)) };
  const isFirst = before === start;
  const turn: Turn = {
    ...planned,
    iteration: loop.iteration + 1,
    deliveries: [delivery],
    steeringShown: isFirst ? planned.steeringShown : 0,
  };
  const after = await judgeTurn(worker, { ...before, notes: start.notes }, turn, played, signal);
  // An earlier worker that has to run again still needs its reminder.
  const feedback = [...new Set([...(isFirst ? [] : loop.feedback), ...after.progress.loop.feedback])];
  return {
    ...after,
    notes: mergeNotes(start.notes, before.notes, after.notes),
    progress: { ...after.progress, loop: { ...after.progress.loop, feedback } },
  };
}

function withShareOfBudget(settings: Settings, { costUsd }: LoopState, workers: number): Settings {
  const { rules } = settings;
  const { maxCostUsd } = rules.limits;
  if (maxCostUsd === undefined) return settings;
  const limits = { ...rules.limits, maxCostUsd: costUsd + (maxCostUsd - costUsd) / workers };
  return { ...settings, rules: { ...rules, limits } };
}
