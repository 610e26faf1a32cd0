import { mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { ConfigError } from '../../config/problem.ts';
import { SetupError } from '../../process/setup-error.ts';
import { timerDelay } from '../../process/supervise.ts';
import type { RepoContext } from '../../reconcile/context.ts';
import { editControl, updateControl } from '../../reconcile/update-control.ts';
import type { Control } from '../../story/queue/control.ts';
import { withJobEnded } from '../../story/queue/control.ts';
import { errorMessage, firstLine } from '../../text/strings.ts';
import type { WorkResult } from '../context.ts';
import { openStore } from '../open-store.ts';
import type { Runner } from '../runner.ts';
import { requireSandbox } from '../runner.ts';
import { tryMergePlan } from './merge-plan.ts';
import { triage } from './triage.ts';

const PROBLEM_KEPT = 300;

/** Does the job on the whole backlog that route has stored, under the dashboard's number. */
export async function workOnBacklog(context: RepoContext, dashboard: number, runner: Runner): Promise<WorkResult> {
  const { github, self } = context;
  const job = await updateControl(context, (control) => {
    const slot = control.slots[dashboard];
    const run = self.job?.run ?? null;
    if (!slot || !control.backlogJob || (slot.run !== null && slot.run !== run)) return { control, result: undefined };
    // From now on, the slot lasts as long as this run.
    return {
      control: { ...control, slots: { ...control.slots, [dashboard]: { ...slot, run } } },
      result: control.backlogJob,
    };
  });
  if (!job) return { facts: undefined, written: undefined, error: undefined, releasedSlot: false };

  const scratch = await mkdtemp(join(runner.temporaryDirectory, 'ralph-'));
  const timeLeft = AbortSignal.timeout(timerDelay((runner.deadline - Date.now()) / 1000));
  const signal = AbortSignal.any([runner.cancelled, timeLeft]);
  let error: unknown;
  let finish: (control: Control) => Control;
  try {
    const worker = { context, runner, scratch, signal, dashboard, store: await openStore(context, runner, scratch) };
    await requireSandbox(runner, signal);
    finish = await (job.triage.length > 0 ? triage(worker, job) : tryMergePlan(worker, job));
  } catch (thrown) {
    error = thrown;
    const problem = firstLine(runner.secrets.redact(errorMessage(thrown)), PROBLEM_KEPT);
    const isLasting = thrown instanceof SetupError || thrown instanceof ConfigError || timeLeft.aborted;
    finish = (control) => (isLasting ? withJobEnded(control, job, { problem, at: github.now() }) : control);
  } finally {
    await rm(scratch, { recursive: true, force: true, maxRetries: 2 }).catch(runner.warn);
  }
  await editControl(context, (control) => {
    const { [dashboard]: _, ...slots } = control.slots;
    return { ...finish(control), slots };
  });
  return { facts: undefined, written: undefined, error, releasedSlot: true };
}
