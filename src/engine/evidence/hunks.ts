import { createHash } from 'node:crypto';
import type { Git } from '../../git/git.ts';
import { ABSENT, type Change, withoutChanges } from '../../git/objects.ts';
import { isInstructionFile } from './instruction-changes.ts';
import { isProjectSetting } from './project-changes.ts';
import { isTestFile } from './test-patterns.ts';

// The work's changes to source, as the smallest pieces that a diff has. Text is Latin-1 here, which keeps every byte.

const PROSE =
  /\.(md|mdx|markdown|rst|adoc)$|(^|\/)(docs?|\.changeset|changelog\.d)\/|(^|\/)(README|CHANGE(LOG|S)|HISTORY|NEWS|LICEN[CS]E|NOTICE|AUTHORS)(\.txt)?$|(^|\/)\.(git\w+|editorconfig)$/;
const COMMENT_OR_BLANK = /^\s*(\/\/.*|\/\*(?:(?!\*\/).)*(\*\/)?|\*( .*|\/)?|#( .*)?|<!--.*-->)?\s*$/;
const HEADER = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/gm;
const MAX_FILE_BYTES = 1024 * 1024;

export interface Hunk {
  /** The same for the same change to the base, however the lines above it have changed. */
  key: string;
  path: string;
  /** Where it starts in the file as it is now. */
  line: number;
  /** `tree` without this hunk. */
  revertIn(tree: string): Promise<string>;
}

export function isSourceFile(path: string): boolean {
  return !isTestFile(path) && !PROSE.test(path) && !isInstructionFile(path) && !isProjectSetting(path);
}

/** One from each file in turn, so that a run that is cut short has looked at as many files as it could. */
export async function sourceHunks(git: Git, changes: readonly Change[]): Promise<Hunk[]> {
  const ranked: { rank: number; hunk: Hunk }[] = [];
  for (const change of changes.filter(({ path }) => isSourceFile(path)))
    ranked.push(...(await hunksOf(git, change)).map((hunk, rank) => ({ rank, hunk })));
  return ranked.sort((a, b) => a.rank - b.rank).map(({ hunk }) => hunk);
}

async function hunksOf(git: Git, change: Change): Promise<Hunk[]> {
  const { path, before, after } = change;
  if (![before.mode, after.mode].every((mode) => mode === ABSENT || mode.startsWith('100'))) return [];
  const read = async ({ mode, object }: Change['before']): Promise<string> =>
    mode === ABSENT ? '' : (await git.bytes(['cat-file', 'blob', object])).toString('latin1');
  const texts = await Promise.all([read(before), read(after)]);
  if (texts.some((text) => text.includes('\0') || text.length > MAX_FILE_BYTES)) return [];
  const [old = [], now = []] = texts.map((text) => text.split(/(?<=\n)/));
  const keyOf = (...parts: unknown[]): string =>
    createHash('sha256')
      .update(JSON.stringify([path, ...parts]))
      .digest('base64url')
      .slice(0, 12);
  const isInert = (lines: readonly string[]): boolean => lines.every((line) => COMMENT_OR_BLANK.test(line));
  if ([before.mode, after.mode].includes(ABSENT)) {
    const revertIn = (tree: string): Promise<string> => withoutChanges(git, tree, [change]);
    return isInert([...old, ...now]) ? [] : [{ key: keyOf(old, now), path, line: 1, revertIn }];
  }

  const flags = ['--unified=0', '--inter-hunk-context=0', '--no-ext-diff', '--no-textconv', '--no-color', '--text'];
  const patch = await git.text(['diff', ...flags, before.object, after.object]);
  return [...patch.matchAll(HEADER)].flatMap(([, oldStart, oldCount = '1', newStart, newCount = '1']): Hunk | [] => {
    const removed = old.slice(Number(oldStart) - 1, Number(oldStart) - 1 + Number(oldCount));
    // An empty range names the line before it.
    const at = Number(newStart) - (newCount === '0' ? 0 : 1);
    const added = now.slice(at, at + Number(newCount));
    if (isInert([...removed, ...added])) return [];
    const revertIn = async (tree: string): Promise<string> => {
      const text = [...now.slice(0, at), ...removed, ...now.slice(at + added.length)].join('');
      const object = await git.text(['hash-object', '-w', '--stdin'], { input: Buffer.from(text, 'latin1') });
      return withoutChanges(git, tree, [{ ...change, before: { mode: after.mode, object } }]);
    };
    // The place in the base tells apart two hunks of the same text.
    return { key: keyOf(oldStart, removed, added), path, line: Math.min(at + 1, now.length), revertIn };
  });
}
