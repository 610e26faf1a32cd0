import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { type Git, type Identity, splitAtNul } from './git.ts';

// Reading and making commits and trees, with no working directory.

/** The mode of a path on the side of a change that does not have it. */
export const ABSENT = '000000';

export interface Change {
  path: string;
  /** The path exactly as git gave it, since a name need not be UTF-8. */
  pathBytes?: Buffer;
  /** The mode and object before the change; all zeros when the path is new. */
  before: { mode: string; object: string };
  after: { mode: string; object: string };
}

export async function commitTree(
  git: Git,
  commit: { tree: string; parents: readonly string[]; message: string; author: Identity },
): Promise<string> {
  const { name, email, signer, signsOff } = commit.author;
  const env = {
    GIT_AUTHOR_NAME: name,
    GIT_AUTHOR_EMAIL: email,
    GIT_COMMITTER_NAME: name,
    GIT_COMMITTER_EMAIL: signer?.email ?? email,
  };
  const parents = commit.parents.flatMap((parent) => ['-p', parent]);
  const signOff = signsOff ? `\n\nSigned-off-by: ${name} <${email}>` : '';
  const input = `${commit.message.replaceAll('\0', '').trim()}${signOff}\n`;
  const write = (flag: string): Promise<string> =>
    git.text(['commit-tree', flag, ...parents, commit.tree], { input, env, config: ['gpg.format=ssh'] });
  const made = await (signer ? signer.withKeyFile((path) => write(`--gpg-sign=${path}`)) : write('--no-gpg-sign'));
  git.trees.set(made, commit.tree);
  return made;
}

export async function changesBetween(git: Git, from: string, to: string): Promise<Change[]> {
  const fields = splitAtNul(
    await git.bytes(['diff-tree', '-r', '-z', '--no-renames', '--ignore-submodules=none', from, to]),
  );
  const changes: Change[] = [];
  for (let i = 0; i < fields.length; i += 2) {
    const [mode = '', newMode = '', object = '', newObject = ''] = String(fields[i]).slice(1).split(' ');
    const pathBytes = fields[i + 1] ?? Buffer.alloc(0);
    changes.push({
      path: String(pathBytes),
      pathBytes,
      before: { mode, object },
      after: { mode: newMode, object: newObject },
    });
  }
  return changes;
}

/** `tree` with these changes taken back. */
export async function withoutChanges(git: Git, tree: string, changes: readonly Change[]): Promise<string> {
  const env = { GIT_INDEX_FILE: join(git.directory, `ralph-index-${randomUUID()}`) };
  try {
    await git.text(['read-tree', tree], { env });
    const input = Buffer.concat(
      changes.flatMap(({ before, path, pathBytes = Buffer.from(path) }) => [
        Buffer.from(`${before.mode} ${before.object}\t`),
        pathBytes,
        Buffer.of(0),
      ]),
    );
    await git.text(['update-index', '--replace', '-z', '--index-info'], { env, input });
    return await git.text(['write-tree'], { env });
  } finally {
    await rm(env.GIT_INDEX_FILE, { force: true });
  }
}

export async function submodulesOf(git: Git, tree: string): Promise<string[]> {
  const entries = await git.fields(['ls-tree', '-r', '-d', '-z', tree]);
  return entries.filter((entry) => entry.startsWith('160000 ')).map((entry) => entry.slice(entry.indexOf('\t') + 1));
}

/** The merge of two commits that share history. Conflicted files keep their markers. */
export async function mergeTrees(
  git: Git,
  ours: string,
  theirs: string,
): Promise<{ tree: string; conflicts: string[] }> {
  const result = await git.attempt(['merge-tree', '--write-tree', '--name-only', '--no-messages', '-z', ours, theirs]);
  const [tree, ...conflicts] = result.stdout.toString().split('\0').filter(Boolean);
  if (tree === undefined) throw new Error(`git merge-tree failed (it needs git 2.38 or later): ${result.stderr}`);
  return { tree, conflicts };
}

/** Those of `paths` that still hold conflict markers. */
export async function unresolvedIn(git: Git, tree: string, paths: readonly string[]): Promise<string[]> {
  if (paths.length === 0) return [];
  const { stdout } = await git.attempt(['grep', '-l', '-z', '-E', '^(<{7}|>{7}) ', tree, '--', ...paths]);
  const found = stdout.toString().split('\0').filter(Boolean);
  return found.map((name) => name.slice(tree.length + 1));
}

/** False also where a shallow history hides the answer. */
export async function isAncestor(git: Git, ancestor: string, commit: string): Promise<boolean> {
  return (await git.attempt(['merge-base', '--is-ancestor', ancestor, commit])).code === 0;
}
