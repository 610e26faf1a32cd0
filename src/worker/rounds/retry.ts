import { reopen } from '../../loop/advance.ts';
import { previousAttempt } from '../../loop/feedback.ts';
import { startLoop } from '../../loop/turn.ts';
import { LATER_ROUND } from '../../report/prompts/briefs.ts';
import { withRecord, withRound } from '../change-state.ts';
import type { WorkerContext } from '../context.ts';
import type { StoryState } from '../lease.ts';
import { followBranch } from './sync-branch.ts';

/**
 * Starts another loop on the same request, and tells it how the last one ended. Nobody has asked for this, so no count
 * starts again and nothing is waived.
 */
export async function tryAgain(worker: WorkerContext, before: StoryState): Promise<StoryState> {
  const { preset, rules } = worker.spec.settings;
  const { inbox, attempts, rounds, proven, progress } = before.record;
  const { ending, feedback, seen } = progress.loop;
  const { kind, about } = rounds.findLast((round) => round.preset === preset) ?? { kind: 'build', about: '' };
  const error = previousAttempt(ending?.outcome ?? 'failed', ending?.reason ?? '');
  // The feedback that no hat got to read has the output of the gate that failed.
  const fresh = startLoop(rules, [error, ...feedback]);
  const isRepair = proven !== null && ['repair', 'update', 'threads', 'fix'].includes(kind);
  const loop = { ...(isRepair ? reopen(rules, { ...fresh, seen }, LATER_ROUND) : fresh), reopenedFor: error };
  return withRecord(withRound(await followBranch(worker, before), loop, { kind, preset, about }), {
    inbox: { ...inbox, todo: inbox.todo.slice(1) },
    attempts: attempts + 1,
  });
}
