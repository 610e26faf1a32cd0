import { setTimeout as sleep } from 'node:timers/promises';
import type { Gate } from '../../config/detect/gates.ts';
import type { GateFailure } from '../../loop/feedback.ts';
import { commandText, gateLabel } from '../../loop/gates/command.ts';
import type { Progress } from '../../loop/progress.ts';
import { GateRunner } from '../../workspace/gates/runner.ts';
import type { Job } from '../job.ts';

// Runs the project's tests on trees other than the work's, in the working copy.

const TEST_WORD = /(?<![a-z])(tests?|specs?|e2e|(py|unit|vi|nex|c)test|jest|mocha|rspec|phpunit|tox|bats)(?![a-z])/i;
const BUILD_WORD = /\b(build|compile)\b/i;

export type TestRun =
  { outcome: 'passes' } | { outcome: 'fails' | 'setup_failed' | 'timed_out' | 'interrupted'; why: GateFailure };

/** The gates that run tests, after any that build for them: what the change built is still lying in ignored folders. */
export function testGates(gates: readonly Gate[]): Gate[] {
  const named = gates.filter((gate) => gate.name !== commandText(gate) && TEST_WORD.test(gate.name));
  // In a command, `test -f` is the shell's and `lint src test/` names a folder.
  const runsTests = ({ command }: Gate): boolean =>
    TEST_WORD.test(command.replace(/(^|[;&|] *)test |\btests?\/(?= |$)/g, ''));
  const tests = named.length > 0 ? named : gates.filter(runsTests);
  const last = gates.findLastIndex((gate) => tests.includes(gate));
  return gates.filter((gate, i) => tests.includes(gate) || (i < last && builds(gate)));
}

export function builds(gate: Gate): boolean {
  return BUILD_WORD.test(gate.name);
}

/** A runner of these gates, with `label` after their names in the log. */
export function labelledRunner(job: Job, gates: readonly Gate[], label: string): GateRunner {
  const labelled = gates.map((gate) => ({ ...gate, name: `${gateLabel(gate.name)} (${label})` }));
  const checks = { gates: labelled, setup: undefined, installedAt: undefined };
  return new GateRunner(checks, { git: job.git, copy: job.copy, checkedOut: undefined }, job.observe);
}

/** Leaves the copy holding `tree`, until `restoreWork`. */
export async function runOn(job: Job, progress: Progress, runner: GateRunner, tree: string): Promise<TestRun> {
  const { copy, signal } = job;
  await copy.reset(await job.git.treeOf(progress.work), progress.head);
  await copy.visit(tree, progress.base);
  const broken = await job.gates.install(tree, signal);
  if (broken) return { outcome: signal.aborted ? 'interrupted' : 'setup_failed', why: broken };
  const { results, failures } = await runner.check(tree, progress.passes, signal);
  const [failure] = failures;
  if (!failure) return { outcome: 'passes' };
  if (signal.aborted) return { outcome: 'interrupted', why: failure };
  const limit = runner.gates.find(({ name }) => name === failure.name)?.timeoutSeconds;
  const late = limit !== undefined && results.some(({ name, seconds }) => name === failure.name && seconds >= limit);
  return { outcome: late ? 'timed_out' : 'fails', why: failure };
}

/** Python's bytecode and other caches tell two versions of a file apart by size and time, in whole seconds. */
export function nextSecond(): Promise<void> {
  return sleep(1010 - (Date.now() % 1000));
}

export async function restoreWork(job: Job, progress: Progress): Promise<void> {
  const work = await job.git.treeOf(progress.work);
  await job.copy.reset(work, progress.head);
  if (!job.signal.aborted) await job.gates.install(work, job.signal);
}
