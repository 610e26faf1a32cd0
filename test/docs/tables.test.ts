import { expect, test } from 'vitest';
import { TABLES, tablesIn, withTables } from '../../scripts/docs/tables.ts';
import { PAGES } from './pages.ts';

test('each reference table stands in the manual once', () => {
  expect(PAGES.flatMap(({ text }) => tablesIn(text)).toSorted()).toEqual(Object.keys(TABLES).toSorted());
});

test('the reference tables say what the code says', () => {
  expect(withTables('<!-- npm run docs: inputs -->\nstale\n<!-- end -->')).toMatch(/-->\n\n\| Input.*`github-token`/s);
  for (const { path, text } of PAGES) expect(text, `${path} is stale. Run \`npm run docs\`.`).toBe(withTables(text));
});
