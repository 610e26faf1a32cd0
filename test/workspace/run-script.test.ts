import { expect, test } from 'vitest';
import { runScript } from '../../src/workspace/copy/run-script.ts';
import { scratchFolder } from '../rig/scratch.ts';

const run = (script, args = []) => runScript(script, args, { cwd: scratchFolder(), env: { PATH: process.env.PATH } });

test('arguments stay text, and standard error is noticed', async () => {
  const words = ["it's", '$(exit 1)', '`', ')', ''];
  expect(await run('cat; printf "%s\\n" "$@"; printf last', words)).toEqual({
    lines: [...words, 'last'],
    isQuiet: true,
  });
  expect(await run('printf careful >&2')).toEqual({ lines: [], isQuiet: false });
});

test('a script that fails or is killed is an error, and its output is bounded', async () => {
  await expect(run('echo no room >&2; exit 3')).rejects.toThrow('no room');
  await expect(run('kill -9 $$; sleep 600')).rejects.toThrow('was killed');
  expect((await run('seq 10000')).lines).toHaveLength(500);
});
