import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import * as z from 'zod';
import { parseJson } from '../../text/strings.ts';

const KEY_PREFIX = /^(pacote:tarball:|make-fetch-happen:request-cache:)/;
const entrySchema = z.object({ key: z.string(), integrity: z.string(), time: z.number() });

/**
 * `npm install --global` records nothing beside the package, but npm's cache keeps the archive under its address.
 * Returns the newest `wanted` address whose archive holds `contents`.
 */
export async function cachedAddress(
  cache: string,
  contents: Buffer,
  wanted: (address: string) => boolean,
): Promise<string | undefined> {
  const index = join(cache, '_cacache/index-v5');
  const entries: z.infer<typeof entrySchema>[] = [];
  for (const name of await readdir(index, { recursive: true }).catch(() => [])) {
    const lines = (await readFile(join(index, name), 'utf8').catch(() => '')).split('\n');
    for (const line of lines) {
      const entry = entrySchema.safeParse(parseJson(line.slice(line.indexOf('\t') + 1))).data;
      if (entry && wanted(entry.key.replace(KEY_PREFIX, ''))) entries.push(entry);
    }
  }
  for (const { key, integrity } of entries.sort((a, b) => b.time - a.time))
    if ((await readArchive(cache, integrity))?.includes(contents)) return key.replace(KEY_PREFIX, '');
  return undefined;
}

function readArchive(cache: string, integrity: string): Promise<Buffer | undefined> {
  const [algorithm = '', digest = ''] = integrity.split(/[- ]/);
  const hex = Buffer.from(digest, 'base64').toString('hex');
  const path = join(cache, '_cacache/content-v2', algorithm, hex.slice(0, 2), hex.slice(2, 4), hex.slice(4));
  return readFile(path)
    .then((bytes) => gunzipSync(bytes))
    .catch(() => undefined);
}
