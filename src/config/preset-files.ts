import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isPresetFile } from './policy.ts';
import type { Source } from './source.ts';

/** The presets in a folder on disk, by name. A folder that does not exist has none. */
export async function readPresetFolder(folder: string): Promise<Source[]> {
  const files = await readdir(folder).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT' || error.code === 'ENOTDIR') return [];
    throw error;
  });
  const paths = files.filter(isPresetFile).map((file) => join(folder, file));
  return Promise.all(paths.sort().map(async (path) => ({ path, bytes: await readFile(path) })));
}
