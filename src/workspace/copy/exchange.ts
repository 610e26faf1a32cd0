import { isUtf8 } from 'node:buffer';
import { join } from 'node:path';
import * as z from 'zod';
import type { Published } from '../../loop/markers.ts';
import { NOTES_DIRECTORY, type Notes } from '../../loop/notes/notes.ts';
import { TOPIC_FORM } from '../../loop/topics.ts';
import { parseJson } from '../../text/strings.ts';
import { listUntrusted, readUntrusted, readUntrustedText, removeUntrusted, writeUntrusted } from './untrusted-files.ts';
import type { WorkingCopy } from './working-copy.ts';

// Files that pass between the supervisor and the agent outside of git: notes, and emitted events.

const MAX_NOTE_BYTES = 256 * 1024;
const MAX_NOTES = 20;
const MAX_NOTE_DEPTH = 4;
export const NOTE_LIMITS = `at most ${MAX_NOTES} notes of ${MAX_NOTE_BYTES >> 10} KB each`;
const MAX_EVENTS_BYTES = 4 * 1024 * 1024;
const EVENTS_FILE = 'events.jsonl';

/** What Ralph gives with the task lies among the notes, and is none. A stored record may hold images as if they were. */
const GIVEN_FILE = /^\.ralph\/agent\/(images\/\d+\.(png|jpe?g|gif|webp)$|given\/)/;

const eventLine = z.object({
  topic: z.string().regex(TOPIC_FORM),
  payload: z.unknown().optional(),
  wave_id: z.string().optional(),
});

/** Lays out the notes as the supervisor holds them. `fixed` paths that it does not hold are removed. */
export async function writeNotes(copy: WorkingCopy, notes: Notes, fixed: readonly string[]): Promise<void> {
  for (const [path, text] of Object.entries({ [fixed[0] ?? '']: '', ...withoutGivenFiles(notes) }))
    await writeUntrusted(copy.root, path, text);
  for (const path of fixed.slice(1)) if (notes[path] === undefined) await removeUntrusted(copy.root, path);
}

/** The notes after an iteration. One that the agent deleted or let grow too large keeps its earlier text. */
export async function readNotes(
  copy: WorkingCopy,
  before: Notes,
  fixed: readonly string[],
): Promise<{ notes: Notes; refused: string[] }> {
  const found = await listBelow(copy.root, NOTES_DIRECTORY, MAX_NOTE_DEPTH);
  const notes = withoutGivenFiles(before);
  const refused: string[] = [];
  for (const path of new Set([...fixed, ...Object.keys(before), ...found])) {
    if (GIVEN_FILE.test(path)) continue;
    const bytes = await readUntrusted(copy.root, path, MAX_NOTE_BYTES);
    if (bytes === undefined || (bytes.length === 0 && !(path in before))) continue;
    const isKnown = path in before || fixed.includes(path);
    // Such as a screenshot of the agent's own, which would be written back damaged.
    if (!isKnown && bytes !== 'too large' && bytes.includes(0) && !isUtf8(bytes)) continue;
    const hasRoom = isKnown || Object.keys(notes).length < MAX_NOTES;
    if (bytes === 'too large' || !hasRoom) refused.push(path);
    else notes[path] = bytes.toString();
  }
  return { notes, refused };
}

function withoutGivenFiles(notes: Notes): Record<string, string> {
  return Object.fromEntries(Object.entries(notes).filter(([path]) => !GIVEN_FILE.test(path)));
}

async function listBelow(root: string, folder: string, depth: number): Promise<string[]> {
  const paths = depth === 0 ? [] : (await listUntrusted(root, folder)).slice(0, MAX_NOTES * 2);
  const below = await Promise.all(paths.map((path) => listBelow(root, path, depth - 1)));
  return [...paths, ...below.flat()];
}

/** The file that `ralph emit` appends to. */
export function eventsFileOf(copy: WorkingCopy): string {
  return join(copy.exchange, EVENTS_FILE);
}

export function clearEmitted(copy: WorkingCopy): Promise<void> {
  return writeUntrusted(copy.exchange, EVENTS_FILE, '');
}

export async function readEmitted(copy: WorkingCopy): Promise<Published[]> {
  const text = (await readUntrustedText(copy.exchange, EVENTS_FILE, MAX_EVENTS_BYTES)) ?? '';
  const events = text.split('\n').map((line) => eventLine.safeParse(parseJson(line)).data);
  return events.flatMap((event) => {
    if (!event) return [];
    const payload = event.payload ?? '';
    return {
      topic: event.topic,
      payload: typeof payload === 'string' ? payload : JSON.stringify(payload),
      wave: event.wave_id,
    };
  });
}
