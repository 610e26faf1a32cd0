// What a step of a plan says that it depends on.

const MAX_CHARACTERS = 1000;

/** The words that open such a line, and the rest of it. */
const LINE = /^([ \t]*)([-*+] +|#{1,6} +)?\**(depends on|dependencies|blocked by)\b([:* \t]{0,9})(.*)$/gim;
const ITEM = /^([ \t]*)(?:[-*+]|\d+[.)]) +(.*)$/;
const NONE = /^(?:(?:none|no|nothing|n\/a)(?![\w-])|[-–—]$)/i;
const NUMBER = String.raw`#?\d{1,4}(?!\w|\.\d)`;
/** Such as `1, 2`, `#3` or `steps 1-3 and 5`. A bare number counts only at the start. */
const RUN = String.raw`(?:^|\bsteps?:? ?|(?=#))${NUMBER}(?:(?:[ ,;&+/–-]|and|to|through)+(?:steps? ?)?${NUMBER})*`;
const RUNS = new RegExp(RUN, 'gi');
const ONLY_STEPS = new RegExp(`^${RUN}$`, 'i');

/**
 * The steps that a step's text names, undefined if it has no such line, and the text without those lines.
 * `unread` is a line that announces dependencies and cannot be read as steps.
 */
export function readDependencies(body: string): { steps: number[] | undefined; rest: string } | { unread: string } {
  const prose = body.replace(/^[ \t]*(```|~~~)[\s\S]*?^[ \t]*\1/gm, (code) => '.'.repeat(code.length));
  const lines = [...prose.matchAll(LINE)].map((match) => {
    const [line, indent = '', marker = '', words = '', gap = '', said = ''] = match;
    const end = match.index + line.length;
    // A list under a line that is itself an item has to be indented further.
    const list = said === '' ? listAt(prose.slice(end), /^[-*+]/.test(marker) ? indent.length + 1 : 0) : undefined;
    const named = (list?.items ?? [said]).map(stepsIn);
    const vague = words.toLowerCase() === 'dependencies';
    const announces = gap.includes(':');
    const sentence = vague && !announces && !list && !/^(steps?\b|#?\d|none\b)/i.test(said);
    const reads = !sentence && named.length > 0 && named.every((steps) => steps !== undefined);
    const steps = reads ? named.flat() : undefined;
    return { line, from: match.index, to: end + (list?.length ?? 0), steps, vague, announces };
  });
  const read = lines.filter(({ steps }) => steps);
  // Beside a line that names the steps, "Dependencies:" is about packages.
  const unread = lines.find(({ steps, announces, vague }) => !steps && announces && !(vague && read.length > 0));
  if (unread) return { unread: unread.line.trim() };
  return {
    steps: read.length > 0 ? [...new Set(read.flatMap(({ steps }) => steps ?? []))] : undefined,
    rest: read.reduceRight((text, { from, to }) => text.slice(0, from) + text.slice(to), body),
  };
}

/** The items of the list that `text` starts with, and how many characters they take. */
function listAt(text: string, indent: number): { items: string[]; length: number } {
  const items: string[] = [];
  let length = /^\n*(?=\n)/.exec(text)?.[0].length ?? 0;
  for (const line of text.slice(length + 1).split('\n')) {
    const [, spaces = '', item] = ITEM.exec(line) ?? [];
    if (item === undefined || spaces.length < indent || /^\[[ xX]\]/.test(item)) break;
    items.push(item);
    length += line.length + 1;
  }
  return { items, length };
}

/** Undefined when it names no step, or has a number that may or may not be one. */
function stepsIn(text: string): number[] | undefined {
  if (text.length > MAX_CHARACTERS) return undefined;
  const plain = text.replace(/[*`]/g, '').trim();
  if (NONE.test(plain)) return [];
  // What is in brackets is a remark, unless it is nothing but steps.
  const said = plain.replace(/\(([^()]*)\)/g, (_, inside: string) =>
    /^\D/.test(inside) && ONLY_STEPS.test(inside) ? ` ${inside} ` : '',
  );
  const runs = said.match(RUNS);
  if (!runs || /(?<![\w.])\d/.test(said.replace(RUNS, ' '))) return undefined;
  return [...runs.join(', ').matchAll(/(\d+)(?: ?(?:[-–]|to|through) ?(?:step ?|#)?(\d+))?/gi)].flatMap(
    ([, from, to = from]) =>
      Array.from({ length: Math.max(1, Number(to) - Number(from) + 1) }, (_, i) => Number(from) + i),
  );
}
