import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isRunning } from '../../process/machine.ts';
import { TEMPLATE_MARK } from './copy-files.ts';

// Installed dependencies often hold the checkout's absolute path. With no sandbox to mount the private copy there, the
// checkout is moved aside while the copy stands in its place.

export interface MovedCheckout {
  /** Where the checkout is meanwhile. */
  original: string;
  /** Removes the copy and puts the checkout back. */
  restore(): Promise<void>;
}

/** Frees the checkout's path. Undefined when it cannot be moved, or another worker has already moved it. */
export async function moveAside(root: string): Promise<MovedCheckout | undefined> {
  const folder = asideOf(root);
  try {
    await mkdir(folder);
  } catch {
    return undefined;
  }
  try {
    await writeFile(join(folder, 'pid'), String(process.pid));
    await rename(root, join(folder, 'checkout'));
    return { original: join(folder, 'checkout'), restore: () => putBack(root) };
  } catch {
    await rm(folder, { recursive: true, force: true });
    return undefined;
  }
}

/** Frees the path again, while a copy stands there, for a second copy. Restoring brings the first back. */
export async function moveCopyAside(root: string, { original }: MovedCheckout): Promise<MovedCheckout> {
  const first = join(asideOf(root), 'first-copy');
  await rename(root, first);
  const restore = async (): Promise<void> => {
    await rm(root, { recursive: true, force: true, maxRetries: 2 });
    await rename(first, root);
  };
  return { original, restore };
}

/** Puts back a checkout that a killed worker left aside, unless a new checkout has replaced that worker's copy. */
export async function recoverCheckout(root: string): Promise<void> {
  const pid = await readFile(join(asideOf(root), 'pid'), 'utf8').catch(() => undefined);
  if (pid === undefined || isRunning(Number(pid))) return;
  const config = await readFile(join(root, '.git', 'config'), 'utf8').catch(() => '');
  const isNew = config.includes('[remote ') && !config.includes(TEMPLATE_MARK);
  if (existsSync(join(asideOf(root), 'checkout')) && !isNew) await putBack(root);
  else await rm(asideOf(root), { recursive: true, force: true });
}

async function putBack(root: string): Promise<void> {
  // Renamed before it is removed, so that the checkout is back at once however large the copy has grown.
  await rename(root, join(asideOf(root), 'copy')).catch(() => undefined);
  await rename(join(asideOf(root), 'checkout'), root);
  await rm(asideOf(root), { recursive: true, force: true, maxRetries: 2 }).catch(() => undefined);
}

function asideOf(root: string): string {
  return `${root}.ralph-aside`;
}
