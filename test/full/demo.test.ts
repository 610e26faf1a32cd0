import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { PICTURES } from '../../scripts/pictures/pictures.ts';
import { expectCurrent } from '../demo/current-picture.ts';
import { start } from '../rig/action.ts';
import { ROOT } from '../rig/project.ts';
import { scratchFolder } from '../rig/scratch.ts';
import { scriptedModel } from './scripted-model.ts';

test('the demo can use the user’s own Claude Code', async () => {
  const model = await scriptedModel(({ hat, output }) => {
    if (hat === 'Reviewer') return { say: '>>> EVENT: review.approved\nFine.' };
    return output === undefined
      ? { run: 'echo "// By the agent" >> src/duration.js' }
      : { say: '>>> EVENT: build.done\nAdd a note' };
  });
  const { cli, env } = model.recipe('claude');
  const own = { ...env, PATH: `${dirname(cli.command)}:${process.env.PATH}`, HOME: scratchFolder() };
  const { code, log } = await start('npm', ['run', '-s', 'demo', '--', '--backend', 'claude'], { cwd: ROOT, env: own })
    .done;
  expect(log).toMatch(/your own claude[\s\S]*\[ready for review\][\s\S]*\+\/\/ By the agent/);
  expect(code).toBe(0);
});

test('the demo of a backlog ends on the dashboard', async () => {
  const env = { PATH: process.env.PATH, HOME: scratchFolder() };
  const { code, log } = await start('npm', ['run', '-s', 'demo', '--', '--backlog'], { cwd: ROOT, env }).done;
  expect(log.split('On Monday')[1], log).toMatch(
    /2 of these 4 pass together[\s\S]*fail together[\s\S]*Friendlier in what way/,
  );
  expect(code).toBe(0);
  expectCurrent(PICTURES.dashboard, log);
});
