import { encodingOf } from '../../text/encoding.ts';
import { ConfigError } from '../problem.ts';

export const MAX_FILE_BYTES = 512 * 1024;

/** A file's bytes, and the path to name it by in messages. */
export interface Source {
  path: string;
  bytes: Uint8Array;
}

/** Decodes UTF-8 or UTF-16, with or without a byte order mark. */
export function decode({ path, bytes }: Source, limit = MAX_FILE_BYTES): string {
  if (bytes.length > limit) {
    throw new ConfigError({ file: path, message: `The file is larger than the limit of ${limit / 1024} KB.` });
  }
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const lossy = new TextDecoder(encoding).decode(bytes);
    const line = lossy.slice(0, lossy.indexOf('\uFFFD')).split('\n').length;
    throw new ConfigError({ file: path, line, message: 'The file is not valid UTF-8 or UTF-16. Save it as UTF-8.' });
  }
}
