import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { loopRecordSchema } from '../../src/local/record.ts';
import { stepSummary } from '../../src/report/step-summary.ts';
import { controlSchema, readControl } from '../../src/story/queue/control.ts';
import { readRecord, recordSchema } from '../../src/story/record/record.ts';

// The fixtures are never edited: a new format adds its own. Those named `-fields` are made up, to hold every field. The
// others were stored by real runs.
const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');

test.each([
  ['story-v1-record.json', readRecord],
  ['control-v1.json', readControl],
])('%s opens whole', (name, read) => {
  expect(read(fixture(name))).toMatchObject({ kind: 'readable', value: JSON.parse(fixture(name)) });
});

/** The paths of all fields that a JSON Schema describes. */
function fieldsOf(schema, path = '') {
  const { properties = {}, items, additionalProperties, anyOf = [], oneOf = [] } = schema;
  return [
    ...Object.entries(properties).flatMap(([key, field]) => [`${path}.${key}`, ...fieldsOf(field, `${path}.${key}`)]),
    ...[items, additionalProperties].flatMap((member) => (member ? fieldsOf(member, `${path}.*`) : [])),
    ...[...anyOf, ...oneOf].flatMap((variant) => fieldsOf(variant, path)),
  ];
}

function holds(value, [key, ...rest]) {
  if (value === null || value === undefined || key === undefined) return value !== null && value !== undefined;
  return (key === '*' ? Object.values(value) : [value[key]]).some((inner) => holds(inner, rest));
}

test.each([
  ['story', recordSchema],
  ['control', controlSchema],
  ['loop', loopRecordSchema],
])('every field of a stored %s is in a fixture that opens whole', (format, schema) => {
  const names = readdirSync(new URL('fixtures', import.meta.url)).filter((name) => name.match(`^${format}-.*-fields`));
  const samples = names.map((name) => JSON.parse(fixture(name)));
  for (const sample of samples) expect(schema.parse(sample)).toMatchObject(sample);
  const fields = fieldsOf(z.toJSONSchema(schema));
  expect(fields.length).toBeGreaterThan(50);
  expect(fields.filter((field) => !samples.some((sample) => holds(sample, field.split('.').slice(1))))).toEqual([]);
});

test('a version 1 history opens whole', () => {
  const summary = stepSummary(
    readRecord(fixture('story-v1-record.json')).value,
    fixture('story-v1-history.jsonl'),
    'https://example.com',
  );
  expect(summary.match(/^\| \d \| \w+/gm)).toEqual(['| 1 | Builder', '| 2 | Reviewer', '| 3 | Builder']);
});
