import { spawn, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { localProject } from '../rig/cli.ts';
import { ROOT } from '../rig/project.ts';
import { ACTION, PROJECTS, WORKFLOW, workflow } from '../setup/projects.ts';

test.each([
  ['the action alone', ['--action', ACTION]],
  ['the app', ['--app', '--action', ACTION]],
  ['a pinned action', ['--action', `acme/ralph@${'0123abcd'.repeat(5)}`]],
])('for %s, what init writes for each kind of project passes actionlint and zizmor', async (_, flags) => {
  const written = [];
  for (const [kind, own] of Object.entries(PROJECTS)) {
    if (flags.at(-1) !== ACTION && kind !== 'npm') continue;
    const ci = kind === 'go' ? undefined : workflow(`C/C++ [${kind}]: "all"`, 'pull_request');
    const project = localProject({
      files: { ...own, '.github/workflows/ci.yml': ci },
      config: { cli: { backend: 'amp' } },
    });
    expect((await project.ralph('init', ...flags)).code).toBe(0);
    written.push(join(project.root, WORKFLOW));
  }
  for (const [tool, ...args] of [['actionlint'], ['zizmor', '--offline', '--no-progress', '--strict-collection']]) {
    const { status, stdout, stderr } = spawnSync(tool, [...args, ...written], { encoding: 'utf8' });
    expect(status, stdout + stderr).toBe(0);
  }
});

/** Runs `ralph init` in a pseudo-terminal, typing each answer once its question shows. */
async function converse({ root, environment }, exchanges) {
  const command = `stty cols 120 rows 40; exec ${process.execPath} ${join(ROOT, 'dist/cli.js')} init`;
  const child = spawn('/usr/bin/script', ['-qec', command, '/dev/null'], {
    cwd: root,
    env: { ...environment, TERM: 'xterm' },
  });
  onTestFinished(() => child.kill());
  const closed = new Promise((resolve) => child.once('close', resolve));
  let screen = '';
  child.stdout.setEncoding('utf8').on('data', (text) => {
    screen += text;
  });
  for (const [question, keys] of exchanges) {
    await expect.poll(() => stripVTControlCharacters(screen), { timeout: 60_000 }).toContain(question);
    child.stdin.write(keys);
  }
  return closed;
}

test('on a terminal init asks: Ctrl-C writes nothing, Enter keeps a file, and yes replaces it', async () => {
  const project = localProject();
  const config = project.read('.github/ralph.yml');
  const action = ['Where is the Ralph action published?', `${ACTION}\r`];
  const replace = '.github/ralph.yml exists, and differs. Replace it?';

  expect(await converse(project, [action, [replace, '\x03']])).toBe(130);
  expect(project.git('status', '--porcelain')).toBe('');

  expect(await converse(project, [action, [replace, '\r']])).toBe(0);
  expect(project.read('.github/ralph.yml')).toBe(config);
  expect(project.read(WORKFLOW)).toContain(`uses: ${ACTION}`);

  expect(await converse(project, [[replace, 'y']])).toBe(0);
  expect(project.read('.github/ralph.yml')).toContain('No gates were detected');
});
