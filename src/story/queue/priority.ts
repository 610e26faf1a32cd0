/** The index is the priority: lower comes first. */
export const PRIORITY_WORDS = [
  ['critical', 'urgent', 'blocker', 'highest'],
  ['high', 'must', 'musthave'],
  ['medium', 'med', 'normal', 'should', 'shouldhave'],
  ['low', 'could', 'couldhave', 'nicetohave'],
  ['lowest', 'trivial'],
];

/** Between medium and low. */
const UNSTATED = 2.5;

/**
 * The highest priority that these labels state. `ranked` is the user's own list, highest first, in which `*` stands for
 * stories with none of them.
 */
export function priorityOf(labels: readonly string[], ranked: readonly string[] | undefined): number | undefined {
  const own = ranked?.map((label) => label.toLowerCase());
  const ranks = labels.map((label) => (own ? own.indexOf(label.toLowerCase()) : usualRank(label)));
  return ranks.some((rank) => rank >= 0) ? Math.min(...ranks.filter((rank) => rank >= 0)) : undefined;
}

export function unstatedPriority(ranked: readonly string[] | undefined): number {
  if (!ranked) return UNSTATED;
  return ranked.includes('*') ? ranked.indexOf('*') : ranked.length;
}

/** `P1`, `priority: high`, `priority/p1`, `prio-1`, `high priority`, `P1-high`, `critical`. Otherwise -1. */
function usualRank(label: string): number {
  const words: string[] = label.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const rest = words.filter((word) => !/^(priority|prio|pri|p)$/.test(word));
  const named = rest.length < words.length;
  const digit = (named ? /^p?(\d)$/ : /^p(\d)$/).exec(rest[0] ?? '')?.[1];
  if (digit !== undefined) return Number(digit);
  // Alone, "high" or "low" may be about effort or risk.
  if (!named) return rest.length === 1 && /^(critical|urgent)$/.test(rest.join()) ? 0 : -1;
  return PRIORITY_WORDS.findIndex((level) => level.includes(rest.join('')) || level.includes(rest[0] ?? ''));
}
