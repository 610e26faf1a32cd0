import { withJob } from '../engine/open-job.ts';
import { forPhase } from '../engine/plan/draft.ts';
import { SetupError } from '../process/setup-error.ts';
import { planOf } from '../story/record/record.ts';
import { errorMessage } from '../text/strings.ts';
import type { Briefing } from './briefing/briefing.ts';
import type { WorkerContext } from './context.ts';
import type { CostLimit } from './cost-limit.ts';
import type { StoryState } from './lease.ts';
import { spendAttempt, withinAttempts } from './next-state.ts';
import { publish, StateRefused } from './publish.ts';
import { StackConflict } from './rounds/stack.ts';
import { requireSandbox, workspaceOn } from './runner.ts';
import { runStoryLoop } from './story-loop.ts';

/** Claims a story, runs its loop, and releases it. What came of it is in `lease.written`. */
export async function attempt(
  worker: WorkerContext,
  start: StoryState,
  briefing: Briefing,
  boundBy: CostLimit['boundBy'],
): Promise<void> {
  const { spec, lease } = worker;
  const workspace = workspaceOn(worker.runner, {
    // What the job's steps left in the checkout is not for a stranger's code to read.
    checkout: start.record.fork ? undefined : worker.checkout,
    base: start.record.progress.base,
    scratch: worker.scratch,
    branch: start.record.branch,
    policyCommit: worker.context.overview.commit,
  });
  try {
    const claimed = await publish(worker, await withinAttempts(worker, start, 'Its runner stopped without saving.'));
    if (!lease.held) return;
    // A merge has reopened a loop that had ended, for which no agent was installed. The next worker carries on.
    if (start.record.progress.loop.ending && !claimed.record.progress.loop.ending) {
      await publish(worker, claimed, { release: true });
      return;
    }
    worker.watcher.follow(claimed.record);
    const plan = planOf(claimed.record);
    // A worker that only closes a round has installed nothing yet, and still runs gates.
    await requireSandbox(worker.runner, spec.signal);
    await withJob(spec, workspace, async (job) =>
      runStoryLoop(worker, plan?.outcome === null ? forPhase(job, plan) : job, claimed, { briefing, boundBy }),
    );
  } catch (error) {
    // Another attempt would meet these again.
    const needsPerson = error instanceof StateRefused || error instanceof SetupError || error instanceof StackConflict;
    if (lease.held && lease.written && !needsPerson) {
      const cause = spec.secrets.redact(errorMessage(error));
      await publish(worker, await spendAttempt(worker, lease.written, cause), { release: true }).catch(() => undefined);
    }
    throw error;
  }
}
