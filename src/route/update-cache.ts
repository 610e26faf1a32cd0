import type { RepoFacts } from '../reconcile/context.ts';
import { desiredLabel } from '../reconcile/issue-changes.ts';
import { messagesToAcknowledge } from '../reconcile/posts.ts';
import { describeStatus } from '../report/issue/status.ts';
import { isStatusLabel, isStoryLabel } from '../story/labels.ts';
import { OUTCOMES_KEPT, type StoryOutcome } from '../story/queue/cache.ts';
import type { Control } from '../story/queue/control.ts';
import { withAncestors } from '../story/queue/order.ts';
import { computeStatus, currentPull, type StoryFacts } from '../story/status.ts';
import { cacheEntryFor } from './cache-entries.ts';
import type { BacklogListing } from './list-stories.ts';
import type { Pass, Queue } from './pass.ts';

/** The index and the latest outcomes to store, and every open story's entry as it is now. */
export function updateCache(
  repo: RepoFacts,
  { listing, gone }: Pass,
  { before, queue, stories, shown }: { before: Control; queue: Queue; stories: StoryFacts[]; shown: StoryFacts[] },
): Pick<Control, 'index' | 'outcomes'> & Pick<Queue, 'entries'> {
  const entries = new Map(queue.entries);
  const index = { ...before.index };
  let { outcomes } = before;
  for (const story of gone) delete index[story];
  for (const facts of stories) {
    const story = facts.issue.number;
    const entry = cacheEntryFor(repo, listing, facts);
    if (isOpenStory(listing, facts)) {
      entries.set(story, entry);
      index[story] = shown.includes(facts) ? entry : { ...entry, seen: null, shown: !needsFirstComment(facts) };
      continue;
    }
    entries.delete(story);
    if (!shown.includes(facts)) continue;
    const wasListed = story in before.index || facts.issue.labels.some(isStatusLabel);
    const outcome = wasListed ? outcomeOf(repo, facts) : undefined;
    if (outcome) outcomes = [outcome, ...outcomes.filter((other) => other.story !== story)].slice(0, OUTCOMES_KEPT);
    delete index[story];
  }
  return { index, outcomes, entries };
}

/** A story that has only been labelled, and that Ralph has not yet said anything on. */
export function needsFirstComment(facts: StoryFacts): boolean {
  return !facts.record && !facts.issue.comments.some(({ own }) => own) && messagesToAcknowledge(facts).length === 0;
}

/** Whether the next listing of the backlog has it. */
function isOpenStory(listing: BacklogListing, facts: StoryFacts): boolean {
  const { issue } = facts;
  const labelled = withAncestors(listing, issue.number).some(({ labels }) => labels.some(isStoryLabel));
  return desiredLabel(facts) !== undefined || (issue.open && labelled);
}

function outcomeOf(repo: RepoFacts, facts: StoryFacts): StoryOutcome | undefined {
  const { issue, record } = facts;
  const status = computeStatus(facts);
  if (!record && status.kind !== 'epic') return undefined;
  const spend = record?.progress.spend;
  return {
    story: issue.number,
    title: issue.title.slice(0, 200),
    state: status.kind === 'merged' ? 'merged' : describeStatus(status, facts, repo.url).state,
    pull: currentPull(facts)?.number ?? null,
    costUsd: !spend || (spend.unpriced > 0 && spend.costUsd === 0) ? null : spend.costUsd,
    at: facts.now,
  };
}
