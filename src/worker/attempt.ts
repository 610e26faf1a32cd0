import { hasOldBaseFailure } from '../engine/check-base.ts';
import type { Job, SavedState } from '../engine/job.ts';
import { withJob } from '../engine/open-job.ts';
import { finishOnQuestion, forPhase } from '../engine/plan/draft.ts';
import { runLoop, type Save } from '../engine/run-loop.ts';
import { reopen } from '../loop/advance.ts';
import { finishRefused, UNREAD_STEERING } from '../loop/feedback.ts';
import { iterationsDone } from '../loop/progress.ts';
import type { Ending } from '../loop/state.ts';
import { SetupError } from '../process/setup-error.ts';
import { isChanging } from '../reconcile/pull-actions.ts';
import { isPaused } from '../reconcile/update-control.ts';
import { describeBaseFailures } from '../report/gate-runs.ts';
import { applyMessages } from '../story/commands/inbox.ts';
import { PLAN_PRESET } from '../story/plan/machine.ts';
import { type ParkReason, planOf } from '../story/record/record.ts';
import { mustStop, retryWhenChanged } from '../story/status.ts';
import { errorMessage } from '../text/strings.ts';
import { isAwaited, learnBase } from './base-check.ts';
import type { Briefing } from './briefing/briefing.ts';
import { followWriting } from './briefing/follow.ts';
import { withProgress, withRecord } from './change-state.ts';
import type { WorkerContext } from './context.ts';
import { type CostLimit, withCostOf } from './cost-limit.ts';
import type { IssueWatcher } from './issue-watcher.ts';
import type { StoryState } from './lease.ts';
import { publish, StateRefused } from './publish.ts';
import { closeRound } from './rounds/close.ts';
import { lastCheck, tryUpdate } from './rounds/last-check.ts';
import { applyInstructions } from './rounds/open.ts';
import { StackConflict } from './rounds/stack.ts';
import { requireSandbox, workspaceOn } from './runner.ts';

/** Claims a story, runs its loop, and releases it. What came of it is in `lease.written`. */
export async function attempt(
  worker: WorkerContext,
  start: StoryState,
  briefing: Briefing,
  boundBy: CostLimit['boundBy'],
): Promise<void> {
  const { spec, lease } = worker;
  const workspace = workspaceOn(worker.runner, {
    // What the job's steps left in the checkout is not for a stranger's code to read.
    checkout: start.record.fork ? undefined : worker.checkout,
    base: start.record.progress.base,
    scratch: worker.scratch,
    branch: start.record.branch,
    policyCommit: worker.context.overview.commit,
  });
  try {
    const claimed = await publish(worker, await withinAttempts(worker, start, 'Its runner stopped without saving.'));
    if (!lease.held) return;
    // A merge has reopened a loop that had ended, for which no agent was installed. The next worker carries on.
    if (start.record.progress.loop.ending && !claimed.record.progress.loop.ending) {
      await publish(worker, claimed, { release: true });
      return;
    }
    worker.watcher.follow(claimed.record);
    const plan = planOf(claimed.record);
    // A worker that only closes a round has installed nothing yet, and still runs gates.
    await requireSandbox(worker.runner, spec.signal);
    await withJob(spec, workspace, async (job) =>
      work(worker, plan?.outcome === null ? forPhase(job, plan) : job, claimed, { briefing, boundBy }),
    );
  } catch (error) {
    if (
      lease.held &&
      lease.written &&
      ![StateRefused, SetupError, StackConflict].some((kind) => error instanceof kind)
    ) {
      const cause = spec.secrets.redact(errorMessage(error));
      await publish(worker, await spendAttempt(worker, lease.written, cause), { release: true }).catch(() => undefined);
    }
    throw error;
  }
}

