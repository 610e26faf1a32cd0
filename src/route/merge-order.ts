import type { MergeApproval } from '../story/pull-request/merge-approval.ts';
import type { Control } from '../story/queue/control.ts';
import type { Queue } from './pass.ts';

// Whose turn it is to take in the base, and to be merged.

/** Each merge puts every other branch behind again, so only the next to be merged takes in the base. */
export function landsBefore(
  control: Control,
  { entries, items }: Queue,
  story: number,
  starting: readonly number[],
): number | undefined {
  const updating = items.find((item) => item.stage === 'land' && starting.includes(item.story))?.story;
  const updated = [...entries].find(([other, { landing }]) => other !== story && landing === 'updated')?.[0];
  const isRanked = control.merges[story]?.rank !== undefined;
  // In a merge plan, one that is further back waits for this one in turn.
  return (
    mergedBefore(control, entries, story) ??
    updating ??
    (isRanked && control.merges[updated ?? 0]?.rank !== undefined ? undefined : updated)
  );
}

/** The story that is ahead of this one in a merge plan that a writer has approved, and is still on its way in. */
export function mergedBefore({ merges }: Control, entries: Queue['entries'], story: number): number | undefined {
  const own = merges[story];
  const isAhead = (other: MergeApproval | undefined): boolean =>
    own?.rank !== undefined && other?.rank !== undefined && other.comment === own.comment && other.rank < own.rank;
  return [...entries].find(([other, { landing }]) => landing && isAhead(merges[other]))?.[0];
}
