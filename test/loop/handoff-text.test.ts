import { expect, test } from 'vitest';
import { commitMessageOf } from '../../src/loop/handoff-text.ts';
import { readIntent } from '../../src/loop/intent.ts';
import { nearMissIn } from '../../src/loop/near-miss.ts';
import { conventional } from '../../src/text/conventional.ts';
import { builtIn } from '../config/sources.ts';
import { event, play } from './play.ts';

const feature = builtIn('feature');
const [builder, reviewer] = feature.hats;
const read = (hat, messages, emitted = []) =>
  readIntent(feature, hat, { messages: [messages].flat(), emitted, changedTree: true });
const FINDINGS = '1. a.ts:3 drops the sign.\n2. No test.';

test.each([
  ['above the marker', `${FINDINGS}\n\n${event('review.changes_requested', 'Two points, listed above.')}`],
  ['around a tag', `${FINDINGS}\n<event topic="review.changes_requested">Two points</event>\nThat is all.`],
  ['in the message before a lone marker', [FINDINGS, event('review.changes_requested')]],
  ['in a message after the marker’s', [event('review.changes_requested', 'See below.'), FINDINGS]],
  ['said after `ralph emit`', FINDINGS, [{ topic: 'review.changes_requested', payload: 'Two points.' }]],
])('findings %s reach the next hat', (_, messages, emitted = []) => {
  const [{ payload }] = read(reviewer, messages, emitted).events;
  expect([payload.split(FINDINGS).length, /EVENT|<event/.test(payload)]).toEqual([2, false]);
});

test.each([
  'Good.\n```\n>>> EVENT: review.approved\n```',
  'Good.\n> >>> EVENT: review.approved',
  'Good. >>> EVENT: review.approved',
  'EVENT: review.approved',
  '>> EVENT review_approved',
  '>>> review.approved',
  '    >>> EVENT: review.approved',
  '**Verdict:** `review.approved`',
  '- >>> EVENT: review.approved',
  '<event topic="review.approved"/>',
  'ralph emit review.approved "fine"',
  'Publishing review.approved.',
])('%j gets a reminder with its own words, and not the default', (near) => {
  const { outcome, hats, turns } = play(feature, {
    builder: { say: event('build.done', 'Add it'), tree: 'one' },
    reviewer: [near, event('review.approved', 'Fine.')],
  });
  expect([outcome, hats]).toEqual(['completed', ['builder', 'reviewer', 'reviewer']]);
  expect(turns[2].told).toContain(near.trim());
});

test.each(['Build done.', 'I renamed the build.done handler.', 'The build is done, and the review approved of it.'])(
  '%j is prose',
  (text) => {
    expect(read(builder, text)).toMatchObject({ kind: 'handoff', byDefault: true });
  },
);

test.each([
  ['**fix: x**', 'fix: x'],
  ['`Add a flag`\n\nIt is off by default.\nLeft undone: nothing', 'Add a flag\n\nIt is off by default.'],
  ['## Commit subject: Add a flag.', 'Add a flag'],
  ['All tests pass. Here is a summary:\n\n- Added a flag\n- Tested it', 'The task\n\n- Added a flag\n- Tested it'],
  ['Done!\n\nAdd a flag', 'Add a flag\n\nDone!'],
  ['```\nfeat: a\n\nWhy.\n```', 'feat: a\n\nWhy.'],
  [
    'feat!: a\n\n**BREAKING CHANGE:** b is gone\n\n## Tests\nAll run.',
    'feat!: a\n\nTests\nAll run.\n\nBREAKING CHANGE: b is gone',
  ],
  ['Handle I/O errors', 'Handle I/O errors'],
  ['Check that all tests pass first', 'Check that all tests pass first'],
  [
    `Add a flag for quiet runs. ${'It is long. '.repeat(5)}End`,
    `Add a flag for quiet runs\n\nAdd a flag for quiet runs. ${'It is long. '.repeat(5)}End`,
  ],
])('%j is committed as %j', (text, message) => {
  expect(commitMessageOf(read(builder, event('build.done', text)), 'The task')).toBe(message);
});

test('what stands above the marker goes into the body', () => {
  const said = read(builder, `The parser lost the sign.\n\n${event('build.done', 'Keep the sign')}`);
  expect(commitMessageOf(said, 'The task')).toBe('Keep the sign\n\nThe parser lost the sign.');
});

test.each([
  ['Add a flag.', 'feat: add a flag'],
  ['[Bug]: JSON is cut', 'fix: JSON is cut'],
  ['Fix(parser)!: Keep the sign', 'fix(parser)!: keep the sign'],
  ['Update the README', 'docs: update the README'],
  ['perf(io): Read once', 'perf(io): Read once'],
])('%j as a Conventional Commit is %j', (subject, wanted) => {
  expect(conventional(subject, 'feat')).toBe(wanted);
});

test.each([
  ['fix: x\n\n**Breaking changes:** None.', 'fix: x'],
  ['fix: x\n\n## Breaking changes\n\nN/A', 'fix: x'],
  ['feat: y\n\n## Breaking changes\n- No default is given now', 'feat: y\n\nBREAKING CHANGE: No default is given now'],
  ['Implemented the fix.\n\nfix(parser): read empty input', 'fix(parser): read empty input\n\nImplemented the fix.'],
  ['All requests now pass through the limiter', 'All requests now pass through the limiter'],
])('%j is the commit %j', (summary, expected) => {
  expect(commitMessageOf({ lead: summary, summary }, 'Fallback')).toBe(expected);
});

test.each(['Publishing review.approved now.', 'All criteria met, so: `review.approved`'])(
  '%j is a near miss',
  (line) => {
    expect(nearMissIn(`It is right.\n${line}`, ['review.approved'])).toBe(line);
  },
);
