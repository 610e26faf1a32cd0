import { recordsToCount } from '../reconcile/claims.ts';
import type { RepoFacts } from '../reconcile/context.ts';
import { statusLabel } from '../story/labels.ts';
import type { Control } from '../story/queue/control.ts';
import { withRecords } from '../story/queue/daily-budget.ts';
import { needsPerson } from '../story/queue/wait-reason.ts';
import { isAboutToTryBase } from './base-wait.ts';
import { isCurrent, showsStatus, waitKey } from './cache-entries.ts';
import type { Queue } from './pass.ts';
import { isOnlyLabelled, type Pass, queueOf } from './pass.ts';
import type { SlotAllocation } from './slots.ts';
import { allocateSlots, leasedStories } from './slots.ts';

/** Stories that one pass loads. The next pass takes the rest. */
const MAX_LOADED = 100;
/** So many at the front of the queue get a status comment without an event of their own. */
const FRONT = 25;
/** First comments in an hour, after which stories that are not about to start are shown on the dashboard alone. */
const FIRST_COMMENTS_AN_HOUR = 30;

export function mayPostFirstComment({ claims }: Control, now: number): boolean {
  const recent = Object.entries(claims).filter(([name, { at }]) => name.endsWith('/status') && now - at < 3600_000);
  return recent.length < FIRST_COMMENTS_AN_HOUR;
}

/** Who would start if every slot that no worker has taken were free. */
function forecast(repo: RepoFacts, pass: Pass, now: number): SlotAllocation & { queue: Queue; control: Control } {
  const { listing } = pass;
  const queue = queueOf(repo, pass);
  const busy = leasedStories(queue);
  const slots = Object.fromEntries(Object.entries(listing.control.slots).filter(([story]) => busy.has(Number(story))));
  const records = recordsToCount(pass.loaded.values(), now);
  const control = withRecords({ ...listing.control, slots, paused: pass.dashboard.paused }, records, now);
  return { ...allocateSlots(repo, control, queue, busy, now), queue, control };
}

/** Whether several workers would run the gates on a base of which nothing is known. */
export function wouldTryBaseTwice(repo: RepoFacts, pass: Pass, now: number): boolean {
  const { queue, starting } = forecast(repo, pass, now);
  const trying = [...starting, ...leasedStories(queue)].filter((story) => isAboutToTryBase(queue, story));
  return queue.base.kind === 'unknown' && starting.length > 0 && trying.length > 1;
}

/** The stories to load next: those about to start, those that have changed, and those whose display is out of date. */
export function selectStories(repo: RepoFacts, pass: Pass, now: number): number[] {
  const { listing, tried } = pass;
  const { queue, control, starting, waitReasons } = forecast(repo, pass, now);
  const { index } = listing.control;
  const mayPostFirst = mayPostFirstComment(control, now);
  const outdated = queue.items.filter(({ story, block }, position) => {
    const entry = index[story];
    if (position >= FRONT && !needsPerson(block) && entry?.status !== statusLabel('needs-human')) return false;
    if (!entry?.shown) return mayPostFirst;
    return entry.hold !== waitKey(waitReasons.get(story)) || !isCurrent(repo, listing, story, now);
  });

  // Room is kept for those about to start, so that a pile of changed stories cannot hold up the queue.
  const room = tried.size === 0 ? MAX_LOADED - FRONT : MAX_LOADED - tried.size;
  const untried = (stories: number[]): number[] => [...new Set(stories)].filter((story) => !tried.has(story));
  const first = untried(starting);
  if (room <= 0) return tried.size < MAX_LOADED + FRONT ? first : [];
  const others = untried([...changedStories(repo, pass, now), ...outdated.map(({ story }) => story)]);
  return [...new Set([...first, ...others.slice(0, Math.max(0, room - first.length))])];
}

/** The stories to which something has happened, the most urgent first. */
function changedStories(repo: RepoFacts, { listing, target }: Pass, now: number): number[] {
  const { control, summaries, commanded, others, dashboards } = listing;
  const hasChanged = (story: number): boolean => !isCurrent(repo, listing, story, now);
  const indexed = Object.entries(control.index);
  const storyOfPull = new Map(indexed.map(([story, { pull }]) => [pull, Number(story)]));
  // An outsider's command is never acknowledged, and must not have its story loaded on every sweep.
  const withCommands = commanded.filter(({ number, at, edited }) => {
    const story = storyOfPull.get(number) ?? number;
    return edited || hasChanged(story) || at > (control.index[story]?.seen?.writtenAt ?? 0);
  });
  const mayPostFirst = mayPostFirstComment(control, now);
  const changed = [...summaries.values()].filter((summary) => {
    const entry = control.index[summary.number];
    if (control.triaged[summary.number]?.asks) return hasChanged(summary.number);
    if (isOnlyLabelled(listing, summary) && (!entry || entry.stage === 'new')) return false;
    if (entry?.shown === false && !mayPostFirst) return false;
    // What can change unseen waits for a sweep, or for its own event.
    if (target !== undefined && entry?.seen === null && entry.pull === null && showsStatus(summary, entry))
      return entry.status === statusLabel('working');
    return hasChanged(summary.number);
  });
  const stale = changed.map(({ number }) => number);
  const start = now % stale.length;
  return [
    ...(target === undefined ? [] : [target]),
    ...listing.outdated,
    ...Object.keys(control.slots).map(Number).filter(hasChanged),
    ...indexed.map(([story]) => Number(story)).filter((story) => !summaries.has(story)),
    ...others,
    ...stale.filter((story) => control.index[story]?.seen !== null),
    ...withCommands.map(({ number }) => number),
    // Some are loaded on every sweep. They go last, from a start that varies, or they could crowd others out for ever.
    ...stale.slice(start),
    ...stale.slice(0, start),
  ].filter((story) => !dashboards.some(({ number }) => number === story));
}
