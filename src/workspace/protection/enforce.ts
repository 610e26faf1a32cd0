import picomatch from 'picomatch';
import type { Git } from '../../git/git.ts';
import { newPointers } from '../../git/lfs.ts';
import { ABSENT, type Change, changesBetween, withoutChanges } from '../../git/objects.ts';
import { isOutput } from '../../loop/gates/outputs.ts';
import { type ContentRules, judgeContents } from './file-checks.ts';
import { protectedChanges } from './protected-paths.ts';

const GITLINK = '160000';
export const GATE_OUTPUT = 'the gates write these files, so they are not committed';

export interface Protection {
  /** No change at all is allowed. */
  readOnly: boolean;
  /** Globs. When set, no other path may change. */
  only?: readonly string[] | undefined;
  /** The user's globs. */
  globs: readonly string[];
  /** Notes that the project happens to track. Changes to them are dropped without remark. */
  notes: readonly string[];
  /** What the gates write. A file is not added there. */
  outputs?: readonly string[] | undefined;
  /** Whether the project keeps files in Git LFS. */
  lfs: boolean;
  contents: ContentRules;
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
): Promise<{ tree: string; undone: Undone[]; kept: string[] }> {
  if (before === after) return { tree: after, undone: [], kept: [] };
  const isProtected = protectedChanges(protection.globs);
  const { only } = protection;
  const isAllowed = picomatch([...(only ?? [])], { dot: true });
  const changes = await changesBetween(git, before, after);
  const pointers = new Set(protection.lfs ? await newPointers(git, before, changes) : []);
  const byPath = (change: Change): string | undefined => {
    const { path, before, after } = change;
    if (protection.notes.includes(path)) return '';
    if (before.mode === ABSENT && isOutput(protection.outputs ?? [], path)) return GATE_OUTPUT;
    if (protection.readOnly) return 'that hat is read-only';
    if (only && !isAllowed(path)) return `only ${only.join(', ')} may change`;
    if (isProtected(change)) return 'these paths are protected';
    if (pointers.has(change)) return 'Ralph cannot upload files to Git LFS';
    return path === '.gitmodules' || [before.mode, after.mode].includes(GITLINK)
      ? 'submodules and nested repositories are left as they were'
      : undefined;
  };
  const allowed = changes.filter((change) => byPath(change) === undefined);
  const byContents = await judgeContents(git, allowed, protection.contents);
  const reasonFor = (change: Change): string | undefined => byPath(change) ?? byContents.get(change);
  const refused = changes.filter((change) => reasonFor(change) !== undefined);
  const kept = changes.filter((change) => reasonFor(change) === undefined).map(({ path }) => path);
  if (refused.length === 0) return { tree: after, undone: [], kept };
  const undone = [...new Set(refused.map(reasonFor))].flatMap((why) =>
    why ? { why, paths: refused.filter((change) => reasonFor(change) === why).map((change) => change.path) } : [],
  );
  return { tree: await withoutChanges(git, after, refused), undone, kept };
}
