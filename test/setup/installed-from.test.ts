import { join } from 'node:path';
import { expect, test } from 'vitest';
import { actionAt } from '../../src/setup/source/action-name.ts';
import { installedFrom } from '../../src/setup/source/installed-from.ts';
import { GIT_ENV, git, makeProject, writeFiles } from '../rig/project.ts';
import { scratchFolder } from '../rig/scratch.ts';

test.each([
  ['https://github.com/acme/ralph.git#v1', 'acme/ralph@v1'],
  ['git@github.com:acme/ralph.js.git#v1', 'acme/ralph.js@v1'],
  ['git+ssh://git@github.com/acme/ralph.git#0a1b', 'acme/ralph@0a1b'],
  ['git+https://me:secret@git.example:8443/acme/ralph#main', 'acme/ralph@main'],
  ['github:acme/ralph#v1', 'acme/ralph@v1'],
  ['https://codeload.github.com/acme/ralph/tar.gz/0a1b', 'acme/ralph@0a1b'],
  ['https://github.com/acme/ralph/archive/refs/tags/v1.2.0.tar.gz', 'acme/ralph@v1.2.0'],
  ['https://github.com/acme/ralph/releases/download/v1.2.0/ralph-1.2.0.tgz', 'acme/ralph@v1.2.0'],
  ['https://elsewhere.example/acme/ralph.git#v1', undefined],
  ['git+file:///acme/ralph#0a1b', undefined],
  ['file:../ralph-1.0.0.tgz', undefined],
  ['#0a1b', undefined],
])('%s is the action %s', (address, action) => {
  expect(actionAt(address, 'git.example:8443')).toBe(action);
});

test('a clone gives its origin, with its tag or else its last pushed commit', async () => {
  const root = makeProject(scratchFolder(), { 'package.json': '{}' });
  expect(await installedFrom(root, GIT_ENV)).toBeUndefined();

  const pushed = git(root, 'rev-parse', 'HEAD');
  git(root, 'remote', 'add', 'origin', 'git@github.com:acme/ralph.git');
  git(root, 'update-ref', 'refs/remotes/origin/main', pushed);
  expect(await installedFrom(root, GIT_ENV)).toBe(`acme/ralph@${pushed}`);
  git(root, 'commit', '--allow-empty', '--message=Mine');
  expect(await installedFrom(root, GIT_ENV)).toBe(`acme/ralph@${pushed}`);
  for (const tag of ['v1', 'v1.2.0']) git(root, 'tag', tag);
  expect(await installedFrom(root, GIT_ENV)).toBe('acme/ralph@v1.2.0');
});

test('a copy inside another repository is not taken for that one, and may name its own', async () => {
  const root = makeProject(scratchFolder(), { 'tools/ralph/package.json': '{"version":"1.2.0"}' });
  git(root, 'remote', 'add', 'origin', 'https://github.com/acme/shop');
  expect(await installedFrom(join(root, 'tools/ralph'), GIT_ENV)).toBeUndefined();
  writeFiles(root, { 'tools/ralph/package.json': '{"version":"1.2.0","repository":"acme/ralph"}' });
  expect(await installedFrom(join(root, 'tools/ralph'), GIT_ENV)).toBe('acme/ralph@v1.2.0');
});
