import { test } from 'vitest';
import { historyOf } from '../faults/end-state.ts';
import { PLOTS } from '../faults/plots.ts';
import { runSeed } from '../faults/trial.ts';

const FIRST_SEEDS = Object.keys(PLOTS).map((plot, i) => [i + 1, plot]);

test.concurrent.for(FIRST_SEEDS)(
  'seed %i, of the plot %s, ends as it does without faults',
  async ([seed], { expect }) => {
    expect((await runSeed(seed)).problems).toEqual([]);
  },
);

test.concurrent('the fault run fails when a checkpoint really is lost, or a token is stored', async ({ expect }) => {
  let isDone = false;
  const meddle = ({ hub, repo }) => {
    if (isDone || historyOf(repo, 1).length === 0) return;
    isDone = true;
    repo.git.text(['update-ref', '-d', 'refs/ralph/stories/1']);
    repo.git.writeTree(undefined, [{ path: 'token.txt', content: hub.jobToken(repo) }]);
  };
  const { problems } = await runSeed(1, { meddle });
  expect(problems).toContain('Story 1: iteration 1 ran again after its checkpoint.');
  expect(problems).toContain('A token is in the repository.');
});
