import { expect, test, vi } from 'vitest';
import { createAppWorld } from '../rig/app-world.ts';
import { usersWorkflow } from '../rig/project.ts';
import { APP_WORKFLOW } from '../rig/server.ts';
import { BRANCH, BUILDS } from '../rig/world.ts';
import { settleUnderAct } from './act.ts';

const buttons = (check) => check.actions.map(({ label }) => label);

const receiptsOn = (repo) => repo.issue(2).comments.filter(({ body }) => !body.startsWith('<!-- ralph:notice'));

test('a label goes through dispatch, a worker under act with a brokered token and CI, to ready', async () => {
  // The builder fails if it could make the exchange itself.
  const run = 'test -z "$ACTIONS_ID_TOKEN_REQUEST_TOKEN" && ! env | grep -q ghs_';
  const world = await createAppWorld({ workflow: APP_WORKFLOW, script: { builder: { ...BUILDS, run } } });
  const { hub, repo } = world;
  repo.settings.rulesetChecks = [{ context: 'Ralph' }, { context: 'test' }];
  await world.serve();
  await world.story();
  const ran = [];
  await world.settle(async () => ran.push(...(await settleUnderAct(world))));

  expect(ran).toEqual([['workflow_dispatch', 'work']]);
  expect(repo.pulls).toMatchObject([{ author: { login: 'ralph[bot]' }, pull: { draft: false, head: BRANCH } }]);
  expect(repo.runs.filter(({ event }) => event === 'pull_request')).toMatchObject([{ conclusion: 'success' }]);
  expect(world.labels(1)).toEqual(['ralph', 'ralph:in-review']);
  expect(world.statusComments(1)).toHaveLength(1);
  expect(world.checks()).toMatchObject([
    {
      name: 'Ralph',
      conclusion: 'success',
      output: { text: expect.stringMatching(/greeting.txt says hello.*✓ passed/s) },
    },
  ]);
  expect([...hub.requests, ...hub.gitRequests].filter(({ token }) => token === 'actions')).toEqual([]);
  expect(world.record(1).progress.timeline.map(({ hat }) => hat)).toEqual(['builder', 'reviewer']);
  expect(new Set(world.app.webhooks.deliveries.flatMap(({ statuses }) => statuses))).toEqual(new Set([200]));

  const redeliver = () => {
    for (const delivery of [...world.app.webhooks.deliveries]) world.app.webhooks.redeliver(delivery);
    return world.quiet();
  };
  expect(await world.writesDuring(redeliver)).toEqual([]);

  await world.maintainer.merge(2);
  await world.settle();
  expect(repo.issue(1).state).toBe('closed');
  expect(world.check()).toMatchObject({ conclusion: 'success', actions: [] });
});

test('with two replicas that both hear everything, Retry and Stop count once, and only from a writer', async () => {
  const world = await createAppWorld();
  const { repo, app, agent } = world;
  await world.serve();
  await world.serve();
  await world.story();
  await world.settle();
  expect(world.dispatched()).toEqual(['1']);
  expect(world.checks()).toMatchObject([{ conclusion: 'success' }]);
  const receipts = () => receiptsOn(repo).map(({ body }) => body.split('\n')[1]);

  // People do not get through three rounds within GitHub's limit on a minute's writes.
  const aMinutePasses = () => world.hub.advanceClock(60_000);
  aMinutePasses();
  const stranger = () => world.quiet(world.press('Retry', 'triager'));
  expect(await world.writesDuring(stranger)).toEqual([]);

  const script = (builder) => agent.rewrite({ builder, reviewer: { say: '>>> EVENT: review.approved' } });
  script({ ...BUILDS, write: { 'more.txt': 'more\n' }, run: world.pause });
  const retry = world.press('Retry');
  const settled = world.settle();
  await world.paused();
  await vi.waitUntil(() => world.check().output.title === 'Working', 30_000);
  expect([world.check().status, buttons(world.check())]).toEqual(['in_progress', ['Stop']]);
  world.press('Stop');
  await settled;
  expect(world.status(1)).toContain('Ralph: stopped');
  expect([world.check().conclusion, buttons(world.check())]).toEqual(['cancelled', ['Retry']]);

  aMinutePasses();
  app.webhooks.redeliver(retry);
  await world.settle();
  expect(receipts()).toEqual(['Retry', 'Stop'].map((label) => `\`maintainer\` pressed **${label}** on Ralph’s check.`));
  expect(world.dispatched()).toEqual(['1', '1']);

  // The check that says stopped does not keep the next round from being ready.
  script({ ...BUILDS, write: { 'more.txt': 'enough\n' } });
  world.press('Retry');
  await world.settle();
  expect(world.file(BRANCH, 'more.txt')).toBe('enough\n');
  expect([repo.pulls[0].pull.draft, world.check().conclusion]).toEqual([false, 'success']);
  expect(world.checks().filter(({ status }) => status !== 'completed')).toEqual([]);
  expect(world.statusComments(1)).toHaveLength(1);
});

