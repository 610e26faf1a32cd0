import { readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readObjects, sizesOf } from './blobs.ts';
import type { Git } from './git.ts';

/** The commits at which the history is cut off. */
export async function shallowBoundaries(git: Git): Promise<string[]> {
  return (await readFile(join(git.directory, 'shallow'), 'utf8').catch(() => '')).split('\n').filter(Boolean);
}

/** A fetch with a depth cuts the history there even when the older commits are present. This joins it up again. */
export async function rejoinHistory(git: Git): Promise<void> {
  const boundaries = await shallowBoundaries(git);
  const commits = await readObjects(git, boundaries);
  const parentsOf = (commit: string): string[] =>
    commits
      .get(commit)
      ?.split('\n\n', 1)[0]
      ?.match(/(?<=^parent )\w+$/gm) ?? [];
  const present = await sizesOf(git, boundaries.flatMap(parentsOf));
  const real = boundaries.filter((commit) => parentsOf(commit).some((parent) => !present.has(parent)));
  if (real.length === boundaries.length) return;
  const file = join(git.directory, 'shallow');
  if (real.length === 0) return rm(file);
  // Replaced in one step, since a lease may be being renewed.
  await writeFile(`${file}.new`, real.map((commit) => `${commit}\n`).join(''));
  await rename(`${file}.new`, file);
}

/** Whether the repository has a history, and all of it. */
export async function hasWholeHistory(git: Git): Promise<boolean> {
  return (await shallowBoundaries(git)).length === 0 && (await git.text(['for-each-ref', '--count=1'])) !== '';
}
