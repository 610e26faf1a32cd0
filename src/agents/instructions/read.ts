import { posix } from 'node:path';
import { readBytes, sizesOf } from '../../git/blobs.ts';
import type { Git } from '../../git/git.ts';
import { decodeText } from '../../text/encoding.ts';
import { mayLeadToInstructions, roleOf } from './paths.ts';

const MAX_FILES = 2000;
const MAX_BYTES = 32 * 1024 * 1024;
export const INSTRUCTION_LIMITS = `${MAX_FILES} files and ${MAX_BYTES >> 20} MB`;
const MAX_LINK_HOPS = 3;
/** As in Claude Code. */
const MAX_IMPORT_HOPS = 5;
/** Some CLIs read these wherever they lie, so a reviewer's copy is compared with them. */
const READ_UNASKED = /(^|\/)(AGENTS|CLAUDE|GEMINI|CONTEXT)\.md$/;
const [LINK, EXECUTABLE] = ['120000', '100755'];

interface Entry {
  mode: string;
  object: string;
}

export interface StoredFile {
  bytes: Buffer;
  isExecutable: boolean;
  /** The instruction file that takes this one in with `@path`. */
  importedBy?: string;
}

export interface StoredInstructions {
  files: Map<string, StoredFile>;
  /** Those past the limits. */
  leftOut: string[];
}

export function textOf({ bytes }: StoredFile): string {
  return decodeText(bytes).replaceAll('\r\n', '\n');
}

/** A commit's instruction files, skills and subagents. Links are followed within the commit, and nowhere else. */
export async function readInstructions(git: Git, commit: string): Promise<StoredInstructions> {
  const tree = await withLinksFollowed(git, await listTree(git, commit));
  const stored: StoredInstructions = { files: new Map(), leftOut: [] };
  const rank = (path: string): number => (roleOf(path)?.kind === 'rules' ? 0 : 1000) + path.split('/').length;
  const paths = [...tree.keys()]
    .filter((path) => roleOf(path) || READ_UNASKED.test(path))
    .sort((a, b) => rank(a) - rank(b));
  await readInto(stored, git, tree, new Map(paths.map((path) => [path, undefined])));

  let importers = paths.filter((path) => roleOf(path)?.kind === 'rules');
  for (let hop = 0; hop < MAX_IMPORT_HOPS && importers.length > 0; hop++) {
    const imports = importers.flatMap((importer) => {
      const file = stored.files.get(importer);
      const named = file ? importsOf(importer, textOf(file)) : [];
      return named.filter((path) => tree.has(path) && !stored.files.has(path)).map((path) => [path, importer] as const);
    });
    await readInto(stored, git, tree, new Map(imports));
    importers = [...new Set(imports.map(([path]) => path))].filter((path) => path.endsWith('.md'));
  }
  return stored;
}

async function listTree(git: Git, commit: string): Promise<Map<string, Entry>> {
  const tree = new Map<string, Entry>();
  for (const line of await git.fields(['ls-tree', '-r', '-z', commit])) {
    const [, mode = '', object = '', path] = /^(\d+) blob (\w+)\t(.+)$/s.exec(line) ?? [];
    if (path) tree.set(path, { mode, object });
  }
  return tree;
}

async function withLinksFollowed(git: Git, tree: Map<string, Entry>): Promise<Map<string, Entry>> {
  const links = [...tree]
    .filter(([path, { mode }]) => mode === LINK && mayLeadToInstructions(path))
    .slice(0, MAX_FILES);
  const targets = await readBytes(git, [
    ...(await sizesOf(
      git,
      links.map(([, { object }]) => object),
    )),
  ]);
  const files = new Map([...tree].filter(([, { mode }]) => mode !== LINK));
  for (let hop = 0; hop < MAX_LINK_HOPS; hop++) {
    const known = [...files];
    for (const [link, { object }] of links) {
      const target = posix.join(posix.dirname(link), String(targets.get(object))).replace(/\/$/, '');
      // A link to a folder above itself has no end.
      if (link.startsWith(`${target}/`)) continue;
      for (const [path, entry] of known)
        if (path === target || path.startsWith(`${target}/`)) files.set(link + path.slice(target.length), entry);
    }
  }
  return files;
}

/** `wanted` gives each path's importer, if it has one. */
async function readInto(
  stored: StoredInstructions,
  git: Git,
  tree: ReadonlyMap<string, Entry>,
  wanted: ReadonlyMap<string, string | undefined>,
): Promise<void> {
  const entries = [...wanted.keys()].flatMap((path) => {
    const entry = tree.get(path);
    return entry ? [{ path, ...entry }] : [];
  });
  const sizes = await sizesOf(
    git,
    entries.map(({ object }) => object),
  );
  let room = [...stored.files.values()].reduce((left, { bytes }) => left - bytes.length, MAX_BYTES);
  const fitting: typeof entries = [];
  for (const entry of entries) {
    const size = sizes.get(entry.object) ?? 0;
    if (stored.files.size + fitting.length < MAX_FILES && size <= room) {
      fitting.push(entry);
      room -= size;
    } else stored.leftOut.push(entry.path);
  }
  const contents = await readBytes(
    git,
    fitting.map(({ object }) => [object, sizes.get(object) ?? 0]),
  );
  for (const { path, mode, object } of fitting) {
    const bytes = contents.get(object) ?? Buffer.alloc(0);
    stored.files.set(path, { bytes, isExecutable: mode === EXECUTABLE, importedBy: wanted.get(path) });
  }
}

/** The paths that a file names with `@`, outside code. */
function importsOf(path: string, text: string): string[] {
  const prose = text.replace(/^ *(```|~~~)[\s\S]*?^ *\1|`[^`\n]*`/gm, '');
  const named = [...prose.matchAll(/(?<=^|\s)@([^\s#]{1,300})/g)].map(([, name = '']) => name.replace(/[.,;:)]+$/, ''));
  return named.map((name) => posix.join(posix.dirname(path), name));
}
