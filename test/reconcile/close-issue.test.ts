import { expect, test } from 'vitest';
import { shouldCloseIssue } from '../../src/reconcile/pull-actions.ts';

test.each([
  ['shows a status', ['ralph:in-review'], false, true],
  ['never got its status label', [], false, true],
  ['was reopened before its work', ['ralph:in-review'], true, true],
  ['was reopened since', [], true, false],
])('an open issue whose pull request is merged, and that %s', (_, labels, isReopened, closes) => {
  const issue = { open: true, labels: ['ralph', ...labels], isReopened, links: { children: [] } };
  const pull = { state: 'merged', head: 'a', closedAt: 10 };
  expect(shouldCloseIssue({ issue, pull, authority: { kind: 'approved', approval: {} }, messages: [] })).toBe(closes);
});
