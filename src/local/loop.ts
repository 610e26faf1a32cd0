import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Settings } from '../config/settings.ts';
import { checkBase, hasOldBaseFailure } from '../engine/check-base.ts';
import { checkClean } from '../engine/clean-check.ts';
import { withTrials } from '../engine/evidence/trials.ts';
import type { Job, JobSpec, SavedState } from '../engine/job.ts';
import { runLoop } from '../engine/run-loop.ts';
import { reopen, resumeLoop } from '../loop/advance.ts';
import { hasMovedUpAfterFailing } from '../loop/escalation.ts';
import { LAST_CHECK_CUT } from '../loop/feedback.ts';
import { type Progress, startProgress, withEnding } from '../loop/progress.ts';
import type { Ending, LoopState } from '../loop/state.ts';
import { startLoop } from '../loop/turn.ts';
import { SetupError } from '../process/setup-error.ts';
import { baseFailureWarning } from '../report/gate-runs.ts';
import { errorMessage, firstLine } from '../text/strings.ts';
import { nameBranch } from './branch.ts';
import { type LocalContext, type LockedContext, stopEnding } from './context.ts';
import { type LoopEnded, titleOf } from './events.ts';
import { announceToSession, jobSpecFor, withLocalJob } from './job.ts';
import { LocalLoopStore } from './loop-store.ts';
import { LOOP_RECORD_VERSION, type LoopRecord } from './record.ts';
import type { LocalLoop } from './refs.ts';

/** Keeps a reset time that has already passed from becoming a busy loop. */
const MIN_QUOTA_WAIT_MS = 2000;
const TITLE_CHARACTERS = 100;

/** One loop's part in limits that are on a whole command. */
export interface LoopShare {
  /** The job for the next iteration, with its limits lowered to what is left. */
  begin(job: Job, loop: LoopState): Job;
  /** Counts what the loop has used by now. */
  count(loop: LoopState): void;
}

export interface LoopOptions {
  settings: Settings;
  mustChange: boolean;
  resumed: boolean;
  /** Whether to run the gates before the first iteration, and warn of one that fails. */
  checkBase: boolean;
  /** Changes the job before its first iteration. */
  adapt?(job: Job): Job;
  /** The limits that it shares with the command's other loops. */
  share?: LoopShare;
}

/** The title of a task that a person typed. It goes into the names of commits and of the branch. */
export function titleFrom({ secrets }: LocalContext, text: string): string {
  return firstLine(secrets.redact(text), TITLE_CHARACTERS);
}

/** `ralph run` and `ralph plan` can both take up one loop, so they share its lock. */
export function lockNameOf(id: string): string {
  return `loop-${encodeURIComponent(id)}`;
}

/** A loop that starts from the checked-out commit. Nothing is stored until it is driven. */
export async function newLoop(
  { repository }: LocalContext,
  { preset, rules }: Settings,
  given: Pick<LoopRecord, 'task' | 'story' | 'overrides'>,
): Promise<LocalLoop> {
  const id = randomBytes(4).toString('hex');
  const now = new Date().toISOString();
  const [branch, base] = await Promise.all([nameBranch(repository, titleOf(given), id), repository.head()]);
  const record: LoopRecord = {
    version: LOOP_RECORD_VERSION,
    id,
    preset,
    ...given,
    branch,
    drafts: [],
    owner: '',
    startedAt: now,
    updatedAt: now,
    progress: startProgress(startLoop(rules), base),
  };
  return { record, notes: {}, history: '' };
}

