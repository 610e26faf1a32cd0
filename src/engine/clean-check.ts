import { reopen } from '../loop/advance.ts';
import { failedWhenClean, LAST_CHECK_CUT } from '../loop/feedback.ts';
import { gateLabel } from '../loop/gates/command.ts';
import type { Progress } from '../loop/progress.ts';
import type { LoopState } from '../loop/state.ts';
import { checkTree, commitWork } from './commits.ts';
import type { Job } from './job.ts';
import { observeGates } from './judge-gates.ts';

/**
 * The last run of the gates where no CI follows: on the work, with any merge that it holds, in a clean checkout with a
 * fresh set-up. If they pass, the work is committed and the loop is `finished`. Otherwise it goes back to a hat.
 */
export async function checkClean(job: Job, before: Progress, finished: LoopState): Promise<Progress> {
  const { git, signal, settings } = job;
  const tree = await git.treeOf(before.work);
  const backToHat = (progress: Progress, note: string): Progress => ({
    ...progress,
    loop: reopen(settings.rules, progress.loop, note),
  });
  job.observe({ type: 'agent.notice', text: 'The gates run once more, in a clean checkout with a fresh set-up.' });
  const run = await job.inCleanCopy(async (clean) => {
    await clean.copy.reset(tree, before.head);
    return checkTree(clean, { ...before, passes: [] }, tree, signal);
  });
  if (signal.aborted) return backToHat(before, LAST_CHECK_CUT);

  const progress = {
    ...before,
    gates: run.results,
    observed: observeGates(before.observed, run, { tree, clean: true }),
  };
  const [failure] = run.failures;
  if (!failure) {
    const approval = finished.approval && { ...finished.approval, tree };
    return commitWork(job, { ...progress, loop: { ...finished, approval } }, tree, 'Merge the base branch');
  }
  const told = backToHat(progress, failedWhenClean(failure, before.merging !== null));
  const failedBefore = before.observed.failures.filter((other) => other.clean && other.tree === tree).length;
  // Twice on the same files may be the hat looking for a cause that it cannot see.
  if (failedBefore < 2) return told;
  const reason = `The gate "${gateLabel(failure.name)}" keeps failing in a clean checkout.\n${failure.output}`;
  return { ...told, loop: { ...told.loop, ending: { outcome: 'blocked', reason } } };
}
