import { expect, test } from 'vitest';
import { targetOf } from '../../src/route/target.ts';

const issue = { number: 3, labels: [{ name: 'ralph' }] };

test.each([
  ['issues', { action: 'labeled', issue, label: { name: 'RALPH' } }, 3],
  ['issues', { action: 'labeled', issue, label: { name: 'ralph:debug' } }, 3],
  ['issues', { action: 'labeled', issue, label: { name: 'ralph:working' } }, 'nothing'],
  ['issues', { action: 'labeled', issue, label: { name: 'ralphie' } }, 'nothing'],
  ['issues', { action: 'assigned', issue }, 'nothing'],
  ['workflow_run', { action: 'completed', workflow_run: { head_branch: 'ralph/12-x' } }, 12],
  ['workflow_run', { action: 'completed', workflow_run: { head_branch: 'main' } }, 'nothing'],
  ['workflow_run', { action: 'completed', workflow_run: { head_branch: 'refs/pull/7/head' } }, 7],
  ['pull_request', { action: 'ready_for_review', pull_request: { head: { ref: 'ralph/8-x' } } }, 8],
  ['check_suite', { action: 'completed', check_suite: { head_branch: 'ralph/4-x' } }, 4],
  ['status', { state: 'success', branches: [{ name: 'main' }, { name: 'ralph/5-x' }] }, 5],
  ['status', { state: 'pending', branches: [{ name: 'ralph/5-x' }] }, 'nothing'],
  ['issue_comment', { action: 'created', issue, comment: { body: '/Ralph stop\r\n' } }, 3],
  ['issue_comment', { action: 'edited', issue, comment: { body: '/ralph stop' } }, 'nothing'],
  ['issue_comment', { action: 'created', issue, comment: { body: '/ralph stop', user: { type: 'Bot' } } }, 'nothing'],
  ['issue_comment', { action: 'created', issue, comment: { body: '<!-- ralph:status -->\n`/ralph stop`' } }, 'nothing'],
  [
    'pull_request_review',
    { action: 'submitted', review: { state: 'changes_requested' }, pull_request: { head: { ref: 'ralph/6-x' } } },
    6,
  ],
  ['schedule', undefined, 'sweep'],
  ['issues', 'not a payload', 'nothing'],
])('%s %j', (event, payload, expected) => {
  const target = targetOf(event, payload);
  expect(target.story ?? target.kind).toBe(expected);
});
