import {
  applyEdits,
  createScanner,
  type Edit,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import { decode, type Source } from '../../config/parse/source.ts';
import { ConfigError } from '../../config/problem.ts';

const MAX_DEPTH = 32;

export interface Field {
  /** As the file spells it. */
  name: string;
  value: Node;
}

/** A JSON file that may have comments and trailing commas, with the place of each value. */
export class JsonDocument {
  readonly text: string;
  readonly root: Node;

  /** Throws a ConfigError. */
  constructor(
    readonly source: Source,
    maxBytes: number,
  ) {
    this.text = decode(source, maxBytes);
    if (this.text.trim() === '') this.refuse({ offset: 0 }, 'The file is empty.');
    this.#checkDepth();
    const errors: ParseError[] = [];
    const root = parseTree(this.text, errors, { allowTrailingComma: true });
    const [error] = errors;
    if (error || !root) this.refuse(error ?? { offset: 0 }, `Not valid JSON: ${this.#explain(error)}.`);
    this.root = root;
  }

  refuse({ offset }: { offset: number }, message: string): never {
    const line = this.text.slice(0, offset).split(/\r\n|\r|\n/).length;
    throw new ConfigError({ file: this.source.path, line, message });
  }

  /** The value as the file spells it. */
  raw({ offset, length }: { offset: number; length: number }): string {
    return this.text.slice(offset, offset + length);
  }

  /** An object's fields, by their names in lower case and without spaces, dashes or underscores. */
  fields(object: Node): Map<string, Field> {
    const fields = new Map<string, Field>();
    for (const [key, value] of (object.children ?? []).map((property) => property.children ?? [])) {
      if (!key || !value) continue;
      const name = String(key.value);
      const plain = plainWord(name);
      const other = fields.get(plain);
      if (other)
        this.refuse(
          key,
          `The field "${name}" is given twice${other.name === name ? '' : `, also as "${other.name}"`}.`,
        );
      fields.set(plain, { name, value });
    }
    return fields;
  }

  /** The text with these fields of an object set, each to a JSON text. Nothing else in it changes. */
  withFields(object: Node, values: ReadonlyMap<string, string>): string {
    const fields = this.fields(object);
    const edits: Edit[] = [];
    const added: [string, string][] = [];
    for (const [name, content] of values) {
      const old = fields.get(plainWord(name))?.value;
      if (old) edits.push({ offset: old.offset, length: old.length, content });
      else added.push([name, content]);
    }
    return applyEdits(this.text, added.length > 0 ? [...edits, this.#append(object, added)] : edits);
  }

  /** New fields copy the layout of the last one. The library's `modify` would lay their neighbours out again. */
  #append(object: Node, added: readonly [string, string][]): Edit {
    const [key, value] = object.children?.at(-1)?.children ?? [];
    if (!key || !value) throw new Error('An empty object has no layout to copy.');
    const before = this.text.slice(object.offset, key.offset);
    const gap = /(\r\n|\r|\n)?[ \t]*$/.exec(before.slice(-200))?.[0] ?? '';
    const colon = /^ ?: ?/.exec(this.text.slice(key.offset + key.length, value.offset))?.[0] ?? ': ';
    const fields = added.map(([name, json]) => `${gap}${JSON.stringify(name)}${colon}${json}`).join(',');
    const offset = value.offset + value.length;
    // A comment at the end of the line stays with its own field.
    const rest = this.text.slice(offset, object.offset + object.length);
    const [line, comma, comment] = (/[\r\n]/.test(gap) && /^([ \t]*,)?([ \t]*\/\/.*)/.exec(rest)) || [];
    return { offset, length: line?.length ?? 0, content: `,${comment ?? ''}${fields}${comma ? ',' : ''}` };
  }

  /** The parser recurses, so runaway nesting is refused before it starts. */
  #checkDepth(): void {
    const scanner = createScanner(this.text, true);
    const open: string[] = [];
    while (scanner.getPosition() < this.text.length) {
      scanner.scan();
      const offset = scanner.getTokenOffset();
      const token = this.text.charAt(offset);
      if (token === '{' || token === '[') open.push(token === '{' ? '}' : ']');
      else if (token === open.at(-1)) open.pop();
      if (open.length > MAX_DEPTH)
        this.refuse({ offset }, `Values are nested deeper than the limit of ${MAX_DEPTH} levels.`);
    }
  }

  #explain(error: ParseError | undefined): string {
    if (!error) return 'it holds no value';
    const what = printParseErrorCode(error.error)
      .replace(/\B[A-Z]/g, ' $&')
      .toLowerCase();
    const found = this.raw(error).slice(0, 30);
    if (found === '') return `${what} at the end of the file, which may have been cut short`;
    if (found.startsWith('```')) return 'it is inside a Markdown code fence. Remove the lines of backticks';
    const shown = found.replace(/[\p{Z}\p{C}]/gu, (unseen) =>
      unseen === ' ' ? ' ' : `<U+${unseen.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}>`,
    );
    return `${what} at ${shown}${/^['‘“”]/.test(found) ? '. JSON needs straight double quotes' : ''}`;
  }
}

/** A name or a keyword without its letter case and separators. */
export function plainWord(word: string): string {
  return word.toLowerCase().replace(/[\s_-]/g, '');
}
