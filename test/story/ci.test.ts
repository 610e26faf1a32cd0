import { expect, test } from 'vitest';
import { judgeCi } from '../../src/story/pull-request/ci.ts';

const OWN = '.github/workflows/ralph.yml';
const check = (name, result, more = {}) => ({ name, result, ...more });
const run = (id, result, more = {}) => ({
  id,
  suite: id,
  name: 'CI',
  path: 'ci.yml',
  event: 'pull_request',
  result,
  ...more,
});

test.each([
  ['no checks', {}, 'none'],
  ['only skipped checks', { checks: [check('a', 'skipped')] }, 'none'],
  [
    'passing, neutral and skipped',
    { checks: [check('a', 'success'), check('b', 'neutral'), check('c', 'skipped')] },
    'green',
  ],
  ['one still running', { checks: [check('a', 'success'), check('b', undefined)] }, 'waiting'],
  ['a run with no jobs yet', { checks: [check('a', 'success')], runs: [run(1, undefined)] }, 'waiting'],
  ['a held run', { checks: [check('a', 'success')], runs: [run(1, 'action_required')] }, 'held'],
  [
    'a check and a status of one name that disagree',
    { checks: [check('a', 'success', { suite: 1 }), check('a', 'error')] },
    'red',
  ],
  ['a conclusion that is not known', { checks: [check('a', 'stale')] }, 'red'],
  ['a run that could not start', { runs: [run(1, 'startup_failure')] }, 'red'],
  [
    'a cancelled run that a later one replaced',
    { checks: [check('a', 'cancelled', { suite: 1 })], runs: [run(1, 'cancelled'), run(2, 'success')] },
    'green',
  ],
  [
    'Ralph’s own job alone',
    { checks: [check('route', 'success', { suite: 1 })], runs: [run(1, 'success', { path: OWN })] },
    'none',
  ],
  ['a dispatched run alone', { runs: [run(1, 'success', { event: 'workflow_dispatch' })] }, 'none'],
  ['a required check that has not reported', { checks: [check('a', 'success')], required: [{ name: 'b' }] }, 'missing'],
  [
    'a required check from the wrong app',
    { checks: [check('a', 'success', { app: 1 })], required: [{ name: 'a', app: 2 }] },
    'missing',
  ],
])('%s', (_, facts, kind) => {
  expect(judgeCi({ checks: [], runs: [], required: [], ...facts }, [OWN]).kind).toBe(kind);
});
