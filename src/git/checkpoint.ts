import { randomUUID } from 'node:crypto';
import type { Notes } from '../loop/notes/notes.ts';
import { RECORD_FILE, STATE_DIRECTORY } from '../story/refs.ts';
import type { Git } from './git.ts';

const WORKFLOWS = '.github/workflows';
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

interface NewCheckpoint {
  record: unknown;
  history: string;
  notes: Notes;
  work: string;
  /** The commit whose workflow files it holds in place of the work's. GitHub refuses any that no branch has now. */
  workflowsFrom?: string;
}

/**
 * Writes a state commit, points `ref` at it and returns it. Its parent is the work in progress, which keeps that work
 * reachable.
 */
export async function writeCheckpoint(
  git: Git,
  { record, history, notes, work, workflowsFrom }: NewCheckpoint,
  ref = 'refs/ralph/checkpoint',
): Promise<string> {
  const data = (text: string): string => `data ${Buffer.byteLength(text)}\n${text}`;
  const file = (path: string, text: string): string => `M 100644 inline ${path}\n${data(text)}`;
  const commands = [
    `commit ${ref}`,
    'mark :1',
    'committer Ralph <ralph@invalid> now',
    // Pushing the commit a ref already holds succeeds whatever the lease says, so no two may be alike.
    data(`Checkpoint ${randomUUID()}\n`),
    `from ${work}`,
    ...(workflowsFrom === undefined ? [] : [await copyWorkflows(git, workflowsFrom)]),
    `D ${STATE_DIRECTORY}`,
    file(RECORD_FILE, `${JSON.stringify(record)}\n`),
    file(HISTORY_FILE, history),
    file(NOTES_FILE, `${JSON.stringify(notes)}\n`),
    'get-mark :1',
    'done\n',
  ];
  return git.text(['fast-import', '--quiet', '--force', '--done', '--date-format=now'], { input: commands.join('\n') });
}

async function copyWorkflows(git: Git, commit: string): Promise<string> {
  const entry = await git.text(['ls-tree', '--format=%(objectmode) %(objectname)', commit, WORKFLOWS]);
  return entry === '' ? `D ${WORKFLOWS}` : `M ${entry} ${WORKFLOWS}`;
}

/** A file that the commit lacks reads as empty. */
export async function readCheckpoint(git: Git, commit: string): Promise<Checkpoint> {
  const read = async (name: string): Promise<string> =>
    (await git.attempt(['cat-file', 'blob', `${commit}:${name}`])).stdout.toString();
  const [record, history, notes] = await Promise.all([read(RECORD_FILE), read(HISTORY_FILE), read(NOTES_FILE)]);
  return { record, history, notes };
}
