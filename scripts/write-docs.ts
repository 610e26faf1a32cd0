import { readFileSync, writeFileSync } from 'node:fs';
import { pagesWithTables, withTables } from './docs/tables.ts';

for (const page of pagesWithTables()) writeFileSync(page, withTables(readFileSync(page, 'utf8')));
