import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { GIT_ENV, git, makeProject, ROOT, writeFiles } from '../rig/project.ts';
import { scratchFolder } from '../rig/scratch.ts';

function repository() {
  const folder = scratchFolder();
  const [root, origin] = [makeProject(join(folder, 'work'), { 'README.md': '' }), join(folder, 'origin.git')];
  git(folder, 'clone', '--quiet', '--bare', root, origin);
  git(root, 'remote', 'add', 'origin', origin);
  let commits = 0;
  return {
    root,
    origin,
    commit(version, { push = true } = {}) {
      writeFiles(root, { 'package.json': JSON.stringify({ version, commits: commits++ }) });
      git(root, 'add', '.');
      git(root, 'commit', '--quiet', `--message=${version}`);
      if (push) git(root, 'push', '--quiet', 'origin', 'main');
      return git(root, 'rev-parse', 'HEAD');
    },
    release: () => spawnSync('bash', [join(ROOT, 'scripts/release.sh')], { cwd: root, env: GIT_ENV, encoding: 'utf8' }),
    tags: () =>
      Object.fromEntries(
        git(origin, 'tag', '--format=%(refname:short) %(objectname)')
          .split('\n')
          .filter(Boolean)
          .map((line) => line.split(' ')),
      ),
  };
}

test('a release tags its version and moves only its own major tag; a pre-release moves none', () => {
  const { commit, release, tags } = repository();
  const made = {};
  for (const version of ['1.9.0', '1.10.0', '1.11.0-beta.1', '2.0.0']) {
    made[`v${version}`] = commit(version);
    for (const { status, stderr } of [release(), release()]) expect(status, stderr).toBe(0);
  }
  expect(tags()).toEqual({ ...made, v1: made['v1.10.0'], v2: made['v2.0.0'] });
});

test('a release that would mislead is refused, and no tag moves', () => {
  const { root, origin, commit, release, tags } = repository();
  commit('1.10.0');
  release();
  const before = tags();
  const refused = (cause) => {
    expect(release()).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
    expect(tags()).toEqual(before);
  };
  commit('1.10.0');
  refused('already released, from another commit');
  commit('1.9.1');
  refused('would move v1 backwards');
  commit('1.11');
  refused('is not like 1.2.3');
  commit('1.11.0', { push: false });
  refused("not the last one of origin's default branch");
  commit('1.11.0');
  writeFileSync(join(origin, 'hooks/update'), '#!/bin/sh\n[ "$1" != refs/tags/v1 ]\n', { mode: 0o755 });
  refused('hook declined');
  writeFiles(root, { 'dist/new.js': '' });
  refused('uncommitted');
});
