import { expect, test } from 'vitest';
import { authorityOf, labelsLag } from '../../src/story/approval.ts';

const judge = (events, more = {}, messages = []) => {
  const labelEvents = events.map(([label, by], i) => ({ label, by, at: (i + 1) * 1000 }));
  const issue = {
    number: 1,
    title: 't',
    body: 'b',
    labels: events.map(([label]) => label),
    labelEvents,
    unlabelEvents: [],
    edits: [],
    ...more,
  };
  return authorityOf(issue, messages, new Set(['writer']));
};
const command = (kind, at, source = 'issue') => ({
  source,
  by: 'writer',
  command: { kind },
  comment: { by: 'writer', at },
});

test('the last person to apply the label decides', () => {
  expect(judge([['Ralph', 'writer']]).kind).toBe('approved');
  expect(
    judge([
      ['ralph', 'writer'],
      ['ralph', 'triager'],
    ]).kind,
  ).toBe('not_a_writer');
  expect(judge([['ralph', undefined]]).kind).toBe('not_a_writer');
  expect(judge([['ralph:working', 'writer']]).kind).toBe('unasked');
});

test('only a writer’s label chooses the preset', () => {
  expect(
    judge([
      ['ralph', 'writer'],
      ['ralph:debug', 'triager'],
    ]).approval.label,
  ).toMatchObject({ at: 1000, preset: undefined });
  expect(
    judge([
      ['ralph', 'author'],
      ['ralph:Debug', 'writer'],
    ]).approval.label,
  ).toMatchObject({ at: 2000, preset: 'debug' });
});

test('an edit by a non-writer voids the approval unless it came clearly before', () => {
  const after = (at, by) => judge([['ralph', 'writer']], { edits: [{ at, by }] }).kind;
  expect([after(0, 'author'), after(1000, 'author'), after(2000, 'writer')]).toEqual([
    'approved',
    'edited',
    'approved',
  ]);
});

test('a command that asks for work approves the text beside it, until the label is taken off', () => {
  const edited = { edits: [{ at: 2000, by: 'author' }] };
  const after = (message) => judge([['ralph', 'writer']], edited, [message]).kind;
  expect([command('retry', 3000), command('status', 3000), command('retry', 3000, 'pull')].map(after)).toEqual([
    'approved',
    'edited',
    'edited',
  ]);
  expect(judge([], {}, [command('run', 3000)]).kind).toBe('approved');
  expect(judge([], { unlabelEvents: [{ label: 'ralph', at: 4000 }] }, [command('run', 3000)]).kind).toBe('unasked');
});

test.each([
  ['the label is there with its event', { labels: ['Ralph'], labelEvents: [{ label: 'ralph', at: 5 }] }, true, false],
  ['the label that was announced is not there', { labels: [] }, true, true],
  [
    'the label that was taken off is still there',
    { labels: ['ralph'], labelEvents: [{ label: 'ralph', at: 5 }] },
    false,
    true,
  ],
  ['the timeline lacks the label', { labels: ['ralph'] }, undefined, true],
  [
    'the timeline ends with its removal',
    { labels: ['ralph'], labelEvents: [{ label: 'ralph', at: 5 }], unlabelEvents: [{ label: 'ralph', at: 9 }] },
    undefined,
    true,
  ],
  ['the timeline lacks only other labels', { labels: ['bug', 'ralph:working'] }, undefined, false],
])('whether a reading lags when %s', (_, issue, added, lags) => {
  const announced = added === undefined ? undefined : { label: 'ralph', added };
  expect(labelsLag({ labelEvents: [], unlabelEvents: [], ...issue }, announced)).toBe(lags);
});
