import { expect, test } from 'vitest';
import { APPROVES, BRANCH, BUILDS, createWorld, NO_CI } from '../../rig/world.ts';
import { deleteIssue, transferIssue } from '../../sim/issue-changes.ts';

// Ralph never brings back what a person removed, and never trusts its record over the repository.

const writes = (write) => ({ ...BUILDS, write });
const TWO_FILES = writes({ 'greeting.txt': 'hello\n', 'unwanted.txt': 'oops\n' });
const removal = (path) => ({ path, sha: null });
const changed = ({ repo }) => repo.git.text(['diff', '--name-only', `${repo.defaultBranch}...${BRANCH}`]).split('\n');

/** A person's commit on `parent`, with the files of `like` and these changes. */
function commit({ repo: { git } }, parent, like, ...changes) {
  return git.writeCommit(git.writeTree(like, changes), [git.commit(parent)], 'By hand', 'maintainer');
}

/** Runs a worker, and `act` while the first step of `hat` is under way. */
async function during(world, hat, script, act) {
  const step = { ...world.script, ...script }[hat];
  world.agent.rewrite({
    ...world.script,
    ...script,
    [hat]: { ...step, run: `[ -e ${world.scratch}/once ] || { touch ${world.scratch}/once; ${world.pause}; }` },
  });
  const worker = await world.start();
  await world.paused();
  await act();
  world.proceed();
  return worker.done;
}

test.each(['squash', 'merge'])(
  'after a %s and a revert, a retry starts clean beside the old branch',
  async (method) => {
    const world = await createWorld({
      files: NO_CI,
      script: { builder: TWO_FILES },
      config: { pull_request: { trust_local_gates: true } },
    });
    const { maintainer, repo, hub } = world;
    const old = (await world.openedPull()).sha;
    await maintainer.merge(2, method);
    await world.route();
    await maintainer.forcePush('main', commit(world, 'main', 'main', removal('greeting.txt'), removal('unwanted.txt')));
    hub.advanceClock(5000);
    await maintainer.edit(1, { state: 'open' });
    await maintainer.comment(1, '/ralph retry');
    world.agent.rewrite({ builder: writes({ 'greeting.txt': 'hi\n' }), reviewer: APPROVES });
    await world.act();

    expect([changed(world), world.file(BRANCH, 'greeting.txt')]).toEqual([['greeting.txt'], 'hi\n']);
    expect([world.agent.calls.length, repo.pulls[1].pull.draft]).toEqual([4, false]);
    expect(repo.git.isAncestor(old, BRANCH)).toBe(true);
  },
);

test('a retry also starts clean when the merge came in the middle of a round', async () => {
  const world = await createWorld({ files: NO_CI, script: { builder: TWO_FILES } });
  const { maintainer, hub } = world;
  await world.openedPull();
  await maintainer.comment(1, '/ralph Say it louder');
  await during(world, 'builder', { builder: writes({ 'greeting.txt': 'HELLO\n' }) }, async () => {
    await maintainer.markReady(2);
    await maintainer.merge(2, 'squash');
  });
  await maintainer.forcePush('main', commit(world, 'main', 'main', removal('greeting.txt'), removal('unwanted.txt')));
  hub.advanceClock(10_000);
  await maintainer.edit(1, { state: 'open' });
  await maintainer.comment(1, '/ralph retry');
  world.agent.rewrite({ builder: writes({ 'greeting.txt': 'hi\n' }), reviewer: APPROVES });
  await world.act();
  expect([changed(world), world.file(BRANCH, 'greeting.txt')]).toEqual([['greeting.txt'], 'hi\n']);
});

test('a file that is force-pushed off main stays gone when the pull request is merged', async () => {
  const world = await createWorld({ files: NO_CI, config: { pull_request: { merge: 'squash' } } });
  const { maintainer, repo } = world;
  const before = repo.head('main');
  await maintainer.commit('main', 'secret.txt', 'hunter2\n');
  const pull = await world.openedPull();
  await maintainer.forcePush('main', commit(world, before, before, { path: 'later.txt', content: 'later\n' }));
  for (const _ of ['follows', 'merges']) {
    await maintainer.status(pull.sha, 'success');
    await world.act();
  }
  expect(['greeting.txt', 'later.txt', 'secret.txt'].map((path) => world.file('main', path))).toEqual([
    'hello\n',
    'later\n',
    undefined,
  ]);
});

test.each([
  ['amends a file away', (world) => commit(world, 'main', BRANCH, removal('unwanted.txt')), ['greeting.txt']],
  ['drops the commit', (world) => world.repo.git.commit(`${BRANCH}^`), ['greeting.txt']],
  [
    'rebases the branch',
    async (world) => {
      await world.maintainer.commit('main', 'later.txt', 'later\n');
      return commit(world, 'main', BRANCH, { path: 'later.txt', content: 'later\n' });
    },
    ['greeting.txt', 'unwanted.txt'],
  ],
])('a person %s during a round, and only Ralph’s new work is carried over', async (_, rewrite, files) => {
  const world = await createWorld({ files: NO_CI });
  await world.openedPull();
  const old = await world.maintainer.commit(BRANCH, 'unwanted.txt', 'oops\n');
  await world.maintainer.comment(1, '/ralph Say it louder');
  await during(world, 'builder', { builder: writes({ 'greeting.txt': 'HELLO\n' }) }, async () =>
    world.maintainer.forcePush(BRANCH, await rewrite(world)),
  );

  expect([changed(world), world.file(BRANCH, 'greeting.txt')]).toEqual([files, 'HELLO\n']);
  expect(world.repo.git.isAncestor(old, BRANCH)).toBe(false);
  expect(world.agent.calls.filter(({ prompt }) => prompt.includes('with conflicts'))).toEqual([]);
  expect(world.status(1)).toContain('waiting for CI');
});

