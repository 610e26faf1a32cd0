import { applyEdits } from 'jsonc-parser';
import { reencode } from '../../text/encoding.ts';
import type { Verdict } from './formats/reading.ts';
import type { PrdDocument } from './parse.ts';

/** The PRD's bytes with a story's verdict written in, in the file's own names, words, layout and encoding. */
export function withVerdict({ source, text, stories, edits }: PrdDocument, id: string, verdict: Verdict): Buffer {
  if (!edits) throw new Error(`Ralph does not write to ${source.path}.`);
  if (!stories.some((story) => story.id === id)) throw new Error(`The PRD has no story "${id}".`);
  return reencode(source.bytes, applyEdits(text, edits(id, verdict)));
}
