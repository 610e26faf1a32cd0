import { expect, test } from 'vitest';
import { problemsOf } from './judge.ts';
import { plotOf } from './plots.ts';
import { runSeed } from './trial.ts';

// These seeds share the cheapest plot, and so one fault-free run. `npm run faults` runs any others.
const SEEDS = [21, 27];

test.for(SEEDS)(
  'seed %i ends as it does without faults',
  { concurrent: true, timeout: 240_000 },
  async (seed, { expect }) => {
    const { problems, fired } = await runSeed(seed, undefined, { plot: 'gate' });
    expect(problems).toEqual([]);
    expect(fired.length).toBeGreaterThanOrEqual(4);
  },
);

test('each way of falling short is noticed', () => {
  const story = { outcome: 'completed', labels: ['ralph:in-review'], pulls: [{}], status: ['ready'] };
  const good = { stories: [story], journal: ['ran 1 1', 'ran 1 1', 'saved 1 1'], violations: [], sweeps: 1 };
  const judge = (change, expected = good) => problemsOf(plotOf(0), { ...good, ...change }, expected).join();
  const changed = (change) => ({ stories: [{ ...story, ...change }] });

  expect(judge({})).toBe('');
  expect(judge({ journal: ['saved 1 1', 'saved 1 0', 'ran 1 1'] })).toContain('iteration 1 ran again');
  expect(judge({ dashboards: 2 })).toContain('2 dashboards');
  expect(judge({ sweeps: undefined })).toContain('never ran out');
  expect(judge(changed({ pulls: [{}, {}] }))).toContain('2 pull requests');
  expect(judge(changed({ status: [] }))).toContain('0 status comments');
  expect(judge(changed({ outcome: 'failed' }))).toContain('outcome is "failed"');
  expect(judge(changed({ outcome: 'failed' }), changed({ outcome: 'failed' }))).toContain('even without faults');
});
