import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { localProject } from '../rig/cli.ts';
import { startOnTerminal } from '../rig/terminal.ts';
import { ralphOfUnknownOrigin } from '../setup/clone.ts';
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

/** Runs `ralph init` in a pseudo-terminal, from a copy that does not know where it came from. */
async function converse(project, exchanges) {
  const terminal = startOnTerminal(project, ['init'], ralphOfUnknownOrigin());
  await terminal.answer(...exchanges);
  return terminal.closed;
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
