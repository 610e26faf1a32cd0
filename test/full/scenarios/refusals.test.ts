import { expect, test } from 'vitest';
import { dashboardsOf, fileStories, section } from '../../rig/backlog.ts';
import { BRANCH, createWorld, NO_CI } from '../../rig/world.ts';

// What GitHub refuses, hides or is slow to show.

const WITH_DASHBOARD = { files: NO_CI, config: { backlog: { dashboard: true } } };

test('in locked conversations commands are obeyed and answered once, with no reaction', async () => {
  const world = await createWorld(WITH_DASHBOARD);
  fileStories(world, [{ title: 'One' }, { title: 'Two', body: 'Depends on #1' }]);
  await world.act();
  const [dashboard] = dashboardsOf(world);
  for (const issue of [world.repo.issue(1), dashboard]) issue.locked = true;
  for (const command of ['/ralph status', '/ralph history']) await world.maintainer.comment(1, command);
  for (const command of ['/ralph pause', '/ralph resume']) await world.maintainer.comment(dashboard.number, command);
  await world.maintainer.comment(1, '/ralph Say it louder');

  expect((await world.act()).code).toBe(0);
  expect(world.agent.calls[2].prompt).toContain('Say it louder');
  // The sweep that follows a worker.
  await world.route();
  expect([world.replies(1).length, world.replies(dashboard.number).length]).toEqual([2, 2]);
  expect(await world.writesDuring(world.route)).toEqual([]);
});

test('a sweep finds a lost command although the number of comments is as it was', async () => {
  const world = await createWorld(WITH_DASHBOARD);
  fileStories(world, [{ title: 'One' }, { title: 'Two', body: 'Depends on #1' }]);
  const remark = await world.maintainer.comment(2, 'Soon, I hope.');
  await world.route();
  await world.maintainer.request('DELETE', `/issues/comments/${remark.id}`);
  await world.maintainer.comment(2, '/ralph status');
  await world.route();
  expect(world.replies(2)).toHaveLength(1);
});

test('a blocker that the token may not read holds its own story, and no other', async () => {
  const world = await createWorld(WITH_DASHBOARD);
  fileStories(world, [{ title: 'Secret', labels: [] }, { title: 'Blocked' }, { title: 'Free' }]);
  await world.maintainer.block(2, 1);
  world.repo.issue(1).hidden = true;
  expect(await world.route()).toEqual([3]);
  expect(section(world, 'Needs a person')).toEqual([[2, expect.stringContaining('hidden from Ralph')]]);
});

test('a report is posted although the commit that it is about was pushed away meanwhile', async () => {
  const world = await createWorld({ files: NO_CI });
  const { maintainer, repo } = world;
  world.agent.rewrite({
    reviewer: { run: world.pause, say: '>>> EVENT: review.section\nLook at the greeting.' },
    analyzer: { say: '>>> EVENT: analysis.complete\n- `greeting.txt:1` It shouts.' },
  });
  for (const branch of ['topic', 'rewritten']) await maintainer.branch(branch);
  await maintainer.commit('topic', 'greeting.txt', 'HELLO\n');
  const sha = await maintainer.commit('rewritten', 'greeting.txt', 'HELLO!\n');
  await maintainer.request('POST', '/pulls', { title: 'Greet', body: 'Mine.', head: 'topic', base: 'main' });
  await maintainer.comment(1, '/ralph review');
  const worker = await world.start();
  await world.paused();
  await maintainer.request('PATCH', '/git/refs/heads/topic', { sha, force: true });
  world.proceed();

  expect((await worker.done).code).toBe(0);
  expect(repo.issue(1).pull.reviews).toMatchObject([{ commit: sha, body: expect.stringContaining('It shouts.') }]);
});

test('a control ref whose commit GitHub does not show yet is not taken for empty', async () => {
  const world = await createWorld(WITH_DASHBOARD);
  fileStories(world, [{ title: 'One' }]);
  await world.route();
  const { git } = world.repo;
  const commit = git.resolve('refs/ralph/control');
  const object = git.object.bind(git);
  git.object = (revision) => (revision.startsWith(commit) ? undefined : object(revision));

  expect(await world.act({ inputs: { mode: 'route' } })).toMatchObject({
    code: 1,
    log: expect.stringContaining(`does not show the commit ${commit}`),
  });
  expect(git.resolve('refs/ralph/control')).toBe(commit);
});

test('a rate limit that git meets as a 403 is not taken for a missing permission', async () => {
  const world = await createWorld({ files: NO_CI });
  await world.story();
  let pushes = 0;
  world.hub.faults.push(({ path }) => {
    const limited = path.endsWith('/git-receive-pack') && ++pushes % 2 === 1;
    return limited && { status: 403, message: 'You have exceeded a secondary rate limit.' };
  });

  expect((await world.act()).code).toBe(0);
  expect(pushes).toBeGreaterThan(2);
  expect(world.agent.calls).toHaveLength(2);
  expect(world.labels(1)).toContain('ralph:in-review');
});

test('a lone story’s dashboard that GitHub refused is opened by the next pass, which has nothing else to do', async () => {
  const world = await createWorld(WITH_DASHBOARD);
  await world.story();
  world.hub.faults.push(({ method, path }) => method === 'POST' && path.endsWith('/issues') && { status: 422 });
  await world.act({ inputs: { mode: 'route' } });
  await world.act({ inputs: { mode: 'work', story: 1 } });
  expect(dashboardsOf(world)).toEqual([]);

  world.hub.faults.length = 0;
  await world.route();
  expect(dashboardsOf(world)).toHaveLength(1);
  expect(await world.writesDuring(world.route)).toEqual([]);
});

test('a lone story’s repair opens the dashboard although the sweep that would have started it was lost', async () => {
  const world = await createWorld(WITH_DASHBOARD);
  await world.story();
  await world.settle();
  expect(dashboardsOf(world)).toEqual([]);

  await world.maintainer.status(world.repo.head(BRANCH), 'failure');
  const { payload } = world.repo.runs.find((run) => run.payload.action === 'labeled');
  expect((await world.act({ event: 'issues', payload, inputs: { mode: 'route' } })).outputs.stories).toBe('[1]');
  expect(section(world, 'Running').map(([story]) => story)).toEqual([1]);
});
