import { expect, test } from 'vitest';
import { BUILDS_ITS_OWN, dashboardsOf, fileStories, manyStories, section } from '../../rig/backlog.ts';
import { APPROVES, createWorld, NO_CI } from '../../rig/world.ts';
import { tick } from '../../sim/events.ts';

const MERGING = { merge: 'squash', trust_local_gates: true };
const backlogWorld = ({ backlog = {}, pull_request = {}, script = {}, ...more } = {}) =>
  createWorld({
    script: { builder: BUILDS_ITS_OWN, ...script },
    config: { backlog: { dashboard: true, ...backlog }, pull_request },
    jobSeconds: 30,
    ...more,
  });
const built = (world) => world.agent.calls.filter(({ hat }) => hat === 'builder').map(({ story }) => Number(story));

async function requestsOf(world, act) {
  const before = world.hub.requests.length;
  await act();
  return world.hub.requests.length - before;
}

test('with the defaults, pull requests await review, a sweep of 1,000 stories is cheap, and a merge lets the next start', async () => {
  const world = await backlogWorld({ app: true });
  fileStories(world, manyStories(1000));
  const first = await world.writesDuring(world.route);
  expect(first.length).toBeLessThan(80);
  world.hub.advanceClock(61_000);
  await world.sweep();

  expect(world.repo.pulls).toHaveLength(5);
  expect(section(world, 'Needs a person').map(([, says]) => says)).toEqual(
    Array(5).fill(expect.stringContaining('**ready for review.**')),
  );
  expect(section(world, 'Queue')[0][1]).toBe('waits for a review: the limit is 5 open pull requests');
  const count = await requestsOf(world, async () => expect(await world.writesDuring(world.route)).toEqual([]));
  expect(count).toBeLessThanOrEqual(30);

  // The merge's events are lost, and the sweep finds it.
  const [merged] = built(world);
  world.hub.startsWorkflows = false;
  await world.maintainer.merge(world.repo.pulls.find(({ pull }) => pull.head.startsWith(`ralph/${merged}-`)).number);
  expect(await world.route()).toHaveLength(1);
  expect(section(world, 'Recent outcomes')).toEqual([[merged, expect.stringContaining('merged: #')]]);
});

test('what a glance cannot show is still repaired: CI, a deleted comment, a label, a command', async () => {
  const world = await backlogWorld({ files: NO_CI });
  const { maintainer, repo } = world;
  fileStories(world, [{ title: 'One' }, { title: 'Two' }]);
  await world.sweep();
  await maintainer.label(2, 'bug');
  await maintainer.comment(2, '/ralph status');
  await world.settle();
  world.hub.startsWorkflows = false;
  const pullOf = (story) => repo.pulls.find(({ pull }) => pull.head.startsWith(`ralph/${story}-`));
  expect(await world.writesDuring(world.route)).toEqual([]);

  await maintainer.status(pullOf(1).pull.sha, 'success');
  await maintainer.request('DELETE', `/issues/comments/${world.statusComments(2)[0].id}`);
  await world.route();
  expect(pullOf(1).pull.draft).toBe(false);
  expect(world.statusComments(2)).toHaveLength(1);

  await maintainer.unlabel(1, 'ralph:in-review');
  await maintainer.review(pullOf(2).number, 'REQUEST_CHANGES', 'Say it louder.');
  expect(await world.route()).toEqual([2]);
  expect(world.labels(1)).toContain('ralph:in-review');

  await maintainer.comment(pullOf(1).number, '/ralph history');
  await world.route();
  expect(world.replies(pullOf(1).number)).toHaveLength(1);
});

test('a labelled epic’s sub-issues are built in order, one bad story holds up nothing, and the epic closes', async () => {
  const world = await backlogWorld({
    files: NO_CI,
    pull_request: MERGING,
    backlog: { max_parallel: 1, max_attempts: 1, keep_state_days: 30 },
    script: { builder: { ...BUILDS_ITS_OWN, run: `[ $RALPH_STORY = 1 ] || ${BUILDS_ITS_OWN.run}` } },
  });
  const { maintainer, triager, repo } = world;
  fileStories(world, [
    { title: 'Hopeless', labels: ['P0', 'ralph'] },
    ...[{ title: 'Epic', body: '' }, { title: 'Second' }, { title: 'First' }, { title: 'Smuggled' }].map((story) => ({
      ...story,
      labels: [],
    })),
  ]);
  for (const child of [3, 4]) await maintainer.addChild(2, child);
  await maintainer.block(3, 4);
  await maintainer.label(2);
  await triager.addChild(2, 5);
  await world.settle();

  expect([...new Set(built(world))]).toEqual([1, 4, 3]);
  expect(world.file('main', 'story-3.txt')).toBe('done\n');
  expect(world.status(2)).toContain('2 of 3 sub-issues completed. This closes after #5.');
  expect(section(world, 'Needs a person').map(([story]) => story)).toEqual([1, 5]);

  await maintainer.edit(5, { state: 'closed', state_reason: 'not_planned' });
  await world.sweep();
  expect(repo.issue(2)).toMatchObject({ state: 'closed', stateReason: 'completed' });
  expect(world.status(2)).toContain('Ralph: done');
  expect(world.labels(2)).toEqual(['ralph']);

  const stories = () => [...repo.git.refs('refs/ralph/stories/').keys()].map((ref) => Number(ref.split('/').at(-1)));
  world.hub.advanceClock(29 * 24 * 3600_000);
  await world.route();
  expect(stories()).toEqual([1, 3, 4]);
  world.hub.advanceClock(2 * 24 * 3600_000);
  await world.route();
  expect(stories()).toEqual([1]);
});

