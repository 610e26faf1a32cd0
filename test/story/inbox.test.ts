import { expect, test } from 'vitest';
import { applyMessages, EMPTY_INBOX, takeFor } from '../../src/story/commands/inbox.ts';
import { messagesOn, possibleCommanders } from '../../src/story/commands/messages.ts';

const said = (bodies, reopenedAt = undefined) => {
  const comments = bodies.map((body, i) => ({ id: i, at: 10 + i, by: 'writer', body, original: body }));
  return messagesOn({ comments, reopenedAt }, undefined, {
    presets: ['review'],
    commanders: new Set(comments.map(({ by }) => by)),
  });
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

test('what a stranger wrote is not parsed, and a writer’s comment past the limit is refused at once', () => {
  const comment = (by, body) => ({ id: 1, by, at: 1, body, original: body });
  const table = `/ralph fix\n\n|a|b|\n|-|-|\n${'|a|b|\n'.repeat(10_000)}`;
  const unread = {
    ...comment('stranger', '/ralph stop'),
    get original() {
      return { replace: () => expect.unreachable('It was parsed.'), toString: () => '/ralph stop' };
    },
  };
  const issue = { comments: [unread, comment('visitor', 'See acme/ralph'), comment('writer', table)] };
  expect([...possibleCommanders(issue, undefined)]).toEqual(['stranger', 'writer']);
  const messages = messagesOn(issue, undefined, { presets: [], commanders: new Set(['writer']) });
  expect(messages.map(({ by, command }) => [by, command?.kind])).toEqual([
    ['visitor', undefined],
    ['writer', 'too_long'],
  ]);
});
