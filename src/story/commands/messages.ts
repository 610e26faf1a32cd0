import { visibleText } from '../../text/markdown/visible-text.ts';
import { isBot, type Login } from '../act.ts';
import {
  type Comment,
  commentsOn,
  type Issue,
  mayHoldCommand,
  type PullRequest,
  type Review,
  type Thread,
} from '../issue.ts';
import { type Command, MAX_INSTRUCTION_CHARACTERS, parseCommand } from './parse.ts';
import { hasTrait } from './table.ts';
import { isAgreement } from './wording.ts';

export type MessageSource = 'issue' | 'pull' | 'review';

/** Something a person wrote that may mean something to Ralph. It counts only if they have write permission. */
export interface UserMessage {
  source: MessageSource;
  comment: Comment;
  by: Login;
  /** The review thread it was written in. */
  thread: Thread | undefined;
  command: Command | undefined;
  /** It is a review that asks for changes, by its verdict or on a line. */
  requestsChanges: boolean;
  /** Its conversation is locked, so GitHub allows no reaction to it. */
  locked: boolean;
}

export interface MessageOptions {
  presets: readonly string[];
  /** Those of `possibleCommanders` who have write permission. What the others wrote is never parsed. */
  commanders: ReadonlySet<Login>;
  expiredBefore?: number;
  reviewBots?: readonly Login[];
}

/** The people who have written something that may hold a command. */
export function possibleCommanders(issue: Issue, pull: PullRequest | undefined): Set<Login> {
  const likely = commentsOn({ issue, pull }).filter(({ own, body }) => !own && mayHoldCommand(body));
  return new Set(likely.flatMap(({ by }) => (by === undefined || isBot(by) ? [] : by)));
}

/** Everything that people have written on a story, oldest first, but for what may be a stranger's command. */
export function messagesOn(
  issue: Issue,
  pull: PullRequest | undefined,
  { presets, commanders, expiredBefore = issue.reopenedAt ?? 0, reviewBots = [] }: MessageOptions,
): UserMessage[] {
  const plain = { thread: undefined, requestsChanges: false };
  const written: Omit<UserMessage, 'by' | 'command' | 'locked'>[] = [
    ...issue.comments.map((comment) => ({ ...plain, source: 'issue' as const, comment })),
    ...(issue.source ? [] : (pull?.comments ?? [])).map((comment) => ({ ...plain, source: 'pull' as const, comment })),
    ...(pull?.reviews ?? []).map((comment) => ({
      ...plain,
      source: 'review' as const,
      comment,
      // On someone else's pull request, a review is addressed to them.
      requestsChanges: !issue.source && asksForChanges(comment, pull?.threads ?? [], commanders),
    })),
    ...(pull?.threads ?? []).flatMap((thread) =>
      thread.comments.map((comment) => ({ ...plain, source: 'review' as const, comment, thread })),
    ),
  ];
  const messages = written.flatMap((message) => {
    const { by, own, at, original, body } = message.comment;
    if (own || by === undefined) return [];
    if (isBot(by)) {
      const counts = message.requestsChanges && reviewBots.includes(by.toLowerCase());
      return counts ? { ...message, by, locked: pull?.locked ?? false, command: undefined } : [];
    }
    if (mayHoldCommand(body) && !commanders.has(by)) return [];
    // A command that was edited in is none, and one that was edited out has been taken back.
    const command = original !== undefined && parseCommand(body, presets) ? parseCommand(original, presets) : undefined;
    // Reopening, which an issue's author can do, sets off no old request for work, and lifts no stop.
    const expired = at < expiredBefore && !hasTrait(command, 'outlasts_reopening');
    const { locked } = (message.source !== 'issue' && pull) || issue;
    return { ...message, by, locked, command: expired ? undefined : command };
  });
  return messages.sort((a, b) => a.comment.at - b.comment.at);
}

/** A reply in a thread is a review too. It is meant for Ralph if Ralph spoke last, and asks nothing if it only agrees. */
function asksForChanges(
  { verdict, id, by = '' }: Review,
  threads: readonly Thread[],
  commanders: ReadonlySet<Login>,
): boolean {
  if (verdict !== 'commented') return verdict === 'changes_requested';
  const asks = ({ review, body }: Comment, before: Comment | undefined): boolean =>
    review === id && (before?.own ?? true) && !isAgreement(body) && !(commanders.has(by) && parseCommand(body, []));
  return threads.some(
    ({ resolved, comments }) => !resolved && comments.some((comment, i) => asks(comment, comments[i - 1])),
  );
}

/** What a person said, as it may be shown to an agent. */
export function wordsOf({ body }: Comment): string {
  return visibleText(body).trim().slice(0, MAX_INSTRUCTION_CHARACTERS);
}

/** Whether the message asks for work, and so approves the text that its author was looking at. */
export function asksForWork({ command }: UserMessage): boolean {
  if (command?.kind === 'move') return command.move.kind !== 'approve';
  return hasTrait(command, 'approves');
}
