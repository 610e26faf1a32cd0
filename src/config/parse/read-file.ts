import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { readUpTo } from '../../process/read-stream.ts';
import { ConfigError } from '../problem.ts';
import type { Source } from './source.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'There is no such file.',
  ENOTDIR: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'There is no permission to read it.',
};

/** Reads a file or a stream, and stops just past `limit`, which `decode` then refuses. Throws a ConfigError. */
export async function readSource(from: string | Readable, name: string, limit: number): Promise<Source> {
  try {
    return { path: name, bytes: await readUpTo(typeof from === 'string' ? createReadStream(from) : from, limit) };
  } catch (error) {
    const code = error instanceof Error && 'code' in error ? String(error.code) : '';
    throw new ConfigError({ file: name, message: CAUSES[code] ?? `It cannot be read: ${String(error)}` });
  }
}
