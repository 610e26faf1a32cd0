import type { Rules } from '../rules.ts';
import { isOpen, readTasks } from './tasks.ts';

/** The files that carry a loop's memory between iterations, by path in the working tree. They are never committed. */
export type Notes = Readonly<Record<string, string>>;

export const NOTES_DIRECTORY = '.ralph/agent';
export const DEFAULT_SCRATCHPAD = `${NOTES_DIRECTORY}/scratchpad.md`;
export const TASKS_FILE = `${NOTES_DIRECTORY}/tasks.jsonl`;
export const MEMORIES_FILE = `${NOTES_DIRECTORY}/memories.md`;
/** Where pi-ralph keeps its scratchpad, and so where its presets' hats may write. */
const PI_SCRATCHPAD = '.ralph/scratchpad.md';

/** Notes that may lie outside the notes directory. */
export function scratchpadPaths(rules: Rules): string[] {
  return [...new Set([rules.scratchpad, DEFAULT_SCRATCHPAD, PI_SCRATCHPAD])];
}

export function scratchpadOf(rules: Rules, notes: Notes): string {
  const texts = scratchpadPaths(rules).map((path) => notes[path]?.trim() ?? '');
  return texts.filter((text) => text !== '').join('\n\n');
}

/** Unticked items in the scratchpad, then tasks of `ralph tools task` that are open or in progress. */
export function openTasks(rules: Rules, notes: Notes): string[] {
  const items = [...scratchpadOf(rules, notes).matchAll(/^[ \t]*(?:(?:\d+[.)] +)?[-*+]|\d+[.)]) +\[ \] +(\S.*)$/gm)];
  const tasks = readTasks(notes[TASKS_FILE] ?? '')
    .filter(isOpen)
    .map(({ id, title }) => (id ? `${title} (${id})` : title));
  return [...items.map((item) => item[1]?.trim() ?? ''), ...tasks];
}

/** Two hats began with `start` at the same time. Where both have changed a note, the second's new lines go at its end. */
export function mergeNotes(start: Notes, first: Notes, second: Notes): Notes {
  const merged = Object.entries(second).flatMap(([path, text]) => {
    const other = first[path];
    if (text === start[path]) return [];
    if (other === undefined || other === start[path]) return [[path, text]];
    const known = new Set(start[path]?.split('\n'));
    return [[path, [other.trimEnd(), ...text.split('\n').filter((line) => !known.has(line)), ''].join('\n')]];
  });
  return { ...first, ...Object.fromEntries(merged) };
}
