import { mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { forkSettings } from '../config/narrowed-settings.ts';
import { ConfigError, describeProblem } from '../config/problem.ts';
import type { JobSpec } from '../engine/job.ts';
import { ChangeDetector } from '../github/issues/watch.ts';
import { timerDelay } from '../process/supervise.ts';
import type { RepoContext } from '../reconcile/context.ts';
import { storySettings } from '../reconcile/load-plan.ts';
import { loadStory } from '../reconcile/load-story.ts';
import { reconcile } from '../reconcile/reconcile.ts';
import { DASHBOARD_LABEL } from '../story/labels.ts';
import { PLAN_PRESET } from '../story/plan/machine.ts';
import type { Control } from '../story/queue/control.ts';
import { computeStatus, type Queued, type StoryFacts } from '../story/status.ts';
import { taskOf } from '../story/task.ts';
import type { Admission } from './admission.ts';
import { admit } from './admission.ts';
import { workOnBacklog } from './backlog/backlog-job.ts';
import type { Interruption, WorkResult } from './context.ts';
import { IssueWatcher } from './issue-watcher.ts';
import { Lease } from './lease.ts';
import { openStore } from './open-store.ts';
import { StateRefused } from './publish.ts';
import { releaseSlot } from './release-slot.ts';
import { runStory } from './run-story.ts';
import type { Runner } from './runner.ts';
import { imageStore } from './store-images.ts';

/** Works on one story as far as this runner can take it. It checks authority for itself, so anyone may start it. */
export async function workStory(context: RepoContext, number: number, runner: Runner): Promise<WorkResult> {
  const changes = new ChangeDetector(context.github);
  // Looked at before the story is read, so that nothing can be written unseen between the two.
  const looked = changes.changed(number, undefined).catch(() => undefined);
  const reading = context.github.controlRef.read();
  const [{ control }, before] = await Promise.all([
    reading,
    looked.then(() => loadStory(context, number, { control: reading })),
  ]);
  if (!before) throw new Error(`There is no issue #${number} in ${context.github.owner}/${context.github.repo}.`);
  if (before.issue.labels.includes(DASHBOARD_LABEL) && !before.record) return workOnBacklog(context, number, runner);
  const status = computeStatus(before, { retrySetup: true });
  const wanted = status.kind === 'queued' ? status : undefined;
  const { waitReason, layers } = wanted ? await admit(context, before, control) : {};
  const queued = waitReason ? undefined : wanted;
  const { written, error, commit }: Attempted = queued
    ? await work(context, runner, { changes, facts: before, queued, control, layers })
    : { written: undefined, error: undefined };

  // Read again after the lease is released, so that a command that came too late for this worker starts another.
  const state =
    written && !written.record.lease
      ? { state: commit, record: written.record, damage: undefined, leased: false }
      : undefined;
  const after = queued ? await loadStory(context, before.issue.number, { state }) : before;
  // Deleted or transferred, so there is nowhere to report.
  if (!after) return { facts: undefined, written, error, releasedSlot: false };
  const accessProblem = error instanceof StateRefused ? runner.secrets.redact(error.message) : undefined;
  // The story may be another worker's by now, and its status comment with it.
  const shown = await reconcile(context, { ...after, accessProblem, waitReason }, { editWhileWorking: false }).then(
    (facts) => ({ facts, error }),
    (failure: unknown) => ({ facts: undefined, error: error ?? failure }),
  );
  const idle = !written && !after.leased && !runner.cancelled.aborted;
  const releasedSlot =
    idle && (await releaseSlot(context, after.issue.number, { failed: error !== undefined }).catch(() => false));
  return { ...shown, written, releasedSlot };
}

interface Attempted extends Pick<WorkResult, 'written' | 'error'> {
  /** The state commit that holds what was written. */
  commit?: string | undefined;
}

async function work(
  context: RepoContext,
  runner: Runner,
  {
    changes,
    facts,
    queued,
    control,
    layers,
  }: { changes: ChangeDetector; facts: StoryFacts; queued: Queued; control: Control } & Admission,
): Promise<Attempted> {
  const { github, overview } = context;
  const { environment, secrets, observe, warn } = runner;
  const chosen = storySettings(context, facts.record, queued.inbox);
  if (chosen instanceof ConfigError) throw chosen;
  const isUntrusted = facts.issue.source?.fork ?? false;
  const settings = isUntrusted ? forkSettings(chosen) : chosen;
  for (const warning of settings.warnings) warn(describeProblem(warning));

  const stop = new AbortController();
  let interruption: Interruption | undefined;
  const interrupt = (why: Interruption) => (): void => {
    interruption ??= why;
    stop.abort();
  };
  if (runner.cancelled.aborted) return { written: undefined, error: undefined };
  const onCancel = interrupt('cancelled');
  runner.cancelled.addEventListener('abort', onCancel);
  const timer = setTimeout(interrupt('deadline'), timerDelay((runner.deadline - Date.now()) / 1000));
  const watcher = new IssueWatcher(facts, { context, changes, warn, onStop: interrupt('stopped') });
  const scratch = await mkdtemp(join(runner.temporaryDirectory, 'ralph-'));
  let lease: Lease | undefined;
  try {
    const { checkout, git, remote, author: own } = await openStore(context, runner, scratch);
    lease = new Lease({
      git,
      remote,
      holder: context.self,
      secrets,
      found: facts.state,
      defaultCommit: overview.commit,
      now: github.now,
      onLost: interrupt('lost'),
    });
    const author = { ...own, signsOff: settings.config.pull_request.sign_off };
    // On someone's own branch, the tree differs from the base before Ralph has done anything.
    const mustChange = settings.rules.produces !== 'report' && !facts.issue.source && settings.preset !== PLAN_PRESET;
    const spec: JobSpec = {
      task: taskOf(facts.issue),
      settings,
      mustChange,
      isUntrusted,
      git,
      author,
      environment,
      secrets,
      signal: stop.signal,
      observe,
      onSpend: (spend) => lease?.noteSpend(spend),
      storeImages: facts.issue.source ? undefined : imageStore(git, remote, facts.issue.number, author),
    };
    const worker = { context, runner, facts, layers, watcher, spec, remote, lease, checkout, scratch };
    await runStory({ ...worker, interruption: () => interruption }, queued, control);
    // A state that still carries the lease was overtaken by another worker's.
    return { written: lease.written?.record.lease ? undefined : lease.written, commit: lease.commit, error: undefined };
  } catch (error) {
    return { written: lease?.written, commit: lease?.commit, error };
  } finally {
    clearTimeout(timer);
    runner.cancelled.removeEventListener('abort', onCancel);
    lease?.abandon();
    await watcher.stop();
    await rm(scratch, { recursive: true, force: true, maxRetries: 2 }).catch(warn);
  }
}
