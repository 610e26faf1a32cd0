import { createHash } from 'node:crypto';
import type { StatusName } from '../backlog/labels.ts';
import type { StoryRecord } from '../backlog/record.ts';
import { folded, MAX_BODY_CHARACTERS, paragraphs } from './markdown.ts';
import type { Situation } from './situation.ts';
import { timelineTable, totals } from './timeline.ts';

/** A comment that Ralph wants on an issue. Its first line, the marker, says which one it is. */
export interface Wanted {
  marker: string;
  body: string;
}

export const STATUS_MARKER = '<!-- ralph:status -->';

export const LABEL_LOOKS: Record<StatusName, { color: string; description: string }> = {
  queued: { color: 'c5def5', description: 'Ralph will start on this soon' },
  working: { color: '1d76db', description: 'Ralph is working on this' },
  'in-review': { color: '0e8a16', description: 'Ralph’s work awaits CI or review' },
  paused: { color: 'cfd3d7', description: 'Ralph has paused this' },
  'needs-human': { color: 'd93f0b', description: 'Ralph needs a person' },
};

/** The one comment that is edited in place. `url` is the repository's. */
export function statusComment(situation: Situation, record: StoryRecord | undefined, url: string): Wanted {
  const all = record?.progress.timeline ?? [];
  for (let shown = all.length; ; shown = Math.floor(shown / 2)) {
    const entries = all.slice(all.length - shown);
    const title =
      entries[0]?.number === 1 ? 'Timeline' : `Timeline (the last ${shown} iterations; the run has them all)`;
    const body = paragraphs(
      `${STATUS_MARKER}\n### Ralph: ${situation.state}`,
      situation.next,
      record && totals(record, url),
      record && shown > 0 && folded(title, timelineTable(entries, record, url)),
    );
    if (body.length <= MAX_BODY_CHARACTERS || shown === 0) return { marker: STATUS_MARKER, body };
  }
}

/** The short comment for a moment that needs a person, if this is one. */
export function noticeComment({ state, next, detail, moment }: Situation): Wanted | undefined {
  if (moment === undefined) return undefined;
  const marker = `<!-- ralph:notice ${createHash('sha256').update(moment).digest('hex').slice(0, 12)} -->`;
  return { marker, body: paragraphs(`${marker}\n**Ralph: ${state}.** ${next}`, detail).slice(0, MAX_BODY_CHARACTERS) };
}
