import type { Job } from '../engine/job.ts';
import type { Ending } from '../loop/state.ts';
import { isPaused } from '../reconcile/update-control.ts';
import { mustStop } from '../story/status.ts';
import { parkState, withProgress, withRecord } from './change-state.ts';
import type { WorkerContext } from './context.ts';
import type { CostLimit } from './cost-limit.ts';
import type { StoryState } from './lease.ts';
import { closeRound } from './rounds/close.ts';

interface NextState {
  next: StoryState;
  /** Whether this worker then lets the story go. */
  release: boolean;
}

/** What to store after an iteration. `advanced`: this worker has finished at least one. */
export async function nextStateAndRelease(
  worker: WorkerContext,
  job: Job,
  state: StoryState,
  { advanced, boundBy }: { advanced: boolean } & Pick<CostLimit, 'boundBy'>,
): Promise<NextState> {
  const { loop } = state.record.progress;
  const { ending } = loop;
  const open = withProgress(state, { loop: { ...loop, ending: null } });
  const leave = (next: StoryState): NextState => ({ next, release: true });
  const close = async (how: Ending): Promise<NextState> => leave(await closeRound(worker, state, how, job));

  // An agent that cannot run is no verdict on the work, so the loop stays open behind an obstacle.
  if (ending?.cause)
    return leave(
      parkState(worker.watcher.facts, open, {
        kind: ending.cause,
        reason: ending.reason,
        until: ending.resumeAt ?? null,
      }),
    );
  if (ending?.outcome === 'max_cost' && boundBy === 'day') return leave(open);
  if (ending?.outcome === 'max_cost' && boundBy === 'story') {
    return close({
      ...ending,
      reason: `The story has used its budget of $${job.settings.config.budget.story_usd}, which is \`budget.story_usd\`.`,
    });
  }
  if (ending) return close(ending);
  switch (worker.interruption()) {
    case 'stopped':
      // The stop may have been taken back while the agent was being ended.
      if (!mustStop(worker.watcher.facts)) return leave(state);
      return close({ outcome: 'stopped', reason: 'It was stopped before it had finished.' });
    case 'cancelled':
      return leave(await spendAttempt(worker, state, 'Its job was cancelled.'));
    case 'deadline':
      return leave(
        advanced ? state : await spendAttempt(worker, state, 'No iteration ended within `deadline-minutes`.'),
      );
    default:
      return {
        next: state,
        release: state.record.inbox.hold !== null || (await isPaused(worker.context).catch(() => false)),
      };
  }
}

export function spendAttempt(worker: WorkerContext, state: StoryState, cause: string): Promise<StoryState> {
  return withinAttempts(worker, withRecord(state, { attempts: state.record.attempts + 1 }), cause);
}

/** Closes the round as failed if it has had more attempts than are allowed. */
export async function withinAttempts(worker: WorkerContext, state: StoryState, cause: string): Promise<StoryState> {
  const { attempts, progress } = state.record;
  const allowed = worker.spec.settings.config.backlog.max_attempts;
  if (attempts <= allowed || progress.loop.ending) return state;
  return closeRound(worker, state, {
    outcome: 'failed',
    reason: `All ${allowed} attempts were cut short. The last: ${cause}`,
  });
}
