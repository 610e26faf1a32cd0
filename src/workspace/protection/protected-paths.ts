import picomatch from 'picomatch';
import { CONFIG_PATHS, PROJECT_PRESET_FOLDERS } from '../../config/policy.ts';
import type { Git } from '../../git/git.ts';
import { type Change, changesBetween, withoutChanges } from '../../git/objects.ts';
import { STATE_DIRECTORY } from '../../story/refs.ts';
import { withoutInvisible } from '../../text/invisible.ts';

/** The files that decide how an agent's work is judged. */
export const ALWAYS_PROTECTED = [
  ...['.github/workflows', STATE_DIRECTORY, ...PROJECT_PRESET_FOLDERS],
  ...CONFIG_PATHS,
  ...['CODEOWNERS', '.github/CODEOWNERS', 'docs/CODEOWNERS'],
];
const LINK = '120000';

/** Matches the paths that these globs name, and all that is below them. A glob that starts with `!` takes paths out. */
export function matcherOf(globs: readonly string[]): (path: string) => boolean {
  const excludes = (glob: string): boolean => /^!(?!\()/.test(glob);
  const isIn = anyOf(globs.filter((glob) => !excludes(glob)));
  const isOut = anyOf(globs.filter(excludes).map((glob) => glob.slice(1)));
  return (given) => {
    // No wildcard matches a line break.
    const path = given.replace(/[\r\n\u2028\u2029]/g, ' ');
    return isIn(path) && !isOut(path);
  };
}

/** Brackets may be a pattern's, or part of a name such as `app/(auth)/[id]`. Both readings count. */
function anyOf(globs: readonly string[]): (path: string) => boolean {
  const readings = globs.map(bare).flatMap((glob) => [glob, glob.replace(/(?<!\\)[()[\]]/g, '\\$&')]);
  const patterns = readings.filter(Boolean).flatMap((glob) => [glob, `${glob}/**`]);
  return picomatch(patterns, { dot: true, nocase: true });
}

/** Matches what is always protected, and the user's globs. */
export function protectedPaths(globs: readonly string[]): (path: string) => boolean {
  const [always, chosen] = [matcherOf(ALWAYS_PROTECTED), matcherOf(globs)];
  return (path) => always(path) || chosen(path);
}

/** Tells the changes to protected paths, under any spelling. */
export function protectedChanges(globs: readonly string[]): (change: Change) => boolean {
  const matches = protectedPaths(globs);
  const roots = [...ALWAYS_PROTECTED, ...globs].map((glob) => picomatch.scan(bare(glob)).base.toLowerCase());
  return ({ path, before, after }) => {
    // The name as macOS and Windows would take it.
    const name = withoutInvisible(path.normalize('NFC')).replace(/(?<=[^/. ])[. ]+(?=\/|$)/g, '');
    // A link in place of a folder decides what is found below it.
    const above = roots.some((root) => root.startsWith(`${name.toLowerCase()}/`));
    return matches(path) || matches(name) || (above && [before.mode, after.mode].includes(LINK));
  };
}

/**
 * Git follows renames, so a merge can carry an agent's change into a protected path. Those paths are made to equal
 * `theirs`, unless our side has changed them too, which only a person can have done. `stuck` are their conflicts.
 */
export async function protectMerge(
  git: Git,
  { ours, theirs, ...merged }: { ours: string; theirs: string; tree: string; conflicts: string[] },
  globs: readonly string[],
): Promise<{ tree: string; conflicts: string[]; stuck: string[] }> {
  const differing = (await changesBetween(git, theirs, merged.tree)).filter(protectedChanges(globs));
  if (differing.length === 0) return { ...merged, stuck: [] };
  const fork = await git.text(['merge-base', ours, theirs]);
  const byPerson = new Set((await changesBetween(git, fork, ours)).map(({ path }) => path));
  const carried = differing.filter(({ path }) => !byPerson.has(path));
  const conflicts = merged.conflicts.filter((path) => !carried.some((change) => change.path === path));
  return {
    tree: await withoutChanges(git, merged.tree, carried),
    conflicts,
    stuck: conflicts.filter((path) => differing.some((change) => change.path === path)),
  };
}

function bare(glob: string): string {
  return glob.replace(/^\.?\/|\/$/g, '');
}
