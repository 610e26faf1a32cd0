import { type Change, changesBetween } from '../../git/objects.ts';
import { type GateCommand, gateLabel } from '../../loop/gates/command.ts';
import type { Trials } from '../../loop/observed.ts';
import type { Progress } from '../../loop/progress.ts';
import { type Finding, type Findings, KEPT, type Warning } from '../../story/record/evidence.ts';
import { WARNING_KINDS } from '../../story/warnings.ts';
import { onOneLine } from '../../text/strings.ts';
import type { JobSpec } from '../job.ts';
import { examineDiff } from './examine-diff.ts';
import { instructionChanges } from './instruction-changes.ts';
import { editedTests } from './old-tests.ts';
import { currentTrials } from './trials.ts';

/**
 * All that a person should know of finished work, from its diff and from what was observed. It runs nothing, and is the
 * same for a pull request and for a local story. `unjudged` are the criteria that have no verdict.
 */
export async function findWarnings(
  { git, secrets, task }: JobSpec,
  gates: readonly GateCommand[],
  progress: Progress,
  unjudged: readonly string[],
): Promise<{ warnings: Warning[]; changes: Change[]; addedInline: boolean }> {
  const { observed } = progress;
  const changes = await changesBetween(git, progress.base, progress.head);
  const { found, addedInline } = await examineDiff(git, gates, changes, progress.head);
  const trials = await currentTrials(git, progress);
  const said = (detail: string): Finding => ({ path: '', detail });
  const all: Findings = {
    ...found,
    changed_behaviour: changedBehaviour(trials),
    no_verdict: unjudged.map(said),
    instructions: instructionChanges(
      changes.map(({ path }) => path),
      task,
    ),
    undone: observed.undone.map(({ path, why }) => ({ path, detail: why })),
    flaky: observed.flaky.map(gateLabel).map(said),
    left_undone: observed.leftUndone.map(said),
    unread: [...(found.unread ?? []), ...oldTestsNotRun(changes, trials)],
    ignored_files: observed.ignored.map((path) => ({ path, detail: '' })),
    untested_changes: trials?.mutation?.survived.map(({ path, line }) => ({ path: `${path}:${line}`, detail: '' })),
  };
  const shown = (text: string): string => onOneLine(secrets.redact(text), KEPT.line / 2);
  const warnings = WARNING_KINDS.flatMap((kind): Warning | [] => {
    const items = all[kind] ?? [];
    const kept = items.slice(0, KEPT.items).map(({ path, detail }) => ({ path: shown(path), detail: shown(detail) }));
    return items.length === 0 ? [] : { kind, items: kept, count: items.length };
  });
  return { warnings, changes, addedInline };
}

function changedBehaviour(trials: Trials | undefined): Finding[] {
  if (trials?.oldTests?.outcome !== 'fail') return [];
  const { failing, files } = trials.oldTests;
  if (failing.length > 0) return failing.map((detail) => ({ path: '', detail }));
  return files.map((path) => ({ path, detail: 'edited' }));
}

function oldTestsNotRun(changes: readonly Change[], trials: Trials | undefined): Finding[] {
  const ran = trials?.oldTests && trials.oldTests.outcome !== 'unfinished';
  return ran ? [] : editedTests(changes).map((path) => ({ path, detail: 'its old version was not run to the end' }));
}
