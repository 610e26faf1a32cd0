import { createScanner, type Edit, type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import { MAX_DEPTH, type PrdText, TOO_DEEP } from '../prd-text.ts';
import { plainWord } from '../words.ts';
import { fieldOf, type Tree } from './tree.ts';

/** JSON that may have comments and trailing commas. Throws a ConfigError. */
export function jsonTree(file: PrdText): Tree {
  checkDepth(file);
  const errors: ParseError[] = [];
  const root = parseTree(file.text, errors, { allowTrailingComma: true });
  const [error] = errors;
  if (error || !root) file.refuse(error ?? { offset: 0 }, `Not valid JSON: ${explain(file, error)}.`);
  return { file, root, set: (object, values) => set(file.text, object, values) };
}

function set(text: string, object: Node, values: ReadonlyMap<string, string>): Edit[] {
  const edits: Edit[] = [];
  const added: [string, string][] = [];
  for (const [name, content] of values) {
    const old = fieldOf(object, plainWord(name))?.value;
    if (old) edits.push({ offset: old.offset, length: old.length, content });
    else added.push([name, content]);
  }
  return added.length > 0 ? [...edits, append(text, object, added)] : edits;
}

/** New fields copy the layout of the last one. The library's `modify` would lay their neighbours out again. */
function append(text: string, object: Node, added: readonly [string, string][]): Edit {
  const [key, value] = object.children?.at(-1)?.children ?? [];
  if (!key || !value) throw new Error('An empty object has no layout to copy.');
  const before = text.slice(object.offset, key.offset);
  const gap = /(\r\n|\r|\n)?[ \t]*$/.exec(before.slice(-200))?.[0] ?? '';
  const colon = /^ ?: ?/.exec(text.slice(key.offset + key.length, value.offset))?.[0] ?? ': ';
  const fields = added.map(([name, json]) => `${gap}${JSON.stringify(name)}${colon}${json}`).join(',');
  const offset = value.offset + value.length;
  // A comment at the end of the line stays with its own field.
  const rest = text.slice(offset, object.offset + object.length);
  const commented = /^([ \t]*,)?([ \t]*\/\/.*)/.exec(rest);
  if (!commented || !/[\r\n]/.test(gap)) return { offset, length: 0, content: `,${fields}` };
  const [line, comma, comment] = commented;
  return { offset, length: line.length, content: `,${comment}${fields}${comma ? ',' : ''}` };
}

/** The parser recurses, so runaway nesting is refused before it starts. */
function checkDepth(file: PrdText): void {
  const scanner = createScanner(file.text, true);
  const open: string[] = [];
  while (scanner.getPosition() < file.text.length) {
    scanner.scan();
    const offset = scanner.getTokenOffset();
    const token = file.text.charAt(offset);
    if (token === '{' || token === '[') open.push(token === '{' ? '}' : ']');
    else if (token === open.at(-1)) open.pop();
    if (open.length > MAX_DEPTH) file.refuse({ offset }, TOO_DEEP);
  }
}

function explain(file: PrdText, error: ParseError | undefined): string {
  if (!error) return 'it holds no value';
  const what = printParseErrorCode(error.error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  const found = file.raw(error).slice(0, 30);
  if (found === '') return `${what} at the end of the file, which may have been cut short`;
  if (found.startsWith('```')) return 'it is inside a Markdown code fence. Remove the lines of backticks';
  if (!/\.json.?$/i.test(file.path) && error.offset === 0)
    return `it begins with ${found}. A checklist’s name must end in .md, and a YAML file’s in .yaml`;
  const shown = found.replace(/[\p{Z}\p{C}]/gu, (unseen) =>
    unseen === ' ' ? ' ' : `<U+${unseen.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}>`,
  );
  return `${what} at ${shown}${/^['‘“”]/.test(found) ? '. JSON needs straight double quotes' : ''}`;
}
