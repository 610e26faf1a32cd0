import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ROOT } from '../../rig/project.ts';
import { BRANCH, BUILDS, createWorld, NO_CI } from '../../rig/world.ts';
import { approveRun, expireRun, finishJob, finishRun, goQuiet, scanPull, startJob } from '../../sim/events.ts';

// What GitHub's docs say, or others have measured, and nobody would guess.

const CI = '.github/workflows/ci.yml';
const ciRun = (repo) => repo.runs.find(({ workflow }) => workflow.name === 'CI');
const editCi = (world, note) => world.maintainer.commit('main', CI, `${world.file('main', CI)}# ${note}\n`);

function end(repo, run, conclusion) {
  finishJob(startJob(repo, run, 'test'), conclusion);
  finishRun(repo, run);
}

test('of two routers that decide from the same control ref, one answers', async () => {
  const world = await createWorld({ files: NO_CI });
  await world.openedPull();
  await world.maintainer.comment(1, '/ralph status');
  let rival = null;
  world.hub.faults.push(async ({ method, path }) => {
    if (rival || method !== 'POST' || !path.endsWith('/git/commits')) return;
    rival = world.route();
    await rival;
  });
  await world.route();
  const posted = world.hub.requests.filter(({ path, token }) => path.endsWith('/1/comments') && token === 'actions');
  expect([rival !== null, world.replies(1).length, posted.length]).toEqual([true, 1, 2]);
});

test('errors inside a 200 are retried: in a read, and in a swap that did or did not take effect', async () => {
  const world = await createWorld({ files: NO_CI });
  await world.story();
  const errors = [
    { message: 'Something went wrong while executing your query. Please include `0400:1A` when reporting this issue.' },
  ];
  const faults = [['query Overview'], ['query Story'], ['updateRefs'], ['updateRefs', true]];
  world.hub.faults.push(({ text }) => {
    if (!text.includes(faults[0]?.[0] ?? '\0')) return undefined;
    return { status: 200, errors, after: faults.shift()[1] };
  });
  expect(await world.route()).toEqual([1]);
  expect([faults, world.repo.git.text(['rev-list', '--count', 'refs/ralph/control'])]).toEqual([[], '1']);
});

test('the end of an approved run wakes nothing, Ralph says so, and marking the draft ready does wake it', async () => {
  const world = await createWorld({ config: { pull_request: { merge: 'squash' } } });
  await world.story();
  await world.settle();
  expect(world.notices(1)).toEqual([expect.stringMatching(/will not tell Ralph.*\*\*Ready for review\*\*/)]);

  world.approveCi();
  await world.route();
  expect(world.status(1)).toMatch(/waiting for CI[\s\S]*will not tell Ralph/);
  await world.settle();
  expect(world.repo.pulls[0].pull.draft).toBe(true);

  await world.maintainer.markReady(2);
  await world.settle();
  expect(world.file('main', 'greeting.txt')).toBe('hello\n');
});

test.each(['any', 'default'])('CI is edited during a first build, and files must be on %s branch', async (knownOn) => {
  const world = await createWorld();
  world.repo.settings.workflowsKnownOn = knownOn;
  world.agent.rewrite({ ...world.script, builder: [{ ...BUILDS, run: world.pause }, BUILDS] });
  await world.story();
  const worker = await world.start();
  await world.paused();
  const edited = await editCi(world, 'edited');
  world.proceed();
  expect((await worker.done).code).toBe(0);

  const { pull } = world.repo.pulls[0];
  expect(world.repo.git.isAncestor(edited, pull.sha)).toBe(true);
  expect(world.repo.git.text(['diff', '--name-only', `main...${BRANCH}`])).toBe('greeting.txt');
  expect(world.subjects(BRANCH)[0]).toBe('Add the greeting');

  // A later round, on a branch that is merely behind.
  await editCi(world, 'again');
  world.agent.rewrite({ ...world.script, builder: { ...BUILDS, write: { 'greeting.txt': 'HELLO\n' } } });
  await world.maintainer.comment(1, '/ralph Say it louder');
  await world.act();
  await world.act();
  expect([world.file(BRANCH, 'greeting.txt'), world.file(BRANCH, CI)]).toEqual(['HELLO\n', world.file('main', CI)]);
  expect(world.labels(1)).not.toContain('ralph:queued');
});

