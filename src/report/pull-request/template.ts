import type { RootContent } from 'mdast';
import { paragraphs } from '../../text/markdown/escape.ts';
import { parseMarkdown, sourceOf } from '../../text/markdown/parse.ts';

// A repository's pull request template, with the agent's words under its headings. Its boxes are for people to tick.

const TICKED = /^([\s>]*(?:[-*+]|\d+[.)]) +)\[[xX]\]/gm;
const BOX = /^\s*(?:[-*+]|\d+[.)]) +\[[ xX]\]/;
const DESCRIBES = /descri|summary|what|change|overview|purpose|motivation/;
/** Ralph says that above. */
const NAMES_THE_ISSUE = /^\W*(fix(es)?|closes?|resolves?)\W*#.*$/gim;

interface Part {
  /** Empty for what stands before the first heading. */
  heading: string;
  text: string;
}

export function unticked(markdown: string): string {
  return markdown.replace(TICKED, '$1[ ]');
}

export function filledIn(template: string, account: string): string {
  const parts = partsOf(template.replace(NAMES_THE_ISSUE, ''));
  const said = partsOf(account);
  const answerTo = (part: Part): Part | undefined =>
    said.find(({ heading }) => heading !== '' && keyOf(heading) === keyOf(part.heading));
  const elsewhere = said.filter((one) => !parts.some((part) => answerTo(part) === one));
  const rest = paragraphs(...elsewhere.flatMap(({ heading, text }) => [heading, text]));
  const main = parts.find(
    ({ heading, text }) => DESCRIBES.test(keyOf(heading)) && !text.split('\n').some((line) => BOX.test(line)),
  );
  const sections = parts.map((part) => {
    const words = paragraphs(
      part === main && rest,
      answerTo(part)
        ?.text.split('\n')
        .filter((line) => !BOX.test(line))
        .join('\n')
        .trim(),
    );
    const boxes = part.text
      .split('\n')
      .filter((line) => BOX.test(line))
      .join('\n');
    // Words take the place of the template's advice on what to write.
    return paragraphs(part.heading, words, words === '' ? part.text : boxes);
  });
  return unticked(paragraphs(!main && rest, ...sections));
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

function partsOf(markdown: string): Part[] {
  const isHeading = (block: RootContent): boolean =>
    block.type === 'heading' || (block.type === 'paragraph' && /^\*\*[^*\n]+\*\*:?$/.test(sourceOf(markdown, block)));
  const headings = parseMarkdown(markdown).children.filter(isHeading);
  return [undefined, ...headings].map((heading, i) => ({
    heading: heading ? sourceOf(markdown, heading) : '',
    text: markdown.slice(heading?.position?.end.offset ?? 0, headings[i]?.position?.start.offset).trim(),
  }));
}

function keyOf(heading: string): string {
  return heading.toLowerCase().replace(/[^\p{L}]/gu, '');
}
