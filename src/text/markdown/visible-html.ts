import { type Token, Tokenizer } from 'parse5';
import { withoutInvisible } from '../invisible.ts';

const set = (names: string): Set<string> => new Set(names.split(' '));
/** Tags that tell a reader something. They are kept, without their attributes. */
const KEPT = set(
  'b blockquote br code dd del details dl dt em h1 h2 h3 h4 h5 h6 hr i ins kbd li ol p pre q s samp strike strong sub ' +
    'summary sup table td th tr tt ul var',
);
/** Elements that hide what follows them even with no end tag. Such an unclosed one is taken to end with its paragraph. */
const HIDES_UNCLOSED = set('audio math noscript rp svg template video');
/** Elements whose contents are not shown. With no end tag the others are just words, as in `Promise<object>`. */
const UNSHOWN = new Set([...HIDES_UNCLOSED, ...set('canvas datalist dialog object script select style')]);
const VOID = set('area base br col embed hr img input link meta source track wbr');
const HIDING_STYLE = /display\s*:\s*none|visibility\s*:\s*(hidden|collapse)|(opacity|font-size)\s*:\s*0(?![.\d])/i;
/** GitHub shows these tags as text. */
const SHOWN_AS_TEXT = /<(?=\/?(iframe|noembed|noframes|plaintext|script|style|textarea|title|xmp)(?:[\s/>]|$))/gi;
const PLAIN_SCRIPT_TAG = /^<\/?(script|style)(\s+[\w-]+(="[^"<>]*")?)*\s*>/i;
const MAX_ADDRESS = 500;
/** Stands after each piece of HTML. If it does not come out as text, a comment or tag was left open. */
const END = '\u2060';

type Piece = { kind: 'text'; text: string } | { kind: 'start' | 'end'; tag: Token.TagToken };

/** Follows the raw HTML of one Markdown text, piece by piece in reading order, and tells what a reader sees of it. */
export class RawHtml {
  /** How many end tags of each name are still to come. */
  readonly #endTags = new Map<string, number>();
  /** The elements open inside a hidden one, which is the first. */
  #hiddenIn: string[] = [];
  /** The hidden element has no end tag. */
  #unclosed = false;
  /** A comment or a tag was never closed, so nothing after it can be known to show. */
  #swallowed = false;
  #address: string | undefined;

  /** `all` are the pieces of HTML that will be read. */
  constructor(all: readonly string[]) {
    for (const [, name = ''] of all.join('\n').matchAll(/<\/(\w+)/g)) this.#count(name.toLowerCase(), 1);
  }

  get hiding(): boolean {
    return this.#swallowed || this.#hiddenIn.length > 0;
  }

  read(html: string): string {
    const filtered = html.replaceAll(END, '\u200B').replace(SHOWN_AS_TEXT, (_, name: string, at: number) => {
      // A whole script or style sheet is dropped all the same, since nobody reads one as part of the story.
      const whole = this.#count(name.toLowerCase(), 0) > 0 && PLAIN_SCRIPT_TAG.test(html.slice(at, at + 200));
      return whole ? '<' : '&lt;';
    });
    const pieces = piecesOf(`${filtered}${END}`);
    const shown = pieces.map((piece) => this.#show(piece)).join('');
    this.#swallowed ||= !pieces.some((piece) => piece.kind === 'text' && piece.text.includes(END));
    return shown;
  }

  /** Returns a note if an unclosed element was hiding the paragraph's end. */
  endParagraph(): string {
    if (!this.#unclosed) return '';
    const [name] = this.#hiddenIn.splice(0);
    this.#unclosed = false;
    return this.#swallowed ? '' : `[Left out: the rest of this paragraph, which an unclosed ${name} tag hides.]`;
  }

  #count(name: string, change: number): number {
    const count = (this.#endTags.get(name) ?? 0) + change;
    this.#endTags.set(name, count);
    return count;
  }

  #show(piece: Piece): string {
    if (piece.kind === 'text') return this.hiding ? '' : piece.text.replace(END, '');
    const { tagName: name, selfClosing } = piece.tag;
    const attribute = (wanted: string): string | undefined => piece.tag.attrs.find((a) => a.name === wanted)?.value;
    if (piece.kind === 'end') {
      this.#count(name, -1);
      if (!this.hiding && name === 'a') return this.#endLink();
      if (!this.hiding) return KEPT.has(name) ? `</${name}>` : '';
      while (this.#hiddenIn.length > 1 && this.#hiddenIn.at(-1) !== name && /^(p|li)$/.test(`${this.#hiddenIn.at(-1)}`))
        this.#hiddenIn.pop();
      if (this.#hiddenIn.at(-1) === name) this.#hiddenIn.pop();
      return '';
    }
    const closed = this.#count(name, 0) > 0;
    const marked = attribute('hidden') !== undefined || HIDING_STYLE.test(attribute('style') ?? '');
    if (this.hiding || marked || (closed ? UNSHOWN : HIDES_UNCLOSED).has(name)) {
      const foreign = [name, this.#hiddenIn[0]].some((open) => open === 'svg' || open === 'math');
      if (VOID.has(name) || (selfClosing && foreign)) return '';
      if (!this.hiding) this.#unclosed = !closed && !marked;
      this.#hiddenIn.push(name);
      return '';
    }
    if (name === 'a') this.#address = addressOf(attribute('href'));
    if (name === 'img') return `![](${addressOf(attribute('src'))})`;
    return KEPT.has(name) ? `<${name}>` : '';
  }

  /** `#address` belongs to the link that is open. */
  #endLink(): string {
    const address = this.#address;
    this.#address = undefined;
    return address ? ` (${address})` : '';
  }
}

/** The address of a link or image, unless it has room for sentences. */
export function addressOf(url: string | undefined): string {
  const address = withoutInvisible(url ?? '');
  return address.length <= MAX_ADDRESS && /^(https?:\/\/|mailto:|[^:]*$)/i.test(address) && !/\s/.test(address)
    ? address
    : '';
}

/** The characters that a reference such as `&shy;` stands for. */
export function decodeReference(reference: string): string {
  return piecesOf(reference).reduce((text, piece) => (piece.kind === 'text' ? text + piece.text : text), '');
}

/** Splits HTML as a browser does. Comments, declarations and processing instructions are left out. */
function piecesOf(html: string): Piece[] {
  const pieces: Piece[] = [];
  const onCharacter = ({ chars }: Token.CharacterToken): void => void pieces.push({ kind: 'text', text: chars });
  const ignore = (): void => undefined;
  const handler = {
    onStartTag: (tag: Token.TagToken) => void pieces.push({ kind: 'start', tag }),
    onEndTag: (tag: Token.TagToken) => void pieces.push({ kind: 'end', tag }),
    onCharacter,
    onWhitespaceCharacter: onCharacter,
    onNullCharacter: ignore,
    onComment: ignore,
    onDoctype: ignore,
    onEof: ignore,
  };
  new Tokenizer({}, handler).write(html, true);
  return pieces;
}
