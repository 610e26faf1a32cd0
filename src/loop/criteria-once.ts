/** Criteria of fewer characters than this cost little twice, and read better in their place. */
const REPEATED_AT_MOST = 1500;
/** A line and those that are indented under it, up to the next box. */
const ITEM = /^.*(?:\n[ \t]+(?![-*+] \[[ xX]\])\S.*)*/gm;
const ITEM_WITH_BOXES = /^.*(?:\n[ \t]+\S.*)*/gm;

/** A task's text for a prompt that lists its criteria. Where those are long, it only says where each stood. */
export function withoutCriteria(body: string, criteria: readonly string[]): string {
  if (criteria.join('').length <= REPEATED_AT_MOST) return body;
  const numbers = new Map(criteria.map((criterion, i) => [bare(criterion), i + 1]));
  const point = (item: string): string => (numbers.has(bare(item)) ? `[criterion ${numbers.get(bare(item))}]` : item);
  return body
    .replace(ITEM_WITH_BOXES, point)
    .replace(ITEM, point)
    .replace(/^\[criterion (\d+)\](?:\n+\[criterion (\d+)\])+/gm, '[criteria $1 to $2]');
}

/** Without its bullet, its box, or the edges and the number of a table's row. */
function bare(item: string): string {
  return item
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^(?:[-*+]|\d+[.)]) (?:\[[ xX]\] )?|^\| ?(?:\d+ ?\| ?)?| ?\|$/g, '');
}
