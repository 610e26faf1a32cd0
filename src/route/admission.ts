import type { Issue } from '../backlog/issue.ts';
import { type Link, MAX_BLOCKERS, mentionedBlockers } from '../backlog/links.ts';
import { blockageOf, type QueueHold } from '../backlog/queue.ts';
import type { StoryFacts } from '../backlog/standing.ts';
import { readIssue } from '../github/issues.ts';
import { lookUp } from '../github/links.ts';
import type { Context } from './context.ts';
import { loadControl } from './control.ts';
import { MAX_EPIC_DEPTH } from './epics.ts';

// What a worker checks for itself, since anyone may start one and the queue may have changed while it waited.

export async function isPaused(context: Context): Promise<boolean> {
  return context.policy.config.backlog.dashboard && (await loadControl(context)).control.paused;
}

/** What keeps a worker from taking up this queued story. */
export async function holdOn(context: Context, facts: StoryFacts): Promise<QueueHold | undefined> {
  if (await isPaused(context)) return { kind: 'paused' };
  if (facts.state !== undefined) return undefined;
  const blockers: Link[] = [];
  let issue: Issue | undefined = facts.issue.source ? undefined : facts.issue;
  for (let depth = 0; issue?.open && depth <= MAX_EPIC_DEPTH; depth++) {
    const mentioned = mentionedBlockers(issue.body, context.github.url);
    if (mentioned.length > MAX_BLOCKERS) return { kind: 'too_many_blockers' };
    blockers.push(...issue.links.blockers);
    for (const [to, { fate }] of await lookUp(context.github, mentioned)) blockers.push({ to, fate });
    issue = issue.links.parent === undefined ? undefined : await readIssue(context.github, issue.links.parent);
  }
  return blockageOf(blockers, () => false);
}
