import { checkClean } from '../../engine/clean-check.ts';
import { commitWork, hasConflicts } from '../../engine/commits.ts';
import type { Job } from '../../engine/job.ts';
import { judgeTree } from '../../engine/judge-gates.ts';
import { reopen } from '../../loop/advance.ts';
import { gateFailed } from '../../loop/feedback.ts';
import { isPlainUpdate, planOf, type StoryRecord } from '../../story/record/record.ts';
import { withProgress, withRecord } from '../change-state.ts';
import type { WorkerContext } from '../context.ts';
import type { StoryState } from '../lease.ts';
import { mergeBaseBranch } from './sync-branch.ts';

// The gates that Ralph runs with no agent. Under `trust_local_gates` no CI tries the work in a clean checkout, or together with the base as it is now.

/** Merges the base into a loop that has completed, and runs the gates cleanly. A conflict or a failure reopens it. */
export async function lastCheck(worker: WorkerContext, job: Job, state: StoryState): Promise<StoryState> {
  const { loop } = state.record.progress;
  if (loop.ending?.outcome !== 'completed' || !standsInForCi(job, state.record)) return state;
  const merged = await mergeBaseBranch(worker, state);
  const { progress } = merged.record;
  return hasConflicts(progress) ? merged : withRecord(merged, { progress: await checkClean(job, progress, loop) });
}

/** Completes, with no agent, a round that only takes in the base or a stack, if the merge is clean and passes the gates. */
export async function tryUpdate(job: Job, state: StoryState): Promise<StoryState | undefined> {
  const { record } = state;
  const { progress } = record;
  const { loop } = progress;
  if (!isPlainUpdate(record) || loop.steering.length > 0 || record.proven === null || planOf(record)) return undefined;
  const finished = { ...loop, pending: [], feedback: [], ending: { outcome: 'completed', reason: '' } as const };
  if (standsInForCi(job, record)) return withRecord(state, { progress: await checkClean(job, progress, finished) });

  const tree = await job.git.treeOf(progress.work);
  const run = await judgeTree(job, progress, tree, job.signal);
  // The next worker tries again.
  if (job.signal.aborted) return state;
  const gated = { ...run.progress, gates: run.results };
  if (run.failure)
    return withProgress(state, { ...gated, loop: reopen(job.settings.rules, loop, gateFailed(run.failure)) });
  return withProgress(state, await commitWork(job, { ...gated, loop: finished }, tree, 'Merge the base branch'));
}

function standsInForCi({ settings }: Job, record: StoryRecord): boolean {
  return settings.config.pull_request.trust_local_gates && !record.reports && !record.adopted && !planOf(record);
}
