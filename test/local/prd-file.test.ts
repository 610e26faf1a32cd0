import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readPrd } from '../../src/local/prd/parse.ts';
import { withVerdict } from '../../src/local/prd/write-status.ts';

const read = (content) => readPrd({ path: 'prd.json', bytes: Buffer.from(content) });
const PASSED = { passed: true, at: '2026-01-02T03:04:05Z' };
const FAILED = { passed: false, attempts: 2, error: 'It said "no"' };

const STORY = {
  id: 'US-1',
  title: 'Café ☕',
  acceptanceCriteria: ['One', 'Two'],
  priority: 1,
  passes: false,
  dependsOn: ['US-0'],
};
const CLEAN = JSON.stringify({ userStories: [{ id: 'US-0', title: 'First', passes: true }, STORY] }, null, 2);
const ENCODINGS = {
  'a BOM': (text) => Buffer.from(`\uFEFF${text}`),
  CRLF: (text) => Buffer.from(text.replaceAll('\n', '\r\n')),
  'UTF-16 with a BOM': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
  'UTF-16 with none': (text) => Buffer.from(text, 'utf16le'),
  'big-endian UTF-16': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
};

describe('reading', () => {
  test('a story has the same shape in every dialect', () => {
    const expected = { id: '7', title: 'Log in', criteria: ['Works'], priority: 1, done: true };
    for (const prd of [
      { userStories: [{ id: '7', title: 'Log in', acceptanceCriteria: ['Works'], priority: 1, passes: true }] },
      { stories: [{ id: 7, title: 'Log in', criteria: 'Works', priority: 'P1', status: 'Completed' }] },
      [{ id: '7', story: 'Log in', acceptance_criteria: ['Works'], priority: 'high', passes: true, lastError: null }],
    ])
      expect(read(JSON.stringify(prd)).stories).toMatchObject([expected]);
  });

  test('a story with only an id, or only a title, gets the other', () => {
    const { stories } = read(
      '{"tasks": [{"id": 1.10, "status": "todo"}, {"title": "Add a log-in", "completed": false}]}',
    );
    expect(stories).toMatchObject([
      { id: '1.10', title: '1.10' },
      { id: 'add-a-log-in', title: 'Add a log-in' },
    ]);
  });

  test.each([
    ...Object.entries(ENCODINGS).map(([name, encode]) => [name, encode(CLEAN)]),
    ['colour codes and a NUL', CLEAN.replace('First', '\\u001b[32mFirst\\u001b[0m\\u0000')],
    ['comments and trailing commas', `// Mine\n${CLEAN.replace('"Two"', '"Two", /* more */')}`],
    ['other letter case', CLEAN.replace(/"\w+":/g, (key) => key.toUpperCase()).replace('"US-0"\n', '"us-0"\n')],
    [
      'strings for lists',
      CLEAN.replace(/\[\s+"One",\s+"Two"\s+\]/, '"- One\\r\\n- Two"').replace(/\[\s+("US-0")\s+\]/, '$1'),
    ],
    ['values in quotes', CLEAN.replace(': 1,', ': " 1",').replace('false', '"False"').replace('true', '"yes"')],
  ])('a file with %s reads as a clean one does', (_, content) => {
    expect(Buffer.from(content).equals(Buffer.from(CLEAN))).toBe(false);
    expect(read(content).stories).toEqual(read(CLEAN).stories);
  });

  test.each([
    ['', 'prd.json:1: The file is empty.'],
    ['```json\n[]\n```', 'Markdown code fence'],
    ['[]', 'The PRD has no stories.'],
    ['{"prd": {"goals": ["Sell"]}}', 'found "prd"'],
    ['{"stories": [{"id": 1}], "userStories": [{"id": 2}]}', 'Keep one'],
    ['[\n{"id": 1},\n{"id": "1"}]', 'prd.json:3: An earlier story has the id "1"'],
    ['[{"id": 1, "passes": false,\n"Passes": true}]', 'prd.json:2: The field "Passes" is given twice'],
    ['[{"id": 1, "passes": "maybe"}]', 'passes: Expected true or false; found "maybe"'],
    ['[{"id": 1, "status": "compelted"}]', 'Did you mean "completed"?'],
    ['[{"id": 1, "pases": true}]', 'Did you mean "passes"?'],
    ['[{"id": 1, "priority": "soon"}]', 'priority: Expected a number'],
    ['[{"id": 1, "attempts": -1}]', 'attempts: Expected a whole number'],
    ['[{"passes": false}]', 'no "id" and no "title"'],
    ['["Log in"]', 'Expected a story'],
    ['[{“id”: 1}]', 'straight double quotes'],
    [CLEAN.slice(0, -20), 'Not valid JSON'],
  ])('%j is refused', (content, message) => {
    expect(() => read(content)).toThrow(message);
  });

  test('a file past a limit is refused', () => {
    expect(() => read('['.repeat(1_000_000))).toThrow('limit of 32 levels');
    expect(() => read('[}'.repeat(1_000_000))).toThrow('limit of 32 levels');
    expect(() => read(' '.repeat(5_000_000))).toThrow('limit of 4096 KB');
    expect(() => read(`[${'{},'.repeat(5001)}]`)).toThrow('the limit is 5000');
  });
});

