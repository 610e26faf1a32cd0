import { readdir, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { readSource } from '../parse/read-file.ts';
import { MAX_FILE_BYTES, type Source } from '../parse/source.ts';
import { isPresetFile } from '../policy.ts';
import { ConfigError } from '../problem.ts';

/** The presets in a folder on disk, by name. A folder that does not exist has none. */
export async function readPresetFolder(folder: string): Promise<Source[]> {
  const files = await readdir(folder).catch((error: NodeJS.ErrnoException) => absent(folder, error));
  const paths = (files ?? []).filter(isPresetFile).map((file) => join(folder, file));
  const sources = await Promise.all(paths.sort().map((path) => readSourceFile(path)));
  return sources.filter((source) => source !== undefined);
}

/** Undefined when there is no such file. Reads only enough of a huge one for `decode` to refuse it. */
export async function readSourceFile(file: string, path = file): Promise<Source | undefined> {
  const stats = await stat(file).catch((error: NodeJS.ErrnoException) => absent(path, error));
  return stats?.isFile() ? readSource(file, path, MAX_FILE_BYTES) : undefined;
}

function absent(path: string, { code }: NodeJS.ErrnoException): undefined {
  if (code === 'ENOENT' || code === 'ENOTDIR') return undefined;
  throw new ConfigError({ file: path, message: `It cannot be read (${code}).` });
}

/** Ralph's own presets, under paths that say nothing of this machine. */
export async function readBuiltInPresets(folder: string): Promise<Source[]> {
  return (await readPresetFolder(folder)).map((preset) => ({ ...preset, path: `presets/${basename(preset.path)}` }));
}
