import type { Identity } from '../../git/git.ts';
import { commitTree, withoutChanges } from '../../git/objects.ts';
import type { LoopRecord } from '../record.ts';
import type { UserRepository } from '../repository.ts';
import { isInside, type ProjectFile } from './find.ts';

// Committing the files that Ralph keeps in a person's working tree, without sweeping up any edit of theirs.

export interface Rewrite extends ProjectFile {
  /** Undefined when the file does not exist. */
  before: Uint8Array | undefined;
  after: Uint8Array;
}

export interface Committable {
  name: string;
  mode: string;
  /** The blob of its new contents. */
  object: string;
}

/** The versions of the PRD and its log that Ralph wrote for these loops. */
export function blobsWritten(records: readonly LoopRecord[]): Set<string> {
  return new Set(records.flatMap(({ story }) => story?.wrote ?? []));
}

/**
 * The file as it would be committed, or undefined when it must stay uncommitted: it is ignored, untracked or holds
 * someone else's edits. `ours` are blobs that Ralph wrote earlier. `mayAdd` lets a file of Ralph's own making be tracked.
 */
export async function committable(
  repository: UserRepository,
  file: Rewrite,
  { ours, mayAdd }: { ours: ReadonlySet<string>; mayAdd: boolean },
): Promise<Committable | undefined> {
  if (!isInside(file)) return undefined;
  const { name } = file;
  const entry = async (...args: string[]): Promise<string[]> =>
    (await repository.run(['--literal-pathspecs', ...args, '--', name])).stdout.split(/\s/);
  const hash = (bytes: Uint8Array, ...flags: string[]): Promise<string> =>
    repository.text(['hash-object', ...flags, `--path=${name}`, '--stdin'], bytes);
  const [mode, , committed] = await entry('ls-tree', 'HEAD');
  if (!committed && (!mayAdd || (await repository.run(['check-ignore', '--quiet', '--', `./${name}`])).ok))
    return undefined;
  const [[, staged], present] = await Promise.all([entry('ls-files', '--stage'), file.before && hash(file.before)]);
  if (![staged, present].every((blob) => blob === committed || ours.has(blob ?? ''))) return undefined;
  return { name, mode: mode || '100644', object: await hash(file.after, '-w') };
}

/** Commits the files, which are already written, on the checked-out branch. With `amend` the commit replaces `head`. */
export async function commitFiles(
  repository: UserRepository,
  files: readonly Committable[],
  commit: { head: string; amend: boolean; message: string; author: Identity },
): Promise<string> {
  const { git } = repository;
  const { head, message, author } = commit;
  if (files.length === 0) return head;
  const old = await git.treeOf(head);
  const wanted = files.map(({ name, ...entry }) => ({ path: name, before: entry, after: entry }));
  const tree = await withoutChanges(git, old, wanted);
  if (tree === old) return head;
  const made = await commitTree(git, { tree, parents: [commit.amend ? `${head}^` : head], message, author });
  await repository.text(['update-index', '--add', '--', ...files.map(({ name }) => name)]);
  await repository.text(['update-ref', '-m', 'ralph: record the story', 'HEAD', made, head]);
  return made;
}
