import type { Code, FootnoteDefinition, Nodes, Parents } from 'mdast';
import { withoutInvisible } from '../invisible.ts';
import { descendants, isTooComplex, parseWithGaps, sourceOf } from './parse.ts';
import { addressOf, decodeReference, RawHtml } from './visible-html.ts';

const LEFT_OUT = '[Left out: text too dense with markup to tell what a reader sees of it.]';
const CUT_OFF = '[Left out: the rest of the text, which follows HTML that is never closed.]';
const TOO_COMPLEX = '[Left out: a text with too many lines, table cells and list or quotation marks to read.]';
/** What any markup begins with that is drawn otherwise than it is written. A check box is not such. */
const MARKUP = /[<&|\\]|\[(?![ xX]\] )|```|~~~/;
const MAY_HIDE = /!\[|\]\(|<[a-z!?/]/i;
const LANGUAGE = /^[\w+#.-]{1,20}$/;
const REFERENCE = /\\.|&#?\w{1,32};/g;
const PHANTOM = /\\[hv]?phantom\s*\{[^$]*\}/g;
const DIAGRAM_COMMENT = /%%.*|\bacc(?:Title|Descr)\s*(?::.*|\{[^}]*\}?)/g;

/**
 * Markdown as its reader saw it on GitHub: what was not drawn is left out, and the rest stays as it was written.
 * Where that cannot be told for sure, text is left out rather than let in.
 */
export function visibleText(markdown: string): string {
  if (isTooComplex(markdown)) return TOO_COMPLEX;
  const text = markdown.replace(/\r\n?/g, '\n').replace(/^\uFEFF/, '');
  // Invisible characters go last. Without them, text that was hidden might parse as code.
  return withoutInvisible(MARKUP.test(text) ? new Reader(text).read() : text);
}

/** Prose with its backslash escapes and character references spelt as they are read. It is no longer fit to parse. */
export function unescaped(markdown: string): string {
  if (!/[\\&]/.test(markdown)) return markdown;
  let [plain, from] = ['', 0];
  for (const { start, end } of proseRanges(markdown)) {
    const prose = markdown
      .slice(start, end)
      .replace(REFERENCE, (written) =>
        written.startsWith('&') ? decodeReference(written) : written.replace(/^\\(?=[!-/:-@[-`{-~])/, ''),
      );
    plain += markdown.slice(from, start) + prose;
    from = end;
  }
  return withoutInvisible(plain + markdown.slice(from));
}

/** Texts that touch are one range, since a bare address can end in the middle of an escape. */
function proseRanges(markdown: string): { start: number; end: number }[] {
  const ranges: { start: number; end: number }[] = [];
  for (const { position } of descendants(parseWithGaps(markdown).root).filter(({ type }) => type === 'text')) {
    const [start = 0, end = 0] = [position?.start.offset, position?.end.offset];
    const last = ranges.at(-1);
    if (last?.end === start) last.end = end;
    else ranges.push({ start, end });
  }
  return ranges;
}

class Reader {
  readonly #parsed: ReturnType<typeof parseWithGaps>;
  readonly #html: RawHtml;
  readonly #addresses = new Map<string, string>();
  readonly #footnotes = new Map<string, FootnoteDefinition>();
  /** The numbers of the footnotes that have been referred to, which are shown in place of their labels. */
  readonly #cited = new Map<string, number>();

