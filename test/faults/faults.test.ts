import { expect, test } from 'vitest';
import { problemsOf } from './judge.ts';
import { leaksIn } from './leaks.ts';
import { attemptsFor } from './plan.ts';
import { PLOTS, plotOf } from './plots.ts';
import { runSeed } from './trial.ts';

// The full tier and `npm run faults` have the other plots, the sandbox and lag.
test('a seed of the shortest plot ends as it does without faults', { timeout: 240_000 }, async () => {
  const { plot, problems, fired } = await runSeed(41, { sandbox: false, lagging: false });
  expect([plot, problems]).toEqual(['gate', []]);
  expect(fired.length).toBeGreaterThanOrEqual(4);
});

test('the first seeds have one plot each', () => {
  const names = Object.keys(PLOTS);
  expect(names.map((_, i) => plotOf(i + 1).name)).toEqual(names);
});

test('a story gets more than the default attempts only if its faults could use them up', () => {
  const attempts = (...kinds) => attemptsFor(kinds.map((kind) => ({ kind })));
  expect(attempts('kill after a push', 'outage', 'lost response', 'kill the app after a write')).toBeUndefined();
  expect(attempts('kill after a push', 'outage', 'expired token')).toBe(4);
});

test('each way of falling short is noticed', () => {
  const story = { outcome: 'completed', labels: ['ralph:in-review'], pulls: [{}], status: ['ready'] };
  const good = {
    stories: [story],
    issues: ['Story 1'],
    base: ['notes.txt 1'],
    journal: ['ran 1 1', 'ran 1 1', 'saved 1 1'],
    fired: [{ kind: 'kill in an iteration' }],
    errors: [],
    leaks: [],
    saidTwice: [],
    rewritten: [],
    lost: [],
  };
  const judge = (change, expected = {}) =>
    problemsOf(PLOTS.gate, { ...good, ...change }, { ...good, ...expected }).join();
  const changed = (change) => ({ stories: [{ ...story, ...change }] });

  expect(judge({})).toBe('');
  expect(judge({ journal: ['saved 1 1', 'saved 1 0', 'ran 1 1'] })).toContain('1 ran again after its checkpoint');
  expect(judge({ journal: ['ran 1 1', 'ran 1 2', 'ran 1 1'] })).toContain('1 ran again after iteration 2');
  expect(judge({ fired: [{ kind: 'late event' }] })).toContain('no fault accounts for that');
  expect(judge({ dashboards: 2 })).toContain('2 dashboards');
  expect(judge({ errors: ['It never ended.'] })).toContain('never ended');
  expect(judge({ issues: ['Story 1', 'Story 1'] })).toContain('issues is ["Story 1","Story 1"]');
  expect(judge({ base: [] })).toContain('base is []');
  expect(judge({ saidTwice: ['<!-- ralph:plan 1 -->'] })).toContain('posted twice');
  expect(judge({ rewritten: ['refs/heads/main'] })).toContain('was rewritten');
  expect(judge({ lost: ['first.txt'] })).toContain('no longer on its branch');
  expect(judge({ stories: [undefined] })).toContain('never filed');
  expect(judge(changed({ pulls: [{}, {}] }))).toContain('2 pull requests');
  expect(judge(changed({ status: [] }))).toContain('0 status comments');
  expect(judge(changed({ onceMerged: 'a conflict' }))).toContain('left with a conflict');
  expect(judge(changed({ outcome: 'failed' }))).toContain('outcome is "failed"');
  expect(judge(changed({ outcome: 'failed' }), changed({ outcome: 'failed' }))).toContain('even without faults');
});

test('a token is found as it is, and as git sends it', () => {
  const value = 'a-made-up-value-that-stands-for-a-token';
  const places = { plain: `a ${value} b`, encoded: btoa(`x-access-token:${value}`), clean: 'nothing' };
  expect(leaksIn(places, [{ name: 'It', value }])).toEqual(['It is in plain.', 'It is in encoded.']);
});
