import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkTree } from '../../src/work/settle.ts';
import { Git } from '../../src/workspace/git.ts';
import { treeOf, unresolvedIn } from '../../src/workspace/objects.ts';
import { SetupError } from '../../src/workspace/setup-error.ts';
import { moveAside, recoverCheckout } from '../../src/workspace/stand-in.ts';
import { createStore, inspectCheckout } from '../../src/workspace/store.ts';
import { GIT_ENV, git, writeFiles } from '../rig/project.ts';
import { scratchFolder } from '../rig/scratch.ts';
import { inJob, project, sh } from './project-job.ts';

const FILES = { 'a.txt': 'a\n', '.gitignore': 'ignored/\n' };

test('whatever the agent does to git, its files are what is published, and the next one finds git in order', () =>
  inJob(project(FILES), {}, async ({ turn, run, changed }) => {
    const habits = {
      forgets: ['', undefined],
      commits: ['git add -A && git commit -qm "Say why"', 'Say why'],
      switches: ['git checkout -qb other && git add -A && git commit -qm Elsewhere', 'Elsewhere'],
      wanders: ['git checkout -q --detach', undefined],
      deletes: ['rm -rf .git', undefined],
      hides: ['mkdir -p .git/info && echo hides > .git/info/exclude && touch .git/index.lock', undefined],
    };
    for (const [name, [script, message]] of Object.entries(habits)) {
      expect(await turn(`echo new > ${name}\n${script}`)).toEqual({ message, undone: [] });
      expect(await changed()).toContain(`A\t${name}`);
      expect(run('git status --porcelain --branch')).toBe('## ralph/1-story');
    }
  }));

test('a repository that the agent begins becomes plain files; a clone stays out, and cannot help the gates', () =>
  inJob(project(FILES), { config: { gates: ['test ! -e empty && test ! -e cloned'] } }, async (bench) => {
    const { undone } = await bench.turn(`
      git init -q app && echo 1 > app/main && git init -q app/lib && echo 2 > app/lib/code
      git -C app/lib add -A && git -C app/lib -c user.name=a -c user.email=a@b commit -qm Begin
      git clone -q app/lib cloned`);
    expect(await bench.changed()).toBe('A\tapp/lib/code\nA\tapp/main');
    expect(undone).toEqual([{ why: expect.stringContaining('nested repositories'), paths: ['cloned'] }]);

    bench.run('git init -q empty && git -C empty remote add origin nowhere && echo 3 > empty/file');
    const { tree } = await bench.job.copy.snapshot();
    expect(tree).toBe(await treeOf(bench.job.git, bench.progress.head));
    expect((await checkTree(bench.job, bench.progress, tree, bench.job.signal)).failure).toBeUndefined();
  }));

test('what earlier steps, the set-up command and the gates leave is never committed, even under a `!` rule', async () => {
  const root = project(
    { ...FILES, '.gitignore': 'ignored/\n!*.log\n!*.md\n' },
    `echo x > 'left [1].log' && mkdir -p ignored empty && echo x > ignored/dep && echo x > staged && git add staged
    git init -q other && git -C other config http.extraheader secret && echo x > other/file`,
  );
  const config = {
    setup: 'echo x > made.lock; echo x >> a.txt',
    gates: ['mkdir -p out/deep && date > out/deep/report'],
  };
  await inJob(root, { config }, async (bench) => {
    await bench.turn('echo new > b.txt && mkdir -p .ralph/agent && echo note > .ralph/agent/scratchpad.md');
    const tree = await treeOf(bench.job.git, bench.progress.head);
    await checkTree(bench.job, bench.progress, tree, bench.job.signal);
    await bench.turn('git add -A');
    expect(await bench.changed()).toBe('A\tb.txt');
    expect(bench.run('ls -d left* ignored/dep empty staged made.lock other/file .ralph/*/*').split('\n')).toHaveLength(
      7,
    );
    expect(bench.run('ls -d out other/.git 2>/dev/null || true')).toBe('');
  });
});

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

