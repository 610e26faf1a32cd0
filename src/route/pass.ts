import type { RepoFacts } from '../reconcile/context.ts';
import { isStoryLabel, type LabelChange, statusLabel } from '../story/labels.ts';
import { referenceTo } from '../story/links.ts';
import type { BaseHealth } from '../story/queue/base-health.ts';
import { baseHealthOf } from '../story/queue/base-health.ts';
import type { CacheEntry } from '../story/queue/cache.ts';
import type { BacklogJob } from '../story/queue/control.ts';
import { orderQueue, type QueueItem, withAncestors } from '../story/queue/order.ts';
import { type Stage, stageOf } from '../story/queue/stage.ts';
import { type IssueSummary, summarizeIssue } from '../story/queue/summary.ts';
import { TRIAGE_AT, TRIAGE_BATCH } from '../story/queue/triage.ts';
import { needsPerson } from '../story/queue/wait-reason.ts';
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
  /** Read only when several stories would each run the gates on the base. */
  isBaseCiRed?: boolean;
  /** The messages of the base's latest commits that undo something. Only a sweep reads them. */
  reverts?: string[];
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
    // A worker that was started for the dashboard is the one that its slot waits for.
    ...(story !== target && { focus: story }),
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

/** Has a story read again in this pass, since something that it depends on has changed. */
export function forget({ loaded, tried, listing }: Pass, story: number): void {
  loaded.delete(story);
  tried.delete(story);
  listing.outdated.add(story);
}

export interface Queue {
  /** The queued stories, in order. */
  items: readonly QueueItem[];
  entries: ReadonlyMap<number, CacheEntry>;
  loaded: ReadonlyMap<number, StoryFacts>;
  base: BaseHealth;
  /** The stories that wait for triage to look at them. */
  toTriage: BacklogJob['triage'];
  /** The number under which a job on the whole backlog takes a slot. */
  dashboard: number | undefined;
}

export function queueOf(
  repo: RepoFacts,
  { listing, dashboard, loaded, gone, errors, isBaseCiRed = false }: Pass,
): Queue {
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
  const { priority_labels: priorityLabels, stack_depth: maxDepth } = repo.policy.config.backlog;
  const stacking = { maxDepth, depthOf: (story: number) => entries.get(story)?.work?.depth };
  const items = orderQueue(listing, queued, { priorityLabels, paused, stacking });
  return {
    items,
    entries,
    loaded,
    base: baseHealthOf(entries, repo.base.commit, isBaseCiRed),
    toTriage: toTriage(repo, { listing, dashboard }, items),
    dashboard: dashboard.listed?.number,
  };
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

/** The next batch for triage. Empty unless someone has asked for one, or enough stories wait. */
function toTriage(
  { policy }: RepoFacts,
  { listing, dashboard }: Pick<Pass, 'listing' | 'dashboard'>,
  items: readonly QueueItem[],
): BacklogJob['triage'] {
  const { triaged, backlogJob } = listing.control;
  const isAsked = dashboard.unanswered.some(({ command }) => command?.kind === 'triage');
  const isRetried = (story: number): boolean =>
    Boolean(triaged[story]?.failed && (isAsked || backlogJob?.triage.some((one) => one.story === story)));
  const waiting = items.flatMap(({ story, stage, block }) => {
    const text = listing.summaries.get(story)?.text;
    const isNew =
      stage === 'new' && !listing.states.has(story) && !(story in listing.control.slots) && !needsPerson(block);
    return isNew && text !== undefined && (triaged[story]?.text !== text || isRetried(story)) ? { story, text } : [];
  });
  const isUnderWay = Boolean(backlogJob?.triage.length);
  const { triage, dashboard: hasDashboard } = policy.config.backlog;
  return hasDashboard && (isAsked || isUnderWay || (triage && waiting.length >= TRIAGE_AT))
    ? waiting.slice(0, TRIAGE_BATCH)
    : [];
}
