import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { start } from '../rig/action.ts';
import { EDITS, IDLE, median, pacedLoop } from '../rig/pacing.ts';
import { makeProject, ROOT } from '../rig/project.ts';
import { scratchFolder } from '../rig/scratch.ts';
import { report } from './table.ts';

const [FEW, MANY] = [10, 110];
const ROUNDS = 3;
const TIMES_ALLOWED = 4;

/** Installed on first use, since it is 430 MB and no test needs it. */
function ralphyProgram() {
  const prefix = join(process.env.RALPH_TOOLS ?? join(homedir(), '.cache/ralph-tools'), 'ralphy');
  const program = join(prefix, `node_modules/ralphy-cli/dist/ralphy-linux-${process.arch}`);
  if (!existsSync(program))
    execFileSync('npm', ['install', '--prefix', prefix, '--ignore-scripts', '--no-audit', 'ralphy-cli@4.7.2']);
  return program;
}

/** Runs a program in a new project, with a scratch home, no other variables and no network. */
async function timed(folder, files, command) {
  const cwd = makeProject(join(folder, 'project'), files);
  const env = { PATH: [folder, dirname(process.execPath), '/usr/bin', '/bin'].join(':'), HOME: join(folder, 'home') };
  mkdirSync(env.HOME);
  const started = performance.now();
  const { log } = await start('unshare', ['--net', '--map-current-user', ...command], { cwd, env }).done;
  return { milliseconds: performance.now() - started, log, cwd };
}

async function ralphy(iterations) {
  const folder = scratchFolder();
  const result = { type: 'result', result: 'Done.', usage: { input_tokens: 1, output_tokens: 1 } };
  writeFileSync(join(folder, 'claude'), `#!/bin/sh\necho '${JSON.stringify(result)}'\n`, { mode: 0o755 });
  const tasks = Array.from({ length: iterations }, (_, i) => `- [ ] Task ${i}\n`).join('');
  const { milliseconds, cwd } = await timed(folder, { 'PRD.md': tasks }, [ralphyProgram(), '--prd', 'PRD.md']);
  expect(readFileSync(join(cwd, 'PRD.md'), 'utf8').match(/\[x\]/g)).toHaveLength(iterations);
  return milliseconds;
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
  ralphyProgram();
  const [theirs, idle] = await slopes([ralphy, ralph({ work: IDLE })], ROUNDS);
  const figure = `${idle.toFixed(1)} ms against ${theirs.toFixed(1)} ms: ${(idle / theirs).toFixed(1)} times`;
  const target = `at most ${TIMES_ALLOWED} times ralphy-cli 4.7.2’s`;
  report('Local overhead per iteration, do-nothing agent', target, figure, idle <= TIMES_ALLOWED * theirs);

  const [edits, gated] = await slopes([ralph({ work: EDITS }), ralph({ work: EDITS, gated: true })], 1);
  report('The same, when the agent changes a file', '', `${edits.toFixed(0)} ms`);
  report('The same, with a gate and a commit as well', '', `${gated.toFixed(0)} ms`);
});
