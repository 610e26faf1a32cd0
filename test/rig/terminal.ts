import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { expect, onTestFinished } from 'vitest';
import { ROOT } from './project.ts';

export const ENTER = '\r';
export const DOWN = '\x1b[B';

/** Runs the CLI in a pseudo-terminal. `answer` takes `[question, keys]` pairs, and types each once its question shows. */
export function startOnTerminal({ root, environment }, args, cli = join(ROOT, 'dist/cli.js')) {
  const command = `stty cols 120 rows 40; exec ${[process.execPath, cli, ...args].join(' ')}`;
  const child = spawn('/usr/bin/script', ['-qec', command, '/dev/null'], {
    cwd: root,
    env: { ...environment, TERM: 'xterm' },
  });
  onTestFinished(() => child.kill());
  let output = '';
  child.stdout.setEncoding('utf8').on('data', (text) => {
    output += text;
  });
  const screen = () => stripVTControlCharacters(output);
  return {
    screen,
    closed: new Promise((resolve) => child.once('close', resolve)),
    async answer(...exchanges) {
      for (const [question, keys] of exchanges) {
        await expect.poll(screen, { timeout: 60_000 }).toContain(question);
        child.stdin.write(keys);
      }
    },
  };
}
