import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readControl } from '../../src/backlog/control.ts';
import { readRecord } from '../../src/backlog/record.ts';
import { stepSummary } from '../../src/report/summary.ts';

// The fixtures were stored by a real run, in the middle of a review round. They are never edited: a new format adds its own.
const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');

test.each([
  ['story-v1-record.json', readRecord],
  ['control-v1.json', readControl],
])('%s opens whole', (name, read) => {
  expect(read(fixture(name))).toMatchObject({ kind: 'readable', value: JSON.parse(fixture(name)) });
});

test('a version 1 history opens whole', () => {
  const summary = stepSummary(
    readRecord(fixture('story-v1-record.json')).value,
    fixture('story-v1-history.jsonl'),
    'https://example.com',
  );
  expect(summary.match(/^\| \d \| \w+/gm)).toEqual(['| 1 | Builder', '| 2 | Reviewer', '| 3 | Builder']);
});
