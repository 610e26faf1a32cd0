import { noticeComment, replyComment, statusComment, type Wanted } from '../report/issue/comments.ts';
import { draftComment, outcomeComment } from '../report/issue/plan-comments.ts';
import { replyTo } from '../report/issue/replies.ts';
import { situationOf } from '../report/issue/status.ts';
import { reportComment, threadAnswer } from '../report/pull-request/reviews.ts';
import { EMPTY_INBOX, isUnread } from '../story/commands/inbox.ts';
import type { Order } from '../story/commands/messages.ts';
import type { Comment } from '../story/issue.ts';
import { isFiling } from '../story/plan/machine.ts';
import { planOf, type StoryRecord, shownDraft } from '../story/record/record.ts';
import { awaiting, type Standing, type StoryFacts, standingOf } from '../story/status.ts';
import type { Context } from './context.ts';

/** Something that Ralph wants to have said. */
export interface Post extends Wanted {
  /** What it is claimed under in the control ref. */
  name: string;
  place:
    | { kind: 'comment'; on: number }
    | { kind: 'thread'; pull: number; comment: number }
    | { kind: 'review'; pull: number };
  /** It is kept current, and posted again if it is deleted. */
  live: boolean;
  /** It is edited if it exists, and not worth posting if it does not. */
  optional: boolean;
  /** The command that it answers. */
  answers: Order | undefined;
}

/** All that should have been said about a story by now, in the order to say it. */
export function wantedPosts(context: Context, facts: StoryFacts): Post[] {
  const { url } = context.github;
  const { issue, record } = facts;
  const pull = facts.pull?.state === 'open' ? facts.pull : undefined;
  const standing = standingOf(facts);
  const situation = situationOf(standing, facts, url);
  const here = { kind: 'comment', on: issue.number } as const;
  const post = (wanted: Wanted | undefined, place: Post['place'], more: Partial<Post> = {}): Post[] =>
    wanted
      ? [
          {
            ...wanted,
            name: `${issue.number}/${wanted.marker}`,
            place,
            live: false,
            optional: false,
            answers: undefined,
            ...more,
          },
        ]
      : [];

  const optional = ['refused', 'withdrawn', 'merged', 'fork', 'declined'].includes(standing.kind);
  const replies = ordersToAcknowledge(facts).flatMap((order) => {
    const text = replyTo(order, { standing, situation, facts, policy: context.policy, url });
    const on = order.source === 'issue' ? issue.number : (facts.pull?.number ?? issue.number);
    const place: Post['place'] = order.thread
      ? { kind: 'thread', pull: on, comment: order.thread.comments[0].id }
      : { kind: 'comment', on };
    return post(text === undefined ? undefined : replyComment(order, text), place, { answers: order });
  });
  const pushed = record && !record.lease && !record.obstacle ? record : undefined;
  const answers = (pushed?.threads ?? []).flatMap((thread) => {
    const exists = pull?.threads.some(({ comments }) => comments[0].id === thread.comment);
    return pull && pushed && exists
      ? post(threadAnswer(thread, pushed, url), { kind: 'thread', pull: pull.number, comment: thread.comment })
      : [];
  });
  const report = issue.open ? record?.report : undefined;
  return [
    ...post(statusComment(situation, record, url), here, { name: `${issue.number}/status`, live: true, optional }),
    ...replies,
    ...answers,
    ...post(issue.open ? planComment(standing, record, url) : undefined, here),
    ...(report
      ? post(reportComment(report), pull && report.finished ? { kind: 'review', pull: pull.number } : here)
      : []),
    ...post(noticeComment(situation), here, { name: `${issue.number}/notice` }),
  ];
}

/** The draft that awaits approval, or what has become of the plan. */
function planComment(standing: Standing, record: StoryRecord | undefined, url: string): Wanted | undefined {
  const [plan, draft] = [planOf(record), shownDraft(record)];
  if (!plan || isFiling(plan)) return undefined;
  if (plan.outcome !== null) return outcomeComment(plan);
  return draft && ['planning', 'held'].includes(standing.kind) ? draftComment(plan, draft, url) : undefined;
}

/** What writers have told Ralph and it has not yet reacted to. Where it cannot react, to reply or to obey is enough. */
export function ordersToAcknowledge(facts: StoryFacts): Order[] {
  const { orders, record } = facts;
  return orders.filter((order) => {
    const unread = isUnread(record?.inbox ?? EMPTY_INBOX, order);
    if (order.comment.acknowledged || (order.locked && (!unread || hasReply(facts, order)))) return false;
    return order.command || order.requestsChanges || (awaiting(record) === 'answer' && unread);
  });
}

export function hasReply(story: Pick<StoryFacts, 'issue' | 'pull'>, order: Order): boolean {
  return postsWith(story, replyComment(order, '').marker).length > 0;
}

/** Ralph's own posts with this marker, oldest first, wherever on the story they are. */
export function postsWith(story: Pick<StoryFacts, 'issue' | 'pull'>, marker: string): Comment[] {
  return commentsOn(story).filter((comment) => comment.own && comment.body.startsWith(marker));
}

export function commentsOn({ issue, pull }: Pick<StoryFacts, 'issue' | 'pull'>): Comment[] {
  const onPull = pull
    ? [...(issue.source ? [] : pull.comments), ...pull.reviews, ...pull.threads.flatMap((thread) => thread.comments)]
    : [];
  return [...issue.comments, ...onPull];
}

export function missingPosts(context: Context, facts: StoryFacts): Post[] {
  return wantedPosts(context, facts).filter((post) => !post.optional && postsWith(facts, post.marker).length === 0);
}
