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
import { withProgress, withRecord } from './change-state.ts';
import type { WorkerContext } from './context.ts';
import { costLimitFor } from './cost-limit.ts';
import { imageProblems } from './images.ts';
import { fetchState } from './load-state.ts';
import { publish } from './publish.ts';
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
    if (context.overview.hasRalphBranch && !state.record.adopted && !state.record.reports) {
      throw new SetupError(
        `This repository has a branch named \`ralph\`, and git cannot have \`${state.record.branch}\` beside it. Rename or delete that branch.`,
      );
    }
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
    if (!(error instanceof SetupError)) throw error;
    await publish(worker, parkState(watcher, lease.written ?? state, { kind: 'setup', reason: error.message }));
  }
}
