import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { localProject } from '../rig/cli.ts';
import { gateCountingWorld, repairOnTwoRunners } from '../rig/gate-runs.ts';
import { EDITS, IDLE, pacedLoop, pacedWorld } from '../rig/pacing.ts';
import { scratchFolder } from '../rig/scratch.ts';

test('a story takes two agent calls, and no runner repeats a gate that has passed on its files', async () => {
  const { world, runs, reruns } = await gateCountingWorld();
  await world.story();
  expect((await world.act()).outputs.outcome).toBe('completed');
  expect(world.agent.hats).toEqual(['builder', 'reviewer']);

  expect(await repairOnTwoRunners(world)).toBe('completed');
  // The base, the first commit and the repair.
  expect([runs().length, reruns()]).toEqual([3, 0]);

  world.agent.rewrite({ builder: { say: '>>> EVENT: build.blocked\nNot today.' } });
  await world.story('Another from the same base');
  expect((await world.act({ run: 4 })).outputs.outcome).toBe('blocked');
  expect(runs()).toHaveLength(3);
});

test('an iteration on a runner is one push, and history is fetched once', async () => {
  const { world, pushes, fetches } = await pacedWorld({ iterations: 3, work: EDITS, gated: true });
  await world.maintainer.commit('main', 'later.txt', 'A second commit, so that the checkout is shallow.\n');
  await world.story();
  expect((await world.act()).outputs.outcome).toBe('max_iterations');
  // The first fetch is the checkout's, and the first push is the claim.
  expect([fetches(), pushes()]).toEqual([2, 1 + 3]);
});

test.each([
  ['changes nothing', 4, { work: IDLE }],
  ['is checked and committed', 21, { work: EDITS, gated: true }],
])('a local iteration that %s runs git at most %i times', async (_, most, loop) => {
  const bin = scratchFolder();
  const log = join(bin, 'log');
  const git = execFileSync('sh', ['-c', 'command -v git'], { encoding: 'utf8' }).trim();
  writeFileSync(join(bin, 'git'), `#!/bin/sh\necho git >>${log}\nexec ${git} "$@"\n`, { mode: 0o755 });
  const paced = pacedLoop(bin, { ...loop, iterations: 3, work: `echo agent >>${log}; ${loop.work}` });
  await localProject({ ...paced, env: { PATH: `${bin}:${process.env.PATH}` } }).ralph('run', 'Work');

  const between = readFileSync(log, 'utf8').split('agent\n');
  expect(between).toHaveLength(4);
  expect(between[2].match(/git/g).length).toBeLessThanOrEqual(most);
});
