import { expect, test } from 'vitest';
import { baseCheckOf, countBaseFailure, failsAsOnBase, triesFor } from '../../src/loop/gates/base-check.ts';
import { LineDigests } from '../../src/workspace/gates/excerpt.ts';

function failure(output, gate = {}) {
  const digests = new LineDigests();
  const whole = `${output}\n[exit code 1]`.trim();
  for (const line of whole.split('\n')) digests.add(line);
  return { name: 'test', command: 'npm test', output: whole, lines: digests.list(), ...gate };
}

const isSame = (before, after) => failsAsOnBase(baseCheckOf([failure(before)], [], []), failure(after));
const errors = (count) => Array.from({ length: count }, (_, i) => `error in module m${i}`).join('\n');

test.each([
  ['sh: 1: docker: not found', '\x1b[31msh: 1: docker: not found\x1b[0m'],
  ['FAIL db (12 ms)\nTime: 1.204 s\n# duration_ms 81.2', 'FAIL db (1.3 s)\nTime: 1m 2s\n# duration_ms 7.99'],
  ['=== 1 failed, 4 passed in 0.12s ===', '== 1 failed, 15 passed in 10.40s =='],
  ['2024-01-02T03:04:05.678Z no /tmp/tmp.Xy/a.sock', '2025-11-12T13:14:15.000Z no /tmp/tmp.qQ/a.sock'],
  ['no /home/runner/work/_temp/ralph-a/home/x', 'no /home/runner/work/_temp/ralph-b/home/x'],
  ['(node:41) died, pid=7\nRandomized with seed 123', '(node:302) died, pid=88\nRandomized with seed 9'],
  ['ECONNREFUSED 127.0.0.1:40123 <Conn 0x7f01> 3fa85f64d1', 'ECONNREFUSED 127.0.0.1:35001 <Conn 0x7e99> 99ab12ffe0'],
  ['not ok 1 - a\nok 2 - c\nnot ok 3 - b\n# tests 3', 'not ok 1 - b\nok 2 - new\nnot ok 4 - a\n# tests 4'],
  ['   Compiling dep v1.0.0\nerror: linker `cc` not found', 'error: linker `cc` not found'],
  ['test_a.py ..F [100%]\ntest_a.py:7: KeyError', 'test_a.py .F... [ 60%]\ntest_a.py:19: KeyError'],
  ['panic: no db\ngoroutine 4 [running]:', 'panic: no db\ngoroutine 18 [running]:'],
  ['Tests run: 9, Failures: 1', 'a new test passes\nTests run: 10, Failures: 1'],
  [errors(2000), errors(2000).split('\n').reverse().join('\n')],
])('the same failure is recognised: %#', (before, after) => {
  expect(isSame(before, after)).toBe(true);
});

test.each([
  ['3 failed, 4 passed', '2 failed, 5 passed'],
  ['3 tests failed out of 19', '2 tests failed out of 19'],
  ['expected 42, got 40', 'expected 42, got 41'],
  ['coverage 79.1% is below 80%', 'coverage 79.6% is below 80%'],
  ['missing: a\nmissing: b\nFAILED', 'missing: b\nFAILED'],
  ['a.ts:1:1 no-var\na.ts:9:1 no-var', 'a.ts:9:1 no-var'],
  ['Building the docs failed: no theme', 'Building the docs failed: bad link'],
  ['sh: 1: docker: not found', 'AssertionError'],
  [errors(2000), errors(1900)],
])('progress is not the same failure: %#', (before, after) => {
  expect(isSame(before, after)).toBe(false);
});

test('only the same command in the same folder is compared', () => {
  const base = baseCheckOf([failure('no docker')], [], []);
  const others = [{ cwd: 'api' }, { command: 'make' }, { cwd: '.', name: 'renamed' }];
  expect(others.map((gate) => failsAsOnBase(base, failure('no docker', gate)))).toEqual([false, false, true]);
  expect(failsAsOnBase(null, failure('no docker'))).toBe(false);
});

test('a loop that may be fixing the failure gets more tries', () => {
  const tries = (intention, output = 'db.test.js: no docker') =>
    triesFor(failure(output), { fixesGates: false, requests: ['Add a test'], changed: ['src/a.js'], ...intention });
  expect(tries({})).toBe(2);
  expect([
    tries({ fixesGates: true }),
    tries({ requests: ['Add a page', 'Fix the failing build too'] }),
    tries({ requests: ['Make the tests pass'] }),
    tries({ changed: ['test/db.test.js'] }),
    tries({}, ''),
  ]).toEqual([5, 5, 5, 5, 5]);
});

test('the last try blocks the loop, as does a stall, and other endings stand', () => {
  const after = (failedAsBase, outcome) =>
    countBaseFailure({ failedAsBase, ending: outcome ? { outcome } : null }, failure('no docker'), 3);
  expect(after(1)).toEqual({ failedAsBase: 2, ending: null });
  expect(after(2).ending).toMatchObject({ outcome: 'blocked', reason: expect.stringMatching(/`setup`.*no docker/s) });
  expect([after(0, 'stalled').ending.outcome, after(2, 'max_cost').ending.outcome]).toEqual(['blocked', 'max_cost']);
});
