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
  ['check_suite', { action: 'completed', check_suite: { head_branch: 'ralph/4-x' } }, 4],
  ['status', { state: 'success', branches: [{ name: 'main' }, { name: 'ralph/5-x' }] }, 5],
  ['status', { state: 'pending', branches: [{ name: 'ralph/5-x' }] }, 'nothing'],
  ['schedule', undefined, 'sweep'],
  ['issues', 'not a payload', 'nothing'],
])('%s %j', (event, payload, expected) => {
  const target = targetOf(event, payload);
  expect(target.story ?? target.kind).toBe(expected);
});
