import { planSettings } from '../config/plan-settings.ts';
import { signingIdentity } from '../git/signing.ts';
import { readImages } from '../github/issues/images.ts';
import { SetupError } from '../process/setup-error.ts';
import { withAdditions } from '../report/prompts/briefs.ts';
import { isFiling } from '../story/plan/machine.ts';
import type { Control } from '../story/queue/control.ts';
import { planOf } from '../story/record/record.ts';
import type { Queued } from '../story/status.ts';
import { attempt, parkState } from './attempt.ts';
import type { WorkerContext } from './context.ts';
import { costLimitFor } from './cost-limit.ts';
import { imageProblems } from './images.ts';
import { fetchState } from './load-state.ts';
import { publish, StateRefused, withProgress, withRecord } from './publish.ts';
import { fileSteps } from './rounds/file-steps.ts';
import { startNextRound } from './rounds/open.ts';
import { installAgents } from './runner.ts';

/** Takes up the story's next request and attempts it. What only a person can remove is stored as an obstacle. */
export async function runStory(worker: WorkerContext, queued: Queued, control: Control): Promise<void> {
  const { context, runner, lease, watcher, scratch } = worker;
  const { now } = context.github;
  const loaded = await fetchState(worker, queued);
  let state = loaded;
  try {
    const [images, opened] = await Promise.all([
      readImages(context.github, worker.facts.issue),
      startNextRound(worker, loaded),
    ]);
    state = withRecord(opened, { remarks: imageProblems(images) });
    if (!worker.facts.record) state = withProgress(state, { passes: control.passes });
    const plan = planOf(state.record);
    if (plan && isFiling(plan)) return await fileSteps(worker, state, plan);
    const { task, author } = worker.spec;
    // A new plan's folder is known only now.
    const chosen = plan && !state.record.reports ? planSettings(context.policy, plan) : worker.spec.settings;
    const { instructions, brief, progress } = state.record;
    const ready = progress.loop.ending
      ? chosen
      : await installAgents(runner, { ...worker.spec, settings: chosen }, scratch);
    const { settings, boundBy } = costLimitFor(ready, state.record, control, now());
    const spec = {
      ...worker.spec,
      settings,
      task: { ...task, body: withAdditions(task.body, instructions, brief) },
      author: runner.signingKey
        ? await signingIdentity(author, runner.signingKey, scratch, runner.environment)
        : author,
    };
    await attempt({ ...worker, spec }, state, images, boundBy);
  } catch (error) {
    if (error instanceof SetupError) {
      await publish(worker, parkState(watcher, lease.written ?? state, { kind: 'setup', reason: error.message }));
    } else if (error instanceof StateRefused && /without `?workflows?`? (permission|scope)/.test(error.message)) {
      // The merge cannot even be stored, so the story goes back to how it was before that round.
      const { inbox } = loaded.record;
      const todo = inbox.todo.filter(({ kind }) => kind !== 'update' && kind !== 'repair');
      const before = lease.written ?? withRecord(loaded, { inbox: { ...inbox, todo } });
      const reason = 'GitHub refused a merge that brings in changes to workflow files.';
      await publish(worker, parkState(watcher, before, { kind: 'workflows', reason, detail: error.message }));
    } else throw error;
  }
}
