import { expect, test } from 'vitest';
import { leftUndoneAfter } from '../../src/loop/left-undone.ts';

const read = (payload, before = []) =>
  leftUndoneAfter(before, `Add the parser\n\n${payload}`, ['It parses', 'It is fast']);

test.each([
  ['Left undone: the Windows paths', ['the Windows paths']],
  ['All tests pass. **Left undone:** retries.', ['retries.']],
  ['## Known issues\n\n- slow on big files\n- no BOM\n\nRan npm test.', ['slow on big files', 'no BOM']],
  ['Left undone: nothing except the docs', ['nothing except the docs']],
  ['Left undone: nothing major. Negative input crashes.', ['nothing major. Negative input crashes.']],
  ['Left undone: none of the migrations were written', ['none of the migrations were written']],
  ['Left undone: nothing. Negative input still crashes.', ['Negative input still crashes.']],
  ['It parses. I could not get streaming to work.', ['I could not get streaming to work.']],
  ['I didn’t implement the CSV case.', ['I didn’t implement the CSV case.']],
  ['I had to disable the flaky test', ['I had to disable the flaky test']],
  ['Note that this breaks the old `--raw` flag.', ['Note that this breaks the old `--raw` flag.']],
  ['Negative numbers are not handled yet.', ['Negative numbers are not handled yet.']],
  ['The export is now broken for empty files.', ['The export is now broken for empty files.']],
  ['I left error handling for a follow-up.', ['I left error handling for a follow-up.']],
  ['1. met: test\n2. not met: no time', ['2. not met: no time']],
])('%j admits something', (payload, items) => {
  expect(read(payload)).toEqual(items);
});

test.each([
  'Left undone: nothing.',
  '**Left undone:** None',
  'Left undone:\n- nothing',
  'Nothing was left undone.',
  'Left undone: No remaining work.',
  'Left undone: nothing — every criterion holds.',
  'I stubbed fetch in the new test.',
  'I disabled the submit button while the request is in flight.',
  'I broke parse() into two helpers.',
  'The expired token no longer works.',
  'Return 404 when the report has not been generated yet',
  'I did not change the public API, and I left the old tests as they were.',
  'I did not add any dependencies.',
  'I could not find other callers.',
  'Empty input was not handled, and now is.',
  'The new test still fails without the fix.',
  'No tests are still failing.',
  '```\nTODO: from the old file\n```',
])('%j admits nothing', (payload) => {
  expect(read(payload)).toEqual([]);
});

test('only a `Left undone:` line takes an earlier admission back', () => {
  expect(read('Fixed the lint error.', ['retries'])).toEqual(['retries']);
  expect(read('Left undone: nothing', ['retries'])).toEqual([]);
});
