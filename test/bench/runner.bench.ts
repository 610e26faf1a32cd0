import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { startCli } from '../rig/cli.ts';
import { EDITS, median, pacedWorld } from '../rig/pacing.ts';
import { GIT_ENV, git } from '../rig/project.ts';
import { scratchFolder } from '../rig/scratch.ts';
import { report } from './table.ts';

// Every iteration here changes a file, passes a gate and makes a commit, which is the most that one can cost.

const LOOP = { iterations: 10, work: EDITS, gated: true };
const LATENCY_MS = 100;
const [FILES, COMMITS] = [50_000, 10_000];

// Removing so many files takes a while.
vi.setConfig({ hookTimeout: 300_000 });

/** From the times at which the iterations ended: the median between two, and what came before the first one. */
function paceOf(timeline, started) {
  expect(timeline.filter(({ commit }) => commit)).toHaveLength(LOOP.iterations);
  const ends = timeline.map(({ at }) => Date.parse(at));
  const each = median(ends.slice(1).map((end, i) => end - ends[i]));
  return { each, words: `${each} ms, after ${((ends[0] - started - each) / 1000).toFixed(1)} s to start` };
}

/** Works on a story in the sandbox, with every request to GitHub delayed, git's included. */
async function onRunner(world, prepare = undefined) {
  await world.story();
  world.hub.faults.push(() => sleep(LATENCY_MS));
  const { done } = await world.start({ inputs: { sandbox: 'required' }, prepare });
  const started = Date.now();
  const { outputs, log } = await done;
  expect(outputs.outcome, log).toBe('max_iterations');
  return paceOf(world.record(1).progress.timeline, started);
}

/** Puts a history on `main` whose first commit adds the files, 25 to a folder, and whose others each change one. */
function grow(gitDirectory) {
  const data = (text) => `data ${text.length}\n${text}\n`;
  const file = (i, version) =>
    `M 100644 inline src/${i % 50}/${i % 2000}/${i}.js\n${data(`export const v${i} = ${version};\n`.repeat(20))}`;
  const commit = (i) => `commit refs/heads/main\ncommitter A <a@users.invalid> now\n${data(`Change ${i}`)}`;
  const input = [
    `${commit(0)}from refs/heads/main^0\n`,
    ...Array.from({ length: FILES }, (_, i) => file(i, 0)),
    ...Array.from({ length: COMMITS - 1 }, (_, i) => commit(i + 1) + file((i * 7) % FILES, i + 1)),
  ].join('');
  execFileSync('git', ['--git-dir', gitDirectory, 'fast-import', '--quiet', '--date-format=now'], {
    input,
    env: GIT_ENV,
  });
}

test('an iteration on a runner', async () => {
  const { world, pushes } = await pacedWorld(LOOP);
  const { each } = await onRunner(world);
  // The first push claims the story.
  const perIteration = (pushes() - 1) / LOOP.iterations;
  const measure = `An iteration on a runner, ${LATENCY_MS} ms from GitHub`;
  report(measure, 'one push; under 1 s', `${perIteration} push, ${each} ms`, perIteration === 1 && each < 1000);
});

test('a large repository', async () => {
  const { world, fetches } = await pacedWorld(LOOP);
  grow(world.repo.git.directory);
  world.repo.noticePushes(world.hub.access.identify(`token ${world.simulator.address.tokens.maintainer}`));
  let checkingOut = 0;
  const runner = await onRunner(world, () => {
    checkingOut = fetches();
  });
  const fetched = fetches() - checkingOut;
  const figure = `${fetched} fetches; ${runner.words}`;
  const target = 'no full history fetched; under 1 s';
  report('The same with 50,000 files and 10,000 commits', target, figure, fetched === 0 && runner.each < 1000);

  const folder = scratchFolder();
  git(folder, 'clone', '--quiet', world.repo.git.directory, 'project');
  const started = Date.now();
  const place = { cwd: join(folder, 'project'), env: { PATH: process.env.PATH, HOME: folder, TMPDIR: folder } };
  const { events } = await startCli(['run', 'Work', '--json'], place).done;
  const timeline = events.filter(({ type }) => type === 'iteration.ended').map(({ entry }) => entry);
  const local = paceOf(timeline, started);
  report('An iteration of a local loop in that repository', 'under 1 s', local.words, local.each < 1000);
});
