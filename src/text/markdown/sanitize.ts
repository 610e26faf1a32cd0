import type { Code, Heading, Link, ListItem, Nodes, Paragraph, PhrasingContent, RootContent, TableCell } from 'mdast';
import { withoutInvisible } from '../invisible.ts';
import { fenced, trimMiddle } from '../strings.ts';
import { withoutKeywords } from './commit-message.ts';
import { escapeProse, fitsCodeSpan, link, paragraphs, table, withoutMarkers } from './escape.ts';
import { parseWithGaps, sourceOf } from './parse.ts';

// An agent's Markdown document, for people to read on GitHub. It is written anew from its syntax tree, so that it keeps
// its headings, lists, tables and diagrams and can hold nothing else: no HTML, mention, reference, image or marker.
// Nothing in it is hidden, since a person is asked to approve it.

/** GitHub draws these, and so shows only a part of what they say. */
const PICTURES = /^(math|geojson|topojson|stl)$/i;
/** What a diagram can say without drawing it: comments, front matter, descriptions, links, styles and HTML. */
const UNDRAWN = /%%|^\s*---|<[a-z!]|\b(acc(Title|Descr)|click|links?|callback|style|classDef|linkStyle)\b/im;

const LEAVES_TRACE = /\/(issues|pull|discussions|commit)\//i;
/** It holds nothing that could be markup, a mention or a reference. */
const PLAIN_ADDRESS = /^https?:\/\/[a-z\d.:/?=%+-]+$/i;

export interface Rendered {
  text: string;
  /** Nothing was left out. */
  whole: boolean;
}

interface Source {
  text: string;
  isUnread(node: Nodes): boolean;
  /** Addresses, backslashes and underscores stay as they are written, since they may be part of a command. */
  isLiteral: boolean;
}

/** The document's first blocks, as many as fit in `limit` characters. */
export function renderDocument(markdown: string, limit: number): Rendered {
  const text = withoutInvisible(markdown).toWellFormed();
  const { root, isUnread } = parseWithGaps(text);
  const blocks: string[] = [];
  let room = limit;
  for (const node of root.children) {
    const shown = withoutMarkers(block({ text, isUnread, isLiteral: false }, node));
    if (shown.length > room) {
      // A first block that does not fit is shown in part, as it was written.
      const start = sourceOf(text, node).slice(0, Math.max(0, room / 4));
      const part = blocks.length === 0 && room > 100 ? renderDocument(fenced(start), room).text : '';
      return { text: part || blocks.join('\n\n'), whole: false };
    }
    blocks.push(shown);
    room -= shown.length + 2;
  }
  return { text: blocks.join('\n\n'), whole: true };
}

/** A person's text, whole, for an issue from which an agent will read it back. */
export function renderLiterally(markdown: string): string {
  const text = withoutInvisible(markdown).toWellFormed();
  const { root, isUnread } = parseWithGaps(text);
  return root.children.map((node) => withoutMarkers(block({ text, isUnread, isLiteral: true }, node))).join('\n\n');
}

/** An agent's or a program's words for a comment or a pull request, where code loses its keywords too. */
export function renderWords(markdown: string, limit: number): string {
  return withoutKeywords(renderDocument(trimMiddle(markdown.trim(), limit), Number.POSITIVE_INFINITY).text);
}

export function quotation(markdown: string, limit: number): string {
  return renderWords(markdown, limit)
    .split(/\r\n?|\n/)
    .map((line) => `> ${line}`.trimEnd())
    .join('\n');
}

function codeSpan(value: string): string {
  if (!fitsCodeSpan(value) || value.includes('``') || value.trim() === '') return escapeProse(value);
  return value.includes('`') ? `\`\` ${value} \`\`` : `\`${value}\``;
}

