import { expect, onTestFinished, test } from 'vitest';
import { ScriptShell } from '../../src/workspace/copy/run-script.ts';
import { scratchFolder } from '../rig/scratch.ts';

function openShell() {
  const cwd = scratchFolder();
  const shell = new ScriptShell({ cwd, env: { PATH: process.env.PATH } }, undefined);
  onTestFinished(() => shell.close());
  return { shell, cwd };
}

test('arguments stay text, and a script leaves nothing to the next', async () => {
  const { shell, cwd } = openShell();
  const words = ["it's", '$(exit 1)', '`', ')', ''];
  expect(await shell.run('cat; left=behind; cd /; printf "%s\\n" "$@"; printf last', words)).toEqual({
    lines: [...words, 'last'],
    isQuiet: true,
  });
  expect(await shell.run('echo "$left$#$PWD"; printf careful >&2', [])).toEqual({ lines: [`0${cwd}`], isQuiet: false });
});

test('a script that fails, or takes the shell with it, is an error, and the next one runs', async () => {
  const { shell } = openShell();
  await expect(shell.run('echo no room >&2; exit 3', [])).rejects.toThrow('no room');
  await expect(shell.run('kill -9 $$; sleep 600', [])).rejects.toThrow('ended without an answer');
  expect((await shell.run('seq 10000', [])).lines).toHaveLength(500);
});
