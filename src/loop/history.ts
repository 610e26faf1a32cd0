import * as z from 'zod';
import { parseJson } from '../text/strings.ts';
import { entrySchema } from './progress.ts';

// The history file has one JSON line for each iteration, with its payload whole.

const historyEntrySchema = entrySchema.extend({ payload: z.string(), remarks: z.array(z.string()) });
export type HistoryEntry = z.infer<typeof historyEntrySchema>;

/** `damaged` counts the lines that are left out. */
export function readHistory(history: string): { entries: HistoryEntry[]; damaged: number } {
  const lines = history.split('\n').filter(Boolean);
  const entries = lines.flatMap((line) => historyEntrySchema.safeParse(parseJson(line)).data ?? []);
  return { entries, damaged: lines.length - entries.length };
}

export function appendHistory(history: string, entry: HistoryEntry): string {
  return `${history}${JSON.stringify(entry)}\n`;
}
