import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkTree } from '../../src/engine/commits.ts';
import { Git } from '../../src/git/git.ts';
import { SetupError } from '../../src/process/setup-error.ts';
import { GIT_ENV, git } from '../rig/project.ts';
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
      links: ['mv .git/refs .git/moved && ln -s moved .git/refs && touch "$(printf ".git/\\377")"', undefined],
      deletes: ['rm -rf .git', undefined],
      hides: ['mkdir -p .git/info && echo hides > .git/info/exclude && touch .git/index.lock', undefined],
    };
    for (const [name, [script, message]] of Object.entries(habits)) {
      expect(await turn(`echo new > ${name}\n${script}`)).toEqual({ message, undone: [] });
      expect(await changed()).toContain(`A\t${name}`);
      expect(run('find .git ! -type d | wc -l')).toBe('5');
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
    expect(tree).toBe(await bench.job.git.treeOf(bench.progress.head));
    expect((await checkTree(bench.job, bench.progress, tree, bench.job.signal)).failures).toEqual([]);
  }));

test('a repository that is begun in place of a tracked file or folder becomes plain files too', () => {
  const names = Array.from({ length: 5 }, (_, i) => [`file${i}`, `folder${i}`]).flat();
  const files = Object.fromEntries(names.map((name) => [name.startsWith('file') ? name : `${name}/old`, '']));
  return inJob(project(files), {}, async ({ turn, file }) => {
    for (const name of names) {
      await turn(`rm -r ${name} && git init -q ${name} && echo new > ${name}/new`);
      expect(await file(`${name}/new`)).toBe('new\n');
    }
  });
});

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
    const tree = await bench.job.git.treeOf(bench.progress.head);
    await checkTree(bench.job, bench.progress, tree, bench.job.signal);
    await bench.turn('git add -A');
    expect(await bench.changed()).toBe('A\tb.txt');
    expect(bench.run('ls -d left* ignored/dep empty staged made.lock other/file .ralph/*/*').split('\n')).toHaveLength(
      7,
    );
    expect(bench.run('ls -d out other/.git 2>/dev/null || true')).toBe('');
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

test('the next agent sees unfinished work as unstaged changes, and nothing of what a gate or the last one did', () =>
  inJob(project(FILES), {}, async ({ job: { copy, git }, run, base }) => {
    await copy.reset(await git.treeOf(base), base);
    for (const word of ['one', 'two']) {
      run(`echo ${word} > a.txt && echo ${word} > b.txt && git add -A && git config alias.left behind`);
      const { tree } = await copy.snapshot();
      await copy.reset(tree, base);
      expect(run('git diff --name-only && git status --porcelain && ! git config alias.left')).toBe(
        'a.txt\n M a.txt\n?? b.txt',
      );
      // Of the same size, and likely in the same second.
      run('echo six > a.txt && rm .gitignore && touch c.txt');
      await copy.reset(tree, base);
      expect(run('cat a.txt .gitignore && ls')).toBe(`${word}\nignored/\na.txt\nb.txt`);
      expect((await copy.snapshot()).tree).toBe(tree);
    }
  }));
