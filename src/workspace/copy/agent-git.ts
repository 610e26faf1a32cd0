import { lstat, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { readUntrusted, removeUntrusted, writeUntrusted } from './untrusted-files.ts';

const MAX_INDEX_BYTES = 512 * 1024 * 1024;

/** The bytes of an index. Git trusts its entries only for files older than `seconds`, so the two go together. */
export interface Index {
  bytes: Buffer;
  seconds: number;
}

export async function readIndex(folder: string, name: string): Promise<Index> {
  const bytes = await readUntrusted(folder, name, MAX_INDEX_BYTES);
  if (!(bytes instanceof Buffer)) throw new Error('git left no usable index in the working copy.');
  return { bytes, seconds: Math.floor((await lstat(join(folder, name))).mtimeMs / 1000) };
}

/** Replaces the `.git` that the agent sees with these files, by their paths in it, and this index. */
export async function writeAgentGit(
  root: string,
  files: Readonly<Record<string, string>>,
  index: Index,
): Promise<void> {
  await removeUntrusted(root, '.git');
  for (const [path, content] of Object.entries({ ...files, index: index.bytes }))
    await writeUntrusted(root, `.git/${path}`, content);
  await utimes(join(root, '.git/index'), index.seconds, index.seconds);
}
