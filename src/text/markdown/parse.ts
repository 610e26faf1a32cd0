import type { Nodes, Root } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import { rememberingLong } from '../remember.ts';

const DEEP_NESTING = /^(?:[ \t]*(?:>|[-*+][ \t]|\d+[.)][ \t])){30,}/gm;
/** Inline marks, other than a bullet or a check box. */
const INLINE_MARKS = /(?<!^[ \t]{0,8})\*|[_<]|(?<!^[ \t>]{0,8}~{0,80})~|(?<![-*+.)] )\[|(?<!\[[ xX])\]/gm;
/** The parser may scan a whole paragraph for each mark in it. This bounds marks times characters. */
const MAX_INLINE_WORK = 1_000_000;
/** The parser's names for what those marks begin. */
const INLINE = [
  ...['attention', 'autolink', 'htmlText', 'labelStartImage', 'labelStartLink', 'labelEnd', 'strikethrough'],
  ...['gfmFootnoteCall', 'gfmPotentialFootnoteCall', 'emailAutolink', 'protocolAutolink', 'wwwAutolink'],
];

/** Line breaks, table cells, and the marks of lists and quotations. The parser's time grows with the square of their number. */
const BLOCK_MARKS = /\r\n?|[\n|]|(?:>|[-*+.)][ \t])(?<=^[ \t>*+.)\d-]{1,200})/gm;
export const MAX_BLOCK_MARKS = 12_000;
/** Lines up to a blank one or the next bullet. No paragraph is longer. */
const PASSAGE = /.+(?:\n(?! {0,3}[-*+] \S).+)*/g;

interface Parsed {
  root: Root;
  /** Tells the paragraphs, headings and cells that were too dense for their insides to be parsed. */
  isUnread(node: Nodes): boolean;
}

/** Parses GitHub-flavoured Markdown. Every node has its offsets in `text`. The tree may be shared, so leave it as it is. */
export function parseMarkdown(text: string): Root {
  return parseWithGaps(text).root;
}

/** Like `parseMarkdown`, and also tells which parts were too dense to parse. */
export const parseWithGaps: (text: string) => Parsed = rememberingLong(parse);

/** Whether parsing an issue or a comment would take seconds. */
export function isTooComplex(text: string): boolean {
  return (text.match(BLOCK_MARKS)?.length ?? 0) > MAX_BLOCK_MARKS;
}

function parse(text: string): Parsed {
  const mdastExtensions = gfmFromMarkdown().map((extension) => ({ ...extension, transforms: [] }));
  let masked = flattened(text);
  if (masked.match(PASSAGE)?.some(isDense)) {
    const blocks = fromMarkdown(masked, { extensions: [gfm(), { disable: { null: INLINE } }], mdastExtensions });
    for (const node of descendants(blocks).filter(({ type }) => /^(paragraph|heading|tableCell)$/.test(type))) {
      const source = sourceOf(masked, node);
      if (!isDense(source)) continue;
      const start = node.position?.start.offset ?? 0;
      masked = masked.slice(0, start) + source.replace(INLINE_MARKS, '.') + masked.slice(start + source.length);
    }
  }
  return {
    root: fromMarkdown(masked, { extensions: [gfm()], mdastExtensions }),
    isUnread: (node) => sourceOf(masked, node) !== sourceOf(text, node),
  };
}

function flattened(text: string): string {
  return text.replace(DEEP_NESTING, (marks) => '.'.repeat(marks.length));
}

function isDense(block: string): boolean {
  return (block.match(INLINE_MARKS)?.length ?? 0) * block.length > MAX_INLINE_WORK;
}

/** The part of `text` that a node was parsed from. */
export function sourceOf(text: string, node: Nodes): string {
  return text.slice(node.position?.start.offset, node.position?.end.offset);
}

/** A node and everything inside it, in reading order. */
export function descendants(node: Nodes): Nodes[] {
  const found: Nodes[] = [];
  const stack = [node];
  for (let next = stack.pop(); next; next = stack.pop()) {
    found.push(next);
    if ('children' in next) for (const child of next.children.toReversed()) stack.push(child);
  }
  return found;
}
