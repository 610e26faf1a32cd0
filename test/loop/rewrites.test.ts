import { expect, test } from 'vitest';
import { isOutput, outputsOf } from '../../src/loop/gates/outputs.ts';
import { judgeRewrites } from '../../src/loop/gates/rewrites.ts';

function judge(paths, facts = {}) {
  return judgeRewrites([{ name: 'lint', command: 'fmt', paths }], {
    base: { failures: [], rewritten: ['legacy', 'edited-legacy'] },
    changed: ['own', 'edited-legacy'],
    mayChange: (path) => path !== 'protected',
    refusals: {},
    ...facts,
  });
}

const ALL = ['own', 'edited-legacy', 'generated', 'legacy', 'protected'];

test('work goes back for its own files and those that follow from it, and the rest are reported', () => {
  const { refused, remarks } = judge(ALL);
  expect(refused[0].paths).toEqual(['own', 'edited-legacy', 'generated']);
  expect(remarks).toEqual([
    expect.stringMatching(/own, edited-legacy, generated\..*Run the gate’s command/),
    expect.stringMatching(/legacy, protected\..*does not turn the work back/),
  ]);
});

test('when the base’s rewrites are unknown, only changed files count', () => {
  for (const base of [null, { failures: [], rewritten: null }])
    expect(judge(ALL, { base }).refused[0].paths).toEqual(['own', 'edited-legacy']);
});

test('a file turns the work back twice in a row at most, and a clean run starts the count again', () => {
  let refusals = {};
  const turnedBack = [['own'], ['own'], ['own'], ['own'], [], ['own']].map((paths) => {
    const verdict = judge(paths, { refusals });
    refusals = verdict.refusals;
    return verdict.refused.length > 0;
  });
  expect(turnedBack).toEqual([true, true, false, false, false, true]);
});

test('a build folder or a crowded one is output as a whole, and other files one by one', () => {
  const crowd = Array.from({ length: 21 }, (_, i) => `site/${i}.html`);
  const outputs = outputsOf(['a/dist/x.js', 'docs/api.md', 'cov.lcov', ...crowd], ['a/dist/', 'docs/', 'site/']);
  expect(outputs).toEqual(['a/dist/', 'site/', 'docs/api.md', 'cov.lcov']);
  const paths = ['a/dist/y.js', 'docs/guide.md', 'cov.lcov.md'];
  expect(paths.filter((path) => isOutput(outputs, path))).toEqual(['a/dist/y.js']);
});