describe('writing back', () => {
  test.each([
    [
      '[{"id":"A","Passes":"No","completedAt":null}]',
      '[{"id":"A","Passes":"Yes","completedAt":"2026-01-02T03:04:05Z"}]',
    ],
    ['{"stories":[{"id":"A","status":"TODO"}]}', '{"stories":[{"id":"A","status":"DONE"}]}'],
    [
      '{"stories":[{"id":"A","status":"in-progress"},{"id":"B","status":"complete"}]}',
      '{"stories":[{"id":"A","status":"complete"},{"id":"B","status":"complete"}]}',
    ],
    ['{"stories": [{ "id": "A" }]}', '{"stories": [{ "id": "A", "status": "done" }]}'],
    [
      '{"userStories":[{"id":"A","passes":0,"last_error":"x","big":12345678901234567890}]}',
      '{"userStories":[{"id":"A","passes":1,"last_error":null,"big":12345678901234567890}]}',
    ],
  ])('a pass is written to %s in its own words', (before, after) => {
    expect(withVerdict(read(before), 'A', PASSED).toString()).toBe(after);
  });

  test('new fields copy the layout, and comments stay with their lines', () => {
    const before = '[{\r\n\t"id" : "A",\r\n\t"tags" : [1,2], // mine\r\n}]';
    expect(withVerdict(read(before), 'A', FAILED).toString()).toBe(
      '[{\r\n\t"id" : "A",\r\n\t"tags" : [1,2], // mine\r\n\t"attempts" : 2,\r\n\t"lastError" : "It said \\"no\\"",\r\n}]',
    );
  });

  test.each(Object.entries(ENCODINGS))('a file with %s keeps it', (_, encode) => {
    expect(withVerdict(read(encode(CLEAN)), 'US-1', PASSED)).toEqual(encode(CLEAN.replace('false', 'true')));
  });

  test('a failure changes two fields of one story and nothing else, however the file is laid out', () => {
    const extras = fc.dictionary(fc.stringMatching(/^x[a-z]{1,5}$/), fc.jsonValue({ maxDepth: 2 }), { maxKeys: 3 });
    const layout = fc.constantFrom(0, 2, '\t');
    const property = fc.property(extras, layout, fc.string({ unit: 'grapheme' }), (extra, indent, error) => {
      const text = JSON.stringify(
        [
          { id: 'A', ...extra },
          { id: 'B', ...extra },
        ],
        null,
        indent,
      );
      const [first, second] = JSON.parse(text);
      const written = withVerdict(read(text), 'A', { ...FAILED, error }).toString();
      expect(written).toBe(JSON.stringify([{ ...first, attempts: 2, lastError: error }, second], null, indent));
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });
});
