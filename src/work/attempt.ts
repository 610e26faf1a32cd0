import { missingKey } from '../agents/run.ts';
import type { Obstacle, StoryRecord } from '../backlog/record.ts';
import { iterationsDone } from '../loop/progress.ts';
import { type SandboxMode, sandboxProblem } from '../workspace/sandbox.ts';
import { SetupError } from '../workspace/setup-error.ts';
import { gatherEvidence } from './evidence.ts';
import type { Job, Saved } from './job.ts';
import type { StoryState } from './lease.ts';
import { type Site, withJob } from './open-job.ts';
import { type Publisher, publish, StateRefused, withRecord } from './publish.ts';
import { checkStart, runLoop } from './run-loop.ts';

export interface Attempt extends Publisher {
  site: Site;
  sandbox: SandboxMode;
  mayHaveLogin: boolean;
  /** Whether the signal aborted for the job's deadline, which is a planned continuation. */
  isPlannedStop(): boolean;
  /** Called with each record that is pushed while the lease is held. */
  onRecord(record: StoryRecord): void;
}

/** Claims a story, runs its loop, and releases it. What came of it is in `lease.written`. */
export async function attempt(run: Attempt, start: StoryState): Promise<void> {
  const { assignment, lease } = run;
  const problem =
    sandboxProblem(run.sandbox) ??
    (run.mayHaveLogin ? undefined : missingKey(assignment.settings.cli, assignment.environment));
  if (problem !== undefined) return void (await publish(run, obstructed(run, start, 'setup', problem)));
  try {
    const claimed = await publish(run, withinAttempts(run, start, 'Its runner stopped without saving.'));
    if (!lease.held) return;
    run.onRecord(claimed.record);
    await withJob(assignment, run.site, (job) => work(run, job, claimed));
  } catch (error) {
    if (error instanceof SetupError && lease.written)
      return void (await publish(run, obstructed(run, lease.written, 'setup', error.message)));
    if (lease.held && lease.written && !(error instanceof StateRefused)) {
      const cause = assignment.secrets.redact(error instanceof Error ? error.message : String(error));
      await publish(run, spendAttempt(run, lease.written, cause), { release: true }).catch(() => undefined);
    }
    throw error;
  } finally {
    lease.abandon();
  }
}

async function work(run: Attempt, job: Job, claimed: StoryState): Promise<void> {
  const { lease } = run;
  const { progress } = claimed.record;
  const { preset, rules } = job.settings;
  let state = claimed;
  const merge = ({ progress, notes, history }: Saved): StoryState => ({
    record: { ...state.record, progress },
    notes,
    history,
  });
  const savedOf = ({ record, notes, history }: StoryState): Saved => ({ progress: record.progress, notes, history });

  if (
    progress.work === progress.base &&
    progress.loop.iteration === 0 &&
    preset !== 'debug' &&
    rules.produces !== 'report'
  ) {
    const { saved, failure } = await checkStart(job, savedOf(state));
    state = merge(saved);
    if (failure) {
      const reason = `The gate "${failure.name}" fails on ${state.record.baseBranch} before any change.`;
      return void (await publish(
        run,
        obstructed(run, state, 'base', reason, `$ ${failure.command}\n${failure.output}`),
      ));
    }
  }

  const released = new AbortController();
  const interrupted = (now: StoryState): StoryState => {
    const advanced = iterationsDone(now.record.progress) > iterationsDone(progress);
    if (run.isPlannedStop())
      return advanced ? now : spendAttempt(run, now, 'No iteration ended within `deadline-minutes`.');
    return spendAttempt(run, now, 'Its job was cancelled.');
  };
  await runLoop({ ...job, signal: AbortSignal.any([job.signal, released.signal]) }, savedOf(state), async (saved) => {
    const completed = saved.progress.loop.ending?.outcome === 'completed';
    const next = withRecord(asObstacle(run, merge(saved)), {
      evidence: completed ? await gatherEvidence(job, saved) : null,
    });
    const stopping = job.signal.aborted && !next.record.progress.loop.ending;
    state = await publish(run, stopping ? interrupted(next) : next, { release: stopping });
    if (lease.held) run.onRecord(state.record);
    else released.abort();
    return savedOf(state);
  });
  if (lease.held) await publish(run, interrupted(state), { release: true });
}

/** An agent that cannot run is no verdict on the work, so the loop stays open behind an obstacle. */
function asObstacle(run: Attempt, state: StoryState): StoryState {
  const { progress } = state.record;
  const { ending } = progress.loop;
  if (ending?.cause !== 'setup') return state;
  return obstructed(
    run,
    withRecord(state, { progress: { ...progress, loop: { ...progress.loop, ending: null } } }),
    'setup',
    ending.reason,
  );
}

function obstructed(
  { policyCommit }: Attempt,
  state: StoryState,
  kind: Obstacle['kind'],
  reason: string,
  detail = '',
): StoryState {
  return withRecord(state, { obstacle: { kind, reason, detail, policyCommit } });
}

function spendAttempt(run: Attempt, state: StoryState, cause: string): StoryState {
  return withinAttempts(run, withRecord(state, { attempts: state.record.attempts + 1 }), cause);
}

function withinAttempts({ assignment }: Attempt, state: StoryState, cause: string): StoryState {
  const { attempts, progress } = state.record;
  const allowed = assignment.settings.config.backlog.max_attempts;
  if (attempts <= allowed || progress.loop.ending) return state;
  const ending = { outcome: 'failed', reason: `All ${allowed} attempts were cut short. The last: ${cause}` } as const;
  return withRecord(state, { progress: { ...progress, loop: { ...progress.loop, ending } } });
}