test('executable bits, links, odd names and changes of type arrive exactly, and no link is followed', () =>
  inJob(project({ ...FILES, 'run.sh': '', 'folder/file': '', plain: '' }), {}, async ({ turn, changed, file }) => {
    await turn(`chmod +x run.sh && ln -s /etc/hostname link && rm -r folder plain && ln -s .. folder
      mkdir plain && echo x > plain/inside
      for name in -rf ':(top)*' 'sp ace ' 'naïve#@,' "$(printf 'line\\nbreak')"; do echo x > "./$name"; done`);
    const modes = (await changed('--raw')).split('\n').map((line) => `${line.split(' ')[1]} ${line.split('\t')[1]}`);
    expect(modes).toEqual([
      ...['100644 -rf', '100644 :(top)*', '120000 folder', '000000 folder/file', '100644 "line\\nbreak"'],
      ...['120000 link', '100644 "na\\303\\257ve#@,"', '000000 plain', '100644 plain/inside', '100755 run.sh'],
      '100644 sp ace ',
    ]);
    expect(await file('link')).toBe('/etc/hostname');
  }));

test.runIf(process.platform === 'linux')('a protected folder is protected against any name', () =>
  inJob(project(FILES), {}, async ({ turn, changed, run }) => {
    await turn(`mkdir -p .github/workflows && touch "$(printf 'kept\\377')" && cd .github/workflows
      touch "$(printf 'a\\377.yml')" "$(printf 'b\\n.yml')"`);
    expect(await changed()).toBe('A\t"kept\\377"');
    expect(run('find . -name "*.yml"')).toBe('');
  }),
);

test('line endings follow .gitattributes, and a file committed against them is not a change', async () => {
  const root = project(
    { 'old.txt': 'one\r\n', 'run.bat': 'one\n' },
    `printf '*.txt text\\n*.bat eol=crlf\\n' > .gitattributes && git add .gitattributes && git commit -qm Attributes
    rm run.bat && git checkout -q run.bat`,
  );
  await inJob(root, {}, async ({ turn, changed, file }) => {
    await turn('touch old.txt run.bat');
    expect(await changed()).toBe('');
    await turn("printf 'two\\r\\n' | tee -a run.bat > new.txt && chmod +x old.txt");
    expect(await Promise.all(['run.bat', 'new.txt', 'old.txt'].map(file))).toEqual(['one\ntwo\n', 'two\n', 'one\r\n']);
    expect(await changed('--raw')).toMatch(/100755 .*old\.txt/);
  });
});

test.each([
  ['checked out', ''],
  ['not checked out', 'git submodule -q deinit --all'],
])('a submodule that is %s keeps its pointer', async (state, script) => {
  const library = project({ code: 'one\n' });
  const root = project(
    FILES,
    `git -c protocol.file.allow=always submodule -q add ${library} lib && git commit -qm Library\n${script}`,
  );
  await inJob(root, {}, async ({ turn, changed, file }) => {
    expect((await turn('ls lib > seen && git status && git add -A && git commit -qm See')).undone).toEqual([]);
    expect(await file('seen')).toBe(state === 'checked out' ? 'code\n' : '');
    await turn('rm -f lib/code && git -c protocol.file.allow=always submodule -q update --init && rm -rf .git');
    const { undone } = await turn('git rm -qf lib');
    expect(undone).toEqual([{ why: expect.stringContaining('submodules'), paths: ['.gitmodules', 'lib'] }]);
    expect(await changed()).toBe('A\tseen');
  });
});

test('with no checkout the files come from git, even from an empty commit', async () => {
  const root = project(FILES, 'git rm -qr . && git commit -qm Empty');
  const store = new Git(join(root, '.git'), GIT_ENV);
  for (const [revision, seen] of [
    ['HEAD^', 'a.txt\nseen\n'],
    ['HEAD', 'seen\n'],
  ]) {
    await inJob(undefined, { git: store, base: git(root, 'rev-parse', revision) }, async ({ turn, file }) => {
      await turn('ls > seen');
      expect(await file('seen')).toBe(seen);
    });
  }
});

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

test('before any work, LFS without git-lfs and a temporary folder inside the checkout are refused', async () => {
  const bin = scratchFolder();
  symlinkSync(sh('/', 'command -v git'), join(bin, 'git'));
  const environment = { PATH: bin };
  const refusal = (root, options) => inJob(root, options, () => 'worked').catch((error) => error);
  const lfs = project({ 'art/.gitattributes': '*.png filter=lfs -text\n' });
  const errors = [await refusal(lfs, { environment })];
  const plain = project({ '.gitattributes': '# *.png filter=lfs\n' });
  errors.push(await refusal(plain, { environment, site: { scratch: join(plain, 'tmp') } }));
  expect(errors).toEqual([expect.any(SetupError), expect.any(SetupError)]);
  expect(errors.map(String).join()).toMatch(/`git-lfs` is not installed.*inside the checkout/);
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
