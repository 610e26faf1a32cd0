import { checkBase, hasOldBaseFailure } from '../engine/check-base.ts';
import type { Job, SavedState } from '../engine/job.ts';
import { type WorkspaceOptions, withJob } from '../engine/open-job.ts';
import { finishOnQuestion, forPhase } from '../engine/plan/draft.ts';
import { runLoop, type Save } from '../engine/run-loop.ts';
import type { Image } from '../github/issues/images.ts';
import { reopen } from '../loop/advance.ts';
import { finishRefused, UNREAD_STEERING } from '../loop/feedback.ts';
import { iterationsDone } from '../loop/progress.ts';
import type { Ending } from '../loop/state.ts';
import { SetupError } from '../process/setup-error.ts';
import { isPaused } from '../reconcile/admission.ts';
import type { RepoContext } from '../reconcile/context.ts';
import { describeBaseFailures } from '../report/gate-runs.ts';
import { applyMessages } from '../story/commands/inbox.ts';
import { PLAN_PRESET } from '../story/plan/machine.ts';
import { type ParkReason, planOf } from '../story/record/record.ts';
import { mustStop, retryWhenChanged } from '../story/status.ts';
import { type CostLimit, withCostOf } from './cost-limit.ts';
import { followEdit } from './edits.ts';
import { withImages } from './images.ts';
import type { IssueWatcher } from './issue-watcher.ts';
import type { StoryState } from './lease.ts';
import { type Publisher, publish, StateRefused, withProgress, withRecord } from './publish.ts';
import { closeRound } from './rounds/close.ts';
import { applyInstructions } from './rounds/open.ts';

/** Why a worker's signal aborted. */
export type Interruption = 'deadline' | 'cancelled' | 'stopped' | 'lost';

export interface Attempt extends Publisher {
  context: RepoContext;
  workspace: WorkspaceOptions;
  watcher: IssueWatcher;
  images: readonly Image[];
  boundBy: CostLimit['boundBy'];
  interruption(): Interruption | undefined;
  now(): number;
}

/** Claims a story, runs its loop, and releases it. What came of it is in `lease.written`. */
export async function attempt(run: Attempt, start: StoryState): Promise<void> {
  const { spec, lease } = run;
  try {
    const claimed = await publish(run, await withinAttempts(run, start, 'Its runner stopped without saving.'));
    if (!lease.held) return;
    run.watcher.follow(claimed.record);
    const plan = planOf(claimed.record);
    await withJob(spec, run.workspace, async (job) =>
      work(run, await withImages(plan?.outcome === null ? forPhase(job, plan) : job, run.images), claimed),
    );
  } catch (error) {
    if (lease.held && lease.written && !(error instanceof StateRefused || error instanceof SetupError)) {
      const cause = spec.secrets.redact(error instanceof Error ? error.message : String(error));
      await publish(run, await spendAttempt(run, lease.written, cause), { release: true }).catch(() => undefined);
    }
    throw error;
  }
}

async function work(run: Attempt, first: Job, claimed: StoryState): Promise<void> {
  const { lease, watcher } = run;
  const { progress, baseWaived, reports, preset, baseBranch } = claimed.record;
  let [job, state] = [first, claimed];
  const merged = ({ progress, notes, history }: SavedState): StoryState => ({
    record: withCostOf(state.record, progress, run.now()),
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
    const { saved, failures } = await checkBase(job, savedOf(state));
    state = merged(saved);
    if (failures.length > 0 && isUntouched && preset !== 'debug' && !baseWaived) {
      await publish(run, parkState(watcher, state, { kind: 'base', ...describeBaseFailures(failures, baseBranch) }));
      return;
    }
  }

  const released = new AbortController();
  const save: Save = async (left) => {
    const plan = planOf(state.record);
    const saved =
      plan?.outcome === null ? { ...left, progress: await finishOnQuestion(job, left.progress, plan) } : left;
    // A cancelled job has ten seconds left, and the commands will keep.
    if (run.interruption() !== 'cancelled') await watcher.poll();
    const advanced = iterationsDone(saved.progress) > iterationsDone(progress);
    ({ job, state } = await followEdit(run.context.github, watcher.facts, { job, state: merged(saved) }));
    const { next, release } = await nextStateAndRelease(run, job, readNewCommands(run, state), advanced);
    state = await publish(run, next, { release });
    if (lease.held) watcher.follow(state.record);
    else released.abort();
    return savedOf(state);
  };
  const signal = AbortSignal.any([job.signal, released.signal]);
  await runLoop({ ...job, signal }, savedOf(state), save, () => job.task);
  if (lease.held) await save(savedOf(state));
}

/** Takes in what writers have said. An instruction that no hat has read keeps the loop from finishing. */
function readNewCommands({ watcher, spec }: Attempt, state: StoryState): StoryState {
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
  run: Attempt,
  job: Job,
  state: StoryState,
  advanced: boolean,
): Promise<{ next: StoryState; release: boolean }> {
  const { loop } = state.record.progress;
  const { ending } = loop;
  const open = withProgress(state, { loop: { ...loop, ending: null } });
  const leave = (next: StoryState): { next: StoryState; release: boolean } => ({ next, release: true });
  const close = async (how: Ending): Promise<{ next: StoryState; release: boolean }> =>
    leave(await closeRound(state, how, run.now(), job));

  // An agent that cannot run is no verdict on the work, so the loop stays open behind an obstacle.
  if (ending?.cause)
    return leave(
      parkState(run.watcher, open, { kind: ending.cause, reason: ending.reason, until: ending.resumeAt ?? null }),
    );
  if (ending?.outcome === 'max_cost' && run.boundBy === 'day') return leave(open);
  if (ending?.outcome === 'max_cost' && run.boundBy === 'story') {
    return close({
      ...ending,
      reason: `The story has used its budget of $${job.settings.config.budget.story_usd}, which is \`budget.story_usd\`.`,
    });
  }
  if (ending) return close(ending);
  switch (run.interruption()) {
    case 'stopped':
      // The stop may have been taken back while the agent was being ended.
      if (!mustStop(run.watcher.facts)) return leave(state);
      return close({ outcome: 'stopped', reason: 'It was stopped before it had finished.' });
    case 'cancelled':
      return leave(await spendAttempt(run, state, 'Its job was cancelled.'));
    case 'deadline':
      return leave(advanced ? state : await spendAttempt(run, state, 'No iteration ended within `deadline-minutes`.'));
    default:
      return {
        next: state,
        release: state.record.inbox.hold !== null || (await isPaused(run.context).catch(() => false)),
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

function spendAttempt(run: Attempt, state: StoryState, cause: string): Promise<StoryState> {
  return withinAttempts(run, withRecord(state, { attempts: state.record.attempts + 1 }), cause);
}

async function withinAttempts(run: Attempt, state: StoryState, cause: string): Promise<StoryState> {
  const { attempts, progress } = state.record;
  const allowed = run.spec.settings.config.backlog.max_attempts;
  if (attempts <= allowed || progress.loop.ending) return state;
  return closeRound(
    state,
    { outcome: 'failed', reason: `All ${allowed} attempts were cut short. The last: ${cause}` },
    run.now(),
  );
}
