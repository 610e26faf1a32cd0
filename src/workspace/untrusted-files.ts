import { lstat, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

// The supervisor's access to folders that an agent has written. No link is followed, since one could lead to the
// supervisor's own files. Callers use these only while no agent is running, so a check cannot be overtaken.

/** The size of a regular file under `root`, reached through real folders only. */
async function sizeOf(root: string, path: string): Promise<number | undefined> {
  if (!(await isRealFolder(root, path.split('/').slice(0, -1)))) return undefined;
  const stats = await lstat(join(root, path)).catch(() => undefined);
  return stats?.isFile() ? stats.size : undefined;
}

async function isRealFolder(root: string, segments: readonly string[]): Promise<boolean> {
  for (let depth = 0; depth <= segments.length; depth++) {
    const stats = await lstat(join(root, ...segments.slice(0, depth))).catch(() => undefined);
    if (!stats?.isDirectory()) return false;
  }
  return true;
}

/** Whether there is something at the path, or a link on the way to it. */
export async function hasUntrusted(root: string, path: string): Promise<boolean> {
  let reached = root;
  for (const segment of path.split('/')) {
    reached = join(reached, segment);
    const stats = await lstat(reached).catch(() => undefined);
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
  const size = await sizeOf(root, path);
  if (size === undefined) return undefined;
  return size > limit ? 'too large' : readFile(join(root, path)).catch(() => undefined);
}

export async function listUntrusted(root: string, folder: string): Promise<string[]> {
  if (!(await isRealFolder(root, folder.split('/')))) return [];
  return (await readdir(join(root, folder)).catch(() => [])).sort().map((name) => `${folder}/${name}`);
}

/** Replaces whatever is at the path, or stands in place of one of its folders. */
export async function writeUntrusted(root: string, path: string, text: string | Uint8Array): Promise<void> {
  const segments = path.split('/');
  for (let depth = 0; depth < segments.length; depth++) {
    const folder = join(root, ...segments.slice(0, depth));
    if ((await lstat(folder).catch(() => undefined))?.isDirectory()) continue;
    await rm(folder, { force: true });
    await mkdir(folder);
  }
  await rm(join(root, path), { recursive: true, force: true });
  await writeFile(join(root, path), text, { flag: 'wx' });
}

export async function removeUntrusted(root: string, path: string): Promise<void> {
  if (await isRealFolder(root, path.split('/').slice(0, -1)))
    await rm(join(root, path), { recursive: true, force: true });
}
