import type { Gate } from '../../config/detect/gates.ts';
import { type Change, changesBetween } from '../../git/objects.ts';
import type { Mutation, Trials } from '../../loop/observed.ts';
import type { Progress } from '../../loop/progress.ts';
import { timerDelay } from '../../process/supervise.ts';
import type { Job } from '../job.ts';
import { sourceHunks } from './hunks.ts';
import { isTestFile } from './test-patterns.ts';
import { labelledRunner, nextSecond, runOn, testGates } from './test-runs.ts';

/** What is stored of a run has to stay small. */
const MAX_HUNKS_TRIED = 200;
/** A revert can leave an endless loop, which counts as noticed once a gate has taken this much longer than usual. */
const HANG = { times: 3, plusSeconds: 20 };

/**
 * Reverts each source hunk in turn and runs the test gates, until `evidence.mutation_minutes` are used. Null when that is
 * off, or no source changed. `earlier` are the trials of another version of the work, with the same gates.
 */
export async function runMutation(
  job: Job,
  progress: Progress,
  changes: readonly Change[],
  earlier: Trials | undefined,
): Promise<Mutation | null> {
  const budget = job.settings.config.evidence.mutation_minutes * 60;
  const hunks = budget > 0 ? await sourceHunks(job.git, changes) : [];
  if (hunks.length === 0) return null;
  const gates = testGates(job.gates.gates);
  const none = { hunks: hunks.length, noticed: [], survived: [] };
  if (gates.length === 0) return { ...none, stopped: 'no_gate' };

  const work = await job.git.treeOf(progress.work);
  const known = await stillKnown(job, earlier, work);
  // The last run, on the work itself, is paid for from the same budget.
  const usual = gates.reduce((sum, gate) => sum + (usualSeconds(progress, gate) ?? 0), 0);
  const outOfTime = AbortSignal.timeout(Math.ceil(timerDelay(Math.max(0, budget - usual))));
  const quiet = { ...job, signal: AbortSignal.any([job.signal, outOfTime]), observe: () => undefined };
  const runner = labelledRunner(
    quiet,
    gates.map((gate) => withHangLimit(progress, gate)),
    'one hunk reverted',
  );
  const noticed: string[] = [];
  const survived: Mutation['survived'] = [];
  let ran = false;
  for (const { key, path, line, revertIn } of hunks.slice(0, MAX_HUNKS_TRIED)) {
    let survives = known.get(key);
    if (survives === undefined && !quiet.signal.aborted) {
      ran = true;
      await nextSecond();
      const { outcome } = await runOn(quiet, progress, runner, await revertIn(work));
      if (outcome === 'interrupted' || outcome === 'setup_failed') continue;
      survives = outcome === 'passes';
      const text = `Without the change at ${job.secrets.redact(path)}:${line}, the tests ${survives ? 'still pass' : 'fail'}.`;
      job.observe({ type: 'agent.notice', text });
    }
    if (survives === true) survived.push({ key, path: job.secrets.redact(path), line });
    if (survives === false) noticed.push(key);
  }
  if (ran && !(await passesAgain(job, progress, gates, work))) return { ...none, stopped: 'unstable' };
  return { ...none, noticed, survived, stopped: noticed.length + survived.length < hunks.length ? 'time' : null };
}

/** Shows that the failures were the reverts' doing, and rebuilds what the last revert left in ignored folders. */
async function passesAgain(job: Job, progress: Progress, gates: readonly Gate[], work: string): Promise<boolean> {
  await nextSecond();
  const runner = labelledRunner(job, gates, 'with every hunk back');
  return (await runOn(job, { ...progress, passes: [] }, runner, work)).outcome === 'passes';
}

/**
 * Whether each hunk survived, as far as that still holds. A survivor is tried again once any test has changed, and one
 * that was noticed once a test has lost a line.
 */
async function stillKnown({ git }: Job, earlier: Trials | undefined, work: string): Promise<Map<string, boolean>> {
  if (!earlier?.mutation || !(await git.resolve(`${earlier.tree}^{tree}`))) return new Map();
  const tests = (await changesBetween(git, earlier.tree, work)).filter(({ path }) => isTestFile(path));
  const counts = await git.fields(['diff-tree', '-r', '-z', '--no-renames', '--numstat', earlier.tree, work]);
  const onlyAdded = tests.every(({ path }) => counts.some((count) => count.replace(/^\d+/, '') === `\t0\t${path}`));
  const { noticed, survived } = earlier.mutation;
  return new Map([
    ...(onlyAdded ? noticed : []).map((key): [string, boolean] => [key, false]),
    ...(tests.length === 0 ? survived : []).map(({ key }): [string, boolean] => [key, true]),
  ]);
}

function usualSeconds({ timeline }: Progress, gate: Gate): number | undefined {
  const runs = timeline.flatMap(({ gates }) => gates);
  return runs.findLast(({ name, status }) => name === gate.name && status === 'passed')?.seconds;
}

function withHangLimit(progress: Progress, gate: Gate): Gate {
  const usual = usualSeconds(progress, gate) ?? gate.timeoutSeconds;
  return { ...gate, timeoutSeconds: Math.min(gate.timeoutSeconds, Math.ceil(usual * HANG.times + HANG.plusSeconds)) };
}
