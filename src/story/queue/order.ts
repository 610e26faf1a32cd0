import {
  type IssueResolution,
  inheritedBlockers,
  type Link,
  MAX_BLOCKERS,
  MAX_EPIC_DEPTH,
  type Reference,
  referenceTo,
} from '../links.ts';
import { groupsOf } from './graph.ts';
import { priorityOf, unstatedPriority } from './priority.ts';
import { STAGES, type Stage, waitsForBlockers } from './stage.ts';
import type { IssueSummary } from './summary.ts';
import { type DependencyBlock, dependencyBlockOf } from './wait-reason.ts';

/** Counting stops here, which keeps the time linear in the size of the backlog. */
const UNBLOCKED_COUNTED = 200;

/** The open stories and epics, and what is known of the issues that they name. */
export interface Backlog {
  summaries: ReadonlyMap<number, IssueSummary>;
  /** These override what the summaries say. */
  resolutions: ReadonlyMap<Reference, IssueResolution>;
}

export interface QueueItem {
  story: number;
  stage: Stage;
  block: DependencyBlock | undefined;
}

export interface Ordering {
  priorityLabels: readonly string[] | undefined;
  /** The stories that people have paused or stopped. */
  paused: ReadonlySet<number>;
}

/** The queued stories in the order in which they start, the blocked ones last. */
export function orderQueue(
  backlog: Backlog,
  queued: ReadonlyMap<number, Stage>,
  { priorityLabels, paused }: Ordering,
): QueueItem[] {
  const needs = needsOf(backlog);
  const group = groupsOf(needs);
  const neededBy = new Map<Reference, Reference[]>([...needs.keys()].map((story) => [story, []]));
  for (const [story, others] of needs) for (const other of others) neededBy.get(other)?.push(story);

  const items = [...queued].map(([story, stage]) => {
    const self = referenceTo(story);
    const ancestry = withAncestors(backlog, story);
    const inCycle = (on: Reference): boolean => group.get(on) === group.get(self);
    const block = waitsForBlockers(stage) ? blockOf(backlog, story, paused, inCycle) : undefined;
    const stated = ancestry.map(({ labels }) => priorityOf(labels, priorityLabels)).find((rank) => rank !== undefined);
    const priority = stated ?? unstatedPriority(priorityLabels);
    const rank = [block ? 1 : 0, STAGES.indexOf(stage), priority, block ? 0 : -reach(backlog, neededBy, self), story];
    return { item: { story, stage, block }, rank };
  });
  const compare = (a: number[], b: number[]): number => a.map((value, i) => value - (b[i] ?? 0)).find(Boolean) ?? 0;
  return items.sort((a, b) => compare(a.rank, b.rank)).map(({ item }) => item);
}

/** What keeps a story from starting, going by its own blockers and by the epics above it. */
export function blockOf(
  backlog: Backlog,
  story: number,
  paused: ReadonlySet<number>,
  inCycle: (on: Reference) => boolean,
): DependencyBlock | undefined {
  const ancestry = withAncestors(backlog, story);
  if (ancestry.some(({ mentioned }) => mentioned.length > MAX_BLOCKERS)) return { kind: 'too_many_blockers' };
  const epic = ancestry.slice(1).find(({ number }) => paused.has(number));
  return epic
    ? { kind: 'epic_held', on: [referenceTo(epic.number)] }
    : dependencyBlockOf(blockersOf(backlog, story), inCycle);
}

/** For each story, the open issues that it waits for: its blockers and, for an epic, its sub-issues. */
export function needsOf(backlog: Backlog): Map<Reference, Reference[]> {
  return new Map(
    [...backlog.summaries.values()].map((summary) => {
      const open = [...blockersOf(backlog, summary.number), ...childrenOf(backlog, summary)].filter(
        ({ resolution }) => resolution === 'open',
      );
      return [referenceTo(summary.number), [...new Set(open.map(({ to }) => to))]];
    }),
  );
}

export function childrenOf({ resolutions }: Backlog, { links }: IssueSummary): Link[] {
  return links.children.map(({ to, resolution }) => ({ to, resolution: resolutions.get(to) ?? resolution }));
}

/** A story, and then the epics above it. */
export function withAncestors({ summaries }: Backlog, story: number): IssueSummary[] {
  const ancestry: IssueSummary[] = [];
  for (
    let next = summaries.get(story);
    next && ancestry.length <= MAX_EPIC_DEPTH;
    next = summaries.get(next.links.parent ?? 0)
  )
    ancestry.push(next);
  return ancestry;
}

function blockersOf(backlog: Backlog, story: number): Link[] {
  return withAncestors(backlog, story).flatMap(({ number, links, mentioned }) => {
    const named = [...links.blockers, ...mentioned.map((to): Link => ({ to, resolution: 'open' }))];
    const blockers = named.map(({ to, resolution }) => ({ to, resolution: backlog.resolutions.get(to) ?? resolution }));
    return number === story ? blockers : inheritedBlockers(blockers, links);
  });
}

/** How many stories wait for this one, directly or not. An epic is no work of its own. */
function reach({ summaries }: Backlog, neededBy: ReadonlyMap<Reference, Reference[]>, start: Reference): number {
  const found = new Set([start]);
  for (const story of found) {
    for (const next of neededBy.get(story)?.slice(0, UNBLOCKED_COUNTED) ?? []) found.add(next);
    if (found.size > UNBLOCKED_COUNTED) return UNBLOCKED_COUNTED;
  }
  return [...found].filter((story) => summaries.get(Number(story.slice(1)))?.links.children.length === 0).length;
}
