import { type DesiredComment, isNotice, noticeComment, replyComment, statusComment } from '../report/issue/comments.ts';
import { documentComment, outcomeComment } from '../report/issue/plan-comments.ts';
import { replyTo } from '../report/issue/replies.ts';
import { describeStatus } from '../report/issue/status.ts';
import { answerComment, proposalComment, reportComment, threadAnswer } from '../report/pull-request/reviews.ts';
import { OUTCOME_WORDS } from '../report/words.ts';
import { EMPTY_INBOX, isUnread } from '../story/commands/inbox.ts';
import type { UserMessage } from '../story/commands/messages.ts';
import { type Comment, commentsOn } from '../story/issue.ts';
import { isFiling } from '../story/plan/machine.ts';
import { isAsFinished, planOf, type StoryRecord, shownDocument } from '../story/record/record.ts';
import { awaitedInput, computeStatus, type StoryFacts, type StoryStatus } from '../story/status.ts';
import { isPullMatter } from '../story/status-label.ts';
import type { RepoFacts } from './context.ts';

/** Something that Ralph wants to have said. */
export interface Post extends DesiredComment {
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
  answers: UserMessage | undefined;
}

/** All that should have been said about a story by now, in the order to say it. */
export function desiredPosts(repo: RepoFacts, facts: StoryFacts): Post[] {
  const { url, policy } = repo;
  const { issue, record } = facts;
  const pull = facts.pull?.state === 'open' ? facts.pull : undefined;
  const status = computeStatus(facts);
  const statusMessage = describeStatus(status, facts, url);
  const here = { kind: 'comment', on: issue.number } as const;
  const post = (wanted: DesiredComment | undefined, place: Post['place'], more: Partial<Post> = {}): Post[] =>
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

  const optional = ['refused', 'withdrawn', 'merged', 'fork', 'declined'].includes(status.kind);
  const replies = messagesToAcknowledge(facts).flatMap((message) => {
    const text = replyTo(message, { status, statusMessage, facts, policy, url });
    const on = message.source === 'issue' ? issue.number : (facts.pull?.number ?? issue.number);
    const place: Post['place'] = message.thread
      ? { kind: 'thread', pull: on, comment: message.thread.comments[0].id }
      : { kind: 'comment', on };
    return post(text === undefined ? undefined : replyComment(message, text), place, { answers: message });
  });
  const pushed = record && !record.lease && !record.obstacle ? record : undefined;
  const answers = (pushed?.threads ?? []).flatMap((thread) => {
    const exists = pull?.threads.some(({ comments }) => comments[0].id === thread.comment);
    return pull && pushed && exists
      ? post(threadAnswer(thread, pushed, url), { kind: 'thread', pull: pull.number, comment: thread.comment })
      : [];
  });
  const onPull = pull && ({ kind: 'comment', on: pull.number } as const);
  const said = (issue.open ? (record?.answers ?? []) : []).flatMap((answer) => {
    const { source, thread } = answer.to;
    const inThread = pull && thread !== null && pull.threads.some(({ comments }) => comments[0].id === thread);
    if (inThread) return post(answerComment(answer), { kind: 'thread', pull: pull.number, comment: thread });
    const place = source === 'issue' ? here : onPull;
    return place ? post(answerComment(answer), place) : [];
  });
  const advised = commentsOn(facts).some(
    ({ own, body }) => own && isNotice(body) && body.includes(statusMessage.advice ?? ''),
  );
  const notice = noticeComment(advised ? { ...statusMessage, advice: undefined } : statusMessage);
  const report = issue.open ? record?.report : undefined;
  return [
    ...post(statusComment(statusMessage, record, url), here, { name: `${issue.number}/status`, live: true, optional }),
    ...replies,
    ...answers,
    ...said,
    ...(onPull && record?.proposal ? post(proposalComment(record.proposal), onPull) : []),
    ...post(issue.open ? planComment(status, record, url) : undefined, here),
    ...(report
      ? post(reportComment(report), pull && report.finished ? { kind: 'review', pull: pull.number } : here)
      : []),
    ...post(notice, (isPullMatter(status) && onPull) || here, { name: `${issue.number}/notice` }),
  ];
}

/** The draft that awaits approval, or what has become of the plan. */
function planComment(status: StoryStatus, record: StoryRecord | undefined, url: string): DesiredComment | undefined {
  const [plan, draft] = [planOf(record), shownDocument(record)];
  if (!plan || isFiling(plan)) return undefined;
  if (plan.outcome !== null) return outcomeComment(plan);
  return draft && (['planning', 'held'].includes(status.kind) || plan.standing)
    ? documentComment(plan, draft, url)
    : undefined;
}

/** Ralph's notices that no longer hold and are still open. A hat's question is a part of the conversation, and stays. */
export function outdatedNotices(repo: RepoFacts, facts: StoryFacts): Comment[] {
  const { record } = facts;
  const status = computeStatus(facts);
  const current = noticeComment(describeStatus(status, facts, repo.url));
  // After a question or a report, all is as it was before.
  const hasMovedOn = status.kind === 'working' && record !== undefined && !record.reports && !isAsFinished(record);
  if (!current && !hasMovedOn) return [];
  const isOutdated = ({ own, hidden, body }: Comment): boolean =>
    own &&
    !hidden &&
    isNotice(body) &&
    !(current && body.startsWith(current.marker)) &&
    !body.includes(`**Ralph: ${OUTCOME_WORDS.needs_input}.**`);
  return commentsOn(facts).filter(isOutdated);
}

/** What writers have told Ralph and it has not yet reacted to. Where it cannot react, to reply or to act is enough. */
export function messagesToAcknowledge(facts: StoryFacts): UserMessage[] {
  const { messages, record } = facts;
  return messages.filter((message) => {
    const unread = isUnread(record?.inbox ?? EMPTY_INBOX, message);
    if (message.comment.acknowledged || (message.locked && (!unread || hasReply(facts, message)))) return false;
    return message.command || message.requestsChanges || (awaitedInput(record) === 'answer' && unread);
  });
}

export function hasReply(story: Pick<StoryFacts, 'issue' | 'pull'>, message: UserMessage): boolean {
  return postsWith(story, replyComment(message, '').marker).length > 0;
}

/** Ralph's own posts with this marker, oldest first, wherever on the story they are. */
export function postsWith(story: Pick<StoryFacts, 'issue' | 'pull'>, marker: string): Comment[] {
  return commentsOn(story).filter((comment) => comment.own && comment.body.startsWith(marker));
}

export function missingPosts(repo: RepoFacts, facts: StoryFacts): Post[] {
  return desiredPosts(repo, facts).filter((post) => !post.optional && postsWith(facts, post.marker).length === 0);
}
