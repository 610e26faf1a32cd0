import type { Link, Reference } from '../links.ts';

/** Why a story's dependencies keep it from starting. All but `blocked` and `epic_held` need a person. */
export type DependencyBlock =
  /** `stacks`: stacking is on, so it may start before they are merged. */
  | { kind: 'blocked' | 'epic_held' | 'cycle' | 'missing' | 'dropped'; on: Reference[]; stacks?: true }
  | { kind: 'too_many_blockers' };

/** Why a queued story does not start now. */
export type WaitReason =
  | DependencyBlock
  | { kind: 'paused' | 'triage' }
  /** `turn`: that story is merged first. `same_files`: it is at work on files that this one will touch. */
  | { kind: 'turn' | 'same_files'; story: number }
  /** `red_base`: that story has found that a gate fails on the base. `base_check`: it is finding out. */
  | { kind: 'red_base' | 'base_check'; story: number }
  | { kind: 'daily_budget'; dailyUsd: number }
  | { kind: 'quota' | 'start_failed'; until: number }
  | { kind: 'open_pulls'; limit: number }
  | { kind: 'runners'; limit: number };

/** `inCycle` says whether a blocker waits, in the end, for the story itself. */
export function dependencyBlockOf(
  blockers: readonly Link[],
  inCycle: (on: Reference) => boolean,
): Extract<DependencyBlock, { on: unknown }> | undefined {
  const among = (test: (link: Link) => boolean): Reference[] => [...new Set(blockers.filter(test).map(({ to }) => to))];
  const found = [
    { kind: 'missing', on: among(({ resolution }) => resolution === 'missing') },
    { kind: 'dropped', on: among(({ resolution }) => resolution === 'dropped') },
    { kind: 'cycle', on: among(({ to, resolution }) => resolution === 'open' && inCycle(to)) },
    { kind: 'blocked', on: among(({ resolution }) => resolution === 'open') },
  ] satisfies DependencyBlock[];
  return found.find(({ on }) => on.length > 0);
}

export function needsPerson(reason: WaitReason | undefined): boolean {
  return ['cycle', 'missing', 'dropped', 'too_many_blockers'].includes(reason?.kind ?? '');
}

/** These change with every story that ends, so the status comment leaves them to `/ralph status` and the dashboard. */
export function isTransient({ kind }: WaitReason): boolean {
  return ['runners', 'open_pulls', 'triage', 'turn', 'same_files', 'base_check'].includes(kind);
}
