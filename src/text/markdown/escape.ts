import { withoutInvisible } from '../invisible.ts';
import { fenced, trimMiddle } from '../strings.ts';
import { withoutKeywords } from './commit-message.ts';

// Other people's words, and an agent's, go into Markdown only through these. They stay text: no markup, no HTML, no
// mention and no reference that would close or link an issue. Code loses its keywords too, since a squash merge can
// make a commit message of a pull request's body.

/** GitHub refuses a body over 65,536 characters. */
export const MAX_BODY_CHARACTERS = 65_000;
/** How much of each long text and list is shown, in the order tried. */
export const SHARES = [1, 1 / 2, 1 / 4, 1 / 10];
const BREAK = '&#8203;';

/** One line of text, safe in a table cell too. Code spans are kept, since GitHub acts on nothing inside them. */
export function inline(text: string): string {
  const parts = withoutInvisible(text)
    .replace(/\s+/g, ' ')
    .trim()
    .split(/(`[^`]{1,200}`)/);
  const escaped = parts
    .map((part, i) => (i % 2 === 1 && fitsCodeSpan(part) ? withoutKeywords(part) : escapeProse(part)))
    .join('');
  return escaped.replace(/^([-+=])/, '\\$1').replace(/^(\d+)([.)])/, '$1\\$2');
}

/** A table cannot tell a backslash before a bar from its own, and a comment could pass for one of Ralph's markers. */
export function fitsCodeSpan(text: string): boolean {
  return !/\\\||<!--/.test(text);
}

export function escapeProse(text: string): string {
  return withoutInvisible(text)
    .replace(/[&<>]/g, (character) => ({ '&': '&amp;', '<': '&lt;' })[character] ?? '&gt;')
    .replace(/[\\`*_~[\]|$]/g, '\\$&')
    .replace(/[@#]|\bGH-(?=\d)|:(?=\/\/)|www(?=\.)|skip(?=-checks)/gi, `$&${BREAK}`);
}

export function code(text: string): string {
  return `\`${withoutKeywords(withoutInvisible(text).replace(/[`\s]+/g, ' ')) || ' '}\``;
}

export function codeBlock(text: string, limit: number): string {
  return fenced(withoutKeywords(trimMiddle(withoutInvisible(text).trim(), limit)));
}

export function link(text: string, url: string | undefined): string {
  if (url === undefined || !/^https?:\/\//.test(url)) return inline(text);
  return `[${inline(text)}](${url.replace(/[\s()<>|\\]/g, (character) => `%${character.charCodeAt(0).toString(16).padStart(2, '0')}`)})`;
}

/** Breaks whatever looks like one of Ralph's own markers. */
export function withoutMarkers(text: string): string {
  return text.replace(/<!--(?=\s*ralph:)/g, '<!\u200B--');
}

/** Any text as the label of a Mermaid node or arrow. */
export function mermaidLabel(text: string): string {
  // Mermaid refuses an empty label.
  const label = withoutInvisible(text).replace(/\s+/g, ' ').trim() || '-';
  return `"${label.replace(/["#&<>`|*%\\]/g, (character) => `#${character.charCodeAt(0)};`)}"`;
}

export function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  // A bar ends a cell even inside a code span.
  const line = (cells: readonly string[]): string => cells.map((cell) => cell.replace(/(?<!\\)\|/g, '\\|')).join(' | ');
  return [header, header.map(() => '---'), ...rows].map((cells) => `| ${line(cells)} |`).join('\n');
}

export function folded(summary: string, body: string): string {
  return `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`;
}

export function paragraphs(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}
