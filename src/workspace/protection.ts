import picomatch from 'picomatch';
import { STATE_DIRECTORY } from '../backlog/refs.ts';
import { CONFIG_PATHS, PROJECT_PRESET_FOLDERS } from '../config/policy.ts';
import type { Git } from './git.ts';
import { newPointers } from './lfs.ts';
import { type Change, changesBetween, withoutChanges } from './objects.ts';

/** The files that decide how an agent's work is judged. */
const ALWAYS_PROTECTED = [
  ...['.github/workflows', STATE_DIRECTORY, ...PROJECT_PRESET_FOLDERS],
  ...CONFIG_PATHS,
  ...['CODEOWNERS', '.github/CODEOWNERS', 'docs/CODEOWNERS'],
];
const GITLINK = '160000';

export interface Protection {
  /** No change at all is allowed. */
  readOnly: boolean;
  /** The user's globs. */
  globs: readonly string[];
  /** Notes that the project happens to track. Changes to them are dropped without remark. */
  notes: readonly string[];
}

export interface Undone {
  why: string;
  paths: string[];
}

/** Takes back the changes from `before` to `after` that an agent may not make. */
export async function enforce(
  git: Git,
  before: string,
  after: string,
  protection: Protection,
): Promise<{ tree: string; undone: Undone[] }> {
  if (before === after) return { tree: after, undone: [] };
  const globs = [...ALWAYS_PROTECTED, ...protection.globs].map((glob) => glob.replace(/^\.?\/|\/$/g, ''));
  const isProtected = picomatch(
    globs.flatMap((glob) => [glob, `${glob}/**`]),
    { dot: true, nocase: true },
  );
  const changes = await changesBetween(git, before, after);
  const pointers = new Set(await newPointers(git, before, changes));
  const reasonFor = (change: Change): string | undefined => {
    const { path, before, after } = change;
    if (protection.notes.includes(path)) return '';
    if (protection.readOnly) return 'that hat is read-only';
    // No wildcard matches a line break.
    if (isProtected(path.replace(/[\r\n\u2028\u2029]/g, ' '))) return 'these paths are protected';
    if (pointers.has(change)) return 'Ralph cannot upload files to Git LFS';
    return path === '.gitmodules' || [before.mode, after.mode].includes(GITLINK)
      ? 'submodules and nested repositories are left as they were'
      : undefined;
  };
  const refused = changes.filter((change) => reasonFor(change) !== undefined);
  if (refused.length === 0) return { tree: after, undone: [] };
  const undone = [...new Set(refused.map(reasonFor))].flatMap((why) =>
    why ? { why, paths: refused.filter((change) => reasonFor(change) === why).map((change) => change.path) } : [],
  );
  return { tree: await withoutChanges(git, after, refused), undone };
}
