import { readSized, sizesOf } from '../../git/blobs.ts';
import type { Git } from '../../git/git.ts';
import { ABSENT, type Change } from '../../git/objects.ts';

const MB = 1024 * 1024;
/** GitHub refuses a push that holds a larger file. */
const GITHUB_FILE_MB = 100;
const BATCH_BYTES = 32 * MB;
/** Each costs a search of the whole project. Past this, a secret is taken to be new. */
const MAX_SEARCHES = 50;

export interface ContentRules {
  maxFileMb: number;
  /** The secrets in a file or in its name, as they are written there. */
  secretsIn(text: string, path: string): string[];
  /** Trees or commits whose contents are public already. */
  published: readonly string[];
}

/** Why each of these changes may not leave the machine, for those that may not. */
export async function judgeContents(
  git: Git,
  changes: readonly Change[],
  { maxFileMb, secretsIn, published }: ContentRules,
): Promise<Map<Change, string>> {
  const refused = new Map<Change, string>();
  const kept = changes.filter(({ after }) => after.mode !== ABSENT);
  const old = new Set(changes.map(({ before }) => before.object));
  const sizes = await sizesOf(git, kept.length > 0 ? [...old, ...kept.map(({ after }) => after.object)] : []);
  const sizeOf = ({ object }: Change['after']): number => sizes.get(object) ?? 0;
  const read = (sides: Change['after'][]): Promise<Map<string, string>> =>
    readSized(
      git,
      sides
        .filter((side) => sizes.has(side.object) && sizeOf(side) <= GITHUB_FILE_MB * MB)
        .map((side) => [side.object, sizeOf(side)]),
    );
  const isPublic = publicIn(git, published);

  const batches: Change[][] = [];
  let room = 0;
  for (const change of kept) {
    const { path, before, after } = change;
    // A file that was past the limit already can still be worked on.
    const limit = sizeOf(before) > maxFileMb * MB ? GITHUB_FILE_MB : maxFileMb;
    const inName = before.mode === ABSENT ? secretsIn(path, path) : [];
    if (!(await every(inName, isPublic))) refused.set(change, 'a file’s name may not hold a secret');
    else if (old.has(after.object)) continue;
    else if (sizeOf(after) > limit * MB) refused.set(change, `a file may not be larger than ${limit} MB`);
    else {
      if (sizeOf(after) >= room) {
        batches.push([]);
        room = BATCH_BYTES;
      }
      room -= sizeOf(after);
      batches.at(-1)?.push(change);
    }
  }
  for (const batch of batches) {
    const texts = await read(batch.map(({ after }) => after));
    for (const change of batch) {
      const found = secretsIn(texts.get(change.after.object) ?? '', change.path);
      const before = found.length > 0 ? (await read([change.before])).get(change.before.object) : '';
      const added = found.filter((secret) => !before?.includes(secret));
      if (!(await every(added, isPublic))) refused.set(change, 'a file may not hold a secret, or what looks like one');
    }
  }
  return refused;
}

/** Tells whether a text is in some file of these trees. It goes to git by its input, which no process list shows. */
function publicIn(git: Git, trees: readonly string[]): (text: string) => Promise<boolean> {
  const known = new Map<string, boolean>();
  return async (text) => {
    if (!known.has(text) && known.size < MAX_SEARCHES && !text.includes('\0')) {
      const search = ['grep', '--quiet', '--fixed-strings', '--all-match', '-f', '-', ...trees];
      known.set(text, (await git.attempt(search, { input: `${text.replace(/\s*\n\s*/g, '\n').trim()}\n` })).code === 0);
    }
    return known.get(text) === true;
  };
}

async function every(texts: readonly string[], holds: (text: string) => Promise<boolean>): Promise<boolean> {
  for (const text of texts) if (!(await holds(text))) return false;
  return true;
}
