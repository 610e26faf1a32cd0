import {
  type IssueResolution,
  inheritedBlockers,
  type Link,
  MAX_BLOCKERS,
  MAX_EPIC_DEPTH,
  numberOf,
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
  /** The open blockers that it would be built on. */
  on: number[];
}

export interface Ordering {
  priorityLabels: readonly string[] | undefined;
  /** The stories that people have paused or stopped. */
  paused: ReadonlySet<number>;
  stacking?: Stacking;
}

export interface Stacking {
  maxDepth: number;
  /** How deep a story stands, if it has work that others may build on. */
  depthOf(story: number): number | undefined;
}

/** The queued stories in the order in which they start, the blocked ones last. */
export function orderQueue(
  backlog: Backlog,
  queued: ReadonlyMap<number, Stage>,
  { priorityLabels, paused, stacking }: Ordering,
): QueueItem[] {
  const needs = needsOf(backlog);
  const group = groupsOf(needs);
  const neededBy = new Map<Reference, Reference[]>([...needs.keys()].map((story) => [story, []]));
  for (const [story, others] of needs) for (const other of others) neededBy.get(other)?.push(story);

  const items = [...queued].map(([story, stage]) => {
    const self = referenceTo(story);
    const ancestry = withAncestors(backlog, story);
    const inCycle = (on: Reference): boolean => group.get(on) === group.get(self);
    const on = stacking ? usableBlockers(backlog, story, stage, stacking) : [];
    const found = waitsForBlockers(stage) ? blockOf(backlog, story, paused, inCycle, on) : undefined;
    const block = found?.kind === 'blocked' && stacking?.maxDepth ? ({ ...found, stacks: true } as const) : found;
    const stated = ancestry.map(({ labels }) => priorityOf(labels, priorityLabels)).find((rank) => rank !== undefined);
    const priority = stated ?? unstatedPriority(priorityLabels);
    const rank = [block ? 1 : 0, STAGES.indexOf(stage), priority, block ? 0 : -reach(backlog, neededBy, self), story];
    return { item: { story, stage, block, on }, rank };
  });
  const compare = (a: number[], b: number[]): number => a.map((value, i) => value - (b[i] ?? 0)).find(Boolean) ?? 0;
  return items.sort((a, b) => compare(a.rank, b.rank)).map(({ item }) => item);
}

/** The open blockers that a story can be built on. One that is in a stack already follows it, however deep. */
export function usableBlockers(
  backlog: Backlog,
  story: number,
  stage: Stage,
  { maxDepth, depthOf }: Stacking,
): number[] {
  const limit = stage === 'follow' || stage === 'pull' ? Number.POSITIVE_INFINITY : maxDepth;
  return openBlockersOf(backlog, story).filter((blocker) => (depthOf(blocker) ?? limit) < limit);
}

/** Those in this repository. */
export function openBlockersOf(backlog: Backlog, story: number): number[] {
  const open = blockersOf(backlog, story).filter(({ resolution }) => resolution === 'open');
  return [...new Set(open.flatMap(({ to }) => numberOf(to) ?? []))];
}

/** What keeps a story from starting, going by its own blockers and by the epics above it. */
export function blockOf(
  backlog: Backlog,
  story: number,
  paused: ReadonlySet<number>,
  inCycle: (on: Reference) => boolean,
  usable: readonly number[] = [],
): DependencyBlock | undefined {
  const ancestry = withAncestors(backlog, story);
  if (ancestry.some(({ mentioned }) => mentioned.length > MAX_BLOCKERS)) return { kind: 'too_many_blockers' };
  const epic = ancestry.slice(1).find(({ number }) => paused.has(number));
  return epic
    ? { kind: 'epic_held', on: [referenceTo(epic.number)] }
    : dependencyBlockOf(
        blockersOf(backlog, story).filter(({ to }) => !usable.includes(numberOf(to) ?? 0)),
        inCycle,
      );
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
