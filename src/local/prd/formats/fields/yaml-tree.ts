import type { Edit, Node } from 'jsonc-parser';
import { isAlias, isMap, isScalar, type ParsedNode } from 'yaml';
import { onlyDocument, RUNAWAY_NESTING } from '../../../../config/parse/yaml-syntax.ts';
import { MAX_DEPTH, type PrdText, TOO_DEEP } from '../prd-text.ts';
import { plainWord } from '../words.ts';
import { fieldOf, type Tree } from './tree.ts';

/** YAML in the shape of a JSON tree. It is edited as text, since the library would lay it out again. Throws a ConfigError. */
export function yamlTree(file: PrdText): Tree {
  const runaway = file.text.search(RUNAWAY_NESTING);
  if (runaway >= 0) file.refuse({ offset: runaway }, TOO_DEEP);
  const document = onlyDocument(file.text, {}, (offset, message) => file.refuse({ offset }, message), TOO_DEEP);
  const root = nodeOf(file, document?.contents ?? null, 0, 0);
  return { file, root, set: (object, values) => set(file, object, values) };
}

/** `after` is where a value that is left out would be. */
function nodeOf(file: PrdText, yaml: ParsedNode | null, after: number, depth: number): Node {
  if (!yaml) return { type: 'null', value: null, offset: after, length: 0 };
  const place = { offset: yaml.range[0], length: yaml.range[1] - yaml.range[0] };
  if (isAlias(yaml))
    file.refuse(
      place,
      `Ralph reads no YAML aliases, since marking one story could mark another. Write *${yaml.source} out.`,
    );
  if (isScalar(yaml)) {
    const { value } = yaml;
    if (value === null) return { ...place, type: 'null', value };
    if (typeof value === 'boolean') return { ...place, type: 'boolean', value };
    return typeof value === 'number'
      ? { ...place, type: 'number', value }
      : { ...place, type: 'string', value: String(value) };
  }
  if (depth >= MAX_DEPTH) file.refuse(place, TOO_DEEP);
  if (!isMap(yaml))
    return { ...place, type: 'array', children: yaml.items.map((item) => nodeOf(file, item, place.offset, depth + 1)) };
  const children = yaml.items.map((pair): Node => {
    const key = nodeOf(file, pair.key, place.offset, depth + 1);
    const value = nodeOf(file, pair.value, key.offset + key.length, depth + 1);
    return { type: 'property', offset: key.offset, length: key.length, children: [key, value] };
  });
  return { ...place, type: 'object', children };
}

function set(file: PrdText, object: Node, values: ReadonlyMap<string, string>): Edit[] {
  const edits: Edit[] = [];
  const added: string[] = [];
  for (const [name, json] of values) {
    const old = fieldOf(object, plainWord(name))?.value;
    if (old) edits.push(replace(file, old, json));
    else added.push(`${name}: ${yamlValue(json, '')}`);
  }
  return added.length > 0 ? [...edits, append(file, object, added)] : edits;
}

function replace(file: PrdText, old: Node, json: string): Edit {
  // A block of text ends with its line break.
  const written = file.raw(old).trimEnd();
  const value = yamlValue(json, written);
  const [before, after] = [file.text.charAt(old.offset - 1), file.text.charAt(old.offset)];
  const padded = `${before === ':' ? ' ' : ''}${value}${after === '#' ? ' ' : ''}`;
  return { offset: old.offset, length: written.length, content: written === '' ? padded : value };
}

/** JSON is YAML too, but a word is quoted only as the old value was. */
function yamlValue(json: string, old: string): string {
  const word = /^"([a-z][\w-]*)"$/i.exec(json)?.[1];
  if (word === undefined || old.startsWith('"')) return json;
  return old.startsWith("'") ? `'${word}'` : word;
}

function append({ text }: PrdText, object: Node, fields: readonly string[]): Edit {
  const [key, value] = object.children?.at(-1)?.children ?? [];
  if (!key || !value) throw new Error('An empty mapping has no layout to copy.');
  const end = text.slice(0, value.offset + value.length).trimEnd().length;
  if (text.charAt(object.offset) === '{') return { offset: end, length: 0, content: `, ${fields.join(', ')}` };
  const indent = ' '.repeat(key.offset - text.lastIndexOf('\n', key.offset) - 1);
  const newline = /\r?\n/.exec(text)?.[0] ?? '\n';
  const offset = end + text.slice(end).search(/\r?\n|$/);
  return { offset, length: 0, content: fields.map((field) => `${newline}${indent}${field}`).join('') };
}