test('a file that is amended away stays gone although the agent has just edited it, and the agent is told', async () => {
  const world = await createWorld({ files: NO_CI, script: { builder: TWO_FILES } });
  await world.openedPull();
  await world.maintainer.comment(1, '/ralph Say it louder');
  const worker = during(
    world,
    'builder',
    { builder: writes({ 'greeting.txt': 'HELLO\n', 'unwanted.txt': 'OOPS\n' }) },
    async () => {
      await world.maintainer.forcePush(BRANCH, commit(world, 'main', BRANCH, removal('unwanted.txt')));
      world.agent.rewrite({ builder: writes({}), reviewer: APPROVES });
    },
  );
  await worker;
  expect([changed(world), world.file(BRANCH, 'greeting.txt')]).toEqual([['greeting.txt'], 'HELLO\n']);
  expect(world.agent.calls.some(({ prompt }) => prompt.includes('Do not bring them back: unwanted.txt'))).toBe(true);
});

test('a pull request that a person points at another base is not taken for a force-push', async () => {
  const world = await createWorld({ files: NO_CI });
  await world.maintainer.branch('develop');
  await world.maintainer.commit('main', 'hotfix.txt', 'fixed\n');
  const pull = await world.openedPull();
  pull.base = 'develop';
  expect(await world.route()).toEqual([]);
});

test('a file that is amended away while the pull request is closed stays gone after a retry', async () => {
  const world = await createWorld({ files: NO_CI, script: { builder: TWO_FILES } });
  await world.openedPull();
  await world.maintainer.edit(2, { state: 'closed' });
  await world.maintainer.forcePush(BRANCH, commit(world, 'main', BRANCH, removal('unwanted.txt')));
  world.hub.advanceClock(5000);
  await world.maintainer.comment(1, '/ralph retry');
  world.agent.rewrite({ builder: writes({ 'greeting.txt': 'hi\n' }), reviewer: APPROVES });
  await world.act();
  expect([changed(world), world.file(BRANCH, 'greeting.txt')]).toEqual([['greeting.txt'], 'hi\n']);
});

test('a branch that is deleted while a hat reviews it is pushed again', async () => {
  const world = await createWorld({ files: NO_CI });
  await world.story();
  await during(world, 'reviewer', {}, () => world.maintainer.request('DELETE', `/git/refs/heads/${BRANCH}`));
  expect([world.repo.pulls.length, world.agent.calls.length, changed(world)]).toEqual([1, 2, ['greeting.txt']]);
});

test('a pull request that was closed by deleting its branch says so, and a retry pushes it again', async () => {
  const world = await createWorld({ files: NO_CI });
  await world.openedPull();
  await world.maintainer.request('DELETE', `/git/refs/heads/${BRANCH}`);
  await world.route();
  expect(world.status(1)).toContain('its branch was deleted');
  world.hub.advanceClock(5000);
  await world.maintainer.comment(1, '/ralph retry');
  await world.act();
  expect([world.repo.pulls.map(({ state }) => state), changed(world)]).toEqual([['closed', 'open'], ['greeting.txt']]);
});

test('the default branch is renamed during a build', async () => {
  const world = await createWorld({ files: NO_CI });
  await world.story();
  const { log } = await during(world, 'builder', {}, () => world.repo.renameDefaultBranch('trunk'));
  expect([world.repo.pulls[0]?.pull.base, world.notices(1)]).toEqual(['trunk', []]);
  expect(world.repo.runs.at(-1), log).toMatchObject({ event: 'workflow_dispatch', branch: 'trunk' });
});

test('a branch named ralph is found before anything is spent', async () => {
  const world = await createWorld({ files: NO_CI });
  await world.maintainer.branch('ralph');
  await world.story();
  await world.act();
  expect([world.agent.calls, world.notices(1)]).toEqual([
    [],
    [expect.stringMatching(/a branch named .*ralph.* Rename/)],
  ]);

  await world.maintainer.request('DELETE', '/git/refs/heads/ralph');
  await world.maintainer.comment(1, '/ralph retry');
  await world.act();
  expect(world.repo.pulls).toHaveLength(1);
});

test.each([
  ['deleted', ({ repo }) => deleteIssue(repo.issue(1))],
  [
    'transferred',
    ({ repo, hub, scratch }) =>
      transferIssue(repo.issue(1), hub.addRepository('example/other', `${scratch}/source`), {
        kind: 'user',
        actor: hub.user('maintainer'),
      }),
  ],
])('the agent stops when its issue is %s', async (_, remove) => {
  const world = await createWorld({ files: NO_CI });
  await world.story();
  const { code, log } = await during(world, 'builder', {}, () => remove(world));
  expect([code, world.agent.hats, world.repo.pulls, world.record(1).lease], log).toEqual([0, ['builder'], [], null]);
  expect(await world.route()).toEqual([]);
});
