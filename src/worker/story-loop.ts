import type { Job, SavedState } from '../engine/job.ts';
import { finishOnQuestion } from '../engine/plan/draft.ts';
import { runLoop, type Save } from '../engine/run-loop.ts';
import { reopen } from '../loop/advance.ts';
import { finishRefused, UNREAD_STEERING } from '../loop/feedback.ts';
import { iterationsDone } from '../loop/progress.ts';
import { isChanging } from '../reconcile/pull-actions.ts';
import { applyMessages } from '../story/commands/inbox.ts';
import { planOf } from '../story/record/record.ts';
import { isUntouched, queueWaker, triesBaseForQueue, withBaseChecked } from './base-check.ts';
import type { Briefing } from './briefing/briefing.ts';
import { followWriting } from './briefing/follow.ts';
import { withProgress, withRecord } from './change-state.ts';
import type { WorkerContext } from './context.ts';
import { type CostLimit, withCostOf } from './cost-limit.ts';
import type { StoryState } from './lease.ts';
import { nextStateAndRelease } from './next-state.ts';
import { publish } from './publish.ts';
import { lastCheck, tryUpdate } from './rounds/last-check.ts';
import { applyInstructions } from './rounds/open.ts';

/** Runs a claimed story's loop, and pushes its state after each iteration, until this worker lets the story go. */
export async function runStoryLoop(
  worker: WorkerContext,
  first: Job,
  claimed: StoryState,
  { briefing, boundBy }: { briefing: Briefing } & Pick<CostLimit, 'boundBy'>,
): Promise<void> {
  const { lease, watcher } = worker;
  const checked = await withBaseChecked(worker, first, claimed);
  if (checked.isParked) {
    await publish(worker, checked.state);
    return;
  }

  let job = first;
  let { state } = checked;
  const wakeQueue = queueWaker(worker);
  if (isUntouched(claimed.record.progress) && triesBaseForQueue(worker) && !job.signal.aborted) {
    state = await publish(worker, state);
    await wakeQueue();
  }

  const merged = ({ progress, notes, history }: SavedState): StoryState => ({
    record: withCostOf(state.record, progress, worker.context.github.now()),
    notes,
    history,
  });
  const released = new AbortController();
  const store: Save = async (saved) => {
    // A cancelled job has ten seconds left, and the commands will keep.
    if (worker.interruption() !== 'cancelled') await watcher.poll();
    const advanced = iterationsDone(saved.progress) > iterationsDone(claimed.record.progress);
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

function savedOf({ record, notes, history }: StoryState): SavedState {
  return { progress: record.progress, notes, history };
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
