import { randomUUID } from 'node:crypto';
import { basename } from 'node:path';
import type { Notes } from '../loop/notes/notes.ts';
import { RECORD_FILE, STATE_DIRECTORY } from '../story/refs.ts';
import type { Git } from './git.ts';
import { FILE_MODE, FOLDER_MODE, LooseObjects, type TreeEntry } from './loose-objects.ts';
import { listTree } from './objects.ts';

const HISTORY_FILE = `${STATE_DIRECTORY}/history.jsonl`;
const NOTES_FILE = `${STATE_DIRECTORY}/notes.json`;

/** The contents of a state commit. */
export interface Checkpoint {
  record: string;
  /** One JSON line for each iteration. */
  history: string;
  /** `Notes`, as JSON. */
  notes: string;
}

/**
 * Writes a state commit, points `ref` at it and returns it. Its parent is the work in progress, which keeps that work
 * reachable.
 */
export async function writeCheckpoint(
  git: Git,
  { record, history, notes, work }: { record: unknown; history: string; notes: Notes; work: string },
  ref = 'refs/ralph/checkpoint',
): Promise<string> {
  const objects = new LooseObjects(git, work);
  const file = (path: string, text: string): TreeEntry => ({
    mode: FILE_MODE,
    name: basename(path),
    object: objects.write('blob', text),
  });
  const state = objects.writeTree([
    file(RECORD_FILE, `${JSON.stringify(record)}\n`),
    file(HISTORY_FILE, history),
    file(NOTES_FILE, `${JSON.stringify(notes)}\n`),
  ]);
  // The parent's files are kept: GitHub would refuse a commit that removed its workflows.
  const kept = (await rootOf(git, work)).filter(({ name }) => name !== STATE_DIRECTORY);
  const tree = objects.writeTree([...kept, { mode: FOLDER_MODE, name: STATE_DIRECTORY, object: state }]);
  const ralph = `Ralph <ralph@invalid> ${Math.floor(Date.now() / 1000)} +0000`;
  // Pushing the commit a ref already holds succeeds whatever the lease says, so no two may be alike.
  const text = `tree ${tree}\nparent ${work}\nauthor ${ralph}\ncommitter ${ralph}\n\nCheckpoint ${randomUUID()}\n`;
  const commit = objects.write('commit', text);
  await git.setRef(ref, commit);
  return commit;
}

/** Most checkpoints have the parent of the one before. */
let lastRoot: { commit: string; entries: TreeEntry[] } | undefined;

async function rootOf(git: Git, commit: string): Promise<TreeEntry[]> {
  const entries = lastRoot?.commit === commit ? lastRoot.entries : await listTree(git, commit);
  lastRoot = { commit, entries };
  return entries;
}

/** A file that the commit lacks reads as empty. */
export async function readCheckpoint(git: Git, commit: string): Promise<Checkpoint> {
  const read = async (name: string): Promise<string> =>
    (await git.attempt(['cat-file', 'blob', `${commit}:${name}`])).stdout.toString();
  const [record, history, notes] = await Promise.all([read(RECORD_FILE), read(HISTORY_FILE), read(NOTES_FILE)]);
  return { record, history, notes };
}
