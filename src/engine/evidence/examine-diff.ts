import { posix } from 'node:path';
import { readObjects } from '../../git/blobs.ts';
import type { Git } from '../../git/git.ts';
import { ABSENT, type Change } from '../../git/objects.ts';
import { projectFiles } from '../../git/project-files.ts';
import type { GateCommand } from '../../loop/gates/command.ts';
import type { ChangedFile, Findings } from '../../story/record/evidence.ts';
import { isManifest, projectChanges } from './project-changes.ts';
import { testChanges } from './test-changes.ts';
import { isTestFile, testPatternFor } from './test-patterns.ts';

const READ_LIMITS = { each: 1024 * 1024, total: 32 * 1024 * 1024 };

/** What in these changes, which lead to `head`, deserves a reviewer's attention. */
export async function examineDiff(
  git: Git,
  gates: readonly GateCommand[],
  changes: readonly Change[],
  head: string,
): Promise<{ found: Findings; addedInline: boolean }> {
  const objectsOf = ({ before, after }: Change): string[] =>
    [before, after].flatMap(({ mode, object }) => (mode === ABSENT ? [] : object));
  const parsed = changes.filter(({ path }) => isManifest(path) || testPatternFor(path));
  const texts = await readObjects(git, parsed.flatMap(objectsOf), READ_LIMITS);
  const unread = new Set(parsed.filter((change) => objectsOf(change).some((object) => !texts.has(object))));
  const files = changes.flatMap((change): ChangedFile | [] => {
    const { path, before, after } = change;
    // A test file in no known language is compared by its object's name, which is enough to see that it moved.
    const byName = isTestFile(path) && !testPatternFor(path) && !isManifest(path);
    const textOf = ({ mode, object }: Change['before']): string =>
      byName && mode !== ABSENT ? object : (texts.get(object) ?? '');
    return unread.has(change) ? [] : { path, status: statusOf(change), before: textOf(before), after: textOf(after) };
  });

  const tests = testChanges(files);
  const { read } = await projectFiles(git, head);
  const scripts = gates.map(async (gate) => ({
    ...gate,
    manifest: await read(posix.join(gate.cwd ?? '.', 'package.json')),
  }));
  const project = projectChanges(files, await Promise.all(scripts));
  const found = {
    deleted_tests: tests.deleted,
    skipped_tests: tests.skipped,
    gate_scripts: project.gateScripts,
    dependencies: project.dependencies,
    unread: [...unread].map(({ path }) => ({ path, detail: 'too large' })),
  };
  return { found, addedInline: tests.addedInline };
}

function statusOf({ before, after }: Change): ChangedFile['status'] {
  if (before.mode === ABSENT) return 'added';
  return after.mode === ABSENT ? 'deleted' : 'modified';
}
