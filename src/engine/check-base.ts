import { type GateFailure, hostsRefused, rewritesBase } from '../loop/feedback.ts';
import { baseCheckOf } from '../loop/gates/base-check.ts';
import { outputsOf } from '../loop/gates/outputs.ts';
import type { Progress } from '../loop/progress.ts';
import { outputsKey } from '../workspace/gates/runner.ts';
import { redactGateRun } from './commits.ts';
import type { Job, SavedState } from './job.ts';
import { withRefusedHosts } from './open-network.ts';

/** Whether a failure on the base should be looked at again, since the config or the machine may have been fixed. */
export function hasOldBaseFailure({ baseCheck, loop }: Progress): boolean {
  return baseCheck !== null && baseCheck.failures.length > 0 && loop.failedAsBase === 0;
}

/** Runs every gate on the base, and records which fail, what they rewrite and what they leave. */
export async function checkBase(job: Job, saved: SavedState): Promise<{ saved: SavedState; failures: GateFailure[] }> {
  const { copy, git, signal } = job;
  const { progress } = saved;
  const tree = await git.treeOf(progress.base);
  await copy.reset(await git.treeOf(progress.work), progress.head);
  await copy.visit(tree, progress.base);
  const remembered = progress.passes.includes(outputsKey(tree)) ? [] : progress.passes;
  const run = await job.gates.check(tree, remembered, signal, { keepGoing: true });
  const { failures, rewrites, passes } = redactGateRun(job, run);
  if (signal.aborted) return { saved: { ...saved, progress: { ...progress, passes } }, failures: [] };

  const { files, folders } = await copy.untracked();
  const outputs = outputsOf(files, folders).map((path) => job.secrets.redact(path));
  const rewritten = rewrites.flatMap(({ paths }) => paths);
  const refused = job.refusedHosts.size > 0 ? [hostsRefused([...job.refusedHosts])] : [];
  const feedback = [...new Set([...progress.loop.feedback, ...rewrites.map(rewritesBase), ...refused])];
  const loop = { ...progress.loop, feedback };
  const checked = { ...withRefusedHosts(job, progress), loop, baseCheck: baseCheckOf(failures, rewritten, outputs) };
  return { saved: { ...saved, progress: withPasses(checked, passes, tree) }, failures };
}

/** Any tree that passes may be a later story's base, and that story has to know if the gates leave files. */
export function withPasses(progress: Progress, passes: string[], tree: string): Progress {
  const leavesFiles = (progress.baseCheck?.outputs.length ?? 0) > 0;
  return { ...progress, passes: leavesFiles ? [...new Set([...passes, outputsKey(tree)])] : passes };
}