  constructor(private readonly text: string) {
    this.#parsed = parseWithGaps(text);
    const nodes = descendants(this.#parsed.root);
    this.#html = new RawHtml(nodes.flatMap((node) => (node.type === 'html' ? node.value : [])));
    // The first definition of a label is the one that counts.
    for (const node of nodes.reverse()) {
      if (node.type === 'definition') this.#addresses.set(node.identifier, node.url);
      if (node.type === 'footnoteDefinition') this.#footnotes.set(node.identifier, node);
    }
  }

  read(): string {
    let shown = this.#show(this.#parsed.root);
    for (const [label, number] of this.#cited) {
      const blocks = this.#footnotes.get(label)?.children.map((block) => this.#show(block)) ?? [];
      shown = `${shown.trimEnd()}\n\n[^${number}]: ${blocks.join('\n\n    ')}`;
    }
    return this.#html.hiding ? `${shown.trimEnd()}\n\n${CUT_OFF}` : shown;
  }

  #show(node: Nodes): string {
    switch (node.type) {
      case 'definition':
      case 'footnoteDefinition':
        return '';
      case 'html':
        return this.#html.read(node.value);
      case 'code':
        return this.#unlessHidden(codeOf(this.#source(node), node));
      case 'text':
        return this.#unlessHidden(proseOf(this.#source(node)));
      case 'image':
      case 'imageReference':
        return this.#unlessHidden(`![](${this.#addressOf(node)})`);
      case 'link':
      case 'linkReference': {
        if (!this.#source(node).startsWith('[')) return this.#unlessHidden(this.#source(node));
        const label = node.children.map((child) => this.#show(child)).join('');
        const address = this.#unlessHidden(this.#addressOf(node));
        return address && withoutInvisible(label).trim() ? `[${label}](${address})` : label;
      }
      case 'footnoteReference':
        if (this.#html.hiding) return '';
        if (!this.#cited.has(node.identifier)) this.#cited.set(node.identifier, this.#cited.size + 1);
        return `[^${this.#cited.get(node.identifier)}]`;
      case 'table': {
        const columns = node.align?.length ?? 0;
        const excess = new Set<Nodes>(node.children.flatMap((row) => row.children.slice(columns)));
        const showRow = (row: Nodes): string =>
          'children' in row ? this.#within(row, (cell) => (excess.has(cell) ? '|' : this.#show(cell))) : '';
        return this.#within(node, showRow).replace(/\|{2,}$/gm, '|');
      }
      case 'paragraph':
      case 'heading':
      case 'tableCell': {
        const shown = this.#parsed.isUnread(node) ? this.#unread(this.#source(node)) : this.#within(node);
        return shown + this.#html.endParagraph();
      }
      default:
        return 'children' in node ? this.#within(node) : this.#unlessHidden(this.#source(node));
    }
  }

  /** A node's children, with the marks and white space around them. */
  #within(node: Parents, show = (child: Nodes): string => this.#show(child)): string {
    let from = node.position?.start.offset;
    let shown = '';
    for (const child of node.children) {
      shown += this.#unlessHidden(this.text.slice(from, child.position?.start.offset));
      shown += show(child);
      from = child.position?.end.offset;
    }
    return shown + this.#unlessHidden(this.text.slice(from, node.position?.end.offset));
  }

  /** A pasted log is often dense, and seldom has anything in it that could hide text. */
  #unread(source: string): string {
    const defines = this.#addresses.size + this.#footnotes.size > 0 || /^[\s>*+\d.)-]*\[[^\]]*\]:/.test(source);
    if (!MAY_HIDE.test(source) && !(defines && source.includes('['))) return this.#unlessHidden(proseOf(source));
    const shown = this.#unlessHidden(LEFT_OUT);
    this.#html.read(source);
    return shown;
  }

  #addressOf(node: { url: string } | { identifier: string }): string {
    return addressOf('url' in node ? node.url : this.#addresses.get(node.identifier));
  }

  #source(node: Nodes): string {
    return sourceOf(this.text, node);
  }

  #unlessHidden(text: string): string {
    return this.#html.hiding ? '' : text;
  }
}

function proseOf(source: string): string {
  return source.replace(PHANTOM, '').replace(REFERENCE, (written) => {
    const meant = written.startsWith('&') ? decodeReference(written) : written;
    return withoutInvisible(meant) === '' ? meant : written;
  });
}

/** Code is shown as it is, except for the words after its opening fence. A diagram or a formula is drawn instead. */
function codeOf(source: string, { lang }: Code): string {
  if (!lang) return source;
  const code = source.replace(
    /^(\s*(?:`{3,}|~{3,})).*/,
    (_, fence: string) => fence + (LANGUAGE.test(lang) ? lang : ''),
  );
  if (/^mermaid$/i.test(lang)) return code.replace(DIAGRAM_COMMENT, '');
  return /^math$/i.test(lang) ? code.replace(PHANTOM, '').replace(/(?<!\\)%.*/g, '') : code;
}
