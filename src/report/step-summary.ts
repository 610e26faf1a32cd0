import { readHistory } from '../loop/history.ts';
import { endingOf, type StoryRecord } from '../story/record/record.ts';
import { paragraphs } from '../text/markdown/escape.ts';
import { timelineTable, totals } from './timeline.ts';
import { OUTCOME_WORDS } from './words.ts';

/** Keeps a summary well under the runner's limit of 1 MiB, past which it is dropped whole. */
const ROWS_SHOWN = 500;

/** A story's history, for the job's step summary. */
export function stepSummary(record: StoryRecord, history: string, url: string): string {
  const { entries } = readHistory(history);
  const ending = endingOf(record);
  return paragraphs(
    `## Story #${record.story}: ${ending ? OUTCOME_WORDS[ending.outcome] : 'continues in another run'}`,
    totals(record, url),
    entries.length > 0 && timelineTable(entries.slice(-ROWS_SHOWN), record, url),
    '\n',
  );
}
