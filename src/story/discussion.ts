import { isTooComplex } from '../text/markdown/parse.ts';
import { visibleText } from '../text/markdown/visible-text.ts';
import { isBot, type Login } from './act.ts';
import { authorityOf } from './approval.ts';
import type { UserMessage } from './commands/messages.ts';
import { parseCommand, wordsAbove } from './commands/parse.ts';
import type { Comment, Issue, PullRequest } from './issue.ts';
import { isStoryLabel } from './labels.ts';

// Which of the things written on a story an agent may read.

export type LeftOut = 'outsider' | 'hidden' | 'unapproved' | 'too_complex';

export interface Said {
  by: Login;
  role: 'maintainer' | 'author' | 'review bot';
  at: number;
  text: string;
}

export interface Discussion {
  /** Oldest first. */
  said: Said[];
  leftOut: LeftOut[];
}

export interface Readers {
  writers: ReadonlySet<Login>;
  reviewBots: readonly Login[];
  hearsAuthor: boolean;
  /** A writer's latest act on the issue, which covers what had been written there by then. */
  approved: { at: number; id?: number } | undefined;
}

const APPROVING: readonly string[] = ['run', 'fix', 'retry', 'steer', 'resume', 'plan', 'approve', 'move'];

/** The latest label, command or answer that a writer gave on the issue itself. `messages` with a command are writers'. */
export function latestApproval(
  issue: Issue,
  messages: readonly UserMessage[],
  writers: ReadonlySet<Login>,
  answeredAt?: number,
): Readers['approved'] {
  const labels = issue.labelEvents.filter(
    ({ label, by, inherited }) => isStoryLabel(label) && !inherited && writers.has(by ?? ''),
  );
  const commands = messages.filter(
    ({ source, command, comment }) =>
      source === 'issue' &&
      !comment.own &&
      (APPROVING.includes(command?.kind ?? '') || (comment.at === answeredAt && writers.has(comment.by ?? ''))),
  );
  const acts = [...labels.map(({ at }) => ({ at })), ...commands.map(({ comment: { at, id } }) => ({ at, id }))];
  return acts.sort((a, b) => a.at - b.at).at(-1);
}

/** The comments and reviews that have words, and are not Ralph's. */
export function writtenOn(issue: Issue, pull: PullRequest | undefined): Comment[] {
  const onPull = [...(issue.source ? [] : (pull?.comments ?? [])), ...(pull?.reviews ?? [])];
  return [...issue.comments, ...onPull]
    .filter(({ own, body }) => !own && body.trim() !== '')
    .sort((a, b) => a.at - b.at);
}

export function discussionOf(
  issue: Issue,
  pull: PullRequest | undefined,
  { writers, reviewBots, hearsAuthor, approved }: Readers,
): Discussion {
  const discussion: Discussion = { said: [], leftOut: [] };
  const onIssue = new Set(issue.comments);
  const roleOf = (comment: Comment): Said['role'] | undefined => {
    const { by = '' } = comment;
    if (writers.has(by)) return 'maintainer';
    if (isBot(by)) return 'verdict' in comment && reviewBots.includes(by.toLowerCase()) ? 'review bot' : undefined;
    return hearsAuthor && by === issue.author && onIssue.has(comment) ? 'author' : undefined;
  };
  for (const comment of writtenOn(issue, pull)) {
    const { by = '', at, hidden } = comment;
    const role = roleOf(comment);
    // Nobody misses the reports of other apps.
    if (!role && isBot(by)) continue;
    if (!role) discussion.leftOut.push('outsider');
    else if (hidden) discussion.leftOut.push('hidden');
    else if (role === 'author' ? !isCovered(comment, approved) : isEditedSince(comment, approved))
      discussion.leftOut.push('unapproved');
    else if (isTooComplex(comment.body)) discussion.leftOut.push('too_complex');
    else discussion.said.push({ by, role, at, text: textOf(comment) });
  }
  return { ...discussion, said: discussion.said.filter(({ text }) => text !== '') };
}

/** Times are whole seconds, so within the approval's own only a comment's number can show that it came first. */
function isCovered({ at, id, editedAt = 0 }: Comment, approved: Readers['approved']): boolean {
  if (!approved || editedAt >= approved.at) return false;
  return at < approved.at || (at === approved.at && id < (approved.id ?? 0));
}

function isEditedSince({ at, editedAt = 0 }: Comment, approved: Readers['approved']): boolean {
  return approved !== undefined && at <= approved.at && editedAt > approved.at;
}

/** A command is carried out, answered or ignored by the rules for commands. What stands above it is discussion. */
function textOf({ body }: Comment): string {
  const command = parseCommand(body, []);
  return command && command.kind !== 'approve'
    ? wordsAbove(body)
    : visibleText(body)
        .replace(/^\s*[/!]ralph approve\s*$/im, '')
        .trim();
}

/** Whether the text of an issue that a story links to is a writer's, or has been approved by one. */
export function mayReadText(issue: Issue, writers: ReadonlySet<Login>): boolean {
  const isWriters = [issue.author, ...issue.edits.map(({ by }) => by)].every((by) => writers.has(by ?? ''));
  return isWriters || authorityOf(issue, [], writers).kind === 'approved';
}
