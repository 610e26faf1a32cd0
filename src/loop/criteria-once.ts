/** Criteria of fewer characters than this cost little twice, and read better in their place. */
const REPEATED_AT_MOST = 1500;
/** It is taken whole, so that no line of a code sample passes for a criterion. */
const CODE_BLOCK = /^(`{3,}(?!`)|~{3,}(?!~))[\s\S]*?^\1/.source;
/** A line and those that are indented under it. */
const ITEM_WITH_BOXES = new RegExp(String.raw`${CODE_BLOCK}|^.*(?:\n[ \t]+\S.*)*`, 'gm');
/** The same, up to the next box. */
const ITEM = new RegExp(String.raw`${CODE_BLOCK}|^.*(?:\n[ \t]+(?![-*+] \[[ xX]\])\S.*)*`, 'gm');
const POINTERS_IN_A_ROW = /^\[criterion \d+\](?:\n+\[criterion \d+\])+/gm;

/** A task's text for a prompt that lists its criteria. Where those are long, it only says where each stood. */
export function withoutCriteria(body: string, criteria: readonly string[]): string {
  if (criteria.join('').length <= REPEATED_AT_MOST) return body;
  const numbers = new Map(criteria.map((criterion, i) => [bare(criterion), i + 1]));
  const point = (item: string): string => (numbers.has(bare(item)) ? `[criterion ${numbers.get(bare(item))}]` : item);
  return body.replace(ITEM_WITH_BOXES, point).replace(ITEM, point).replace(POINTERS_IN_A_ROW, asRange);
}

/** Criteria of the same words share a number, so neighbours may not be consecutive. */
function asRange(pointers: string): string {
  const [first = 0, ...rest] = pointers.match(/\d+/g)?.map(Number) ?? [];
  const isConsecutive = rest.every((number, i) => number === first + i + 1);
  return isConsecutive ? `[criteria ${first} to ${rest.at(-1)}]` : pointers;
}

/** Without its bullet, its box, or the edges and the number of a table's row. */
function bare(item: string): string {
  return item
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^(?:[-*+]|\d+[.)]) (?:\[[ xX]\] )?|^\| ?(?:\d+ ?\| ?)?| ?\|$/g, '');
}
