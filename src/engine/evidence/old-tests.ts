import { ABSENT, type Change, withoutChanges } from '../../git/objects.ts';
import { OBSERVED_KEPT, type OldTests } from '../../loop/observed.ts';
import type { Progress } from '../../loop/progress.ts';
import { KEPT } from '../../story/record/evidence.ts';
import { firstLine, trimMiddle } from '../../text/strings.ts';
import type { Job } from '../job.ts';
import { failingTests } from './failing-tests.ts';
import { isTestFile } from './test-patterns.ts';
import { labelledRunner, runOn, testGates } from './test-runs.ts';

const LOW_COVERAGE = /coverage.{0,120}(threshold|not (met|reached)|fail.under|below|less than)/i;
const SOME_FAILED = /\b[1-9]\d* (failing|failed|failures?)\b/i;

/** The test files that the base has too, and that the work edited. */
export function editedTests(changes: readonly Change[]): string[] {
  const isEdit = ({ before, after }: Change): boolean =>
    before.object !== after.object && ![before.mode, after.mode].includes(ABSENT);
  return changes.filter((change) => isTestFile(change.path) && isEdit(change)).map(({ path }) => path);
}

/**
 * Runs the test gates on the work with every test file as the base has it, which shows an assertion that was weakened.
 * Null when no existing test was edited.
 */
export async function runOldTests(job: Job, progress: Progress, changes: readonly Change[]): Promise<OldTests | null> {
  const redact = (text: string): string => job.secrets.redact(text);
  const files = editedTests(changes).slice(0, OBSERVED_KEPT).map(redact);
  if (files.length === 0) return null;
  // The tests may be behind a name such as `make check`.
  const named = testGates(job.gates.gates);
  const gates = named.length > 0 ? named : job.gates.gates;
  if (gates.length === 0) return { outcome: 'no_gate', files, failing: [], output: '' };

  const ofTests = changes.filter(({ path }) => isTestFile(path));
  const tree = await withoutChanges(job.git, await job.git.treeOf(progress.work), ofTests);
  const run = await runOn(job, progress, labelledRunner(job, gates, 'the old tests'), tree);
  if (run.outcome === 'passes') return { outcome: 'pass', files, failing: [], output: '' };
  const output = redact(run.why.output);
  const failing = failingTests(output);
  // The old tests cannot be expected to cover new code.
  if (run.outcome === 'fails' && failing.length === 0 && LOW_COVERAGE.test(output) && !SOME_FAILED.test(output))
    return { outcome: 'pass', files, failing, output: trimMiddle(output, KEPT.output) };
  return {
    outcome: run.outcome === 'fails' ? 'fail' : 'unfinished',
    files,
    failing: failing.slice(0, OBSERVED_KEPT).map((name) => firstLine(name, KEPT.line / 2)),
    output: trimMiddle(output, KEPT.output),
  };
}
