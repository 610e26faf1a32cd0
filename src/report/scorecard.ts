import type { ScoreGroup } from '../story/queue/scores.ts';
import { SCORES_KEPT } from '../story/queue/scores.ts';
import { dollars, duration } from './format.ts';

export const SCORECARD_HEADER = [
  '',
  'Stories',
  'Merge rate',
  'Merged untouched',
  'Reverted',
  'Cost a merge',
  'Label to ready',
];

/** Plain text. A backend or preset that stands for all the stories is named, and not repeated. */
export function scorecardRows(groups: readonly ScoreGroup[]): string[][] {
  const [all, ...others] = groups;
  const sole = others.filter(({ stories }) => stories === all?.stories);
  const names = sole.length > 0 ? ` (${sole.map(({ name }) => name).join(', ')})` : '';
  return groups
    .filter((group) => !sole.includes(group))
    .map(({ by, name, stories, merged, mergeRate, mergedUntouched, reverted, usdPerMerged, medianSecondsToReady }) => [
      by === 'all' ? `All${names}` : `${by} ${name}`,
      `${stories}${stories >= SCORES_KEPT ? ' (the latest)' : ''}`,
      mergeRate === null ? '-' : `${Math.round(mergeRate * 100)}%`,
      `${mergedUntouched} of ${merged}`,
      String(reverted),
      costOfMerge(usdPerMerged, merged),
      medianSecondsToReady === null ? '-' : duration(medianSecondsToReady),
    ]);
}

function costOfMerge(usd: number | null, merged: number): string {
  if (usd !== null) return dollars(usd);
  return merged > 0 ? 'unknown' : '-';
}
