import { createHash } from 'node:crypto';
import type { Gate } from '../../config/detect/gates.ts';
import { type Change, withoutChanges } from '../../git/objects.ts';
import type { GateFailure } from '../../loop/feedback.ts';
import { commandLine, commandText, gateLabel, isSameCommand } from '../../loop/gates/command.ts';
import type { Progress } from '../../loop/progress.ts';
import { KEPT, type Proof } from '../../story/record/evidence.ts';
import { firstLine, trimMiddle } from '../../text/strings.ts';
import { GateRunner } from '../../workspace/gates/runner.ts';
import type { Job } from '../job.ts';
import { isTestFile } from './test-patterns.ts';

// The red-green proof: the gates passed with the change, so the changed tests should fail without it.

const TEST_WORD = /(?<![a-z])(tests?|specs?|e2e|(py|unit|vi|nex|c)test|jest|mocha|rspec|phpunit|tox|bats)(?![a-z])/i;
const BUILD_WORD = /\b(build|compile)\b/i;

type Trial =
  { outcome: 'passes' } | { outcome: 'fails' | 'setup_failed' | 'timed_out' | 'interrupted'; why: GateFailure };

/** A proof for which nothing was run. */
export function untried(outcome: Proof['outcome'], output = ''): Proof {
  return { outcome, key: null, files: 0, command: '', output };
}

/** Runs the test gates on the base with only the test files of `changes`. It leaves the copy holding the work. */
export async function prove(job: Job, progress: Progress, changes: readonly Change[], known?: Proof): Promise<Proof> {
  const others = changes.filter(({ path }) => !isTestFile(path));
  const files = changes.filter(({ path, after }) => isTestFile(path) && /[^0]/.test(after.mode)).length;
  const gates = testGates(job.gates.gates);
  if (files === 0) return untried('no_tests');
  if (others.length === 0) return untried('only_tests');
  if (gates.length === 0) return untried('no_gate');

  const [base, work] = await Promise.all([job.git.treeOf(progress.base), job.git.treeOf(progress.head)]);
  const tree = await withoutChanges(job.git, work, others);
  const commands = gates.map(commandText);
  const key = createHash('sha256')
    .update([base, tree, ...commands].join('\0'))
    .digest('hex')
    .slice(0, 24);
  if (known?.key === key) return known;

  const proof = (outcome: Proof['outcome'], why?: GateFailure): Proof => ({
    outcome,
    key: ['fails', 'passes', 'base_fails'].includes(outcome) ? key : null,
    files,
    command: firstLine(why ? commandLine(why) : gates.map(commandLine).join(' && '), KEPT.line),
    output: trimMiddle(job.secrets.redact(why?.output ?? ''), KEPT.output),
  });
  const labelled = gates.map((gate) => ({ ...gate, name: `${gateLabel(gate.name)} (without the change)` }));
  const checks = { gates: labelled, setup: undefined, installedAt: undefined };
  const tests = new GateRunner(checks, { git: job.git, copy: job.copy, checkedOut: undefined }, job.observe);
  try {
    const red = await trial(job, progress, tests, tree);
    if (red.outcome === 'passes') return proof('passes');
    if (red.outcome !== 'fails') return proof(red.outcome, red.why);
    const bare = await control(job, progress, tests, base);
    if (bare.outcome === 'passes') return proof('fails', red.why);
    return proof(bare.outcome === 'fails' ? 'base_fails' : bare.outcome, bare.why);
  } finally {
    await job.copy.reset(work, progress.head);
    if (!job.signal.aborted) await job.gates.install(work, job.signal);
  }
}

/** The gates that run tests, after any that build for them: what the change built is still lying in ignored folders. */
function testGates(gates: readonly Gate[]): Gate[] {
  const named = gates.filter((gate) => gate.name !== commandText(gate) && TEST_WORD.test(gate.name));
  // In a command, `test -f` is the shell's and `lint src test/` names a folder.
  const runsTests = ({ command }: Gate): boolean =>
    TEST_WORD.test(command.replace(/(^|[;&|] *)test |\btests?\/(?= |$)/g, ''));
  const tests = named.length > 0 ? named : gates.filter(runsTests);
  const last = gates.findLastIndex((gate) => tests.includes(gate));
  return gates.filter((gate, i) => tests.includes(gate) || (i < last && BUILD_WORD.test(gate.name)));
}

/** A failure belongs to the new tests only if the base passes without them. The job usually remembers that it did. */
async function control(job: Job, progress: Progress, tests: GateRunner, base: string): Promise<Trial> {
  const all = await trial(job, progress, job.gates, base);
  const isOther = all.outcome !== 'passes' && !tests.gates.some((gate) => isSameCommand(gate, all.why));
  return isOther && all.outcome !== 'setup_failed' ? trial(job, progress, tests, base) : all;
}

async function trial(job: Job, progress: Progress, runner: GateRunner, tree: string): Promise<Trial> {
  const { copy, signal } = job;
  await copy.reset(await job.git.treeOf(progress.head), progress.head);
  await copy.visit(tree, progress.base);
  const broken = await job.gates.install(tree, signal);
  if (broken) return { outcome: signal.aborted ? 'interrupted' : 'setup_failed', why: broken };
  const { results, failures } = await runner.check(tree, progress.passes, signal);
  const [failure] = failures;
  if (!failure) return { outcome: 'passes' };
  const limit = runner.gates.find(({ name }) => name === failure.name)?.timeoutSeconds;
  const late = limit !== undefined && results.some(({ name, seconds }) => name === failure.name && seconds >= limit);
  return { outcome: signal.aborted ? 'interrupted' : late ? 'timed_out' : 'fails', why: failure };
}
