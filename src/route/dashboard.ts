import * as z from 'zod';
import type { ListedDashboard } from '../github/issues/listing.ts';
import { applyChanges, type Change } from '../github/issues/mutations.ts';
import { readIssue } from '../github/issues/read.ts';
import { editIssue, ensureLabel, openIssue, postComment, removeLabel } from '../github/issues/write.ts';
import type { Claimable, Granted } from '../reconcile/claims.ts';
import type { Context } from '../reconcile/context.ts';
import { hasReply } from '../reconcile/posts.ts';
import { replyComment, type Wanted } from '../report/issue/comments.ts';
import { type BacklogView, DASHBOARD, dashboardBody, dashboardReply } from '../report/issue/dashboard.ts';
import { type Order, ordersOn } from '../story/commands/messages.ts';
import type { Issue } from '../story/issue.ts';
import { DASHBOARD_LABEL } from '../story/labels.ts';
import type { Control } from '../story/queue/control.ts';
import type { Survey } from './list-stories.ts';

const CLAIM = 'dashboard';
const REPLIES_A_PASS = 5;

/** The dashboard as it was found. */
export interface Board {
  listed: ListedDashboard | undefined;
  /** Newer ones, which a crash left. */
  copies: ListedDashboard[];
  /** Read only when it has new comments. */
  issue: Issue | undefined;
  unanswered: Order[];
  paused: boolean;
}

export interface BoardPlan {
  body: string;
  replies: (Wanted & { name: string; order: Order; posted: boolean })[];
  missing: Claimable[];
}

export async function readBoard(context: Context, survey: Survey, focus: number | undefined): Promise<Board> {
  const { control } = survey;
  const [listed, ...copies] = context.policy.config.backlog.dashboard ? survey.dashboards : [];
  const board = { listed, copies, issue: undefined, unanswered: [], paused: control.paused };
  const known = control.dashboard?.number === listed?.number ? (control.dashboard?.comments ?? 0) : 0;
  const issue =
    listed && (listed.number === focus || listed.comments !== known)
      ? await readIssue(context.github, listed.number)
      : undefined;
  if (!issue) return board;
  const orders: Order[] = [];
  // Closing and reopening it takes back no command.
  for (const order of ordersOn({ ...issue, reopenedAt: undefined }, undefined, []))
    if (order.command && (await context.isWriter(order.by))) orders.push(order);
  const last = orders.findLast(({ command }) => command?.kind === 'pause' || command?.kind === 'resume');
  const unanswered = orders
    .filter((order) => !order.comment.acknowledged && !(order.locked && hasReply({ issue, pull: undefined }, order)))
    .slice(0, REPLIES_A_PASS);
  return { ...board, issue, unanswered, paused: last ? last.command?.kind === 'pause' : control.paused };
}

/** A router set out to open the dashboard, and may have died before it did. */
export function wasBoardClaimed({ claims }: Control): boolean {
  return CLAIM in claims;
}

/** Undefined when there is no dashboard, and none is `wanted`. */
export function planBoard(context: Context, board: Board, view: BacklogView, wanted: boolean): BoardPlan | undefined {
  if (!context.policy.config.backlog.dashboard || !(board.listed || wanted)) return undefined;
  const replies = board.unanswered.map((order) => {
    const reply = replyComment(order, dashboardReply(order.command?.kind, view));
    const posted = board.issue !== undefined && hasReply({ issue: board.issue, pull: undefined }, order);
    return { ...reply, name: `${CLAIM}/${reply.marker}`, order, posted };
  });
  const missing = [
    ...(board.listed ? [] : [{ name: CLAIM, marker: DASHBOARD.marker, live: true }]),
    ...replies.filter(({ posted }) => !posted).map((reply) => ({ ...reply, live: false })),
  ];
  return { body: dashboardBody(view), replies, missing };
}

/** The edit that brings the page up to date, if it needs one. */
export function boardEdits({ listed }: Board, plan: BoardPlan | undefined): Change[] {
  const differs = listed && plan && listed.body.replaceAll('\r\n', '\n') !== plan.body;
  return differs ? [{ kind: 'rewrite', issue: listed.id, body: plan.body }] : [];
}

/** `edits` are those of `boardEdits` that are still to be made. */
export async function showBoard(
  { github, overview }: Context,
  { listed, copies }: Board,
  { body, replies }: BoardPlan,
  granted: Granted,
  edits: readonly Change[],
): Promise<void> {
  if (!listed) {
    if (!granted.has(CLAIM)) return;
    if (!overview.labels.has(DASHBOARD_LABEL)) await ensureLabel(github, DASHBOARD.label);
    const issue = { title: DASHBOARD.title, body, labels: [DASHBOARD_LABEL] };
    // After a lost response the next pass finds it, or finds it missing.
    await openIssue(github, issue, z.unknown(), async () => true);
    return;
  }
  await applyChanges(github, edits);
  if (listed.closed) await editIssue(github, listed.number, { state: 'open' });
  for (const { number } of copies) {
    await editIssue(github, number, { state: 'closed', state_reason: 'not_planned' });
    await removeLabel(github, number, DASHBOARD_LABEL);
  }
  for (const reply of replies) {
    if (!reply.posted && !granted.has(reply.name)) continue;
    if (!reply.posted) await postComment(github, listed.number, reply.body);
    if (!reply.order.locked) await applyChanges(github, [{ kind: 'acknowledge', comment: reply.order.comment.nodeId }]);
  }
}
