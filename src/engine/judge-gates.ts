import picomatch from 'picomatch';
import { changesBetween } from '../git/objects.ts';
import { type GateFailure, rewriteFailure } from '../loop/feedback.ts';
import { countBaseFailure, failsAsOnBase, triesFor } from '../loop/gates/base-check.ts';
import { judgeRewrites } from '../loop/gates/rewrites.ts';
import { type Observed, withGateRun } from '../loop/observed.ts';
import type { Progress } from '../loop/progress.ts';
import type { LoopState } from '../loop/state.ts';
import type { GateRun } from '../workspace/gates/runner.ts';
import { protectedPaths } from '../workspace/protection/protected-paths.ts';
import { explainOnBase, withPasses } from './check-base.ts';
import { checkTree } from './commits.ts';
import type { Job } from './job.ts';

// Runs the gates on an iteration's work, and holds what they did against what they did on the base.

export interface JudgedRun extends Pick<GateRun, 'results'> {
  failure: GateFailure | undefined;
  remarks: string[];
  /** With the passes and the counts that this run has changed. */
  progress: Progress;
}

export async function judgeTree(job: Job, start: Progress, tree: string, signal: AbortSignal): Promise<JudgedRun> {
  const run = await checkTree(job, start, tree, signal);
  const checked = { ...start, passes: run.passes };
  const before = signal.aborted ? checked : await explainOnBase({ ...job, signal }, checked, run, tree);
  const { baseCheck, loop } = before;
  const { refused, remarks, refusals } = judgeRewrites(run.rewrites, {
    base: baseCheck,
    changed: run.rewrites.length > 0 ? await changedPaths(job, before, tree) : [],
    mayChange: changeablePaths(job),
    refusals: loop.rewritesRefused,
  });
  const observed = signal.aborted ? before.observed : observeGates(before.observed, run, { tree, clean: false });
  const progress = withPasses({ ...before, observed }, before.passes, tree);
  const [failure] = run.failures;
  if (failure) return { results: run.results, failure, remarks, progress };

  const isRefused = (name: string): boolean => refused.some((rewrite) => rewrite.name === name);
  return {
    results: run.results.map((result) => (isRefused(result.name) ? { ...result, status: 'failed' } : result)),
    failure: refused[0] && rewriteFailure(refused[0]),
    remarks,
    progress: {
      ...progress,
      loop: { ...loop, rewritesRefused: refusals },
      // Whatever failed on the base has been fixed.
      baseCheck: baseCheck && { ...baseCheck, failures: [] },
    },
  };
}

export function observeGates(observed: Observed, { results }: GateRun, on: { tree: string; clean: boolean }): Observed {
  const named = (wanted: string): string[] => results.flatMap(({ name, status }) => (status === wanted ? name : []));
  return withGateRun(observed, { ...on, passed: named('passed'), failed: named('failed') });
}

/** The loop after a hand-off that the gates have judged. It ends if they keep failing as they did on the base. */
export async function stopIfFailingAsBase(job: Job, run: JudgedRun, loop: LoopState, tree: string): Promise<LoopState> {
  const { failure, progress } = run;
  if (!failure || !failsAsOnBase(progress.baseCheck, failure)) return { ...loop, failedAsBase: 0 };
  const tries = triesFor(failure, {
    fixesGates: job.settings.rules.fixesGates,
    requests: [job.task.title, ...loop.guidance],
    changed: await changedPaths(job, progress, tree),
  });
  return countBaseFailure(loop, failure, tries);
}

async function changedPaths({ git, secrets }: Job, { base }: Progress, tree: string): Promise<string[]> {
  return (await changesBetween(git, base, tree)).map(({ path }) => secrets.redact(path));
}

function changeablePaths({ settings }: Job): (path: string) => boolean {
  const { hats, only } = settings.rules;
  const isProtected = protectedPaths(settings.config.trust.protected_paths);
  const isAllowed = only ? picomatch([...only], { dot: true }) : () => true;
  const hasWriter = hats.some((hat) => !hat.readOnly);
  return (path) => hasWriter && isAllowed(path) && !isProtected(path);
}
