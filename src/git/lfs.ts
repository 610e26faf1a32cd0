import { SetupError } from '../process/setup-error.ts';
import { readObjects } from './blobs.ts';
import type { Git } from './git.ts';
import { runGit } from './launch.ts';
import type { Change } from './objects.ts';

// Ralph transfers no LFS objects. The agent and the gates can read those that were checked out, and no pointer is ever
// committed to content that the server does not have.

const POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\n/;
const POINTER_LIMITS = { each: 1024, total: Number.POSITIVE_INFINITY };

export async function usesLfs(git: Git, tree: string): Promise<boolean> {
  const search = ['grep', '--quiet', '-E', '^[^#].*[[:space:]]filter=lfs', tree, '--', ':(glob)**/.gitattributes'];
  return (await git.attempt(search, { env: { GIT_LITERAL_PATHSPECS: '0' } })).code === 0;
}

/** Throws a SetupError unless git-lfs runs with these variables. */
export async function requireLfs(env: Readonly<Record<string, string>>): Promise<void> {
  const { code } = await runGit(['lfs', 'version'], { cwd: '/', env });
  if (code !== 0)
    throw new SetupError('This repository uses Git LFS, and `git-lfs` is not installed here. Install it.');
}

/** Git config that keeps content in `storage`, and leaves a pointer as it is where there is none. */
export function lfsConfig(storage: string): string {
  const filter = '[filter "lfs"]\nprocess = git-lfs filter-process\nrequired = true\n';
  return `${filter}[lfs]\nstorage = ${JSON.stringify(storage)}\nurl = none\nskipdownloaderrors = true\n`;
}

/** Those of the changes from `before` that point at new LFS content. Moving or deleting a pointer needs no upload. */
export async function newPointers(git: Git, before: string, changes: readonly Change[]): Promise<Change[]> {
  const old = new Set(await git.fields(['ls-tree', '-r', '-z', '--object-only', before]));
  const fresh = changes.filter(({ after }) => !old.has(after.object));
  const objects = fresh.map(({ after }) => after.object);
  const texts = await readObjects(git, objects, POINTER_LIMITS);
  return fresh.filter(({ after }) => POINTER.test(texts.get(after.object) ?? ''));
}
