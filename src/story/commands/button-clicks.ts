import * as z from 'zod';
import { type Comment, type Issue, MARKER_START, type PullRequest } from '../issue.ts';
import type { Order } from './messages.ts';

// A press of a button on Ralph's check run leaves no trace on GitHub. The control ref says who pressed what, and a
// receipt on the pull request gives the press its place among the commands, and wakes a worker that is watching.

const PRESSES_KEPT = 200;
const RECEIPT_START = `${MARKER_START}press `;

export const BUTTONS = ['stop', 'retry'] as const;

const pressSchema = z.object({
  story: z.number(),
  kind: z.enum(BUTTONS),
  by: z.string(),
  /** When its webhook arrived. */
  at: z.number(),
  /** The webhook's delivery id, which a redelivery keeps. */
  id: z.string(),
  /** A sweep has seen its receipt, or that it needs none. */
  settled: z.boolean().default(false),
});
export type Press = z.infer<typeof pressSchema>;

/** Oldest first. */
export const pressesSchema = z.array(pressSchema);

/** Adds a press, once, unless its story has a later one. Past the limit, one that has been overruled makes room. */
export function withPress(presses: readonly Press[], press: Press): Press[] {
  if (presses.some(({ id, story, at }) => id === press.id || (story === press.story && at > press.at)))
    return [...presses];
  const all = [...presses, press];
  if (all.length <= PRESSES_KEPT) return all;
  const overruled = all.findIndex((earlier) => !isLatest(all, earlier));
  return all.toSpliced(Math.max(0, overruled), 1);
}

export function isLatest(presses: readonly Press[], { story, id }: Press): boolean {
  return presses.findLast((press) => press.story === story)?.id === id;
}

export function receiptMarker({ id }: Pick<Press, 'id'>): string {
  return `${RECEIPT_START}${id} -->`;
}

/** The comments that look like receipts, oldest first. One counts only with its press. */
export function receiptsOn(issue: Issue, pull: PullRequest | undefined): Comment[] {
  const comments = issue.source ? issue.comments : (pull?.comments ?? []);
  return comments.filter(({ by, body }) => by?.endsWith('[bot]') && body.startsWith(RECEIPT_START));
}

/** Each press on this story, as the command that its presser could have written where the receipt is. */
export function pressedOrders(issue: Issue, pull: PullRequest | undefined, presses: readonly Press[]): Order[] {
  const receipts = receiptsOn(issue, pull);
  const { locked } = pull ?? issue;
  return presses.flatMap((press) => {
    const receipt = receipts.find(({ body }) => body.startsWith(receiptMarker(press)));
    if (!receipt || press.story !== issue.number) return [];
    // As with a written command, reopening the issue sets off no old request for work.
    if (press.kind === 'retry' && receipt.at < (issue.reopenedAt ?? 0)) return [];
    return {
      source: issue.source ? 'issue' : 'pull',
      comment: { ...receipt, by: press.by },
      by: press.by,
      thread: undefined,
      command: { kind: press.kind, text: '' },
      requestsChanges: false,
      locked,
    };
  });
}
