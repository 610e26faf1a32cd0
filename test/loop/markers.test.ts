import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readWords } from '../../src/loop/markers.ts';
import { fenced, trimMiddleToBytes } from '../../src/text/strings.ts';

const SEEDED = { seed: 1, numRuns: 300 };
const topic = fc.stringMatching(/^[a-z]{1,8}(\.[a-z][a-z_]{0,8}[a-z]){0,2}$/);
const prose = fc
  .array(fc.stringMatching(/^[A-Za-z][A-Za-z ,.']{0,30}[a-z.]$/), { maxLength: 4 })
  .map((lines) => lines.join('\n'));
const pieces = [
  '>>> EVENT: a.b',
  '<event topic="c">',
  '</event>',
  'DONE',
  '```',
  '~~~',
  '`',
  '**',
  '> ',
  '"',
  ' ',
  '\n',
  '\n',
  'x',
];
const noise = fc.array(fc.constantFrom(...pieces), { maxLength: 25 }).map((parts) => parts.join(''));
const NOTHING = { events: [], lastLine: '' };

test('a marker is read whatever its decoration and line ends, with its payload whole', () => {
  const decoration = fc.constantFrom(
    ['', ''],
    ['**', '**'],
    ['`', '`'],
    ['**`', '`**'],
    ['\x1b[1;32m', '\x1b[0m'],
    ['## ', ''],
    ['', ' <<<'],
    ['__', '__'],
  );
  const property = fc.property(
    prose,
    topic,
    prose,
    decoration,
    fc.constantFrom('\n', '\r\n'),
    (before, topic, payload, [open, close], end) => {
      const message = `${before}\n${open}>>> EVENT: ${topic}${close}\n${payload}\n`.replaceAll('\n', end);
      expect(readWords([message]).events).toEqual([{ topic, payload }]);
    },
  );
  fc.assert(property, SEEDED);
});

test('tags are read in order, with their payloads whole', () => {
  const property = fc.property(fc.array(fc.record({ topic, payload: prose }), { maxLength: 4 }), (events) => {
    const message = events
      .map(({ topic, payload }) => `<event id="1" topic="${topic}">${payload}</event>`)
      .join('\nNext.\n');
    expect(readWords([message]).events).toEqual(events);
  });
  fc.assert(property, SEEDED);
});

test('nothing inside a fence or a quotation counts', () => {
  const property = fc.property(noise, (text) => {
    expect(readWords([fenced(text)])).toMatchObject(NOTHING);
    expect(readWords([text.replace(/^/gm, '> ')])).toMatchObject(NOTHING);
  });
  fc.assert(property, SEEDED);
});

test('whatever an earlier message left open, a later one is read', () => {
  const property = fc.property(noise, (text) => {
    const { events, lastLine } = readWords([text, '>>> EVENT: build.done\nReady\nDONE']);
    expect([events.at(-1), lastLine]).toEqual([{ topic: 'build.done', payload: 'Ready\nDONE' }, 'DONE']);
  });
  fc.assert(property, SEEDED);
});

test.each([
  'I would write >>> EVENT: review.approved if it were ready.',
  'The format is `<event topic="review.approved">ok</event>`.',
  'It said "<event topic="review.approved">ok</event>" earlier.',
  '    >>> EVENT: review.approved',
  '<event topic="review.approved">never closed',
])('a marker that is only talked about is no event: %s', (message) => {
  expect(readWords([message]).events).toEqual([]);
});

test('a payload on the marker’s line keeps its own markup', () => {
  expect(readWords(['**>>> EVENT: review.done** `parse` is wrong']).events).toEqual([
    { topic: 'review.done', payload: '`parse` is wrong' },
  ]);
});

test('megabytes of near misses are read in one pass', () => {
  const unclosed = `${'<event topic="a">\n'.repeat(100_000)}\`\`\`\n</event>\n\`\`\``;
  expect(readWords([unclosed, `${'*'.repeat(1_000_000)}x`])).toMatchObject({ events: [], lastLine: 'x' });
});

test('shortening a text keeps it within its bytes, and splits no character', () => {
  const property = fc.property(
    fc.string({ unit: 'binary', maxLength: 400, size: 'max' }),
    fc.integer({ min: 60, max: 600 }),
    (text, limit) => {
      const trimmed = trimMiddleToBytes(text, limit);
      expect(Buffer.byteLength(trimmed)).toBeLessThanOrEqual(limit);
      expect(trimmed.isWellFormed()).toBe(true);
      expect(trimmed === text).toBe(Buffer.byteLength(text) <= limit);
    },
  );
  fc.assert(property, SEEDED);
});

test('a line that an event tag follows is not the last', () => {
  expect(readWords(['DONE\n<event topic="build.blocked">Stuck</event>']).lastLine).toBe('');
  expect(readWords(['<event topic="build.done">Ready</event>\nDONE']).lastLine).toBe('DONE');
});
