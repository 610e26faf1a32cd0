import { paragraphs } from '../../text/markdown/escape.ts';
import { parseMarkdown, sourceOf } from '../../text/markdown/parse.ts';

// A repository's pull request template, with the agent's words under its headings. Its boxes are for people to tick.

const TICKED = /^([\s>]*(?:[-*+]|\d+[.)]) +)\[[xX]\]/gm;
const BOX = /^\s*(?:[-*+]|\d+[.)]) +\[[ xX]\]/;
/** The headings that may take the account of the change, the likeliest first. */
const DESCRIBING = [
  /descri|summary|overview|propos|whatthis|whatdoes|whatchange|newbehavio/,
  /what|change|purpose|motivation/,
];
const ASKS_OTHERWISE = /breaking|type|kind|check|current|changelog|changeset|releasenote/;
/** Ralph says that above. */
const NAMES_THE_ISSUE = /^[^\w\n]*(fix(es)?|closes?|resolves?)[^\w\n]*#.*$/gim;
/** A bold line, or a bullet that opens with a bold question. */
const BOLD_HEADING = /^(?:\*\*[^*\n]+\*\*:?|[-*] +\*\*[^*\n]+\*\*:?(?: \(.*\))?|\*\*[^*\n]+\*\* \*\(.*\)\*:?) *$/gm;

interface Part {
  /** Empty for what stands before the first heading. */
  heading: string;
  text: string;
}

export function unticked(markdown: string): string {
  return markdown.replace(TICKED, '$1[ ]');
}

export function filledIn(template: string, account: string): string {
  const parts = partsOf(template.replace(NAMES_THE_ISSUE, ''), () => true);
  // The agent's other headings stay where they are, under the template's.
  const said = partsOf(account, (heading) => parts.some((part) => keyOf(part.heading) === keyOf(heading)));
  const [opening = '', rest = ''] = splitOpening(parts[0]?.text ?? '', said[0]?.text ?? '');
  const candidates = parts.filter(
    ({ heading, text }) => !ASKS_OTHERWISE.test(keyOf(heading)) && boxesIn(text).length === 0,
  );
  const main = DESCRIBING.map((pattern) => candidates.find(({ heading }) => pattern.test(keyOf(heading)))).find(
    Boolean,
  );
  const sections = parts.map((part, i) => {
    if (i === 0) return opening;
    const boxes = boxesIn(part.text);
    const answers = said.slice(1).filter(({ heading }) => keyOf(heading) === keyOf(part.heading));
    const words = paragraphs(part === main && rest, ...answers.map(({ text }) => withoutBoxes(text, boxes)));
    // Words take the place of the template's advice on what to write.
    return paragraphs(part.heading, words, words === '' ? part.text : boxes.join('\n'));
  });
  return unticked(paragraphs(!main && rest, ...sections));
}

/** What stands before the first heading, and the agent's other words there. It may have copied that part, and filled it in. */
function splitOpening(blank: string, said: string): [string, string] {
  const startOf = (text: string): string => keyOf(text.split('\n', 1)[0] ?? '');
  const starts = new Set(blank.split(/\n\s*\n/).map(startOf));
  const blocks = said.split(/\n\s*\n/);
  const copied = blocks.filter((block) => startOf(block) !== '' && starts.has(startOf(block)));
  return [paragraphs(...copied) || blank, blocks.filter((block) => !copied.includes(block)).join('\n\n')];
}

function boxesIn(text: string): string[] {
  return text.split('\n').filter((line) => BOX.test(line));
}

/** The template's boxes come back by themselves. The agent's own become plain points. */
function withoutBoxes(text: string, own: readonly string[]): string {
  const isOwn = (line: string): boolean => own.some((box) => keyOf(unticked(box)) === keyOf(unticked(line)));
  const lines = text.split('\n').filter((line) => !(BOX.test(line) && isOwn(line)));
  return lines
    .map((line) =>
      line.replace(BOX, (box) =>
        box
          .replace(/\[[xX]\]/, '')
          .replace('[ ]', 'Not done:')
          .trimEnd(),
      ),
    )
    .join('\n')
    .trim();
}

/** `fresh`, with the boxes ticked that a person has ticked in `existing`. */
export function withTicksOf(existing: string, fresh: string): string {
  const ticked = new Set(
    existing.split('\n').flatMap((line) => (unticked(line) === line ? [] : unticked(line).trimEnd())),
  );
  return fresh
    .split('\n')
    .map((line) => (ticked.has(line) ? line.replace('[ ]', '[x]') : line))
    .join('\n');
}

function partsOf(markdown: string, counts: (heading: string) => boolean): Part[] {
  const headings = parseMarkdown(markdown)
    .children.flatMap((block) => {
      const [text, start] = [sourceOf(markdown, block), block.position?.start.offset ?? 0];
      if (block.type === 'heading') return { text, start };
      const bold = block.type === 'paragraph' || block.type === 'list' ? [...text.matchAll(BOLD_HEADING)] : [];
      return bold.map((found) => ({ text: found[0], start: start + found.index }));
    })
    .filter(({ text }) => counts(text));
  return [{ text: '', start: 0 }, ...headings].map(({ text, start }, i) => ({
    heading: text,
    text: markdown.slice(start + text.length, headings[i]?.start).trim(),
  }));
}

function keyOf(heading: string): string {
  return heading.toLowerCase().replace(/\(.*\)|[^\p{L}]/gu, '');
}
