import { ABSENT, type Change, withoutChanges } from '../../git/objects.ts';
import type { GateFailure } from '../../loop/feedback.ts';
import { commandLine, commandText, isSameCommand } from '../../loop/gates/command.ts';
import type { Progress } from '../../loop/progress.ts';
import { KEPT, type Proof } from '../../story/record/evidence.ts';
import { sha256 } from '../../text/hash.ts';
import { firstLine, trimMiddle } from '../../text/strings.ts';
import type { GateRunner } from '../../workspace/gates/runner.ts';
import type { Job } from '../job.ts';
import { isTestFile } from './test-patterns.ts';
import { labelledRunner, restoreWork, runOn, type TestRun, testGates } from './test-runs.ts';

// The red-green proof: the gates passed with the change, so the changed tests should fail without it.

/** A proof for which nothing was run. */
export function untried(outcome: Proof['outcome'], output = ''): Proof {
  return { outcome, key: null, files: 0, command: '', output };
}

/** Runs the test gates on the base with only the test files of `changes`. It leaves the copy holding the work. */
export async function prove(job: Job, progress: Progress, changes: readonly Change[], known?: Proof): Promise<Proof> {
  const others = changes.filter(({ path }) => !isTestFile(path));
  const files = changes.filter(({ path, after }) => isTestFile(path) && after.mode !== ABSENT).length;
  const gates = testGates(job.gates.gates);
  if (files === 0) return untried('no_tests');
  if (others.length === 0) return untried('only_tests');
  if (gates.length === 0) return untried('no_gate');

  const [base, work] = await Promise.all([job.git.treeOf(progress.base), job.git.treeOf(progress.head)]);
  const tree = await withoutChanges(job.git, work, others);
  const commands = gates.map(commandText);
  const key = sha256([base, tree, ...commands].join('\0'), 24);
  if (known?.key === key) return known;

  const proof = (outcome: Proof['outcome'], why?: GateFailure): Proof => ({
    outcome,
    key: ['fails', 'passes', 'base_fails'].includes(outcome) ? key : null,
    files,
    command: firstLine(why ? commandLine(why) : gates.map(commandLine).join(' && '), KEPT.line),
    output: trimMiddle(job.secrets.redact(why?.output ?? ''), KEPT.output),
  });
  const tests = labelledRunner(job, gates, 'without the change');
  try {
    const red = await runOn(job, progress, tests, tree);
    if (red.outcome === 'passes') return proof('passes');
    if (red.outcome !== 'fails') return proof(red.outcome, red.why);
    const bare = await control(job, progress, tests, base);
    if (bare.outcome === 'passes') return proof('fails', red.why);
    return proof(bare.outcome === 'fails' ? 'base_fails' : bare.outcome, bare.why);
  } finally {
    await restoreWork(job, progress);
  }
}

/** A failure belongs to the new tests only if the base passes without them. The job usually remembers that it did. */
async function control(job: Job, progress: Progress, tests: GateRunner, base: string): Promise<TestRun> {
  const all = await runOn(job, progress, job.gates, base);
  const isOther = all.outcome !== 'passes' && !tests.gates.some((gate) => isSameCommand(gate, all.why));
  return isOther && all.outcome !== 'setup_failed' ? runOn(job, progress, tests, base) : all;
}
