import type { Git } from './git.ts';

/** The size of each of these objects that the repository holds. */
export async function sizesOf(git: Git, objects: readonly string[]): Promise<Map<string, number>> {
  if (objects.length === 0) return new Map();
  const names = [...new Set(objects)];
  const listed = await git.text(['cat-file', '--batch-check=%(objectsize)'], { input: `${names.join('\n')}\n` });
  const sizes = listed.split('\n').map(Number);
  return new Map(names.flatMap((name, i) => (Number.isInteger(sizes[i]) ? [[name, Number(sizes[i])]] : [])));
}

/** The text of each of these objects, in two processes. One that is missing or would pass a limit is left out. */
export async function readObjects(
  git: Git,
  objects: readonly string[],
  limits = { each: Number.POSITIVE_INFINITY, total: Number.POSITIVE_INFINITY },
): Promise<Map<string, string>> {
  let room = limits.total;
  const wanted = [...(await sizesOf(git, objects))].filter(([, size]) => {
    if (size > Math.min(limits.each, room)) return false;
    room -= size;
    return true;
  });
  return readSized(git, wanted);
}

/** The text of each of these objects, whose sizes are known. */
export async function readSized(
  git: Git,
  wanted: readonly (readonly [string, number])[],
): Promise<Map<string, string>> {
  return new Map([...(await readBytes(git, wanted))].map(([object, bytes]) => [object, bytes.toString()]));
}

export async function readBytes(
  git: Git,
  wanted: readonly (readonly [string, number])[],
): Promise<Map<string, Buffer>> {
  const contents = new Map<string, Buffer>();
  if (wanted.length === 0) return contents;
  const output = await git.bytes(['cat-file', '--batch'], { input: wanted.map(([object]) => `${object}\n`).join('') });
  let offset = 0;
  for (const [object, size] of wanted) {
    const start = output.indexOf('\n', offset) + 1;
    contents.set(object, output.subarray(start, start + size));
    offset = start + size + 1;
  }
  return contents;
}