test('on a person’s own branch that is behind in its workflows, the work is kept and the base is not merged unasked', async () => {
  const world = await createWorld();
  const { maintainer, repo } = world;
  await maintainer.branch('topic');
  const theirs = await maintainer.commit('topic', 'topic.txt', 'mine\n');
  await maintainer.request('POST', '/pulls', { title: 'Greet', body: 'Mine.', head: 'topic', base: 'main' });
  await editCi(world, 'edited');
  await maintainer.comment(1, '/ralph Add a greeting');
  await world.act();
  expect([repo.head('topic'), world.file('refs/ralph/stories/1', 'greeting.txt')]).toEqual([theirs, 'hello\n']);
  expect(world.status(1)).toContain('**Update branch**');

  await maintainer.commit('topic', CI, world.file('main', CI));
  // The first worker merges, and the second runs the loop.
  await world.act();
  await world.act();
  expect(world.file('topic', 'greeting.txt')).toBe('hello\n');
});

test('a time-out in the check of workflow files is retried', async () => {
  const world = await createWorld({ files: NO_CI });
  world.repo.settings.workflowCheckTimeouts = 2;
  await world.story();
  await world.act();
  expect([world.repo.settings.workflowCheckTimeouts, world.repo.pulls.length]).toEqual([0, 1]);
  expect(world.agent.calls).toHaveLength(2);
});

test('a time-out that lasts loses no iteration', async () => {
  const world = await createWorld({ files: NO_CI });
  world.repo.settings.workflowCheckTimeouts = 4;
  await world.story();
  await world.act();
  await world.act();
  expect([world.repo.pulls.length, world.agent.hats]).toEqual([1, ['builder', 'reviewer']]);
});

test.each(['success', 'failure'])('a head that is behind its branch is not judged by its %s', async (result) => {
  const world = await createWorld({ files: NO_CI });
  const pull = await world.openedPull();
  await world.maintainer.status(pull.sha, result);
  world.repo.headsLag = true;
  const pushed = await world.maintainer.commit(BRANCH, 'more.txt', 'more\n');
  expect([await world.route(), pull.draft]).toEqual([[], true]);
  expect(world.status(1)).toContain(`does not show \`${pushed.slice(0, 7)}\``);

  world.repo.catchUp({ kind: 'user', actor: world.hub.user('maintainer') });
  await world.maintainer.status(pushed, 'success');
  await world.route();
  expect(pull.draft).toBe(false);
});

test('the default token leaves the merge queue to a person', async () => {
  const world = await createWorld({ files: NO_CI, config: { pull_request: { merge: true } } });
  world.repo.settings.mergeQueue = true;
  const pull = await world.openedPull();
  await world.maintainer.status(pull.sha, 'success');
  await world.route();
  expect(pull).toMatchObject({ draft: false, queued: false });
  expect(world.notices(1)).toEqual([expect.stringContaining('**Merge when ready**')]);
});

test('an approved run that is cancelled is re-run once, with no agent', async () => {
  const world = await createWorld();
  await world.openedPull();
  const run = ciRun(world.repo);
  approveRun(run);
  for (const attempt of [3, 3]) {
    end(world.repo, run, 'cancelled');
    expect([await world.route(), run.attempt]).toEqual([[], attempt]);
  }
  expect(world.notices(1).at(-1)).toContain('Re-run them once CI is working again');
});

test('an approval that expired needs a person, and no repair', async () => {
  const world = await createWorld();
  await world.openedPull();
  expireRun(ciRun(world.repo));
  expect(await world.route()).toEqual([]);
  expect(world.notices(1).at(-1)).toContain('before any job started');
  expect(world.labels(1)).toContain('ralph:needs-human');
});

