import { lookUp } from '../github/issues/links.ts';
import { readIssue } from '../github/issues/read.ts';
import type { Issue } from '../story/issue.ts';
import { isStatusLabel, isStoryLabel } from '../story/labels.ts';
import { inheritedBlockers, type Link, MAX_BLOCKERS, MAX_EPIC_DEPTH, mentionedBlockers } from '../story/links.ts';
import { stageOf, waitsForBlockers } from '../story/queue/stage.ts';
import { dependencyBlockOf, type WaitReason } from '../story/queue/wait-reason.ts';
import type { StoryFacts } from '../story/status.ts';
import type { RepoContext } from './context.ts';

// What a worker checks for itself, since anyone may start one and the queue may have changed while it waited.

export async function isPaused(context: RepoContext): Promise<boolean> {
  return context.policy.config.backlog.dashboard && (await context.github.controlRef.read()).control.paused;
}

/** What keeps a worker from taking up this queued story. */
export async function waitReasonFor(context: RepoContext, facts: StoryFacts): Promise<WaitReason | undefined> {
  if (await isPaused(context)) return { kind: 'paused' };
  if (!waitsForBlockers(stageOf(facts))) return undefined;
  const blockers: Link[] = [];
  let issue: Issue | undefined = facts.issue.source ? undefined : facts.issue;
  for (let depth = 0; issue?.open && depth <= MAX_EPIC_DEPTH; depth++) {
    const mentioned = mentionedBlockers(issue.body, context.github.url);
    if (mentioned.length > MAX_BLOCKERS) return { kind: 'too_many_blockers' };
    const named = [...(await lookUp(context.github, mentioned))].map(([to, { resolution }]) => ({ to, resolution }));
    const own = [...issue.links.blockers, ...named];
    blockers.push(...(depth === 0 ? own : inheritedBlockers(own, issue.links)));
    const { parent }: Issue['links'] = issue.links;
    const above: Issue | undefined = parent === undefined ? undefined : await readIssue(context.github, parent);
    // A parent that has nothing to do with Ralph is no epic, and the queue does not know its blockers.
    issue = above?.labels.some((label) => isStoryLabel(label) || isStatusLabel(label)) ? above : undefined;
  }
  return dependencyBlockOf(blockers, () => false);
}
