import { setTimeout as sleep } from 'node:timers/promises';
import type { Hook, Moment } from '../config/schema/hooks.ts';
import { reopen } from '../loop/advance.ts';
import { hookFailed } from '../loop/feedback.ts';
import type { Ending, LoopState } from '../loop/state.ts';
import { runCheck } from '../workspace/gates/run-check.ts';
import { prepare } from './iteration.ts';
import type { Job, SavedState } from './job.ts';

const RETRY_DELAYS_MS = [500, 2000];
const IN_FOLDER = 'cd "./$1" && shift && exec "$@"';

/** Runs the hooks that come before an iteration. Returns the ending, if one of them stops the loop. */
export async function hooksBefore(job: Job, saved: SavedState): Promise<Ending | undefined> {
  const starting = saved.progress.loop.iteration === 0;
  const ending = await runHooks(job, saved, starting ? ['loop.start', 'iteration.start'] : ['iteration.start']);
  return job.signal.aborted ? undefined : ending;
}

/** Runs the hooks for what has just happened, and returns the loop as they leave it. `topic` is the event published. */
export async function hooksAfter(job: Job, saved: SavedState, topic: string | undefined): Promise<LoopState> {
  let { loop } = saved.progress;
  const run = (moment: Moment): Promise<Ending | undefined> =>
    runHooks(job, { ...saved, progress: { ...saved.progress, loop } }, [moment]);

  if (!loop.ending && topic?.startsWith('plan.')) {
    const ending = await run('plan.created');
    if (ending && !job.signal.aborted) loop = { ...loop, ending };
  }
  if (loop.ending?.outcome === 'completed') {
    // A hook that was interrupted has not passed, so the loop is open again but has not ended.
    const ending = await run('loop.complete');
    if (ending)
      loop = {
        ...reopen(job.settings.rules, loop, hookFailed(ending.reason)),
        ending: job.signal.aborted ? null : ending,
      };
  }
  // The loop has its ending by now, and these cannot change it.
  if (loop.ending?.outcome === 'needs_input') await run('human.interact');
  else if (loop.ending && loop.ending.outcome !== 'completed' && loop.ending.cause !== 'quota') await run('loop.error');
  return loop;
}

/** Hooks see the work as it stands. What they write is cleared away, as with gates. */
async function runHooks(job: Job, saved: SavedState, moments: readonly Moment[]): Promise<Ending | undefined> {
  const hooks = job.settings.hooks.filter((hook) => moments.includes(hook.moment));
  if (hooks.length === 0) return undefined;
  const tree = await prepare(job, saved, job.signal);
  let ending: Ending | undefined;
  for (const hook of hooks) {
    const output = await failureOf(job, hook, saved.progress.loop);
    if (output === undefined || hook.onError === 'warn') continue;
    const reason = job.secrets.redact(`The hook "${hook.name}" failed at ${hook.phase}.${hook.moment}.\n${output}`);
    ending = { outcome: 'blocked', reason, ...(hook.onError === 'suspend' && { cause: 'setup' }) };
    break;
  }
  await job.copy.reset(tree, saved.progress.head);
  return ending;
}

/** The useful part of the hook's output, if it fails. */
async function failureOf(job: Job, hook: Hook, loop: LoopState): Promise<string | undefined> {
  const { signal, copy } = job;
  const command = copy.commandFor('/bin/sh', ['-c', IN_FOLDER, 'sh', hook.cwd, ...hook.argv], hook.env);
  const check = { name: `hook ${hook.name}`, command: hook.argv.join(' '), timeoutSeconds: hook.timeoutSeconds };
  const input = `${JSON.stringify(payload(job, hook, loop))}\n`;
  for (let tries = 0; ; tries++) {
    const { failure } = await runCheck(check, command, { input, signal, observe: job.observe });
    const delay = hook.retries && !signal.aborted ? RETRY_DELAYS_MS[tries] : undefined;
    if (!failure || delay === undefined) return failure?.output;
    await sleep(delay);
  }
}

/** The top-level fields are the ones that hooks written for ralph-orchestrator read. */
function payload({ settings, task, copy }: Job, { phase, moment }: Hook, loop: LoopState): object {
  const ahead = moment === 'iteration.start' ? 1 : 0;
  return {
    schema_version: 1,
    phase,
    event: moment,
    phase_event: `${phase}.${moment}`,
    timestamp: new Date().toISOString(),
    loop: { id: task.id, preset: settings.preset, workspace: copy.seenAt },
    iteration: { current: loop.iteration + ahead, max: settings.rules.limits.maxIterations },
    context: {
      active_hat: loop.pending[0]?.to ?? null,
      termination_reason: loop.ending?.outcome ?? null,
      detail: loop.ending?.reason ?? null,
    },
    metadata: {},
  };
}
