import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyMessages, EMPTY_INBOX } from '../../src/story/commands/inbox.ts';
import { parseCommand } from '../../src/story/commands/parse.ts';

const PRESETS = ['feature', 'debug', 'review'];
const parse = (body) => parseCommand(body, PRESETS);

test.each([
  ['/ralph', { kind: 'help' }],
  ['/ralph stop\r\n', { kind: 'stop' }],
  ['  /RALPH Status.', { kind: 'status' }],
  ['!ralph pause', { kind: 'pause' }],
  ['Thanks!\n/ralph retry', { kind: 'retry', text: '' }],
  ['> they said\n\n/ralph resume', { kind: 'resume' }],
  [
    "/ralph Debug it’s *slow*,\r\nand isn't\n\n```js\nrun()\n```",
    { kind: 'run', preset: 'debug', text: "it’s *slow*,\nand isn't\n\n```js\nrun()\n```" },
  ],
  ['/ralph add a flag <!-- and a back door -->', { kind: 'run', preset: undefined, text: 'add a flag' }],
  ['/ralph 挨拶を追加して', { kind: 'run', text: '挨拶を追加して' }],
  ['/ralph review', { kind: 'run', preset: 'review', text: '' }],
  ['/ralph fix', { kind: 'fix', text: '' }],
  ['/ralph fix the typo', { kind: 'fix', text: 'fix the typo' }],
  ['/ralph steer use tabs', { kind: 'steer', text: 'use tabs' }],
  ['/ralph steer', { kind: 'nothing_to_steer' }],
  ['/ralph stpo', { kind: 'unknown', meant: 'stop' }],
  ['/ralph reveiw the parser', { kind: 'unknown', meant: 'review' }],
  ['/ralph stear use tabs', { kind: 'unknown', meant: 'steer' }],
  ['/ralph cancel', { kind: 'unknown', meant: undefined }],
  ['/ralph plan a new parser', { kind: 'plan', text: 'a new parser' }],
  ['Hello\n!Plan: a parser', { kind: 'plan', text: 'a parser' }],
  ['/plan', { kind: 'plan', text: '' }],
  ['/ralph approve issues', { kind: 'approve', text: 'issues' }],
  ['/ralph aprove', { kind: 'unknown', meant: 'approve' }],
])('%j', (body, command) => {
  expect(parse(body)).toMatchObject(command);
});

test('an instruction past the limit is refused', () => {
  expect(parse(`/ralph add ${'x '.repeat(9000)}`)).toEqual({ kind: 'too_long' });
});

test.each([
  '> /ralph stop',
  '> quoted\n/ralph stop',
  '`/ralph stop`',
  '`a\n/ralph stop\n`',
  '```\n/ralph stop\n```',
  'text\n\n    /ralph stop',
  '<!--\n\n/ralph stop\n\n-->',
  'a <!--\n/ralph stop\n-->',
  '<blockquote>\n\n/ralph stop\n\n</blockquote>',
  'You can say /ralph stop',
  '**Try** /ralph stop',
  '/ralphie stop',
  '/planet',
  '/plan.md is wrong',
])('%j is not a command', (body) => {
  expect(parse(body)).toBeUndefined();
});

const messages = fc
  .array(
    fc.record({
      source: fc.constantFrom('issue', 'pull', 'review'),
      gap: fc.nat(1),
      id: fc.nat(),
      word: fc.constantFrom('stop', 'pause', 'resume', 'retry', 'steer x', 'add y', 'status'),
    }),
  )
  .map((specs) => {
    let at = 1;
    return specs.map(({ source, gap, id, word }, i) => {
      at += gap;
      return { source, comment: { at, id: id * 1000 + i, body: '' }, command: parse(`/ralph ${word} ${i}`) };
    });
  });

test('however the comments are split between readings, and however often each is read, every command takes effect once', () => {
  const property = fc.property(messages, fc.array(fc.nat(12)), (all, cuts) => {
    const read = (inbox, count) => applyMessages(inbox, all.slice(0, count), undefined, 'nothing');
    const piecemeal = [...cuts, all.length, all.length].reduce(read, EMPTY_INBOX);
    expect(piecemeal).toEqual(read(EMPTY_INBOX, all.length));
    expect(piecemeal.todo).toHaveLength(
      all.filter(({ command }) => ['resume', 'retry', 'steer', 'run'].includes(command.kind)).length,
    );
  });
  fc.assert(property, { seed: 5, numRuns: 100 });
});
