import * as z from 'zod';
import { isBot } from '../act.ts';
import { type Comment, type Issue, MARKER_START, type PullRequest } from '../issue.ts';
import type { UserMessage } from './messages.ts';

// A click of a button on Ralph's check run leaves no trace on GitHub. The control ref says who clicked what, and a
// click comment on the pull request gives the click its place among the commands, and wakes a worker that is watching.

const CLICKS_KEPT = 200;
const CLICK_COMMENT_START = `${MARKER_START}press `;

export const BUTTONS = ['stop', 'retry'] as const;

const clickSchema = z.object({
  story: z.number(),
  kind: z.enum(BUTTONS),
  by: z.string(),
  /** When its webhook arrived. */
  at: z.number(),
  /** The webhook's delivery id, which a redelivery keeps. */
  id: z.string(),
  /** A sweep has seen its click comment, or that it needs none. */
  settled: z.boolean().default(false),
});
export type ButtonClick = z.infer<typeof clickSchema>;

/** Oldest first. */
export const clicksSchema = z.array(clickSchema);

/** Adds a click, once, unless its story has a later one. Past the limit, one that has been overruled makes room. */
export function withClick(clicks: readonly ButtonClick[], click: ButtonClick): ButtonClick[] {
  if (clicks.some(({ id, story, at }) => id === click.id || (story === click.story && at > click.at)))
    return [...clicks];
  const all = [...clicks, click];
  if (all.length <= CLICKS_KEPT) return all;
  const overruled = all.findIndex((earlier) => !isLatest(all, earlier));
  return all.toSpliced(Math.max(0, overruled), 1);
}

export function isLatest(clicks: readonly ButtonClick[], { story, id }: ButtonClick): boolean {
  return clicks.findLast((click) => click.story === story)?.id === id;
}

export function clickMarker({ id }: Pick<ButtonClick, 'id'>): string {
  return `${CLICK_COMMENT_START}${id} -->`;
}

/** The comments that look like click comments, oldest first. One counts only with its click. */
export function clickCommentsOn(issue: Issue, pull: PullRequest | undefined): Comment[] {
  const comments = issue.source ? issue.comments : (pull?.comments ?? []);
  return comments.filter(({ by, body }) => isBot(by) && body.startsWith(CLICK_COMMENT_START));
}

/** Each click on this story, as the command that its author could have written where the click comment is. */
export function clickMessages(
  issue: Issue,
  pull: PullRequest | undefined,
  clicks: readonly ButtonClick[],
): UserMessage[] {
  const clickComments = clickCommentsOn(issue, pull);
  const { locked } = pull ?? issue;
  return clicks.flatMap((click) => {
    const posted = clickComments.find(({ body }) => body.startsWith(clickMarker(click)));
    if (!posted || click.story !== issue.number) return [];
    // As with a written command, reopening the issue sets off no old request for work.
    if (click.kind === 'retry' && posted.at < (issue.reopenedAt ?? 0)) return [];
    return {
      source: issue.source ? 'issue' : 'pull',
      comment: { ...posted, by: click.by },
      by: click.by,
      thread: undefined,
      command: { kind: click.kind, text: '' },
      requestsChanges: false,
      locked,
    };
  });
}
