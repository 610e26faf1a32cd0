import { expect, test } from 'vitest';
import { applyMessages, EMPTY_INBOX, takeFor } from '../../src/story/commands/inbox.ts';
import { messagesOn } from '../../src/story/commands/messages.ts';

const said = (bodies, reopenedAt = undefined) => {
  const comments = bodies.map((body, i) => ({ id: i, at: 10 + i, by: 'writer', body, original: body }));
  return messagesOn({ comments, reopenedAt }, undefined, ['review']);
};
const read = (inbox, messages, label = undefined) => applyMessages(inbox, messages, label, 'resume');

test('taking off the newer of two labels withdraws its request, and does not apply the older again', () => {
  const stored = read(EMPTY_INBOX, said(['/ralph stop']), { at: 2, preset: 'mistyped' });
  expect(stored).toMatchObject({ hold: 'stopped', todo: [{ preset: 'mistyped' }] });
  expect(read(stored, [], { at: 1 })).toMatchObject({ hold: 'stopped', todo: [] });
  expect(read(stored, [], { at: 30 })).toMatchObject({ hold: null, todo: [{ preset: null }] });
});

test('reopening an issue lifts no stop, and sets off no old request', () => {
  expect(read(EMPTY_INBOX, said(['/ralph add a flag', '/ralph stop'], 20))).toMatchObject({
    hold: 'stopped',
    todo: [],
  });
});

test('a review takes steering, and leaves a retry for the loop that it put aside', () => {
  const inbox = read(EMPTY_INBOX, said(['/ralph review', '/ralph steer look at a.js', '/ralph retry']));
  expect(takeFor(inbox, { preset: 'review', reports: true }).inbox.todo).toMatchObject([{ kind: 'retry' }]);
});