test('a sweep completes a press that a drain cut short, and mends the check of a story at rest', async () => {
  const world = await createAppWorld();
  const { hub, repo, app } = world;
  const first = await world.serve();
  await world.story();
  await world.settle();
  hub.faults.push(({ method, path }) => method === 'POST' && path.endsWith('/issues/2/comments') && { status: 422 });
  world.press('Stop');
  await app.webhooks.delivered();
  first.child.kill();
  expect((await first.done).code).toBe(1);
  first.lines.length = 0;
  hub.faults.length = 0;

  hub.advanceClock(60_000);
  await world.serve({ RALPH_SWEEP_MINUTES: '0.03' });
  const cancelled = () =>
    vi.waitUntil(() => world.check()?.conclusion === 'cancelled', { timeout: 60_000, interval: 100 });
  await cancelled();
  expect(world.status(1)).toContain('Ralph: stopped');
  const control = () => JSON.parse(world.file('refs/ralph/control', 'control.json'));
  const eventually = (part) =>
    vi.waitFor(() => expect(control()).toMatchObject(part), { timeout: 60_000, interval: 200 });
  await eventually({ presses: [{ settled: true }] });
  // The index is stored along with the next claim, and from then on a sweep only glances at the story.
  await world.story('Another greeting');
  await eventually({ index: { 1: { status: 'ralph:paused', seen: { digest: expect.any(String) } } } });
  Object.assign(world.check(), { conclusion: 'success', externalId: 'ralph:1:stale' });
  await cancelled();
  expect(receiptsOn(repo)).toHaveLength(1);
});

test('the app and the ordinary workflow both see each event, and the work is done once', async () => {
  const world = await createAppWorld({ workflow: usersWorkflow() });
  await world.serve();
  await world.story();
  await world.maintainer.comment(1, '/ralph help');
  await world.settle();
  world.hub.advanceClock(3 * 60_000);
  world.approveCi();
  await world.settle();

  expect(world.agent.hats).toEqual(['builder', 'reviewer']);
  expect(world.jobs('work')).toHaveLength(1);
  expect(world.repo.pulls).toMatchObject([{ pull: { draft: false } }]);
  expect([world.statusComments(1).length, world.replies(1).length]).toEqual([1, 1]);
  expect(new Set(world.notices(1)).size).toBe(world.notices(1).length);
  expect(world.hub.requests.filter(({ method, path }) => method === 'DELETE' && path.includes('/comments/'))).toEqual(
    [],
  );
  expect(world.check().conclusion).toBe('success');
});

test('a worker gets its organisation’s private defaults, renews a dead token, and moves the queue on', async () => {
  const world = await createAppWorld({
    files: { '.github/ralph.yml': undefined },
    others: { 'example/.github': { 'README.md': 'Defaults\n' } },
  });
  const { hub, runner } = world;
  const defaults = hub.repositories.get('example/.github');
  const config = world.configWith({ backlog: { max_parallel: 1 }, gates: [{ name: 'house rule', command: 'true' }] });
  const tree = defaults.git.writeTree('HEAD', [{ path: '.github/ralph.yml', content: config }]);
  defaults.git.text(['update-ref', 'HEAD', defaults.git.writeCommit(tree, [], 'Add defaults', 'maintainer')]);
  const tokens = [];
  runner.onLine = (line) => {
    if (line.startsWith('::add-mask::ghs_')) tokens.push(line.slice('::add-mask::'.length));
    if (line.startsWith('::group::') && tokens.length === 1) hub.access.revoke(tokens[0]);
  };
  const refusals = [{ status: 422, message: 'Not now' }];
  hub.faults.push(({ path }) => path.endsWith('/dispatches') && refusals.pop());
  await world.serve();
  await world.story();
  await world.story('Another greeting');
  await world.quiet();
  expect(world.dispatched()).toEqual(['1']);

  await world.settle();
  expect(world.dispatched()).toEqual(['1', '2']);
  expect(world.repo.pulls.map(({ body, pull }) => [body.includes('house rule'), pull.draft])).toEqual([
    [true, false],
    [true, false],
  ]);
  expect(tokens).toHaveLength(3);
});

test('a job that cannot get a token says what to fix', async () => {
  const workflow = APP_WORKFLOW.replace(/^ +id-token: write.*\n/m, '');
  const world = await createAppWorld({ workflow });
  const { hub, repo, runner, maintainer } = world;
  const { url } = await world.serve();
  const logAfterDispatch = async (ref = 'main', story = '1') => {
    await maintainer.request('POST', '/actions/workflows/ralph.yml/dispatches', { ref, inputs: { story } });
    await world.settle();
    return world.jobs('work').at(-1).log;
  };
  expect(await logAfterDispatch()).toContain(
    '::error::With the input `app-url`, this job needs the permission `id-token: write`',
  );

  await maintainer.commit('main', '.github/workflows/ralph.yml', APP_WORKFLOW);
  await maintainer.branch('changed');
  expect(await logAfterDispatch('changed')).toMatch(
    /::error::.*refused this job: Only .*@refs\/heads\/main gets a token/,
  );
  expect(await logAfterDispatch('main', '')).toContain('the app looks at them all');
  runner.vars.RALPH_APP_URL = `${url}/elsewhere`;
  expect(await logAfterDispatch()).toMatch(/::error::Ralph’s app at .*elsewhere/);
  runner.vars.RALPH_APP_URL = '';
  expect(await logAfterDispatch()).toContain('set the variable RALPH_APP_URL');
  expect([repo.pulls, hub.gitRequests.filter(({ token }) => token === 'app')]).toEqual([[], []]);
});