test('a writer’s pause on the dashboard holds the whole repository, running story included, until resume', async () => {
  const world = await backlogWorld({ files: NO_CI, pull_request: MERGING, backlog: { max_parallel: 1 } });
  world.agent.rewrite({ builder: { ...BUILDS_ITS_OWN, run: `${BUILDS_ITS_OWN.run}; ${world.pause}` } });
  fileStories(world, [{ title: 'One' }, { title: 'Two' }]);
  const main = world.repo.head('main');
  tick(world.repo);
  const working = world.settle();
  await world.paused();
  const [{ number: dashboard }] = dashboardsOf(world);
  await world.outsider.comment(dashboard, '/ralph resume');
  await world.maintainer.comment(dashboard, '/ralph pause');
  await world.outsider.comment(dashboard, '/ralph resume');
  await world.settle();
  world.agent.rewrite({ builder: BUILDS_ITS_OWN, reviewer: APPROVES });
  world.proceed();
  await working;

  expect(world.agent.calls.map(({ hat }) => hat)).toEqual(['builder']);
  expect(world.replies(dashboard)).toEqual([expect.stringContaining('**Ralph: paused.**')]);
  expect(world.status(2)).toContain('the whole repository is paused');
  expect(world.repo.head('main')).toBe(main);

  // The comments are the record, so the pause outlives the control ref.
  world.repo.git.text(['update-ref', '-d', 'refs/ralph/control']);
  expect(await world.route()).toEqual([]);

  await world.maintainer.comment(dashboard, '/ralph resume');
  await world.settle();
  expect(built(world)).toEqual([1, 2]);
  expect(section(world, 'Recent outcomes').map(([story]) => story)).toEqual([2, 1]);
  expect(dashboardsOf(world)).toHaveLength(1);
});

test('a flood of labels stays within GitHub’s limits, and an older server without links still works', async () => {
  const world = await backlogWorld({ files: NO_CI });
  const unknown = { status: 200, errors: [{ message: "Field 'blockedBy' doesn't exist on type 'Issue'" }] };
  world.hub.faults.push(({ text }) => text.includes('blockedBy') && unknown);
  const numbers = fileStories(
    world,
    manyStories(300).map((story, i) => (i < 100 ? { ...story, body: 'Depends on #9999' } : story)),
  );
  for (let sweeps = 0; sweeps < 2; sweeps++) {
    const writes = await world.writesDuring(async () => expect(await world.route()).toHaveLength(2));
    expect(writes.length).toBeGreaterThan(40);
    expect(writes.length).toBeLessThan(80);
    world.hub.advanceClock(61_000);
  }
  const label = (story) => world.act({ inputs: { mode: 'route', story: String(story) } });
  await label(numbers.at(-1));
  expect(world.labels(numbers.at(-1))).not.toContain('ralph:queued');

  const grant = world.hub.access.identify(`Bearer ${world.simulator.address.tokens.actions}`);
  world.hub.access.quota(grant, 'core').used = 800;
  expect(await requestsOf(world, async () => expect((await label(numbers.at(-2))).code).toBe(0))).toBeLessThanOrEqual(
    4,
  );
  expect(world.hub.requests.filter(({ status }) => status === 403)).toEqual([]);
});

test('resume merges what the pause held, and a worker that cannot begin makes way for the next story', async () => {
  const world = await backlogWorld({ files: NO_CI, pull_request: { merge: 'squash' }, backlog: { max_parallel: 1 } });
  const { maintainer, repo, hub } = world;
  fileStories(world, [{ title: 'Unlucky', body: 'See ![](shot.png)' }, { title: 'Two' }]);
  hub.faults.push(
    ({ method, path }) => method === 'GET' && path.endsWith('/issues/1') && { status: 422, message: 'No' },
  );
  await world.sweep();
  expect(built(world)).toEqual([2]);
  expect(section(world, 'Queue')).toEqual([[1, expect.stringContaining('its worker failed to begin')]]);

  const [{ number: dashboard }] = dashboardsOf(world);
  await maintainer.comment(dashboard, '/ralph pause');
  await maintainer.status(repo.pulls[0].pull.sha, 'success');
  await world.route();
  expect(repo.pulls[0]).toMatchObject({ state: 'open', pull: { draft: false } });

  await maintainer.comment(dashboard, '/ralph resume');
  await maintainer.comment(1, '/ralph retry');
  expect(await world.route()).toEqual([1]);
  expect(repo.issue(2).state).toBe('closed');
});
