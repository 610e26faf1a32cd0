import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { APPROVE, BUILD, holdPoint } from '../cli/scenes.ts';
import { localProject } from '../rig/cli.ts';
import { ROOT } from '../rig/project.ts';

/** Runs `ralph run` in a pseudo-terminal, through util-linux's `script`. */
function onTerminal({ root, environment }) {
  const command = `stty cols 100 rows 40; exec ${process.execPath} ${join(ROOT, 'dist/cli.js')} run`;
  const child = spawn('/usr/bin/script', ['-qec', command, '/dev/null'], {
    cwd: root,
    env: { ...environment, TERM: 'xterm' },
  });
  let screen = '';
  child.stdout.setEncoding('utf8').on('data', (text) => {
    screen += text;
  });
  onTestFinished(() => child.kill());
  return {
    shows: (text) => expect.poll(() => stripVTControlCharacters(screen), { timeout: 60_000 }).toContain(text),
    type: (keys) => child.stdin.write(keys),
    code: new Promise((resolve) => child.once('close', resolve)),
  };
}

test('on a terminal the picker starts a loop, the view is live, and after Ctrl-C the picker resumes it', async () => {
  const project = localProject();
  const hold = holdPoint(project);
  project.agent.rewrite({ builder: BUILD, reviewer: [{ run: hold.command }, APPROVE] });

  const first = onTerminal(project);
  await first.shows('Which preset?');
  first.type('\r');
  await first.shows('What should Ralph do?');
  first.type('Greet people\r');
  await hold.reached();
  await first.shows('Reviewer · working');
  first.type('\x03');
  expect(await first.code).toBe(130);

  const second = onTerminal(project);
  await second.shows('Resume: Greet people');
  // Up from the default, past the first preset, to the last choice.
  second.type('\x1b[A\x1b[A\x1b[A\r');
  await second.shows('Completed: 2 iterations');
  expect(await second.code).toBe(0);
});
