import { clickCommentsOn, clickMessages } from '../story/commands/button-clicks.ts';
import type { UserMessage } from '../story/commands/messages.ts';
import type { Issue, PullRequest } from '../story/issue.ts';
import type { RepoContext } from './context.ts';

/** The written messages and the clicked buttons, oldest first. A story with no click comment costs no request. */
export async function withClicks(
  context: RepoContext,
  issue: Issue,
  pull: PullRequest | undefined,
  written: UserMessage[],
): Promise<UserMessage[]> {
  const clickComments = clickCommentsOn(issue, pull);
  if (clickComments.length === 0) return written;
  const clicked = clickMessages(issue, pull, (await context.github.controlRef.read()).control.presses);
  return [...written, ...clicked].sort((a, b) => a.comment.at - b.comment.at || a.comment.id - b.comment.id);
}