/** Runs a loop until it ends or is stopped, storing it after each iteration. */
export async function runLocalLoop(
  context: LockedContext,
  start: LocalLoop,
  options: LoopOptions,
): Promise<{ loop: LocalLoop; ended: LoopEnded }> {
  const { id, preset, task, story } = start.record;
  const about = { id, story: story && task.id };
  const spec = jobSpecFor(context, task, options);
  const store = new LocalLoopStore(context, spec, start);
  await announceToSession(context, options.settings);
  if (options.resumed) await store.catchUp();
  await store.save(store.saved);
  context.report({ type: 'loop.started', ...about, preset, title: titleOf(start.record), resumed: options.resumed });

  const reason = context.secrets.redact(await work(context, store, spec, options).then(() => '', messageOf));
  const ending = store.saved.progress.loop.ending;
  // Ctrl-C also reaches Ralph's own git processes, so an error that comes with it is part of the stop.
  const cut: Ending = context.signal.aborted ? stopEnding(context) : { outcome: 'failed', reason, cause: 'setup' };
  const final = ending && ending.cause !== 'quota' ? ending : cut;
  if (final === cut || reason !== '')
    await store.save({ ...store.saved, progress: withEnding(store.saved.progress, final) });

  const { progress, branch } = store.loop.record;
  const changed = (await spec.git.treeOf(progress.work)) !== (await spec.git.treeOf(progress.base));
  const { outcome, ...why } = final;
  const ended: LoopEnded = {
    type: 'loop.ended',
    outcome,
    iterations: progress.loop.iteration,
    ...about,
    ...why,
    branch: changed ? branch : null,
    spend: progress.spend,
  };
  context.report(ended);
  return { loop: store.loop, ended };
}

function work(context: LockedContext, store: LocalLoopStore, spec: JobSpec, options: LoopOptions): Promise<void> {
  const { branch, progress } = store.loop.record;
  return withLocalJob(context, spec, { branch, policyCommit: progress.base }, async (opened) => {
    const job = options.adapt?.(opened) ?? opened;
    const checks = options.checkBase || hasOldBaseFailure(progress);
    const start = checks ? await warnOfBase(context, job, store.saved) : store.saved;
    await iterate(context, job, store, start, options.share);
  });
}

async function warnOfBase({ report }: LockedContext, job: Job, start: SavedState): Promise<SavedState> {
  const { progress, failures } = await checkBase(job, start.progress);
  for (const failure of failures) report({ type: 'warning', message: baseFailureWarning(failure) });
  return { ...start, progress };
}

async function iterate(
  context: LockedContext,
  job: Job,
  store: LocalLoopStore,
  start: SavedState,
  share: LoopShare | undefined,
): Promise<void> {
  const jobFor = (loop: LoopState): Job => share?.begin(job, loop) ?? job;
  const save = async (saved: SavedState): Promise<SavedState> => {
    share?.count(saved.progress.loop);
    const isFinishedStory =
      store.loop.record.story && job.mustChange && saved.progress.loop.ending?.outcome === 'completed';
    return store.save(isFinishedStory ? { ...saved, progress: await lastChecks(job, saved.progress) } : saved);
  };
  let saved = await runLoop(job, start, save, jobFor);
  let triedLevel = start.progress.escalation.level;
  while (!job.signal.aborted) {
    const { progress } = saved;
    const { ending } = progress.loop;
    // A backlog makes attempts of its own. A single loop has only this way to try the stronger agent.
    const triesStronger = !store.loop.record.story && hasMovedUpAfterFailing(progress.escalation, ending, triedLevel);
    if (ending?.cause === 'quota') await waitForQuota(context, ending, job.signal);
    else if (triesStronger) triedLevel = progress.escalation.level;
    else return;
    const loop = resumeLoop(job.settings.rules, progress.loop);
    saved = await runLoop(job, await store.save({ ...saved, progress: { ...progress, loop } }), save, jobFor);
  }
}

async function waitForQuota({ report }: LockedContext, ending: Ending, signal: AbortSignal): Promise<void> {
  const until = Math.max(ending.resumeAt ?? 0, Date.now() + MIN_QUOTA_WAIT_MS);
  report({ type: 'loop.waiting', reason: ending.reason, until: new Date(until).toISOString() });
  // By the clock, since a timer stands still while a laptop sleeps.
  while (Date.now() < until && !signal.aborted) await sleep(200);
}

/** Runs what a story's warnings depend on, while there is still a working copy to run it in. */
async function lastChecks(job: Job, finished: Progress): Promise<Progress> {
  const { rules, config } = job.settings;
  const progress = await withTrials(job, finished);
  if (job.signal.aborted) return { ...progress, loop: reopen(rules, progress.loop, LAST_CHECK_CUT) };
  return config.pull_request.trust_local_gates ? checkClean(job, progress, progress.loop) : progress;
}

async function messageOf(error: unknown): Promise<string> {
  // A child's death by Ctrl-C can be seen a moment before the signal itself.
  await sleep(20);
  if (error instanceof SetupError) return error.message;
  return `Ralph could not go on: ${errorMessage(error)}`;
}
