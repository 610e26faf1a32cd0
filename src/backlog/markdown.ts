import type { Nodes, Root } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';

const HTML_COMMENT = /<!--[\s\S]*?(-->|$)/g;
const DEEP_NESTING = /^(?:[ \t]*(?:>|[-*+] |\d+[.)] )){30,}/gm;
/** Inline marks, other than a bullet or a check box. */
const INLINE_MARKS = /(?<!^[ \t]{0,8})\*|[_<]|(?<![-*+.)] )\[|(?<!\[[ xX])\]/gm;
/** The parser may scan a whole paragraph for each mark in it. This bounds marks times characters. */
const MAX_INLINE_WORK = 1_000_000;

/** Parses GitHub-flavoured Markdown. Offsets in the tree are offsets in `text`. */
export function parseMarkdown(text: string): Root {
  return fromMarkdown(tamed(text), { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] });
}

/** Whether some of the text is too deeply nested or too dense with marks to be parsed as anything but plain words. */
function isTooDense(text: string): boolean {
  return tamed(text) !== text;
}

function tamed(text: string): string {
  const dense = (block: string): boolean => (block.match(INLINE_MARKS)?.length ?? 0) * block.length > MAX_INLINE_WORK;
  return text
    .replace(DEEP_NESTING, (marks) => '.'.repeat(marks.length))
    .replace(/(?:.+\n?)+/g, (block) => (dense(block) ? block.replace(INLINE_MARKS, '.') : block));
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

/** The text without its HTML comments, which nobody who read it has seen. Code keeps its own. */
export function withoutComments(text: string): string {
  if (!text.includes('<!--')) return text;
  if (isTooDense(text)) return text.replace(HTML_COMMENT, '');
  let kept = '';
  let from = 0;
  for (const node of descendants(parseMarkdown(text))) {
    if (node.type !== 'html') continue;
    kept += text.slice(from, node.position?.start.offset) + sourceOf(text, node).replace(HTML_COMMENT, '');
    from = node.position?.end.offset ?? from;
  }
  return kept + text.slice(from);
}
