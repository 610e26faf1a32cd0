import { commandsInRule } from '../commands.ts';
import type { PrdText } from '../prd-text.ts';
import { plainWord } from '../words.ts';
import { type Field, membersOf, textOf } from './tree.ts';

// What a JSON or YAML file says outside its stories.

const ABOUT_FIELDS = ['project', 'name', 'title', 'description'];
/** A tool's own records, which would only mislead an agent. */
const BOOKKEEPING =
  /^(?:\$schema|branchname|version|(?:created|updated|lastupdated|lastmodified)(?:at)?|total\w+|\w+count|completed\w+)$/;

/** Names and descriptions as they are, and then the other fields as a Markdown list, in which no text is quoted or escaped. */
export function describeRules(file: PrdText, fields: readonly Field[]): string {
  const leading = ABOUT_FIELDS.flatMap((about) =>
    fields.filter(({ name, value }) => plainWord(name) === about && value.type === 'string'),
  );
  const rest = withoutBookkeeping(fields).filter((field) => !leading.includes(field));
  const parts = [leading.map(({ value }) => textOf(file, value)), rest.flatMap((field) => bullets(file, field))];
  return parts
    .map((lines) => lines.join('\n'))
    .join('\n\n')
    .trim();
}

export function commandsInRules(file: PrdText, fields: readonly Field[], path = ''): string[] {
  return fields.flatMap(({ name, value }) => {
    const own = `${path}${plainWord(name)}`;
    if (value.type === 'string') return commandsInRule(own, textOf(file, value));
    return commandsInRules(file, membersOf(value), own);
  });
}

function withoutBookkeeping(fields: readonly Field[]): Field[] {
  return fields.filter(({ name, value }) => value.children || !BOOKKEEPING.test(plainWord(name)));
}

function bullets(file: PrdText, { name, value }: Field): string[] {
  if (!value.children) {
    const text = textOf(file, value).replaceAll('\n', '\n  ');
    return text === '' ? [] : `- ${name && `${name}: `}${text}`.split('\n');
  }
  const members = /^meta(data)?$/i.test(name) ? withoutBookkeeping(membersOf(value)) : membersOf(value);
  const inner = members.flatMap((member, i) =>
    bullets(file, member.name === '' && member.value.children ? { ...member, name: `(${i + 1})` } : member),
  );
  return inner.length === 0 ? [] : [`- ${name}:`, ...inner.map((line) => `  ${line}`)];
}
