import type { UserMessage } from '../../story/commands/messages.ts';
import { MARKER_START } from '../../story/issue.ts';
import { STORY_LABEL, type StatusName } from '../../story/labels.ts';
import type { StoryRecord } from '../../story/record/record.ts';
import { sha256 } from '../../text/hash.ts';
import { folded, inline, MAX_BODY_CHARACTERS, paragraphs } from '../../text/markdown/escape.ts';
import { trimMiddle } from '../../text/strings.ts';
import { describeRefusedHosts } from '../refused-hosts.ts';
import { timelineTable, totals } from '../timeline.ts';
import type { StatusMessage } from './status-message.ts';

/** A comment that Ralph wants on an issue. Its first line, the marker, says which one it is. */
export interface DesiredComment {
  marker: string;
  body: string;
}

const STATUS_MARKER = markerOf('status');

const UNENFORCED =
  '<sub>The model is unpriced or the agent reported no usage, so the dollar budgets cannot be enforced. `cli.prices` gives a model a price.</sub>';

export const STORY_LABEL_LOOK = { name: STORY_LABEL, color: 'fbca04', description: 'Ralph will work on this' };
export const LABEL_LOOKS: Record<StatusName, { color: string; description: string }> = {
  queued: { color: 'c5def5', description: 'Ralph will start on this soon' },
  working: { color: '1d76db', description: 'Ralph is working on this' },
  'in-review': { color: '0e8a16', description: 'Ralph’s work awaits CI or review' },
  paused: { color: 'cfd3d7', description: 'Ralph has paused this' },
  'needs-human': { color: 'd93f0b', description: 'Ralph needs a person' },
};

/** The one comment that is edited in place. `url` is the repository's. */
export function statusComment(
  statusMessage: StatusMessage,
  record: StoryRecord | undefined,
  url: string,
): DesiredComment {
  const all = record?.progress.timeline ?? [];
  const refusedHosts = record?.progress.observed?.refusedHosts ?? [];
  for (let shown = all.length; ; shown = Math.floor(shown / 2)) {
    const entries = all.slice(all.length - shown);
    const title =
      entries[0]?.number === 1 ? 'Timeline' : `Timeline (the last ${shown} iterations; the run has them all)`;
    const body = paragraphs(
      `${STATUS_MARKER}\n### Ralph: ${statusMessage.state}`,
      statusMessage.next,
      statusMessage.advice,
      record?.remarks.map(inline).join(' '),
      refusedHosts.length > 0 && describeRefusedHosts(refusedHosts),
      record && totals(record, url),
      record && record.progress.spend.unpriced > 0 && UNENFORCED,
      record && shown > 0 && folded(title, timelineTable(entries, record, url)),
    );
    if (body.length <= MAX_BODY_CHARACTERS || shown === 0) return { marker: STATUS_MARKER, body };
  }
}

/** The short comment for a moment that needs a person, if this is one. */
export function noticeComment({
  state,
  next,
  advice,
  detail,
  notificationKey,
}: StatusMessage): DesiredComment | undefined {
  if (notificationKey === undefined) return undefined;
  const digest = sha256(notificationKey, 12);
  return marked(`notice ${digest}`, paragraphs(`**Ralph: ${state}.** ${next}`, advice, detail));
}

export function isNotice(body: string): boolean {
  return body.startsWith(`${MARKER_START}notice `);
}

export function replyComment({ source, comment }: UserMessage, text: string): DesiredComment {
  return marked(`reply ${source} ${comment.id}`, text);
}

/** `text` under the marker for `name`. */
export function marked(name: string, text: string): DesiredComment {
  const marker = markerOf(name);
  return { marker, body: trimMiddle(`${marker}\n${text}`, MAX_BODY_CHARACTERS) };
}

function markerOf(name: string): string {
  return `${MARKER_START}${name} -->`;
}