test('the end of CodeQL’s default set-up wakes Ralph, and on a person’s pull request changes nothing', async () => {
  const world = await createWorld({ files: NO_CI });
  const { maintainer, repo } = world;
  await world.story();
  await world.settle();
  end(repo, scanPull(repo, repo.issue(2)), 'success');
  await world.settle();
  expect(repo.issue(2).pull.draft).toBe(false);

  await maintainer.branch('topic');
  await maintainer.commit('topic', 'topic.txt', 'mine\n');
  await maintainer.request('POST', '/pulls', { title: 'Mine', body: '', head: 'topic', base: 'main' });
  end(repo, scanPull(repo, repo.issue(3)), 'success');
  expect(await world.writesDuring(world.settle)).toEqual([]);
});

test('a failure on the base is found behind a thousand of Ralph’s own runs', async () => {
  const ci = 'name: CI\non: [push, pull_request]\njobs: {}\n';
  const world = await createWorld({ files: { [CI]: ci } });
  const { maintainer, repo, hub } = world;
  await maintainer.commit('main', 'notes.txt', 'broken\n');
  end(repo, ciRun(repo), 'failure');
  await world.openedPull();
  const own = repo.runs.find(({ event }) => event === 'issues');
  for (let i = 0; i < 1000; i++) {
    repo.runs.push({ ...own, id: hub.nextId(), suite: hub.nextId(), jobs: [] });
    finishJob(startJob(repo, repo.runs.at(-1), 'route'), 'success');
  }
  end(
    repo,
    repo.runs.find(({ event }) => event === 'pull_request'),
    'failure',
  );
  expect(await world.route()).toEqual([]);
  expect(world.notices(1).at(-1)).toContain('already fail on `main`');
});

test('after sixty quiet days, a label still starts a story', async () => {
  const world = await createWorld({ app: true });
  goQuiet(world.repo);
  await world.story();
  await world.settle();
  expect(world.repo.settings.workflowStates).toEqual({ 'ralph-schedule.yml': 'disabled_inactivity' });
  expect(world.labels(1)).toContain('ralph:in-review');
});

const RELEASED = readFileSync(`${ROOT}/test/setup/fixtures/workflow-1.0.yml`, 'utf8');
test.each([
  ['in a file of its own', {}],
  [
    'in the workflow of release 1.0',
    {
      '.github/workflows/ralph.yml': RELEASED.replace(/^( +)mode: work\n/m, '$&$1sandbox: none\n'),
      '.github/workflows/ralph-schedule.yml': undefined,
    },
  ],
])('a schedule %s starts a worker, whose own sweep starts the next', async (_, files) => {
  const world = await createWorld({ app: true, files, config: { backlog: { concurrency: 1 } } });
  await world.story();
  await world.story('Add another');
  world.repo.runs.length = 0;
  await world.sweep();
  expect([world.labels(1), world.labels(2)]).toEqual(Array(2).fill(['ralph', 'ralph:in-review']));
  expect(world.repo.runs.filter(({ event }) => event === 'workflow_dispatch')).toHaveLength(2);
});

test('disabling the workflow stops its schedule too', async () => {
  const world = await createWorld();
  world.repo.settings.workflowStates['ralph.yml'] = 'disabled_manually';
  await world.story();
  expect(await world.writesDuring(world.sweep)).toEqual([]);
  expect(world.jobs('route')[0].log).toContain('ralph.yml is disabled');
});

test('work that a push rule refuses parks the story with the cause, and is not paid for again', async () => {
  const world = await createWorld({ files: NO_CI });
  world.repo.settings.restrictedPaths = ['greeting.txt'];
  await world.story();
  await world.act();
  await world.act();
  expect([world.agent.calls.length, world.record(1).lease]).toEqual([1, null]);
  expect(world.notices(1)).toEqual([expect.stringMatching(/push rule.*File path is restricted/s)]);
});

test('a merge that comes just after another is tried again', async () => {
  const world = await createWorld({ files: NO_CI, config: { pull_request: { merge: 'squash' } } });
  const pull = await world.openedPull();
  const refusals = [{ status: 405, message: 'Base branch was modified. Review and try the merge again.' }];
  world.hub.faults.push(({ method }) => method === 'PUT' && refusals.pop());
  await world.maintainer.status(pull.sha, 'success');
  await world.route();
  expect([refusals, world.repo.issue(1).state]).toEqual([[], 'closed']);
});
