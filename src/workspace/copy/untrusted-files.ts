import fs from 'node:fs';
import { join } from 'node:path';

// The supervisor's access to folders that an agent has written. No link is followed, since one could lead to the
// supervisor's own files. Callers use these only while no agent is running, so a check cannot be overtaken.

function unlessFailing<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function statsOf(path: string): fs.Stats | undefined {
  return unlessFailing(() => fs.lstatSync(path, { throwIfNoEntry: false }));
}

/** The size of a regular file under `root`, reached through real folders only. */
function sizeOf(root: string, path: string): number | undefined {
  if (!isRealFolder(root, path.split('/').slice(0, -1))) return undefined;
  const stats = statsOf(join(root, path));
  return stats?.isFile() ? stats.size : undefined;
}

function isRealFolder(root: string, segments: readonly string[]): boolean {
  for (let depth = 0; depth <= segments.length; depth++) {
    const stats = statsOf(join(root, ...segments.slice(0, depth)));
    if (!stats?.isDirectory()) return false;
  }
  return true;
}

/** Whether there is something at the path, or a link on the way to it. */
export async function hasUntrusted(root: string, path: string): Promise<boolean> {
  let reached = root;
  for (const segment of path.split('/')) {
    reached = join(reached, segment);
    const stats = statsOf(reached);
    if (!stats || stats.isSymbolicLink()) return stats !== undefined;
  }
  return true;
}

/** Undefined when the path is not a regular file. */
export async function readUntrusted(
  root: string,
  path: string,
  limit: number,
): Promise<Buffer | 'too large' | undefined> {
  const size = sizeOf(root, path);
  if (size === undefined) return undefined;
  return size > limit ? 'too large' : unlessFailing(() => fs.readFileSync(join(root, path)));
}

/** Undefined also when the file is too large. */
export async function readUntrustedText(root: string, path: string, limit: number): Promise<string | undefined> {
  const bytes = await readUntrusted(root, path, limit);
  return bytes instanceof Buffer ? bytes.toString() : undefined;
}

export async function listUntrusted(root: string, folder: string): Promise<string[]> {
  if (!isRealFolder(root, folder.split('/'))) return [];
  return (unlessFailing(() => fs.readdirSync(join(root, folder))) ?? []).sort().map((name) => `${folder}/${name}`);
}

/** Replaces whatever is at the path, or stands in place of one of its folders. */
export async function writeUntrusted(root: string, path: string, text: string | Uint8Array): Promise<void> {
  const segments = path.split('/');
  for (let depth = 0; depth < segments.length; depth++) {
    const folder = join(root, ...segments.slice(0, depth));
    if (statsOf(folder)?.isDirectory()) continue;
    remove(folder);
    fs.mkdirSync(folder);
  }
  remove(join(root, path));
  fs.writeFileSync(join(root, path), text, { flag: 'wx' });
}

export async function removeUntrusted(root: string, path: string): Promise<void> {
  if (isRealFolder(root, path.split('/').slice(0, -1))) remove(join(root, path));
}

/** Like `removeUntrusted`, and takes away a link that stands in place of one of the path's folders. */
export async function removeWithLinks(root: string, path: string): Promise<void> {
  const segments = path.split('/');
  const leading = segments.map((_, index) => join(root, ...segments.slice(0, index + 1)));
  remove(leading.find((each) => statsOf(each)?.isSymbolicLink()) ?? join(root, path));
}

function remove(path: string): void {
  const stats = statsOf(path);
  if (stats?.isDirectory()) fs.rmSync(path, { recursive: true, force: true });
  else if (stats) fs.unlinkSync(path);
}
