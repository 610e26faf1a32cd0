import { type Edit, getNodeValue, type Node } from 'jsonc-parser';
import { type PrdText, plainText } from '../prd-text.ts';
import { plainWord } from '../words.ts';

/** A JSON or YAML file, with the place of each value. */
export interface Tree {
  file: PrdText;
  root: Node;
  /** The edits that set these fields of an object, each to a value given as JSON, and change nothing else. */
  set(object: Node, values: ReadonlyMap<string, string>): Edit[];
}

export interface Field {
  /** As the file spells it. */
  name: string;
  value: Node;
}

/** An object's fields in their order. Any other value has none. */
export function entriesOf(node: Node): Field[] {
  if (node.type !== 'object') return [];
  return (node.children ?? []).flatMap(({ children: [key, value] = [] }) =>
    key && value ? { name: String(key.value), value } : [],
  );
}

/** An object's fields, or a list's items, which have no names. */
export function membersOf(node: Node): Field[] {
  return node.type === 'array' ? (node.children ?? []).map((value) => ({ name: '', value })) : entriesOf(node);
}

export function fieldOf(object: Node, plainName: string): Field | undefined {
  return entriesOf(object).find(({ name }) => plainWord(name) === plainName);
}

/** An object's fields by their plain names. Throws a ConfigError when two have the same. */
export function fieldsOf(file: PrdText, object: Node): Map<string, Field> {
  const fields = new Map<string, Field>();
  for (const field of entriesOf(object)) {
    const { name, value } = field;
    const other = fields.get(plainWord(name));
    if (other)
      file.refuse(
        value,
        `The field "${name}" is given twice${other.name === name ? '' : `, also as "${other.name}"`}.`,
      );
    fields.set(plainWord(name), field);
  }
  return fields;
}

/** A value as text: a list has a line for each item, and an object is JSON. Empty when it is absent or null. */
export function textOf(file: PrdText, node: Node | undefined): string {
  if (!node || node.type === 'null') return '';
  if (node.type === 'string') return plainText(String(node.value));
  if (node.type === 'object') return JSON.stringify(getNodeValue(node));
  // A number keeps its spelling: as ids, 1.10 and 1.1 differ.
  return node.children?.map((item) => textOf(file, item)).join('\n') ?? file.raw(node);
}
