import {
  type Fate,
  type Link,
  MAX_BLOCKERS,
  MAX_EPIC_DEPTH,
  passedDown,
  type Reference,
  referenceTo,
} from '../links.ts';
import { groupsOf } from './graph.ts';
import { priorityOf, unstatedPriority } from './priority.ts';
import type { Stage } from './stage.ts';
import { STAGES, waitsForBlockers } from './stage.ts';
import type { Glance } from './summary.ts';
import { type Blockage, blockageOf } from './wait-reason.ts';

/** Counting stops here, which keeps the time linear in the size of the backlog. */
const UNBLOCKED_COUNTED = 200;

/** The open stories and epics, and what is known of the issues that they name. */
export interface Backlog {
  glances: ReadonlyMap<number, Glance>;
  /** These override what the glances say. */
  fates: ReadonlyMap<Reference, Fate>;
}

export interface Place {
  story: number;
  stage: Stage;
  blockage: Blockage | undefined;
}

export interface Ordering {
  priorityLabels: readonly string[] | undefined;
  /** The stories that people have paused or stopped. */
  held: ReadonlySet<number>;
}

/** The queued stories in the order in which they start, the blocked ones last. */
export function lineUp(
  backlog: Backlog,
  queued: ReadonlyMap<number, Stage>,
  { priorityLabels, held }: Ordering,
): Place[] {
  const needs = needsOf(backlog);
  const group = groupsOf(needs);
  const neededBy = new Map<Reference, Reference[]>([...needs.keys()].map((story) => [story, []]));
  for (const [story, others] of needs) for (const other of others) neededBy.get(other)?.push(story);

  const places = [...queued].map(([story, stage]) => {
    const self = referenceTo(story);
    const line = lineOf(backlog, story);
    const blocked = (): Blockage | undefined => {
      if (line.some(({ mentioned }) => mentioned.length > MAX_BLOCKERS)) return { kind: 'too_many_blockers' };
      const epic = line.slice(1).find(({ number }) => held.has(number));
      if (epic) return { kind: 'epic_held', on: [referenceTo(epic.number)] };
      return blockageOf(blockersOf(backlog, story), (on) => group.get(on) === group.get(self));
    };
    const blockage = waitsForBlockers(stage) ? blocked() : undefined;
    const stated = line.map(({ labels }) => priorityOf(labels, priorityLabels)).find((rank) => rank !== undefined);
    const priority = stated ?? unstatedPriority(priorityLabels);
    const rank = [
      blockage ? 1 : 0,
      STAGES.indexOf(stage),
      priority,
      blockage ? 0 : -reach(backlog, neededBy, self),
      story,
    ];
    return { place: { story, stage, blockage }, rank };
  });
  const compare = (a: number[], b: number[]): number => a.map((value, i) => value - (b[i] ?? 0)).find(Boolean) ?? 0;
  return places.sort((a, b) => compare(a.rank, b.rank)).map(({ place }) => place);
}

/** For each story, the open issues that it waits for: its blockers and, for an epic, its sub-issues. */
export function needsOf(backlog: Backlog): Map<Reference, Reference[]> {
  return new Map(
    [...backlog.glances.values()].map((glance) => {
      const open = [...blockersOf(backlog, glance.number), ...childrenOf(backlog, glance)].filter(
        ({ fate }) => fate === 'open',
      );
      return [referenceTo(glance.number), [...new Set(open.map(({ to }) => to))]];
    }),
  );
}

export function childrenOf({ fates }: Backlog, { links }: Glance): Link[] {
  return links.children.map(({ to, fate }) => ({ to, fate: fates.get(to) ?? fate }));
}

/** A story, and then the epics above it. */
export function lineOf({ glances }: Backlog, story: number): Glance[] {
  const line: Glance[] = [];
  for (let next = glances.get(story); next && line.length <= MAX_EPIC_DEPTH; next = glances.get(next.links.parent ?? 0))
    line.push(next);
  return line;
}

function blockersOf(backlog: Backlog, story: number): Link[] {
  return lineOf(backlog, story).flatMap(({ number, links, mentioned }) => {
    const named = [...links.blockers, ...mentioned.map((to): Link => ({ to, fate: 'open' }))];
    const blockers = named.map(({ to, fate }) => ({ to, fate: backlog.fates.get(to) ?? fate }));
    return number === story ? blockers : passedDown(blockers, links);
  });
}

/** How many stories wait for this one, directly or not. An epic is no work of its own. */
function reach({ glances }: Backlog, neededBy: ReadonlyMap<Reference, Reference[]>, start: Reference): number {
  const found = new Set([start]);
  for (const story of found) {
    for (const next of neededBy.get(story)?.slice(0, UNBLOCKED_COUNTED) ?? []) found.add(next);
    if (found.size > UNBLOCKED_COUNTED) return UNBLOCKED_COUNTED;
  }
  return [...found].filter((story) => glances.get(Number(story.slice(1)))?.links.children.length === 0).length;
}
