import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Git } from '../../src/git/git.ts';
import { unresolvedIn } from '../../src/git/objects.ts';
import { createStore, inspectCheckout } from '../../src/workspace/copy/checkout.ts';
import { moveAside, recoverCheckout } from '../../src/workspace/copy/move-aside.ts';
import { GIT_ENV, git, writeFiles } from '../rig/project.ts';
import { scratchFolder } from '../rig/scratch.ts';
import { createWorld } from '../rig/world.ts';
import { inJob, project, sh } from '../workspace/project-job.ts';

const FILES = { 'a.txt': 'a\n', '.gitignore': 'ignored/\n' };

test('files that the checkout ignores and an older base does not are kept, and stay out of the work', async () => {
  const root = project(
    { 'a.txt': 'a\n' },
    'echo deps/ > .gitignore && git add -A && git commit -qm Ignore && mkdir deps',
  );
  writeFiles(root, Object.fromEntries(Array.from({ length: 1001 }, (_, i) => [`deps/${i}`, ''])));
  await inJob(root, { base: git(root, 'rev-parse', 'HEAD^') }, async ({ turn, changed }) => {
    await turn('cat deps/7 > b.txt && touch deps/later');
    expect(await changed()).toBe('A\tb.txt');
  });
});

test.runIf(process.platform === 'linux')('a protected folder is protected against any name', () =>
  inJob(project(FILES), {}, async ({ turn, changed, run }) => {
    await turn(`mkdir -p .github/workflows && touch "$(printf 'kept\\377')" && cd .github/workflows
      touch "$(printf 'a\\377.yml')" "$(printf 'b\\n.yml')"`);
    expect(await changed()).toBe('A\t"kept\\377"');
    expect(run('find . -name "*.yml"')).toBe('');
  }),
);

test('a sparse, partial checkout lends no commit without its files', async () => {
  const source = project({ 'a/file': 'a\n', 'b/file': 'b\n' }, 'git config uploadpack.allowFilter true');
  const root = join(scratchFolder(), 'sparse');
  git(source, 'clone', '--quiet', '--filter=blob:none', '--sparse', `file://${source}`, root);
  const checkout = await inspectCheckout(root, GIT_ENV);
  const store = await createStore(join(scratchFolder(), 'store'), checkout, GIT_ENV);
  expect(await store.resolve(`${checkout.head}^{commit}`)).toBeUndefined();

  await store.text(['fetch', '--quiet', source, 'main']);
  await inJob(root, { git: store }, async ({ turn, changed }) => {
    await turn('cat a/file b/file > both');
    expect(await changed()).toBe('A\tboth');
  });
});

test('a person’s linked worktree, config and uncommitted work are neither used nor touched', async () => {
  const home = scratchFolder();
  writeFiles(home, { '.config/git/ignore': '*.new\n', '.gitconfig': '[core]\nautocrlf = true\n' });
  const main = project(
    FILES,
    `git worktree add -q ../linked -b topic && mkdir .git/hooks
    for hook in reference-transaction post-index-change; do printf '#!/bin/sh\\ntouch ${home}/ran' > .git/hooks/$hook; done
    cd ../linked && printf 'dirty\\r\\n' > a.txt && echo x > mine && git worktree add -q inner -b inner
    chmod +x ../project/.git/hooks/*
    for setting in core.splitIndex commit.gpgsign; do git config $setting true; done && git config color.ui always`,
  );
  const root = join(main, '../linked');
  const state = () => sh(join(main, '..'), "find . -type f ! -path '*/objects/*' -exec cksum {} + | sort");
  const before = state();
  const own = new Git((await inspectCheckout(root, GIT_ENV)).gitDirectory, GIT_ENV);
  await inJob(root, { git: own, environment: { HOME: home } }, async (bench) => {
    await bench.turn(`cp a.txt b.new && echo '<<<<<<< ours' > c && echo x > CODEOWNERS && git gc -q --prune=now
      git -C inner commit -q --allow-empty -m Inner`);
    expect(await bench.changed()).toBe('A\tb.new\nA\tc');
    expect(await bench.file('b.new')).toBe('a\n');
    expect(await unresolvedIn(own, bench.progress.head, ['c', 'b.new'])).toEqual(['c']);
  });
  expect(state()).toBe(before);
  expect(existsSync(join(home, 'ran'))).toBe(false);
  git(main, 'fsck', '--strict');
});

test('a repository with SHA-256 names works', async () => {
  const root = scratchFolder();
  sh(root, 'git init -q --object-format=sha256 && echo a > a && git add a && git commit -qm Start');
  await inJob(root, { git: new Git(join(root, '.git'), GIT_ENV) }, async ({ turn, changed }) => {
    await turn('cp a b');
    expect(await changed()).toBe('A\tb');
  });
});

test('a checkout that a killed worker left aside comes back, unless a new one has taken its place', async () => {
  const abandon = async (root) => {
    await moveAside(root);
    writeFileSync(`${root}.ralph-aside/pid`, '0');
    mkdirSync(root);
  };
  const linked = join(project(FILES, 'git worktree add -q ../linked && echo x > ../linked/mine'), '../linked');
  const copyConfig = await inJob(linked, {}, async ({ turn, run }) => {
    await turn('true');
    return run('git remote add origin nowhere && cat .git/config');
  });
  await abandon(linked);
  writeFiles(linked, { '.git/config': copyConfig });
  await recoverCheckout(linked);
  expect(readFileSync(join(linked, 'mine'), 'utf8')).toBe('x\n');

  await abandon(linked);
  sh(linked, 'git init -q && git remote add origin nowhere');
  await recoverCheckout(linked);
  expect([existsSync(join(linked, 'mine')), existsSync(`${linked}.ralph-aside`)]).toEqual([false, false]);
});

test('a job with no checkout finishes its story, and its agent has the history', async () => {
  const run = 'git rev-list --count HEAD > commits.txt && cp notes.txt copy.txt';
  const world = await createWorld({ script: { builder: { run, say: '>>> EVENT: build.done\nCopy the notes' } } });
  await world.maintainer.commit('main', 'notes.txt', 'two\n');
  await world.story();
  const workspace = scratchFolder();
  expect((await world.act({ env: { GITHUB_WORKSPACE: workspace } })).outputs.outcome).toBe('completed');
  const { sha } = world.repo.pulls[0].pull;
  expect([world.file(sha, 'copy.txt'), world.file(sha, 'commits.txt')]).toEqual(['two\n', '2\n']);
});
