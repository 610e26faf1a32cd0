import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BUILDS_ITS_OWN, fileStories, manyStories } from '../rig/backlog.ts';
import { createWorld } from '../rig/world.ts';
import { report, usageProbe } from './table.ts';

/** The best of three sweeps in steady state: five pull requests await review, and all other stories wait for those. */
async function steadySweep(count) {
  const config = { backlog: { dashboard: true } };
  const world = await createWorld({ app: true, jobSeconds: 30, script: { builder: BUILDS_ITS_OWN }, config });
  fileStories(world, manyStories(10));
  await world.sweep();
  fileStories(world, manyStories(count - 10, world.repo.issues.length + 1));
  world.hub.advanceClock(3600_000);
  await world.route();
  expect(world.repo.pulls).toHaveLength(5);
  const file = join(world.scratch, 'usage.json');
  const runs = [];
  for (let run = 0; run < 3; run++) {
    const before = world.hub.requests.length;
    const sweep = () => world.act({ inputs: { mode: 'route' }, env: { NODE_OPTIONS: usageProbe(file) } });
    expect(await world.writesDuring(sweep)).toEqual([]);
    const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(readFileSync(file, 'utf8'));
    runs.push({
      requests: world.hub.requests.length - before,
      seconds: (userCPUTime + systemCPUTime) / 1e6,
      mb: maxRSS / 1024,
    });
  }
  return runs.sort((a, b) => a.seconds - b.seconds)[0];
}

test('a quiet sweep', async () => {
  const small = await steadySweep(1000);
  const large = await steadySweep(10_000);
  const words = ({ requests, seconds, mb }) =>
    `${requests} requests, ${seconds.toFixed(1)} s of CPU, ${mb.toFixed(0)} MB`;
  report('A quiet sweep of 1,000 stories', 'at most 30 requests', words(small), small.requests <= 30);
  const linear = ['seconds', 'mb'].every((figure) => large[figure] <= 10 * small[figure]);
  report('The same with 10,000', 'at most 10 times the time and memory', words(large), linear);
});
