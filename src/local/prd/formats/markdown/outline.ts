import type { Heading, List, ListItem, Nodes, RootContent } from 'mdast';
import { descendants, parseMarkdown, sourceOf } from '../../../../text/markdown/parse.ts';
import { MAX_DEPTH, type PrdText, TOO_DEEP } from '../prd-text.ts';

// A Markdown file as sections of tasks and prose, with the place of every box.

/** The parser's time grows with the square of a list's length. */
const MAX_LIST_ITEMS = 5000;
const FRONT_MATTER = /^---\r?\n\w[\w-]*:[\s\S]*?\n---(?=\r?\n)/;
/** A link is no box. */
const BOX = /^((?:[-*+]\s+)?[*_]{0,2}\[)([^[\]\n]{0,12})\](?![(:[])/;
/** A wrapped line is indented, and begins with no caption such as "**Files:**". */
const LABEL_END = /[\r\n](?=\S|[ \t]+\*\*[^*\n]{1,40}(?::\*\*|\*\*:))|$/;
const USUAL_MARK = /^\s*[xX]?\s*$/;
const LEGEND = /^\W*(?:status |task |progress )?(?:legend|key)\W*$/i;
/** After a bullet that Markdown does not take for one, perhaps with a pasted colour code before it, or in a table. */
const STRAY_BOX = /(?<=^(?:\p{Cc}\[[\d;]{1,20}m)?[\s>*+•–\d.-]{0,12}|\| {0,12})\[ \]/mu;
const DEEP_ITEM = new RegExp(
  `^(?: {${4 * MAX_DEPTH}}|\\t{${MAX_DEPTH}})[ \\t]*[-*+\\d]|^(?:[ \\t]{0,4}(?:>|[-*+] |\\d{1,9}[.)] )){${MAX_DEPTH}}`,
  'm',
);

export interface Box {
  /** Of the mark between the brackets. */
  offset: number;
  mark: string;
  /** The paragraph or heading that it begins, on one line. */
  label: string;
  /** Where the label ends. */
  end: number;
}

export interface Item {
  kind: 'item';
  box: Box;
  /** The boxes nested in it. */
  inner: Box[];
  /** What follows its label. */
  rest: string;
  /** The plain list items that it is nested in. */
  under: string[];
}

export interface Prose {
  kind: 'prose';
  text: string;
  node: Nodes;
}

export interface Section {
  /** Empty for the file itself. */
  title: string;
  depth: number;
  offset: number;
  /** When the heading begins with one. */
  box: Box | undefined;
  /** What comes before its first subsection. */
  blocks: (Item | Prose)[];
  sections: Section[];
}

/** Throws a ConfigError. */
export function outlineOf(file: PrdText): Section {
  // A no-break space after a bullet would hide its item. One character for another keeps every offset.
  const text = file.text.replaceAll('\u00A0', ' ');
  const deep = text.search(DEEP_ITEM);
  if (deep >= 0) file.refuse({ offset: deep }, TOO_DEEP);
  const excess = [...text.matchAll(/^[ \t>]*(?:[-*+]|\d{1,9}[.)])\s/gm)][MAX_LIST_ITEMS];
  if (excess)
    file.refuse({ offset: excess.index }, `The file has more than the limit of ${MAX_LIST_ITEMS} list items.`);
  const root: Section = { title: '', depth: 0, offset: 0, box: undefined, blocks: [], sections: [] };
  const open = [root];
  // Front matter would be taken for a heading.
  for (const node of parseMarkdown(text.replace(FRONT_MATTER, (matter) => matter.replace(/./g, ' '))).children) {
    if (node.type === 'heading') {
      while ((open.at(-1)?.depth ?? 0) >= node.depth) open.pop();
      const section = sectionOf(text, node);
      open.at(-1)?.sections.push(section);
      open.push(section);
    } else {
      const section = open.at(-1) ?? root;
      const previous = section.blocks.at(-1);
      const isLegend =
        LEGEND.test(section.title) || (previous?.kind === 'prose' && LEGEND.test(previous.text.slice(0, 40)));
      if (!isLegend) for (const block of blocksOf(file, text, node)) section.blocks.push(block);
    }
  }
  return root;
}

function sectionOf(text: string, heading: Heading): Section {
  const offset = startOf(heading.children[0] ?? heading);
  const source = heading.children.length > 0 ? text.slice(offset, heading.children.at(-1)?.position?.end.offset) : '';
  const box = boxAt(source, offset, false);
  return { title: box?.label ?? oneLine(source), depth: heading.depth, offset, box, blocks: [], sections: [] };
}

function blocksOf(file: PrdText, text: string, node: RootContent): (Item | Prose)[] {
  if (node.type === 'list') {
    // A mistyped item is parsed as a further line of the one before it.
    for (const paragraph of descendants(node).filter(({ type }) => type === 'paragraph')) {
      const source = sourceOf(text, paragraph);
      const secondLine = source.search(/[\r\n]|$/);
      noticeStrayBox(file, source.slice(secondLine), startOf(paragraph) + secondLine);
    }
    return entriesOf(file, text, node, []);
  }
  const source = sourceOf(text, node);
  if (node.type === 'thematicBreak' || (node.type === 'html' && source.startsWith('<!--'))) return [];
  if (node.type !== 'code') noticeStrayBox(file, source, startOf(node));
  return [{ kind: 'prose', text: source, node }];
}

function noticeStrayBox(file: PrdText, source: string, offset: number): void {
  const stray = source.search(STRAY_BOX);
  if (stray >= 0)
    file.notice(
      { offset: offset + stray },
      'A box that begins no list item or heading is not a story. Write it as "- [ ] text".',
    );
}

function entriesOf(file: PrdText, text: string, list: List, under: string[]): (Item | Prose)[] {
  if (under.length >= MAX_DEPTH) file.refuse({ offset: startOf(list) }, TOO_DEEP);
  const boxes = boxesOf(text, list);
  return list.children.flatMap((node, i): (Item | Prose)[] => {
    const box = boxes[i];
    const lists = descendants(node).filter((child) => child.type === 'list');
    const inner = lists
      .flatMap((one) => boxesOf(text, one).flatMap((found) => found ?? []))
      .sort((a, b) => a.offset - b.offset);
    const [first] = node.children;
    if (box) {
      const rest = dedented(text.slice(box.end, node.position?.end.offset));
      return box.label === '' ? [] : [{ kind: 'item', box, inner, rest, under }];
    }
    if (inner.length === 0 || !first) return [{ kind: 'prose', text: sourceOf(text, node), node }];
    const parent = node.children.flatMap((child) => (child.type === 'list' ? [] : oneLine(sourceOf(text, child))));
    return node.children.flatMap((child) =>
      child.type === 'list' ? entriesOf(file, text, child, [...under, parent.join(' ')]) : [],
    );
  });
}

/** Each item's box. A word in brackets is one only beside usual boxes, since it may be a tag or a reference. */
function boxesOf(text: string, list: List): (Box | undefined)[] {
  const boxOf = (item: ListItem, anyMark: boolean): Box | undefined => {
    const [first] = item.children;
    if (first?.type !== 'paragraph') return undefined;
    const source = text.slice(startOf(item), first.position?.end.offset);
    const bullet = /^\s*\S+\s+/.exec(source)?.[0].length ?? 0;
    return boxAt(source.slice(bullet), startOf(item) + bullet, anyMark);
  };
  const hasUsual = list.children.some((item) => boxOf(item, false));
  return list.children.map((item) => boxOf(item, hasUsual));
}

function boxAt(source: string, offset: number, anyMark: boolean): Box | undefined {
  const [whole, opening = '', mark = ''] = BOX.exec(source) ?? [];
  if (whole === undefined || !(anyMark || USUAL_MARK.test(mark) || /^[^\p{L}\p{N}]{1,2}$/u.test(mark)))
    return undefined;
  const emphasis = /[*_]*(?=\[$)/.exec(opening.replace(/^[-*+]\s+/, ''))?.[0] ?? '';
  const length = source.search(LABEL_END);
  const label = oneLine(`${emphasis}${source.slice(whole.length, length).trimStart()}`);
  return { offset: offset + opening.length, mark, label, end: offset + length };
}

function startOf(node: Nodes): number {
  return node.position?.start.offset ?? 0;
}

function oneLine(text: string): string {
  return text
    .split(/[\r\n]/)
    .map((line) => line.trim())
    .filter(Boolean)
    .join(' ');
}

function dedented(text: string): string {
  const lines = text.split(/\r\n?|\n/);
  const indent = lines.reduce((least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least), text.length);
  return lines
    .map((line) => line.slice(indent))
    .join('\n')
    .trim();
}
