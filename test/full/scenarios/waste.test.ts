import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BUILDS_ITS_OWN, dashboardsOf, fileStories } from '../../rig/backlog.ts';
import { checklist, slowComments, workerOnLongThread } from '../../rig/large.ts';
import { writeFiles } from '../../rig/project.ts';
import { scratchFolder } from '../../rig/scratch.ts';
import { BUILDS, createWorld, NO_CI } from '../../rig/world.ts';
import { deleteComment } from '../../sim/issue-changes.ts';

/** A world whose gate notes which stories' files it saw, and fails where `broken` or a BUG is. */
async function noting({ backlog = {}, ...options } = {}) {
  const log = join(scratchFolder(), 'gate-runs');
  const command = `echo "base" $(ls | grep ^story) >>${log}; [ "$(cat broken)" != yes ] && sh check.sh`;
  const world = await createWorld({
    app: true,
    jobSeconds: 30,
    script: { builder: BUILDS_ITS_OWN },
    config: { gates: [{ name: 'test', command }], backlog: { max_parallel: 4, ...backlog } },
    ...options,
    files: { ...NO_CI, broken: 'no', ...options.files },
  });
  const runs = () => readFileSync(log, 'utf8').trim().split('\n');
  const push = async (path, text, ci = undefined) => {
    await world.maintainer.commit('main', path, text);
    if (ci) await world.maintainer.status(world.repo.head('main'), ci);
  };
  return { world, push, onBase: () => runs().filter((run) => run === 'base').length };
}

const four = [1, 2, 3, 4].map((n) => ({ title: `Story ${n}` }));

test('on a base whose CI is green, gates that have passed before run only to explain a failure', async () => {
  const { world, push, onBase } = await noting();
  const build = async (title) => {
    await world.story(title, 'Do it.');
    expect((await world.act()).outputs.outcome ?? '').toBe('completed');
    return onBase();
  };
  await push('notes.txt', 'first\n', 'success');
  expect(await build('The first story')).toBe(1);
  await push('notes.txt', 'green\n', 'success');
  expect(await build('On a green base')).toBe(1);
  await push('notes.txt', 'pending\n', 'pending');
  expect(await build('On a base that CI has not passed')).toBe(2);

  await push('broken', 'yes', 'success');
  const story = await world.story('On a base that fails only here', 'Do it.');
  await world.act();
  expect(onBase()).toBe(3);
  expect(world.notices(story).at(-1)).toContain('fails just as it did before any change');
  const calls = world.agent.calls.length;
  const next = await world.story('The next one finds out first', 'Do it.');
  await world.act();
  expect([world.record(next).obstacle.kind, world.agent.calls.length]).toEqual(['base', calls]);
});

