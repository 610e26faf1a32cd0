import { planSettings } from '../config/plan-settings.ts';
import { signingIdentity } from '../git/signing.ts';
import { SetupError } from '../process/setup-error.ts';
import { isFiling } from '../story/plan/machine.ts';
import type { Control } from '../story/queue/control.ts';
import { planOf } from '../story/record/record.ts';
import type { Queued } from '../story/status.ts';
import { attempt } from './attempt.ts';
import { Briefing } from './briefing/briefing.ts';
import { readConventions } from './briefing/conventions.ts';
import { parkState, withProgress, withRecord } from './change-state.ts';
import type { WorkerContext } from './context.ts';
import { costLimitFor } from './cost-limit.ts';
import { fetchState } from './load-state.ts';
import { publish } from './publish.ts';
import { fileSteps } from './rounds/file-steps.ts';
import { startNextRound } from './rounds/open.ts';
import { StackConflict } from './rounds/stack.ts';
import { installAgents } from './runner.ts';

/** Enough for `git log` and the commit style, and for `git blame` on what is being worked on. */
const HISTORY_DEPTH = 200;

/** Takes up the story's next request and attempts it. What only a person can remove is stored as an obstacle. */
export async function runStory(worker: WorkerContext, queued: Queued, control: Control): Promise<void> {
  const { context, runner, lease, watcher, scratch } = worker;
  const { now } = context.github;
  const loaded = await fetchState(worker, queued);
  let state = loaded;
  try {
    state = await startNextRound(worker, loaded);
    if (!worker.facts.record) state = withProgress(state, { passes: control.passes });
    if (context.overview.hasRalphBranch && !state.record.adopted && !state.record.reports) {
      throw new SetupError(
        `This repository has a branch named \`ralph\`, and git cannot have \`${state.record.branch}\` beside it. Rename or delete that branch.`,
      );
    }
    const plan = planOf(state.record);
    if (plan && isFiling(plan)) return await fileSteps(worker, state, plan);
    const { author } = worker.spec;
    // A new plan's folder is known only now.
    const chosen = plan && !state.record.reports ? planSettings(context.policy, plan) : worker.spec.settings;
    const { progress, fork, reports, adopted } = state.record;
    if (fork && !reports) throw new Error('A fork’s pull request can only be read.');
    if (fork && runner.sandbox === 'none')
      throw new SetupError(
        'Ralph reads a fork’s pull request only in the sandbox, and this workflow has `sandbox: none`.',
      );
    if (!progress.loop.ending) await worker.remote.deepen(progress.base, HISTORY_DEPTH);
    const conventions = reports || plan ? undefined : await readConventions(worker, state.record);
    const briefing = new Briefing(
      context,
      conventions && adopted ? { ...conventions, template: '', asksForTitle: false } : conventions,
    );
    if (!progress.loop.ending && (await briefing.read(worker.facts, state.record)))
      state = withRecord(state, { remarks: briefing.remarks });
    const ready = progress.loop.ending
      ? chosen
      : await installAgents(runner, { ...worker.spec, settings: chosen }, scratch);
    if (!progress.loop.ending && !reports) state = withRecord(state, { backend: ready.cli.backend });
    const { settings, boundBy } = costLimitFor(ready, state.record, control, now());
    const spec = {
      ...worker.spec,
      settings,
      task: briefing.task(worker.facts.issue, state.record),
      author: runner.signingKey
        ? await signingIdentity(author, runner.signingKey, scratch, runner.environment)
        : author,
    };
    await attempt({ ...worker, spec }, state, briefing, boundBy);
  } catch (error) {
    if (!(error instanceof SetupError || error instanceof StackConflict)) throw error;
    const kind = error instanceof StackConflict ? 'stack' : 'setup';
    await publish(worker, parkState(watcher.facts, lease.written ?? state, { kind, reason: error.message }));
  }
}
