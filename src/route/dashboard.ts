import * as z from 'zod';
import type { GitHub } from '../github/client/connect.ts';
import type { ListedDashboard } from '../github/issues/listing.ts';
import { listBacklog } from '../github/issues/listing.ts';
import { applyChanges } from '../github/issues/mutations.ts';
import { readIssue } from '../github/issues/read.ts';
import { editIssue, ensureLabel, openIssue, postComment, removeLabel } from '../github/issues/write.ts';
import type { Claimable, Granted } from '../reconcile/claims.ts';
import type { RepoContext } from '../reconcile/context.ts';
import { writersAmong } from '../reconcile/load-story.ts';
import { hasReply } from '../reconcile/posts.ts';
import { type DesiredComment, replyComment } from '../report/issue/comments.ts';
import { type BacklogView, DASHBOARD, dashboardBody, dashboardReply } from '../report/issue/dashboard.ts';
import { unusedWords } from '../report/issue/replies.ts';
import { messagesOn, possibleCommanders, type UserMessage } from '../story/commands/messages.ts';
import type { Issue } from '../story/issue.ts';
import { DASHBOARD_LABEL } from '../story/labels.ts';
import type { Control } from '../story/queue/control.ts';
import { paragraphs } from '../text/markdown/escape.ts';
import type { BacklogListing } from './list-stories.ts';
import { ownDashboards } from './list-stories.ts';

const CLAIM = 'dashboard';
const REPLIES_A_PASS = 5;

/** The dashboard as it was found. */
export interface DashboardState {
  listed: ListedDashboard | undefined;
  /** Newer ones, which a crash left. */
  copies: ListedDashboard[];
  /** Read only when it has new comments. */
  issue: Issue | undefined;
  unanswered: UserMessage[];
  paused: boolean;
  /** Its number, if this pass has opened it. */
  opened?: number | undefined;
}

export interface DashboardPlan {
  body: string;
  replies: (DesiredComment & { name: string; message: UserMessage; posted: boolean })[];
  missing: Claimable[];
}

export async function loadDashboard(
  context: RepoContext,
  listing: BacklogListing,
  focus: number | undefined,
): Promise<DashboardState> {
  const { control } = listing;
  const [listed, ...copies] = context.policy.config.backlog.dashboard ? listing.dashboards : [];
  const dashboard = { listed, copies, issue: undefined, unanswered: [], paused: control.paused };
  const known = control.dashboard?.number === listed?.number ? (control.dashboard?.comments ?? 0) : 0;
  const issue =
    listed && (listed.number === focus || listed.comments !== known)
      ? await readIssue(context.github, listed.number)
      : undefined;
  if (!issue) return dashboard;
  const commanders = await writersAmong(context, possibleCommanders(issue, undefined));
  // Closing and reopening it takes back no command.
  const messages = messagesOn(issue, undefined, { presets: [], commanders, expiredBefore: 0 }).filter(
    ({ command }) => command,
  );
  const last = messages.findLast(({ command }) => command?.kind === 'pause' || command?.kind === 'resume');
  const unanswered = messages
    .filter(
      (message) => !message.comment.acknowledged && !(message.locked && hasReply({ issue, pull: undefined }, message)),
    )
    .slice(0, REPLIES_A_PASS);
  return { ...dashboard, issue, unanswered, paused: last ? last.command?.kind === 'pause' : control.paused };
}

export function isDashboardPostMissing({ listed, unanswered }: DashboardState, claim: string): boolean {
  return claim === CLAIM ? !listed : claim.startsWith(`${CLAIM}/`) && unanswered.length > 0;
}

/** How many comments the dashboard has, once they have all been answered. */
export function answeredUpTo({ issue, unanswered }: DashboardState): Control['dashboard'] {
  return issue && unanswered.length === 0 ? { number: issue.number, comments: issue.comments.length } : null;
}

/** A router set out to open the dashboard, and may have died before it did. */
export function wasDashboardClaimed({ claims }: Control): boolean {
  return CLAIM in claims;
}

export function planDashboard(dashboard: DashboardState, view: BacklogView): DashboardPlan {
  const replies = dashboard.unanswered.map((message) => {
    const reply = replyComment(
      message,
      paragraphs(dashboardReply(message, view), message.command && unusedWords(message.command)),
    );
    const posted = dashboard.issue !== undefined && hasReply({ issue: dashboard.issue, pull: undefined }, message);
    return { ...reply, name: `${CLAIM}/${reply.marker}`, message, posted };
  });
  const missing = [
    ...(dashboard.listed ? [] : [{ name: CLAIM, marker: DASHBOARD.marker, live: true }]),
    ...replies.filter(({ posted }) => !posted).map((reply) => ({ ...reply, live: false })),
  ];
  return { body: dashboardBody(view), replies, missing };
}

export async function syncDashboard(
  { github, overview }: RepoContext,
  dashboard: DashboardState,
  { body, replies }: DashboardPlan,
  granted: Granted,
): Promise<void> {
  const { listed, copies } = dashboard;
  // A router that has now ended may have made the post after this pass read the dashboard.
  const wasClaimedBefore = (name: string): boolean => (granted.get(name) ?? 0) > 1;
  if (!listed) {
    if (!granted.has(CLAIM) || (wasClaimedBefore(CLAIM) && (await hasDashboard(github)))) return;
    if (!overview.labels.has(DASHBOARD_LABEL)) await ensureLabel(github, DASHBOARD.label);
    const issue = { title: DASHBOARD.title, body, labels: [DASHBOARD_LABEL] };
    // After a lost response the next pass finds it, or finds it missing.
    dashboard.opened = (
      await openIssue(github, issue, z.object({ number: z.number().optional() }), async () => ({ number: undefined }))
    )?.number;
    return;
  }
  if (listed.body.replaceAll('\r\n', '\n') !== body)
    await applyChanges(github, [{ kind: 'rewrite', issue: listed.id, body }]);
  if (listed.closed) await editIssue(github, listed.number, { state: 'open' });
  for (const { number } of copies) {
    await editIssue(github, number, { state: 'closed', state_reason: 'not_planned' });
    await removeLabel(github, number, DASHBOARD_LABEL);
  }
  const latest = replies.some(({ name }) => wasClaimedBefore(name))
    ? await readIssue(github, listed.number)
    : undefined;
  for (const reply of replies) {
    const isPosted = reply.posted || (latest && hasReply({ issue: latest, pull: undefined }, reply.message));
    if (!isPosted && !granted.has(reply.name)) continue;
    if (!isPosted) await postComment(github, listed.number, reply.body);
    if (!reply.message.locked)
      await applyChanges(github, [{ kind: 'acknowledge', comment: reply.message.comment.nodeId }]);
  }
}

async function hasDashboard(github: GitHub): Promise<boolean> {
  return ownDashboards(await listBacklog(github, [DASHBOARD_LABEL]), github.controlRef.last.control).length > 0;
}
