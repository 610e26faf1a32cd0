import { type GateFailure, hostsRefused, rewritesBase } from '../loop/feedback.ts';
import { baseCheckOf } from '../loop/gates/base-check.ts';
import { outputsOf } from '../loop/gates/outputs.ts';
import type { Progress } from '../loop/progress.ts';
import { type GateRun, outputsKey } from '../workspace/gates/runner.ts';
import { redactGateRun } from './commits.ts';
import type { Job } from './job.ts';
import { withRefusedHosts } from './open-network.ts';

/**
 * Kept among the passes while the gates leave files on the last base that they ran on. Route pools all stories' passes,
 * so dropping the `soundKey` would tell no other story.
 */
const LEAVES_FILES = outputsKey('any base');

/** Whether a failure on the base should be looked at again, since the config or the machine may have been fixed. */
export function hasOldBaseFailure({ baseCheck, loop }: Progress): boolean {
  return baseCheck !== null && baseCheck.failures.length > 0 && loop.failedAsBase === 0;
}

interface BaseResult {
  progress: Progress;
  failures: GateFailure[];
}

/** Runs every gate on the base, and records which fail, what they rewrite and what they leave. */
export async function checkBase(job: Job, progress: Progress): Promise<BaseResult> {
  const { copy, signal } = job;
  const tree = await visitBase(job, progress);
  const remembered = progress.passes.includes(outputsKey(tree)) ? [] : progress.passes;
  const run = await job.gates.check(tree, remembered, signal, { keepGoing: true });
  const { failures, rewrites, passes } = redactGateRun(job, run);
  if (signal.aborted) return { progress: { ...progress, passes }, failures: [] };

  const { files, folders } = await copy.untracked();
  const outputs = outputsOf(files, folders).map((path) => job.secrets.redact(path));
  const rewritten = rewrites.flatMap(({ paths }) => paths);
  const refused = job.refusedHosts.size > 0 ? [hostsRefused([...job.refusedHosts])] : [];
  const feedback = [...new Set([...progress.loop.feedback, ...rewrites.map(rewritesBase), ...refused])];
  const loop = { ...progress.loop, feedback };
  const baseCheck = {
    ...baseCheckOf(failures, rewritten, outputs),
    ...(failures.length === 0 && { passedOn: progress.base }),
  };
  const checked = { ...withRefusedHosts(job, progress), loop, baseCheck };
  const isSound = failures.length + rewritten.length + outputs.length === 0;
  const marked = withKey(withKey(passes, job.gates.soundKey, isSound), LEAVES_FILES, outputs.length > 0);
  return { progress: withPasses(checked, marked, tree), failures };
}

/** Whether the gates would have to run on this base, and have given no cause to on an earlier one. */
export async function mayAssumeBase({ git, gates }: Job, progress: Progress): Promise<boolean> {
  const { passes, base } = progress;
  const tree = await git.treeOf(base);
  const isKnown = gates.hasPassed(tree, passes) || passes.includes(outputsKey(tree));
  const wereSound = passes.includes(gates.soundKey) && !passes.includes(LEAVES_FILES);
  return !isKnown && wereSound && !hasOldBaseFailure(progress);
}

/** Like `checkBase`, but only installs. The gates run on the base later, if they give cause to on the work. */
export async function assumeBase(job: Job, progress: Progress): Promise<BaseResult> {
  const failure = await job.gates.install(await visitBase(job, progress), job.signal);
  if (failure) return checkBase(job, progress);
  const baseCheck = { ...baseCheckOf([], [], []), assumed: true };
  const passes = withKey(progress.passes, job.gates.soundKey, true);
  return { progress: { ...progress, baseCheck, passes }, failures: [] };
}

/** Checks a base that was only assumed, if the gates have just failed, changed files or left some on `tree`. */
export async function explainOnBase(job: Job, progress: Progress, run: GateRun, tree: string): Promise<Progress> {
  if (!progress.baseCheck?.assumed) return progress;
  // Ralph's own findings, such as conflict markers, have no lines of output.
  const hasFailed = run.failures.some(({ lines }) => lines);
  if (!hasFailed && run.rewrites.length === 0 && (await job.copy.untracked()).files.length === 0) return progress;
  job.observe({ type: 'agent.notice', text: 'The gates run on the base, to see whether they do the same there.' });
  const { baseCheck, passes } = (await checkBase(job, { ...progress, work: tree })).progress;
  await job.copy.reset(tree, progress.head);
  return { ...progress, baseCheck, passes };
}

async function visitBase({ copy, git }: Job, { base, head, work }: Progress): Promise<string> {
  const tree = await git.treeOf(base);
  await copy.reset(await git.treeOf(work), head);
  await copy.visit(tree, base);
  return tree;
}

/** A key that holds goes last, since the oldest passes are forgotten first. */
function withKey(passes: readonly string[], key: string, holds: boolean): string[] {
  const others = passes.filter((other) => other !== key);
  return holds ? [...others, key] : others;
}

/** Any tree that passes may be a later story's base, and that story has to know if the gates leave files. */
export function withPasses(progress: Progress, passes: string[], tree: string): Progress {
  const leavesFiles = (progress.baseCheck?.outputs.length ?? 0) > 0;
  return { ...progress, passes: leavesFiles ? [...new Set([...passes, outputsKey(tree)])] : passes };
}
