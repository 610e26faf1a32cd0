import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { USAGE } from '../../src/story/commands/table.ts';
import { code } from '../../src/text/markdown/escape.ts';
import { alignedTable } from './aligned-table.ts';
import { commandSections } from './cli-tables.ts';
import { KEY_TABLES } from './key-tables.ts';

const ROOT = new URL('../../', import.meta.url);
const MARKED = /^(<!-- npm run docs: (.+) -->\n)[\s\S]*?^(<!-- end -->)$/gm;

const action = () => parse(readFileSync(new URL('action.yml', ROOT), 'utf8'));

/** The manual's reference tables, by the name in their marker. */
export const TABLES = {
  inputs: () =>
    alignedTable(
      ['Input', 'Default', 'Meaning'],
      Object.entries(action().inputs).map(([name, input]) => [
        code(name),
        input.default ? code(input.default) : '',
        input.description,
      ]),
    ),
  outputs: () =>
    alignedTable(
      ['Output', 'Meaning'],
      Object.entries(action().outputs).map(([name, output]) => [code(name), output.description]),
    ),
  comments: () =>
    alignedTable(
      ['Command', 'Effect'],
      USAGE.map(([name, effect]) => [code(name), effect]),
    ),
  'command line': commandSections,
  ...KEY_TABLES,
};

export function tablesIn(page) {
  return [...page.matchAll(MARKED)].map(([, , name]) => name);
}

export function pagesWithTables() {
  return readdirSync(new URL('docs', ROOT))
    .map((name) => new URL(`docs/${name}`, ROOT))
    .filter((page) => tablesIn(readFileSync(page, 'utf8')).length > 0);
}

/** The page, with what lies between each pair of markers written again. */
export function withTables(page) {
  return page.replace(MARKED, (_, start, name, end) => {
    if (!TABLES[name]) throw new Error(`No table is named "${name}". There are: ${Object.keys(TABLES).join(', ')}.`);
    return `${start}\n${TABLES[name]()}\n\n${end}`;
  });
}
