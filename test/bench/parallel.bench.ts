import { expect, test } from 'vitest';
import { PASS, prdOf, soloProject, story } from '../cli/scenes.ts';
import { report } from './table.ts';

async function secondsOn(workers) {
  const files = { 'prd.json': prdOf(...[...'ABCDEFGH'].map((id) => story(id))) };
  const project = soloProject({ ...PASS, run: `sleep 10; ${PASS.run}` }, { files, config: { gates: ['true'] } });
  const started = performance.now();
  expect((await project.ralph('backlog', '--parallel', String(workers))).code).toBe(0);
  return (performance.now() - started) / 1000;
}

test('stories in parallel', async () => {
  const [one, four] = [await secondsOn(1), await secondsOn(4)];
  const figure = `${(one / four).toFixed(1)} times: ${four.toFixed(0)} s against ${one.toFixed(0)} s`;
  report(
    'Eight local stories with a ten-second agent, on 4 workers',
    'at least 3 times sooner',
    figure,
    one / four >= 3,
  );
});
