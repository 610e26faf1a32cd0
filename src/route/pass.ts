import type { RepoFacts } from '../reconcile/context.ts';
import { isStoryLabel, type LabelChange, statusLabel } from '../story/labels.ts';
import { referenceTo } from '../story/links.ts';
import type { CacheEntry } from '../story/queue/cache.ts';
import { orderQueue, type QueueItem, withAncestors } from '../story/queue/order.ts';
import { type Stage, stageOf } from '../story/queue/stage.ts';
import { type IssueSummary, summarizeIssue } from '../story/queue/summary.ts';
import type { StoryFacts } from '../story/status.ts';
import { cacheEntryFor, showsStatus } from './cache-entries.ts';
import type { DashboardState } from './dashboard.ts';
import type { BacklogListing } from './list-stories.ts';

export interface StoryError {
  story: number;
  error: unknown;
}

/** What one pass has read so far. Most stories are known only by their summary and their cache entry. */
export interface Pass {
  listing: BacklogListing;
  dashboard: DashboardState;
  /** The number that the event names. Undefined for a sweep. */
  target: number | undefined;
  announced?: LabelChange | undefined;
  /** The story that the target led to: an issue and its pull request are one story. */
  focus?: number;
  /** The stories that were loaded in full. */
  loaded: Map<number, StoryFacts>;
  /** The numbers that were asked for, and those among them that turned out to be no issue. */
  tried: Set<number>;
  gone: Set<number>;
  /** The stories whose pull requests the cap on writes leaves to the next pass. */
  postponed: Set<number>;
  /** One story's error does not hold up the rest. */
  errors: StoryError[];
}

export function startPass(listing: BacklogListing, dashboard: DashboardState, story: number | undefined): Pass {
  // A command on the dashboard concerns every story.
  const target = story === dashboard.listed?.number ? undefined : story;
  return {
    listing,
    dashboard,
    target,
    loaded: new Map(),
    tried: new Set(),
    gone: new Set(),
    postponed: new Set(),
    errors: [],
  };
}

/** Takes in a story's latest facts, which outrank the listing. */
export function recordStory({ loaded, listing }: Pass, facts: StoryFacts, url: string): void {
  const { issue } = facts;
  const story = issue.number;
  if (loaded.get(story)?.issue.open && !issue.open) listing.resolutions.set(referenceTo(story), 'completed');
  loaded.set(story, facts);
  if (!issue.open) listing.summaries.delete(story);
  else if (!issue.source && !listing.summaries.has(story) && stageOf(facts))
    listing.summaries.set(story, summarizeIssue(issue, issue.comments.length, url));
}

export interface Queue {
  /** The queued stories, in order. */
  items: readonly QueueItem[];
  entries: ReadonlyMap<number, CacheEntry>;
  loaded: ReadonlyMap<number, StoryFacts>;
}

export function queueOf(repo: RepoFacts, { listing, loaded, gone, errors }: Pass): Queue {
  const entries = new Map<number, CacheEntry>();
  for (const [story, entry] of Object.entries(listing.control.index))
    if (!gone.has(Number(story))) entries.set(Number(story), entry);
  for (const [story, facts] of loaded) entries.set(story, cacheEntryFor(repo, listing, facts));

  const queued = new Map<number, Stage>();
  for (const summary of listing.summaries.values())
    if (!entries.has(summary.number) && isOnlyLabelled(listing, summary)) queued.set(summary.number, 'new');
  for (const [story, { stage }] of entries) if (stage) queued.set(story, stage);
  for (const { story } of errors) queued.delete(story);
  const paused = new Set(
    [...entries].flatMap(([story, { status }]) => (status === statusLabel('paused') ? story : [])),
  );
  const priorityLabels = repo.policy.config.backlog.priority_labels;
  return { items: orderQueue(listing, queued, { priorityLabels, paused }), entries, loaded };
}

/** Whether a summary shows a story that has never been worked on. The rest of its facts matter once it is due. */
export function isOnlyLabelled(listing: BacklogListing, summary: IssueSummary): boolean {
  return (
    !listing.states.has(summary.number) &&
    summary.links.children.length === 0 &&
    [null, statusLabel('queued')].some((status) => showsStatus(summary, { status })) &&
    withAncestors(listing, summary.number).some(({ labels }) => labels.some(isStoryLabel))
  );
}
