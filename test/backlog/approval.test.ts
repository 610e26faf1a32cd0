import { expect, test } from 'vitest';
import { authorityOf } from '../../src/backlog/approval.ts';

const judge = (events, edits = []) => {
  const labelEvents = events.map(([label, by], i) => ({ id: `e${i}`, label, by, at: (i + 1) * 1000 }));
  return authorityOf(
    { number: 1, title: 't', body: 'b', labels: events.map(([label]) => label), labelEvents, edits },
    new Set(['writer']),
  );
};

test('the last person to apply the label decides', () => {
  expect(judge([['Ralph', 'writer']]).kind).toBe('approved');
  expect(
    judge([
      ['ralph', 'writer'],
      ['ralph', 'triager'],
    ]).kind,
  ).toBe('not_a_writer');
  expect(judge([['ralph', undefined]]).kind).toBe('not_a_writer');
  expect(judge([['ralph:working', 'writer']]).kind).toBe('unlabelled');
});

test('only a writer’s label chooses the preset', () => {
  expect(
    judge([
      ['ralph', 'writer'],
      ['ralph:debug', 'triager'],
    ]).approval,
  ).toMatchObject({ id: 'e0', preset: undefined });
  expect(
    judge([
      ['ralph', 'author'],
      ['ralph:Debug', 'writer'],
    ]).approval,
  ).toMatchObject({ id: 'e1', preset: 'debug' });
});

test('an edit by a non-writer voids the approval unless it came clearly before', () => {
  const after = (at, by) => judge([['ralph', 'writer']], [{ at, by }]).kind;
  expect([after(0, 'author'), after(1000, 'author'), after(2000, 'writer')]).toEqual([
    'approved',
    'edited',
    'approved',
  ]);
});
