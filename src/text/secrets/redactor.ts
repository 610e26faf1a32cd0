import { stripVTControlCharacters } from 'node:util';
import { withoutInvisible } from '../invisible.ts';
import { findForms, formsOf, type Span } from './encodings.ts';
import { findPatterns } from './patterns.ts';

const MIN_LENGTH = 8;
const SECRET_NAME = /(TOKEN|SECRETS?|PASS(WORD|WD|PHRASE)|APIKEY|SECRET_KEY_BASE|[_-](KEY|PAT))$/i;
/** A throwaway service's password, such as `postgres`. Masking it would only garble prose. */
const PLAIN_WORD = /^[a-z]{1,15}$/;
/** A private key that is printed a line at a time is never seen whole. These are the widths that tools wrap at. */
const KEY_LINE = /^(?=.*[a-z])(?=.*[A-Z])(?=.*\d)(?:[A-Za-z0-9+/]{6}){0,2}[A-Za-z0-9+/]{64}$/gm;
/** The fields of stored records that hold prose or output. In the others, a masked word would be damage. */
const FREE_TEXT = new Set([
  ...['about', 'body', 'brief', 'criteria', 'detail', 'feedback', 'guidance', 'instructions', 'message', 'output'],
  ...['payload', 'reason', 'remarks', 'reopenedFor', 'steering', 'summary', 'text', 'title'],
]);

/** The secret values that this process knows, which are found whatever they look like, and those that look secret. */
export class Secrets {
  readonly #forms = new Set<string>();

  add(value: string | undefined): void {
    for (const part of (value ?? '').split(/\r?\n/).map((line) => line.trim())) {
      if (part.length < MIN_LENGTH || /^-----[A-Z ]+-----$/.test(part)) continue;
      for (const form of formsOf(part)) this.#forms.add(form);
    }
  }

  /** Adds the values of the variables whose names say that they are secret. */
  addFrom(environment: Readonly<Record<string, string | undefined>>): void {
    for (const [name, value] of Object.entries(environment))
      if (SECRET_NAME.test(name) && !PLAIN_WORD.test(value ?? '')) this.add(value);
  }

  /** The secrets in a file, as they are written there. Without `patterns`, only known values count. */
  foundIn(text: string, path: string, { patterns }: { patterns: boolean }): string[] {
    const spans = [...findForms(text, this.#forms, { parts: false }), ...(patterns ? findPatterns(text, path) : [])];
    return [...new Set(spans.map(([start, end]) => text.slice(start, end)))];
  }

  redact(text: string): string {
    const masked = this.#mask(text);
    // Invisible characters are dropped on the way out, which would join a secret that they had split.
    const visible = withoutInvisible(stripVTControlCharacters(masked));
    const again = visible === masked ? visible : this.#mask(visible);
    return again === visible ? masked : again;
  }

  #mask(text: string): string {
    if (text.length < MIN_LENGTH) return text;
    const spans = [
      ...findForms(text, this.#forms, { parts: true }),
      ...findPatterns(text),
      ...[...text.matchAll(KEY_LINE)].map(({ index, 0: line }): Span => [index, index + line.length]),
    ];
    let [result, from] = ['', 0];
    for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
      if (start >= from) result += `${text.slice(from, start)}***`;
      from = Math.max(from, end);
    }
    return result + text.slice(from);
  }

  /** A record about to be stored. Texts are redacted where they arise, before any cut, and this catches the rest. */
  redactRecord<T extends object>(record: T): T {
    const clean = (item: unknown): unknown => (typeof item === 'string' ? this.redact(item) : item);
    const field = (key: string, value: unknown): unknown => {
      if (!FREE_TEXT.has(key)) return value;
      return Array.isArray(value) ? value.map(clean) : clean(value);
    };
    return JSON.parse(JSON.stringify(record, field));
  }
}