async function work(
  worker: WorkerContext,
  first: Job,
  claimed: StoryState,
  { briefing, boundBy }: { briefing: Briefing } & Pick<CostLimit, 'boundBy'>,
): Promise<void> {
  const { lease, watcher } = worker;
  const { progress, baseWaived, reports, preset, baseBranch } = claimed.record;
  let [job, state] = [first, claimed];
  const merged = ({ progress, notes, history }: SavedState): StoryState => ({
    record: withCostOf(state.record, progress, worker.context.github.now()),
    notes,
    history,
  });
  const savedOf = ({ record, notes, history }: StoryState): SavedState => ({
    progress: record.progress,
    notes,
    history,
  });

  const isUntouched = progress.work === progress.base && progress.loop.iteration === 0;
  if (preset !== PLAN_PRESET && !reports && (isUntouched || hasOldBaseFailure(progress))) {
    const { progress: checked, failures } = await learnBase(worker, job, progress);
    state = merged({ ...savedOf(state), progress: checked });
    if (failures.length > 0 && isUntouched && !job.settings.rules.fixesGates && !baseWaived) {
      await publish(worker, parkState(watcher, state, { kind: 'base', ...describeBaseFailures(failures, baseBranch) }));
      return;
    }
  }

  let hasWokenQueue = false;
  /** Route reads from the stored state that the base passes. */
  const wakeQueue = async (): Promise<void> => {
    if (hasWokenQueue || !isAwaited(worker) || !lease.held) return;
    hasWokenQueue = true;
    await worker.runner.askForSweep?.();
  };
  if (isUntouched && isAwaited(worker) && !job.signal.aborted) {
    state = await publish(worker, state);
    await wakeQueue();
  }

  const released = new AbortController();
  const store: Save = async (saved) => {
    // A cancelled job has ten seconds left, and the commands will keep.
    if (worker.interruption() !== 'cancelled') await watcher.poll();
    const advanced = iterationsDone(saved.progress) > iterationsDone(progress);
    ({ job, state } = await followWriting(briefing, watcher.facts, { job, state: merged(saved) }));
    const { next, release } = await nextStateAndRelease(worker, job, readNewCommands(worker, state), {
      advanced,
      boundBy,
    });
    // Before the push, so that a pull request that is ready never holds unreviewed work.
    if (isChanging(next.record) && next.record.progress.head !== next.record.published) await watcher.makeDraft();
    state = await publish(worker, next, { release });
    if (lease.held) watcher.follow(state.record);
    else released.abort();
    await wakeQueue();
    return savedOf(state);
  };
  const save: Save = async (left) => {
    const plan = planOf(state.record);
    if (plan?.outcome === null) return store({ ...left, progress: await finishOnQuestion(job, left.progress, plan) });
    return store(savedOf(await lastCheck(worker, job, merged(left))));
  };
  const updated = await tryUpdate(job, state);
  if (updated) await store(savedOf(updated));
  const signal = AbortSignal.any([job.signal, released.signal]);
  await runLoop({ ...job, signal }, savedOf(state), save, () => ({ ...job, signal }));
  if (lease.held) await save(savedOf(state));
}

/** Takes in what writers have said. An instruction that no hat has read keeps the loop from finishing. */
function readNewCommands({ watcher, spec }: WorkerContext, state: StoryState): StoryState {
  const { messages, authority } = watcher.facts;
  const label = authority.kind === 'approved' ? authority.approval.label : undefined;
  const heard = withRecord(state, { inbox: applyMessages(state.record.inbox, messages, label, 'nothing') });
  const { ending } = heard.record.progress.loop;
  if (ending && ending.outcome !== 'completed') return heard;
  const { state: told, steered } = applyInstructions(heard);
  if (!ending || !steered) return told;
  const loop = reopen(spec.settings.rules, told.record.progress.loop, finishRefused(UNREAD_STEERING));
  return withProgress(told, { loop });
}

/** What to store after an iteration, and whether this worker then lets the story go. */
async function nextStateAndRelease(
  worker: WorkerContext,
  job: Job,
  state: StoryState,
  { advanced, boundBy }: { advanced: boolean } & Pick<CostLimit, 'boundBy'>,
): Promise<{ next: StoryState; release: boolean }> {
  const { loop } = state.record.progress;
  const { ending } = loop;
  const open = withProgress(state, { loop: { ...loop, ending: null } });
  const leave = (next: StoryState): { next: StoryState; release: boolean } => ({ next, release: true });
  const close = async (how: Ending): Promise<{ next: StoryState; release: boolean }> =>
    leave(await closeRound(worker, state, how, job));

  // An agent that cannot run is no verdict on the work, so the loop stays open behind an obstacle.
  if (ending?.cause)
    return leave(
      parkState(worker.watcher, open, { kind: ending.cause, reason: ending.reason, until: ending.resumeAt ?? null }),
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

export function parkState(
  { facts }: IssueWatcher,
  state: StoryState,
  found: Pick<ParkReason, 'kind' | 'reason'> & Partial<ParkReason>,
): StoryState {
  return withRecord(state, {
    obstacle: { detail: '', until: null, seenWith: retryWhenChanged(found.kind, facts), ...found },
  });
}

function spendAttempt(worker: WorkerContext, state: StoryState, cause: string): Promise<StoryState> {
  return withinAttempts(worker, withRecord(state, { attempts: state.record.attempts + 1 }), cause);
}

async function withinAttempts(worker: WorkerContext, state: StoryState, cause: string): Promise<StoryState> {
  const { attempts, progress } = state.record;
  const allowed = worker.spec.settings.config.backlog.max_attempts;
  if (attempts <= allowed || progress.loop.ending) return state;
  return closeRound(worker, state, {
    outcome: 'failed',
    reason: `All ${allowed} attempts were cut short. The last: ${cause}`,
  });
}
