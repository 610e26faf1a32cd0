import { randomUUID } from 'node:crypto';
import { RECORD_FILE, STATE_DIRECTORY } from '../backlog/refs.ts';
import type { Notes } from '../loop/notes.ts';
import type { Git } from './git.ts';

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
 * Writes a state commit and returns it. Its parent is the work in progress, which keeps that work reachable.
 * With `ref`, the same process points that ref at it.
 */
export async function writeCheckpoint(
  git: Git,
  state: { record: unknown; history: string; notes: Notes; work: string | undefined },
  ref = 'refs/ralph/checkpoint',
): Promise<string> {
  const data = (text: string): string => `data ${Buffer.byteLength(text)}\n${text}\n`;
  const file = (name: string, text: string): string => `M 100644 inline ${name}\n${data(text)}`;
  const input = [
    `reset ${ref}\ncommit ${ref}\nmark :1\ncommitter Ralph <ralph@invalid> now\n`,
    // Pushing the commit a ref already holds succeeds whatever the lease says, so no two may be alike.
    data(`Checkpoint ${randomUUID()}`),
    // The parent's files are kept: GitHub would refuse a commit that removed its workflows.
    state.work === undefined ? '' : `from ${state.work}\n`,
    `D ${STATE_DIRECTORY}\n`,
    file(RECORD_FILE, `${JSON.stringify(state.record)}\n`),
    file(HISTORY_FILE, state.history),
    file(NOTES_FILE, `${JSON.stringify(state.notes)}\n`),
    '\nget-mark :1\n',
  ].join('');
  return git.text(['fast-import', '--quiet', '--force', '--date-format=now'], { input });
}

/** A file that the commit lacks reads as empty. */
export async function readCheckpoint(git: Git, commit: string): Promise<Checkpoint> {
  const read = async (name: string): Promise<string> =>
    (await git.attempt(['cat-file', 'blob', `${commit}:${name}`])).stdout.toString();
  const [record, history, notes] = await Promise.all([read(RECORD_FILE), read(HISTORY_FILE), read(NOTES_FILE)]);
  return { record, history, notes };
}
