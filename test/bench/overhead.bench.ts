import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { start } from '../rig/action.ts';
import { EDITS, IDLE, median, pacedLoop } from '../rig/pacing.ts';
import { makeProject, ROOT } from '../rig/project.ts';
import { scratchFolder } from '../rig/scratch.ts';
import { report } from './table.ts';

const [FEW, MANY] = [10, 60];
const ROUNDS = 3;
const LIMIT_MS = 150;

/** Runs a program in a new project, with a scratch home, no other variables and no network. */
async function timed(folder, files, command) {
  const cwd = makeProject(join(folder, 'project'), files);
  const env = { PATH: [folder, dirname(process.execPath), '/usr/bin', '/bin'].join(':'), HOME: join(folder, 'home') };
  mkdirSync(env.HOME);
  const started = performance.now();
  const { log } = await start('unshare', ['--net', '--map-current-user', ...command], { cwd, env }).done;
  return { milliseconds: performance.now() - started, log, cwd };
}

const ralph = (how) => async (iterations) => {
  const folder = scratchFolder();
  const { config, files } = pacedLoop(folder, { iterations, ...how });
  const command = [process.execPath, join(ROOT, 'dist/cli.js'), 'run', 'Work', '--json'];
  const { milliseconds, log } = await timed(folder, { ...files, '.github/ralph.yml': stringify(config) }, command);
  expect(JSON.parse(log.trim().split('\n').at(-1))).toMatchObject({ outcome: 'max_iterations', iterations });
  return milliseconds;
};

/** Milliseconds for one more iteration, so that start-up cancels out. They take turns, and so meet the same load. */
async function slopes(loops, rounds) {
  const samples = loops.map(() => []);
  for (let round = 0; round < rounds; round++)
    for (const [i, loop] of loops.entries()) samples[i].push(((await loop(MANY)) - (await loop(FEW))) / (MANY - FEW));
  return samples.map(median);
}

test('local overhead', async () => {
  const loops = {
    'does nothing': { work: IDLE },
    'changes a file': { work: EDITS },
    'changes a file, with a gate and a commit': { work: EDITS, gated: true },
  };
  const figures = await slopes(Object.values(loops).map(ralph), ROUNDS);
  for (const [i, name] of Object.keys(loops).entries())
    report(
      `A local iteration whose agent ${name}`,
      `at most ${LIMIT_MS} ms`,
      `${figures[i].toFixed(0)} ms`,
      figures[i] <= LIMIT_MS,
    );
});
