import type { Git } from '../../git/git.ts';
import { changesBetween } from '../../git/objects.ts';
import { commandText } from '../../loop/gates/command.ts';
import type { Trials } from '../../loop/observed.ts';
import type { Progress } from '../../loop/progress.ts';
import { sha256 } from '../../text/hash.ts';
import { errorMessage } from '../../text/strings.ts';
import { withPasses } from '../check-base.ts';
import { checkTree } from '../commits.ts';
import type { Job } from '../job.ts';
import { runMutation } from './mutation.ts';
import { editedTests, runOldTests } from './old-tests.ts';
import { restoreWork } from './test-runs.ts';

/** The stored trials, if they were made on the work and the base as they are now. */
export async function currentTrials(git: Git, { observed, base, work }: Progress): Promise<Trials | undefined> {
  const { trials } = observed;
  if (!trials) return undefined;
  return trials.tree === (await git.treeOf(work)) && trials.base === (await git.treeOf(base)) ? trials : undefined;
}

/**
 * Runs the old tests and the reverted hunks, unless that has been done for these files. Work that fails its gates, or a
 * run that is cut short, leaves the progress without current trials.
 */
export async function withTrials(job: Job, progress: Progress): Promise<Progress> {
  try {
    return await runTrials(job, progress);
  } catch (error) {
    job.observe({ type: 'agent.notice', text: `Ralph could not put the tests to the proof: ${errorMessage(error)}` });
    return progress;
  }
}

async function runTrials(job: Job, before: Progress): Promise<Progress> {
  const { git, signal } = job;
  const minutes = job.settings.config.evidence.mutation_minutes;
  const gates = sha256(
    JSON.stringify([minutes > 0, job.gates.gates.map((gate) => [gate.name, commandText(gate)])]),
    16,
  );
  if ((await currentTrials(git, before))?.gates === gates) return before;
  const changes = await changesBetween(git, before.base, before.work);
  if (changes.length === 0 || (minutes === 0 && editedTests(changes).length === 0)) return before;

  const [base, tree] = await Promise.all([git.treeOf(before.base), git.treeOf(before.work)]);
  const { failures, passes } = await checkTree(job, before, tree, signal);
  if (failures.length > 0) return before;
  const progress = withPasses(before, passes, tree);
  const { observed } = progress;
  try {
    const oldTests = await runOldTests(job, progress, changes);
    const earlier = observed.trials?.gates === gates ? observed.trials : undefined;
    const mutation = await runMutation(job, progress, changes, earlier);
    const trials = { base, tree, gates, oldTests, mutation };
    return signal.aborted ? progress : { ...progress, observed: { ...observed, trials } };
  } finally {
    await restoreWork(job, progress);
  }
}
