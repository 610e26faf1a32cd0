import type { Nodes, Root } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';

const DEEP_NESTING = /^(?:[ \t]*(?:>|[-*+] |\d+[.)] )){30,}/gm;
/** Inline marks, other than a bullet or a check box. */
const INLINE_MARKS = /(?<!^[ \t]{0,8})\*|[_<]|(?<!^[ \t>]{0,8}~{0,80})~|(?<![-*+.)] )\[|(?<!\[[ xX])\]/gm;
/** The parser may scan a whole paragraph for each mark in it. This bounds marks times characters. */
const MAX_INLINE_WORK = 1_000_000;
/** The parser's names for what those marks begin. */
const INLINE = [
  ...['attention', 'autolink', 'htmlText', 'labelStartImage', 'labelStartLink', 'labelEnd', 'strikethrough'],
  ...['gfmFootnoteCall', 'gfmPotentialFootnoteCall', 'emailAutolink', 'protocolAutolink', 'wwwAutolink'],
];

/** Parses GitHub-flavoured Markdown. Offsets in the tree are offsets in `text`. */
export function parseMarkdown(text: string): Root {
  return fromMarkdown(tamed(text), { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] });
}

/**
 * Like `parseMarkdown`, for deciding what is shown: a dense passage changes nothing about the blocks around it, and
 * every node has its offsets. `isUnread` tells the paragraphs, headings and cells whose insides were not parsed.
 */
export function parseExactly(text: string): { root: Root; isUnread(node: Nodes): boolean } {
  const mdastExtensions = gfmFromMarkdown().map((extension) => ({ ...extension, transforms: [] }));
  let masked = flattened(text);
  if (tamed(masked) !== masked) {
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

function tamed(text: string): string {
  return flattened(text).replace(/(?:.+\n?)+/g, (block) => (isDense(block) ? block.replace(INLINE_MARKS, '.') : block));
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
  for (const stack = [node]; stack.length > 0; ) {
    const next = stack.pop();
    if (!next) break;
    found.push(next);
    if ('children' in next) for (let i = next.children.length; i-- > 0; ) stack.push(...next.children.slice(i, i + 1));
  }
  return found;
}
