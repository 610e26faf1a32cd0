import { lookUp } from '../github/issues/links.ts';
import type { RepoContext } from '../reconcile/context.ts';
import { desiredLabel } from '../reconcile/issue-changes.ts';
import { loadStory } from '../reconcile/load-story.ts';
import { isStatusLabel, isStoryLabel } from '../story/labels.ts';
import { MAX_EPIC_DEPTH } from '../story/links.ts';
import type { Control } from '../story/queue/control.ts';
import { blockOf } from '../story/queue/order.ts';
import { stageOf, waitsForBlockers } from '../story/queue/stage.ts';
import { type IssueSummary, summarizeIssue } from '../story/queue/summary.ts';
import type { WaitReason } from '../story/queue/wait-reason.ts';
import type { StoryFacts } from '../story/status.ts';

/** What keeps a worker from this queued story. Anyone may start one, and the queue may have changed while it waited. */
export async function waitReasonFor(
  context: RepoContext,
  facts: StoryFacts,
  control: Control,
): Promise<WaitReason | undefined> {
  if (control.paused && context.policy.config.backlog.dashboard) return { kind: 'paused' };
  if (!waitsForBlockers(stageOf(facts)) || facts.issue.source) return undefined;
  const summaries = new Map<number, IssueSummary>();
  const paused = new Set<number>();
  for (
    let next: StoryFacts | undefined = facts;
    next && summaries.size <= MAX_EPIC_DEPTH;
    next = await epicOf(context, next)
  ) {
    const { issue } = next;
    summaries.set(issue.number, summarizeIssue(issue, issue.comments.length, context.url));
    if (desiredLabel(next) === 'paused') paused.add(issue.number);
  }
  const found = await lookUp(
    context.github,
    [...summaries.values()].flatMap(({ mentioned }) => mentioned),
  );
  const resolutions = new Map([...found].map(([to, { resolution }]) => [to, resolution]));
  // Finding a cycle takes the whole backlog. A story in one waits here like any other.
  return blockOf({ summaries, resolutions }, facts.issue.number, paused, () => false);
}

/** A parent that has nothing to do with Ralph is no epic, and the queue does not know its blockers. */
async function epicOf(context: RepoContext, { issue }: StoryFacts): Promise<StoryFacts | undefined> {
  const parent = issue.links.parent === undefined ? undefined : await loadStory(context, issue.links.parent);
  const isEpic = parent?.issue.open && parent.issue.labels.some((label) => isStoryLabel(label) || isStatusLabel(label));
  return isEpic ? parent : undefined;
}