function block(source: Source, node: RootContent): string {
  const inside = (nodes: readonly RootContent[], gap = '\n\n'): string =>
    nodes.map((child) => block(source, child)).join(gap);
  switch (node.type) {
    case 'heading':
      return `${'#'.repeat(node.depth)} ${oneLine(words(source, node))}`;
    case 'paragraph':
      return asParagraph(words(source, node));
    case 'code':
      return codeOf(node);
    case 'blockquote':
      return inside(node.children).replace(/^/gm, '> ');
    case 'thematicBreak':
      return '***';
    case 'table': {
      const [header = [], ...rows] = node.children.map((row) =>
        row.children.map((cell) => oneLine(words(source, cell))),
      );
      const width = Math.max(header.length, ...rows.map((row) => row.length));
      return table([...header, ...Array.from({ length: width - header.length }, () => '')], rows);
    }
    case 'list': {
      const item = ({ children, checked }: ListItem, i: number): string => {
        const marker = node.ordered ? `${Math.min(node.start ?? 1, 9999) + i}. ` : '- ';
        const box = typeof checked === 'boolean' ? `[${checked ? 'x' : ' '}] ` : '';
        return `${marker}${box}${inside(children).replace(/\n(?=.)/g, `\n${' '.repeat(marker.length)}`)}`;
      };
      return node.children.map(item).join('\n');
    }
    default:
      return asParagraph(escapeProse(sourceOf(source.text, node)));
  }
}

/** GitHub does not show what follows a fence's opening, so all but a language goes above it. */
function codeOf({ lang, meta, value }: Code): string {
  const language = lang && /^[\w+#-]{1,30}$/.test(lang) && !PICTURES.test(lang) ? lang : 'text';
  const caption = [lang !== language && lang, meta].filter(Boolean).join(' ');
  const hides = language.toLowerCase() === 'mermaid' && UNDRAWN.test(value);
  return paragraphs(asParagraph(escapeProse(caption)), fenced(value, language), hides && fenced(value));
}

function words(source: Source, node: Heading | Paragraph | TableCell): string {
  return source.isUnread(node) ? escapeProse(sourceOf(source.text, node)) : phrases(source, node.children);
}

function phrases(source: Source, nodes: readonly PhrasingContent[]): string {
  const phrase = (node: PhrasingContent): string => {
    const literal = source.isLiteral ? asWritten(source, node) : undefined;
    if (literal !== undefined) return literal;
    switch (node.type) {
      case 'text':
        // Before a link, this would make it an image.
        return escapeProse(node.value).replace(/!$/, '\\!');
      case 'inlineCode':
        return codeSpan(node.value.replaceAll('\n', ' '));
      case 'strong':
        return `**${phrases(source, node.children)}**`;
      case 'emphasis':
        return `*${phrases(source, node.children)}*`;
      case 'break':
        return '\n';
      case 'link':
        return linkOf(source, node);
      default:
        return escapeProse(sourceOf(source.text, node));
    }
  };
  // Two spans that touch would be read as one with other ends.
  return nodes
    .map(phrase)
    .reduce((all, next) => `${all}${all.endsWith('`') && next.startsWith('`') ? ' ' : ''}${next}`, '');
}

/** Undefined for markup that is written anew just as it was. */
function asWritten(source: Source, node: PhrasingContent): string | undefined {
  const written = sourceOf(source.text, node);
  const isBare = node.type === 'link' && !written.startsWith('[');
  if (isBare && PLAIN_ADDRESS.test(written) && !LEAVES_TRACE.test(written)) return written;
  if (!isBare && node.type !== 'text' && !written.startsWith('_')) return undefined;
  // A text that goes on over a line holds the marks of the lists and quotations around it.
  return escapeProse(written.replace(/\n[ \t>]*/g, '\n')).replace(/!$/, '\\!');
}

/** A link to an issue or a commit would leave a trace there, so it stays text. So does one that hides a title. */
function linkOf(source: Source, node: Link): string {
  const [only, ...others] = node.children;
  const plain = only?.type === 'text' && others.length === 0 && !node.title;
  const harmless = /^https?:\/\/[^\s`]+$/.test(node.url) && !LEAVES_TRACE.test(node.url);
  return plain && harmless ? link(only.value.replaceAll('`', ''), node.url) : escapeProse(sourceOf(source.text, node));
}

/** No line of it can start another kind of block. */
function asParagraph(text: string): string {
  const lines = text.split('\n').map((line) => line.trim());
  return lines
    .filter((line) => line !== '')
    .map((line) => line.replace(/^(:?)([-+=])/, '$1\\$2').replace(/^(\d+)([.)])/, '$1\\$2'))
    .join('\n');
}

function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ');
}
