import { createReadStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { isPresetFile } from './policy.ts';
import { ConfigError } from './problem.ts';
import { MAX_FILE_BYTES, type Source } from './source.ts';

/** The presets in a folder on disk, by name. A folder that does not exist has none. */
export async function readPresetFolder(folder: string): Promise<Source[]> {
  const files = await readdir(folder).catch((error: NodeJS.ErrnoException) => absent(folder, error));
  const paths = (files ?? []).filter(isPresetFile).map((file) => join(folder, file));
  const sources = await Promise.all(paths.sort().map((path) => readSourceFile(path)));
  return sources.filter((source) => source !== undefined);
}

/** Undefined when there is no such file. Reads only enough of a huge one for `decode` to refuse it. */
export async function readSourceFile(file: string, path = file): Promise<Source | undefined> {
  try {
    if (!(await stat(file)).isFile()) return undefined;
    return { path, bytes: await buffer(createReadStream(file, { end: MAX_FILE_BYTES })) };
  } catch (error) {
    return absent(path, error);
  }
}

function absent(path: string, error: unknown): undefined {
  const code = error instanceof Error && 'code' in error ? error.code : undefined;
  if (code === 'ENOENT' || code === 'ENOTDIR') return undefined;
  throw new ConfigError({ file: path, message: `It cannot be read (${code ?? error}).` });
}
