import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeCheckpoint } from '../../src/git/checkpoint.ts';
import { commitTree, mergeTrees } from '../../src/git/objects.ts';
import { Remote } from '../../src/git/remote.ts';
import { branchName } from '../../src/story/refs.ts';
import { createStore, inspectCheckout } from '../../src/workspace/copy/checkout.ts';
import { GIT_ENV, git } from '../rig/project.ts';
import { scratchFolder } from '../rig/scratch.ts';

const AUTHOR = { name: 'Ralph', email: 'ralph@users.invalid' };

/** A server whose history is `runs` of `[branch, commits, { from, merge }]`, and a worker with a checkout of main. */
async function connected(runs, cloneFlags = ['--depth=1']) {
  const folder = scratchFolder();
  const server = join(folder, 'server');
  git(folder, 'init', '--quiet', '--bare', '--template=', '--initial-branch=main', server);
  let time = 1_700_000_000;
  const commits = runs.flatMap(([branch, count, { from, merge } = {}]) =>
    Array.from({ length: count }, (_, i) => {
      const parents =
        i > 0 ? '' : `${from ? `from refs/heads/${from}\n` : ''}${merge ? `merge refs/heads/${merge}\n` : ''}`;
      const file = `M 100644 inline ${branch}\ndata 10\n${++time}\n`;
      return `commit refs/heads/${branch}\ncommitter a <a@b> ${time} +0000\ndata 0\n${parents}${file}`;
    }),
  );
  execFileSync('git', ['fast-import', '--quiet'], { cwd: server, env: GIT_ENV, input: commits.join('') });
  git(folder, 'clone', '--quiet', '--single-branch', ...cloneFlags, `file://${server}`, 'checkout');
  const checkout = await inspectCheckout(join(folder, 'checkout'), GIT_ENV);
  const store = await createStore(join(folder, 'store'), checkout, GIT_ENV);
  return {
    store,
    server,
    remote: new Remote(store, { url: `file://${server}`, token: async () => 'unused', refused() {} }),
    at: (revision) => git(server, 'rev-parse', revision),
    depth: async (commit) => Number(await store.text(['rev-list', '--count', commit])),
    onTop: async (parent) =>
      commitTree(store, { tree: await store.treeOf(parent), parents: [parent], message: 'Local', author: AUTHOR }),
  };
}

test('a shallow checkout is deepened to the merge base of two long histories, and not to the root', async () => {
  const { store, remote, at, depth, onTop } = await connected([
    ['main', 1200],
    ['story', 90, { from: 'main' }],
    ['main', 200],
  ]);
  await remote.fetch([at('story')]);
  expect([await depth(at('main')), await depth(at('story'))]).toEqual([1, 1]);

  const local = await onTop(at('story'));
  expect(await remote.connect(local, at('main'), [at('story')])).toBe(at('main~200'));
  expect(await depth(at('main'))).toBeLessThan(1400);
  const { tree, conflicts } = await mergeTrees(store, local, at('main'));
  expect(conflicts).toEqual([]);
  expect([await store.resolve(`${tree}:main`), await store.resolve(`${tree}:story`)]).toEqual([
    at('main:main'),
    at('story:story'),
  ]);
});

test('an older merge base that comes into view first is not taken for the real one', async () => {
  const { remote, at } = await connected([
    ['main', 5],
    ['side', 1, { from: 'main' }],
    ['main', 1],
    ['story', 1, { from: 'main' }],
    ['main', 100],
    ['main', 1, { merge: 'side' }],
  ]);
  await remote.fetch([at('story')]);
  expect(await remote.connect(at('story'), at('main'), [at('story')])).toBe(at('story^'));
});

test('a fetch never shortens history that is present, and one new commit needs no deepening', async () => {
  const { remote, at, depth } = await connected([
    ['main', 100],
    ['story', 12, { from: 'main' }],
  ]);
  await remote.fetch([at('story~2')], 5);
  await remote.fetch([at('story~1')], 2);
  expect(await depth(at('story~2'))).toBe(5);
  expect(await remote.connect(at('story~1'), at('story'), [])).toBe(at('story~1'));
  expect(await depth(at('story'))).toBe(7);
});

test('the history of a commit that the server does not have is deepened too', async () => {
  const { remote, at, depth, onTop } = await connected([['main', 30]]);
  const local = await onTop(at('main'));
  await remote.deepen(local, 10);
  expect(await depth(local)).toBe(10);
});

test('a whole history stays whole, and an unrelated branch has no merge base', async () => {
  const runs = [
    ['main', 40],
    ['story', 3, { from: 'main' }],
    ['orphan', 40],
  ];
  const whole = await connected(runs, []);
  await whole.remote.fetch([whole.at('story')]);
  expect(await whole.depth(whole.at('story'))).toBe(43);
  for (const { remote, at } of [whole, await connected(runs)])
    expect(await remote.connect(at('main'), at('orphan'), [at('main')])).toBeUndefined();
});

test('any title gives a branch that can be pushed from a shallow checkout and found again', async () => {
  const { store, remote, at, onTop } = await connected([['main', 3]]);
  const titles = [
    'Fix #12, @octocat: a..b @{u} x.lock',
    '修复登录，谢谢',
    'إصلاح الخطأ',
    '𐐀'.repeat(99),
    '-- ?*[~^ 🎉',
  ];
  const head = await onTop(at('main'));
  for (const [i, title] of [
    ...titles,
    ...fc.sample(fc.string({ unit: 'binary' }), { seed: 5, numRuns: 5 }),
  ].entries()) {
    const name = branchName(i + 1, title);
    const state = await writeCheckpoint(store, { record: {}, history: '', notes: {}, work: head });
    const push = { stateRef: `refs/ralph/stories/${i + 1}`, state, branch: { name, commit: head } };
    expect(await remote.push(push)).toEqual({ kind: 'pushed' });
    expect([...(await remote.heads(`refs/heads/${name}`))]).toEqual([[`refs/heads/${name}`, head]]);
  }
});