test('four stories on a red base cost one runner and one run of the gates, and again one after each push', async () => {
  const { world, push, onBase } = await noting({ backlog: { dashboard: true } });
  const costs = () => [[1, 2, 3, 4].flatMap((story) => world.jobs(`work (${story})`)).length, onBase()];
  await push('broken', 'yes', 'failure');
  fileStories(world, four);
  await world.sweep();
  expect(costs()).toEqual([1, 1]);
  for (const story of [2, 3, 4])
    expect(world.status(story)).toMatch(/once the gates pass on the base branch. #1 found/);
  expect(dashboardsOf(world)[0].body).toContain('waits for the base branch, where a gate fails: see #1');
  expect(await world.writesDuring(world.route)).toEqual([]);

  await push('notes.txt', 'Not the fix, and CI has not run.\n');
  await world.sweep();
  expect(costs()).toEqual([2, 2]);

  await push('broken', 'no');
  await world.sweep();
  expect(costs()).toEqual([6, 3]);
  expect(world.repo.pulls).toHaveLength(4);
});

test('with no CI to warn of a red base, a worker that starts after the first has failed runs no gate', async () => {
  const { world, onBase } = await noting({ app: false, files: { broken: 'yes' } });
  fileStories(world, four);
  await world.act();
  expect(onBase()).toBe(1);
  expect(await world.route()).toEqual([]);

  await world.maintainer.comment(3, '/ralph retry');
  expect(await world.route()).toEqual([3]);
});

test('where CI is red for another reason, the others start as soon as the first has tried the gates', async () => {
  const { world, push } = await noting({ app: false });
  world.agent.rewrite({ ...world.script, builder: { ...BUILDS_ITS_OWN, run: world.pause } });
  await push('notes.txt', 'The deployment fails.\n', 'failure');
  fileStories(world, four);
  const first = await world.start();
  await world.paused();
  expect(world.hub.requests.filter(({ path }) => path.endsWith('/dispatches'))).toHaveLength(1);
  expect(JSON.parse((await world.act({ run: 2, inputs: { mode: 'route' } })).outputs.stories)).toEqual([2, 3, 4]);
  world.proceed();
  await first.done;
});

test('the sandbox starts from the job’s caches, and cannot change them', async () => {
  const home = scratchFolder();
  writeFiles(home, { '.npm/_cacache/a': 'npm', '.npm/_logs/a': 'log', 'uv/a': 'uv', 'go/pkg/mod/a': 'go' });
  const look = `for f in ~/.npm/_cacache/a ~/.npm/_logs/a ~/.cache/uv/a "\${GOMODCACHE:-/none}/a"; do
    if [ -e "$f" ]; then cat "$f"; echo changed >"$f"; echo new >"$f.new"; fi
  done >seen; echo " $GOMODCACHE" >>seen`;
  const seenOn = async (RUNNER_ENVIRONMENT) => {
    const world = await createWorld({ files: NO_CI, script: { builder: { ...BUILDS, run: look } } });
    await world.story();
    const env = { HOME: home, UV_CACHE_DIR: join(home, 'uv'), RUNNER_ENVIRONMENT };
    await world.act({ inputs: { sandbox: 'required' }, env });
    return world.file(world.record(1).branch, 'seen');
  };
  expect(await seenOn('github-hosted')).toBe(`npmuvgo ${home}/go/pkg/mod\n`);
  for (const cache of ['.npm/_cacache', 'uv', 'go/pkg/mod']) {
    expect(readdirSync(join(home, cache))).toEqual(['a']);
    expect(readFileSync(join(home, cache, 'a'), 'utf8')).not.toContain('changed');
  }
  expect(await seenOn('self-hosted')).toBe(' \n');
  expect(existsSync(join(home, '.cache'))).toBe(false);
});

test('a stranger’s slow comments change nothing, and an issue past the limit is refused until it is cut', async () => {
  const world = await createWorld({ files: NO_CI });
  const { table } = slowComments('Do these.');
  const story = await world.story('Cases', table);
  for (const opening of ['See acme/ralph', '/ralph stop'])
    for (const body of Object.values(slowComments(opening))) await world.outsider.comment(story, body);
  expect(await world.route()).toEqual([]);
  expect(world.notices(story).join()).toContain('more than 12,000 lines, table cells');

  await world.maintainer.edit(story, { body: checklist(60_000) });
  expect((await world.act({ run: 2 })).outputs.outcome).toBe('completed');
  const [{ prompt }] = world.agent.calls;
  expect(prompt.split('Case 500 of')).toHaveLength(2);
  expect(prompt.length).toBeLessThan(66_000);
  expect(world.status(story)).toContain('not given 4 comments');
});

test('a new comment on a long thread costs a running worker at most three requests, and a deletion is noticed', async () => {
  const { world, worker, requestsFor } = await workerOnLongThread(1200);
  const { repo, hub, maintainer, triager } = world;
  expect(await requestsFor(() => maintainer.comment(1, 'Keep the old key.'))).toHaveLength(2);
  expect(await requestsFor(() => triager.comment(1, '/ralph stop'))).toHaveLength(3);

  const grant = { kind: 'user', actor: hub.user('maintainer') };
  const afterDeletion = await requestsFor(() => deleteComment(repo, repo.issue(1), grant, repo.issue(1).comments[5]));
  expect(afterDeletion.length).toBeGreaterThan(12);
  world.proceed();
  expect((await worker.done).outputs.outcome).toBe('completed');
  expect(world.agent.calls[1].prompt).toContain('Keep the old key.');
});

test('a token that was minted for a job is revoked when the job ends', async () => {
  const world = await createWorld({ app: true, files: NO_CI });
  await world.story();
  await world.settle();
  const tokens = world
    .jobs('')
    .flatMap(({ log }) => [...log.matchAll(/::add-mask::(ghs_\S+)/g)].map(([, token]) => token));
  expect(tokens.length).toBeGreaterThan(1);
  expect(world.hub.requests.filter(({ path }) => path === '/installation/token')).toHaveLength(tokens.length);
  for (const token of tokens) expect(() => world.hub.access.identify(`Bearer ${token}`)).toThrow('Bad credentials');
});
