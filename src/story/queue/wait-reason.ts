import type { Link, Reference } from '../links.ts';

/** Why a story's dependencies keep it from starting. All but `blocked` and `epic_held` need a person. */
export type Blockage =
  { kind: 'blocked' | 'epic_held' | 'cycle' | 'missing' | 'dropped'; on: Reference[] } | { kind: 'too_many_blockers' };

/** Why a queued story does not start now. */
export type QueueHold =
  | Blockage
  | { kind: 'paused' }
  | { kind: 'daily_budget'; dailyUsd: number }
  | { kind: 'quota' | 'stumbled'; until: number }
  | { kind: 'open_pulls'; limit: number }
  | { kind: 'runners'; limit: number };

/** `inCycle` says whether a blocker waits, in the end, for the story itself. */
export function blockageOf(blockers: readonly Link[], inCycle: (on: Reference) => boolean): Blockage | undefined {
  const among = (test: (link: Link) => boolean): Reference[] => [...new Set(blockers.filter(test).map(({ to }) => to))];
  const found = [
    { kind: 'missing', on: among(({ fate }) => fate === 'missing') },
    { kind: 'dropped', on: among(({ fate }) => fate === 'dropped') },
    { kind: 'cycle', on: among(({ to, fate }) => fate === 'open' && inCycle(to)) },
    { kind: 'blocked', on: among(({ fate }) => fate === 'open') },
  ] satisfies Blockage[];
  return found.find(({ on }) => on.length > 0);
}

export function needsPerson(hold: QueueHold | undefined): boolean {
  return ['cycle', 'missing', 'dropped', 'too_many_blockers'].includes(hold?.kind ?? '');
}

/** These change with every story that ends, so the status comment leaves them to `/ralph status` and the dashboard. */
export function isPassing({ kind }: QueueHold): boolean {
  return kind === 'runners' || kind === 'open_pulls';
}
