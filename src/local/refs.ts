import * as z from 'zod';
import { readObjects } from '../git/blobs.ts';
import { readCheckpoint, writeCheckpoint } from '../git/checkpoint.ts';
import type { Git } from '../git/git.ts';
import type { Notes } from '../loop/notes/notes.ts';
import { SetupError } from '../process/setup-error.ts';
import { readStored, type Stored } from '../story/record/versioned.ts';
import { RECORD_FILE } from '../story/refs.ts';
import { parseJson } from '../text/strings.ts';
import { LOOP_RECORD_VERSION, type LoopRecord, loopRecordSchema } from './record.ts';

// Local loops, each kept in a ref of the person's repository.

const LOOP_REFS = 'refs/ralph/loops/';

export interface LocalLoop {
  record: LoopRecord;
  notes: Notes;
  history: string;
}

export interface Loops {
  /** The most recently active first. */
  records: LoopRecord[];
  unreadable: { id: string; problem: string }[];
}

export async function listLoops(git: Git): Promise<Loops> {
  const refs = (await git.text(['for-each-ref', '--format=%(refname)', LOOP_REFS])).split('\n').filter(Boolean);
  const texts = await readObjects(
    git,
    refs.map((ref) => `${ref}:${RECORD_FILE}`),
  );
  const loops: Loops = { records: [], unreadable: [] };
  for (const ref of refs) {
    const id = ref.slice(LOOP_REFS.length);
    const stored = readRecord(id, texts.get(`${ref}:${RECORD_FILE}`) ?? '');
    if (stored.kind === 'readable') loops.records.push(stored.value);
    else loops.unreadable.push({ id, problem: cannotRead(id, stored) });
  }
  loops.records.sort((a, b) => b.updatedAt.localeCompare(a.updatedAt));
  return loops;
}

/** Throws a SetupError when the loop is missing or damaged, or was written by a newer Ralph. */
export async function readLoop(git: Git, id: string): Promise<LocalLoop> {
  const commit = await git.resolve(LOOP_REFS + id);
  if (commit === undefined) throw new SetupError(`There is no loop "${id}". "ralph loops" lists them.`);
  const checkpoint = await readCheckpoint(git, commit);
  const stored = readRecord(id, checkpoint.record);
  if (stored.kind !== 'readable') throw new SetupError(cannotRead(id, stored));
  const notes = z.record(z.string(), z.string()).safeParse(parseJson(checkpoint.notes)).data;
  const forgetful = checkpoint.history === '' && stored.value.progress.timeline.length > 0;
  if (!notes || forgetful)
    throw new SetupError(cannotRead(id, { why: 'its notes or its history are damaged', newer: false }));
  return { record: stored.value, notes, history: checkpoint.history };
}

export async function writeLoop(git: Git, loop: LocalLoop): Promise<LocalLoop> {
  const record = { ...loop.record, updatedAt: new Date().toISOString() };
  await writeCheckpoint(git, { ...loop, record, work: record.progress.work }, LOOP_REFS + record.id);
  return { ...loop, record };
}

export async function forgetLoops(git: Git, ids: readonly string[]): Promise<void> {
  await git.text(['update-ref', '--stdin'], { input: ids.map((id) => `delete ${LOOP_REFS}${id}\n`).join('') });
}

function readRecord(id: string, text: string): Stored<LoopRecord> {
  const stored = readStored(text, loopRecordSchema, LOOP_RECORD_VERSION);
  // The ref's name decides where it is written back, so a copied ref never overwrites its original.
  return stored.kind === 'readable' ? { ...stored, value: { ...stored.value, id } } : stored;
}

function cannotRead(id: string, { why, newer }: { why: string; newer: boolean }): string {
  const advice = newer ? 'Use a newer Ralph.' : `To forget it: git update-ref -d ${LOOP_REFS}${id}`;
  return `Loop ${id} cannot be read, and is left as it is: ${why}. ${advice}`;
}
