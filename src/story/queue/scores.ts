import * as z from 'zod';

// What became of each story of the last 30 days. It is kept in the control ref, and so outlives the story's own state.

export const SCORE_DAYS = 30;
export const SCORES_KEPT = 1000;
const DAY_MS = 24 * 3600_000;

export const scoreSchema = z.object({
  /** When it ended, or else when its last loop did. */
  at: z.number(),
  backend: z.string(),
  preset: z.string(),
  /** `untouched`: merged with no commit of a person's. */
  end: z.enum(['open', 'closed', 'merged', 'untouched']),
  /** Null when the cost is not known in full. */
  usd: z.number().nullable(),
  /** From the label until its CI was first seen green. */
  readySeconds: z.number().optional(),
  /** Of a merged story: its pull request, and the start of the commit that merged it. */
  pull: z.number().optional(),
  commit: z.string().optional(),
  reverted: z.boolean().optional(),
});
export type Score = z.infer<typeof scoreSchema>;
/** By story number. */
export type Scores = Readonly<Record<string, Score>>;

export interface ScoreTotals {
  stories: number;
  merged: number;
  /** Of the stories that have ended. */
  mergeRate: number | null;
  mergedUntouched: number;
  reverted: number;
  /** All that the stories cost, unmerged ones included. Null when some of that is unknown. */
  usdPerMerged: number | null;
  medianSecondsToReady: number | null;
}

export type ScoreGroup = { by: 'all' | 'backend' | 'preset'; name: string } & ScoreTotals;

export function recentScores(scores: Scores, now: number): Scores {
  const recent = Object.entries(scores).filter(([, { at }]) => now - at < SCORE_DAYS * DAY_MS);
  return Object.fromEntries(recent.sort(([, a], [, b]) => a.at - b.at).slice(-SCORES_KEPT));
}

/** `messages` are those of commits on the base branch. GitHub's revert names the pull request, and git's the commit. */
export function withReverts(scores: Scores, messages: readonly string[]): Scores {
  const isReverted = ({ pull, commit }: Score): boolean => {
    const signs = new RegExp(
      `^Revert "(?!Revert ).*\\(#${pull}\\)"|^Reverts [\\w.-]*/?[\\w.-]*#${pull}\\b|/revert-${pull}-|This reverts commit ${commit}`,
      'm',
    );
    return pull !== undefined && messages.some((message) => signs.test(message));
  };
  return Object.fromEntries(
    Object.entries(scores).map(([story, score]) => [story, isReverted(score) ? { ...score, reverted: true } : score]),
  );
}

/** All stories first, then each backend and each preset. Empty when there are none. */
export function scorecardOf(scores: Scores, now: number): ScoreGroup[] {
  const all = Object.values(recentScores(scores, now));
  const groups = (by: 'backend' | 'preset'): ScoreGroup[] =>
    [...new Set(all.map((score) => score[by]))]
      .sort()
      .map((name) => ({ by, name, ...totalsOf(all.filter((score) => score[by] === name)) }));
  return all.length > 0 ? [{ by: 'all', name: '', ...totalsOf(all) }, ...groups('backend'), ...groups('preset')] : [];
}

function totalsOf(scores: readonly Score[]): ScoreTotals {
  const count = (...ends: Score['end'][]): number => scores.filter(({ end }) => ends.includes(end)).length;
  const [merged, ended] = [count('merged', 'untouched'), scores.length - count('open')];
  const isPriced = scores.every(({ usd }) => usd !== null);
  const times = scores.flatMap(({ readySeconds }) => readySeconds ?? []).sort((a, b) => a - b);
  const [low, high] = [times[Math.floor((times.length - 1) / 2)], times[Math.floor(times.length / 2)]];
  return {
    stories: scores.length,
    merged,
    mergeRate: ended > 0 ? merged / ended : null,
    mergedUntouched: count('untouched'),
    reverted: scores.filter(({ reverted }) => reverted).length,
    usdPerMerged: merged > 0 && isPriced ? scores.reduce((sum, { usd }) => sum + (usd ?? 0), 0) / merged : null,
    medianSecondsToReady: low === undefined || high === undefined ? null : (low + high) / 2,
  };
}
