import { expect, test } from 'vitest';
import { readReview } from '../../src/loop/verdicts.ts';

const CRITERIA = ['The status is: ok', 'It is fast'];

test.each([
  ['1. met: `npm test`', 'met', '`npm test`'],
  ['**1. Met** — the test "x"', 'met', 'the test "x"'],
  ['- 1) PASS - ran it', 'met', 'ran it'],
  ['Criterion 1: ✅ met (test x)', 'met', '(test x)'],
  ['1. ✅ test x shows it', 'met', 'test x shows it'],
  ['1. met by test x', 'met', 'by test x'],
  ['| 1 | met | test x |', 'met', 'test x'],
  ['1. The status is: ok — not met: it is 500', 'unmet', 'it is 500'],
  ['1. Not met: test x passes, but is wrong', 'unmet', 'test x passes, but is wrong'],
  ['1. not met because the old test: passes', 'unmet', 'because the old test: passes'],
  ['1. ❌ test x: ok', 'unmet', 'test x: ok'],
  ['AC-1: partially met. Only on Linux', 'partly', 'Only on Linux'],
  ['1. not verified: no server here', 'unproven', 'no server here'],
  ['1. met:\r\n   test x\r\n   and test y', 'met', 'test x and test y'],
  ['1. met', 'met', ''],
  ['1. met in part: only for integers', 'partly', 'in part: only for integers'],
  ['1. Met, except for -0', 'partly', 'except for -0'],
  ['1. Throwing: not met because it returns NaN', 'unmet', 'because it returns NaN'],
  ['1. Unverified users get a 403: met', 'met', ''],
  ['Criterion 1 is not met because it is 500', 'unmet', 'because it is 500'],
  ['- [ ] The status is: ok — partly met: only for GET', 'partly', 'only for GET'],
  ['| The status is: ok | unproven | no server |', 'unproven', 'no server'],
  ['❌ The status is: ok', 'unmet', ''],
])('%j is a verdict', (line, word, evidence) => {
  const { account, verdicts } = readReview(`Why.\n${line}\nMore.`, CRITERIA);
  expect([account, [...verdicts]]).toEqual(['Why.\nMore.', [[1, { word, evidence }]]]);
});

test.each([
  '1. Added a metric',
  '1. No tests changed',
  '1. The status is: ok',
  '1. Ran the old tests: ok',
  '3. met: there is no third',
  '```\n1. met: an example\n```',
  '> 1. met: quoted',
  'All criteria are met.',
])('%j is no verdict, and stays in the account', (text) => {
  expect(readReview(text, CRITERIA)).toEqual({ account: text, verdicts: new Map(), doubts: [] });
});

test.each([
  ['1. met: x\n2. not met: slow', ['2. not met: slow']],
  ['1. met\n2. met\n\n**Not met:** the docs', ['Not met: the docs']],
  ['1. met\n2. met\nNot met: none', []],
  ['1. met: a. 2. not met: b', ['2. not met: b']],
  ['1. met\n2. It is fast\n   **Verdict:** not met', ['Verdict: not met']],
  ['1. met\nMinor notes:\n1. Not tested on Windows, which CI covers.', []],
  ['1. unproven: no server\nWhat I ran:\n1. passed: the linter', ['1. unproven: no server']],
])('the doubts in %j', (text, doubts) => {
  const review = readReview(text, CRITERIA);
  expect(review.doubts).toEqual(doubts);
  expect(review.verdicts.get(1).word).toBe(text.startsWith('1. met') ? 'met' : 'unproven');
});
