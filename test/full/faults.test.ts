import { expect, test } from 'vitest';
import { historyOf } from '../faults/judge.ts';
import { runSeed } from '../faults/trial.ts';

test('the fault run fails when a checkpoint really is lost', async () => {
  let lost = false;
  const { problems } = await runSeed(20, (repo) => {
    if (lost || historyOf(repo, 1).length === 0) return;
    lost = true;
    repo.git.text(['update-ref', '-d', 'refs/ralph/stories/1']);
  });
  expect(problems).toContain('Story 1: iteration 1 ran again after its checkpoint.');
});

test.each([1, 2, 3])('seed %i passes with reads that lag writes', async (seed) => {
  expect((await runSeed(seed, undefined, { lagging: true })).problems).toEqual([]);
});
