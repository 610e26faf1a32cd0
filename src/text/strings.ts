import { withoutInvisible } from './invisible.ts';

/** Keeps the start and end of a text within `limit` characters, and says how much was left out between them. */
export function trimMiddle(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const gap = (count: number): string => `\n[… ${count} characters left out …]\n`;
  const kept = Math.max(0, limit - gap(text.length).length);
  const head = Math.floor(kept / 2);
  // Half of a surrogate pair is not valid Unicode, and model APIs refuse it.
  const start = text.slice(0, head).replace(/[\uD800-\uDBFF]$/, '');
  const end = text.slice(text.length - (kept - head)).replace(/^[\uDC00-\uDFFF]/, '');
  return `${start}${gap(text.length - start.length - end.length)}${end}`;
}

/** The first `limit` items, and how many more there are. */
export function formatList<T>(items: readonly T[], limit: number, show: (item: T) => string = String): string {
  const shown = items
    .slice(0, limit)
    .map((item) => show(item))
    .join(', ');
  return items.length > limit ? `${shown} and ${items.length - limit} more` : shown;
}

/** Like `trimMiddle`, for a limit in bytes of UTF-8. */
export function trimMiddleToBytes(text: string, limit: number): string {
  for (let characters = limit; ; characters = Math.floor(characters * 0.8)) {
    const trimmed = trimMiddle(text, characters);
    if (characters <= 0 || Buffer.byteLength(trimmed) <= limit) return trimmed;
  }
}

/** The first line that says something, within `limit` characters. */
export function firstLine(text: string, limit: number): string {
  const line = (/\S.*/.exec(text)?.[0] ?? '').replace(/^#+ +/, '').trim();
  const characters = [...line.slice(0, limit * 2 + 1)];
  return characters.length <= limit ? line : `${characters.slice(0, limit - 1).join('')}…`;
}

/** All of a text on one line, within `limit` characters. */
export function onOneLine(text: string, limit: number): string {
  return firstLine(text.replace(/\s+/g, ' '), limit);
}

/** Wraps what can be seen of a text in a code fence longer than any it contains, so that the text cannot close it. */
export function fenced(given: string, info = 'text'): string {
  const text = withoutInvisible(given);
  let longest = 2;
  for (const [run] of text.matchAll(/`+/g)) longest = Math.max(longest, run.length);
  const fence = '`'.repeat(longest + 1);
  return `${fence}${info}\n${text}\n${fence}`;
}

/** The value of a JSON text, or undefined when it is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function errorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
