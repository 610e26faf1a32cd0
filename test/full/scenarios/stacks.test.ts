import { expect, test } from 'vitest';
import { BUILDS_ITS_OWN, dashboardsOf, fileStories, pullOf, section, triages } from '../../rig/backlog.ts';
import { createWorld, NO_CI } from '../../rig/world.ts';

/** Every story rewrites the same line, which a plain merge of a squashed blocker would conflict on. */
const REWRITES = { ...BUILDS_ITS_OWN, run: `${BUILDS_ITS_OWN.run}; sed -i "1s/$/ $RALPH_STORY/" notes.txt` };
const line = (count) =>
  Array.from({ length: count }, (_, i) => ({ title: `Step ${i + 1}`, body: i > 0 ? `Depends on #${i}` : 'Do it.' }));

async function worldWith(stories, { backlog = {}, pull_request = {}, script = {} } = {}) {
  const world = await createWorld({
    app: true,
    jobSeconds: 30,
    script: { builder: REWRITES, ...script },
    config: { backlog: { stack_depth: 4, ...backlog }, pull_request },
  });
  fileStories(world, stories);
  return world;
}
const changedBy = (world, story) =>
  world.repo.git.text(['diff', '--name-only', `main...${pullOf(world, story).pull.sha}`]).split('\n');

test('a stack follows a merge and a squash with no agent, counts once, and stops at its depth', async () => {
  const world = await worldWith(line(4), { backlog: { stack_depth: 2, max_open_pull_requests: 1 } });
  const { maintainer, repo } = world;
  await world.sweep();
  expect(repo.pulls.map(({ pull }) => [pull.base, pull.draft])).toEqual([
    ['main', false],
    ['main', true],
    ['main', true],
  ]);
  const { body, pull } = pullOf(world, 3);
  expect(body).toContain('This builds on #5, #6');
  const [, range] = /compare\/(\w+\.\.\.\w+)/.exec(body);
  expect(repo.git.text(['diff', '--name-only', range])).toBe('notes.txt\nstory-3.txt');
  expect(world.record(3).evidence.diff.files).toBe(2);
  expect(world.status(3)).toContain('stays a draft until #5, #6 are merged');

  const first = pull.sha;
  await maintainer.merge(pullOf(world, 1).number, 'merge');
  await world.settle();
  expect(changedBy(world, 2)).toEqual(['notes.txt', 'story-2.txt']);
  expect([2, 3, 4].map((story) => pullOf(world, story).pull.draft)).toEqual([false, true, true]);
  await maintainer.merge(pullOf(world, 2).number, 'squash');
  await world.settle();
  expect(changedBy(world, 3)).toEqual(['notes.txt', 'story-3.txt']);
  expect(world.file(pullOf(world, 4).pull.sha, 'notes.txt')).toBe('one 1 2 3 4\n');
  expect(repo.git.isAncestor(first, pull.sha)).toBe(true);
  expect(pullOf(world, 3).body).not.toContain('This builds on');
  expect(world.agent.calls).toHaveLength(8);
});

test('a real conflict goes to an agent, a closed blocker parks what is on it, and dropping the dependency takes its work out', async () => {
  const resolves = { write: { 'notes.txt': 'uno 2\n' }, say: '>>> EVENT: build.done\nResolve the conflict' };
  const world = await worldWith(line(2), { script: { builder: [REWRITES, resolves] } });
  const { maintainer } = world;
  await world.sweep();
  const blocker = pullOf(world, 1);
  await maintainer.commit(blocker.pull.head, 'notes.txt', 'uno\n');
  await world.settle();
  expect(world.agent.calls.slice(4).map(({ story, hat }) => `${story} ${hat}`)).toEqual(['2 builder', '2 reviewer']);
  expect(world.file(pullOf(world, 2).pull.sha, 'notes.txt')).toBe('uno 2\n');

  await maintainer.edit(blocker.number, { state: 'closed' });
  await world.settle();
  expect(world.labels(2)).toContain('ralph:needs-human');
  expect(world.notices(2).at(-1)).toContain(`#${blocker.number} was closed without merging`);

  await maintainer.edit(2, { body: 'Do it alone.' });
  await world.sweep();
  expect(changedBy(world, 2)).toEqual(['notes.txt', 'story-2.txt']);
  expect(pullOf(world, 2).pull.draft).toBe(false);
});

test('/ralph merge is a writer’s, lands a story only after its blocker, and is void once the story changes', async () => {
  const world = await worldWith(line(3));
  const { maintainer, outsider } = world;
  await world.sweep();
  const [first, second, third] = [1, 2, 3].map((story) => pullOf(world, story));
  await outsider.comment(first.number, '/ralph merge');
  for (const { number } of [second, third]) await maintainer.comment(number, '/ralph merge');
  await world.settle();
  expect(world.replies(second.number)).toEqual([expect.stringContaining('Approved for merging')]);
  expect([first, second, third].map(({ state }) => state)).toEqual(['open', 'open', 'open']);

  await maintainer.commit(third.pull.head, 'story-3.txt', 'something else\n');
  await maintainer.label(first.number, 'do not merge');
  await maintainer.comment(first.number, '/ralph merge');
  await world.settle();
  expect([first, second, third].map(({ pull }) => pull.mergedAt !== null)).toEqual([true, true, false]);
  expect(world.status(3)).toContain('so that no longer holds');
  expect(world.agent.calls).toHaveLength(6);
});

test('where branches must be up to date, five stories cost ten agent calls and nine CI runs', async () => {
  const stories = Array.from({ length: 5 }, (_, i) => ({ title: `Story ${i + 1}` }));
  const world = await worldWith(stories, {
    backlog: { max_parallel: 5 },
    pull_request: { merge: 'squash' },
    script: { builder: BUILDS_ITS_OWN },
  });
  world.repo.settings.requiresUpToDate = true;
  await world.sweep();
  expect(world.repo.pulls.map(({ pull }) => pull.mergedAt !== null)).toEqual(Array(5).fill(true));
  expect(world.agent.calls).toHaveLength(10);
  expect(world.jobs('test').length).toBeLessThanOrEqual(9);
});

test('triage holds only what it asked about, keeps stories on one file apart, and is not repeated', async () => {
  const stories = ['One', 'Two', 'Three'].map((title) => ({ title }));
  const triage = triages(3, {
    2: { files: ['story-1.txt'] },
    3: { verdict: 'unclear', question: 'Which colour, @all?' },
  });
  const world = await worldWith(stories, {
    backlog: { dashboard: true, triage: true },
    script: { builder: BUILDS_ITS_OWN, triage: { ...triage, write: { 'scribble.txt': 'no\n' } } },
  });
  const { maintainer, agent } = world;
  await world.sweep();
  expect(agent.calls.map(({ story, hat }) => `${hat} ${story}`.trim())).toEqual([
    'triage',
    ...[1, 2].flatMap((story) => [`builder ${story}`, `reviewer ${story}`]),
  ]);
  expect(changedBy(world, 1)).toEqual(['story-1.txt']);
  expect(world.notices(3)).toEqual([expect.stringContaining('Which colour')]);
  expect(world.notices(3)[0]).not.toContain(' @all');
  expect(section(world, 'Needs a person').map(([story]) => story)).toContain(3);

  const [{ number }] = dashboardsOf(world);
  await maintainer.comment(number, '/ralph triage');
  await world.outsider.comment(3, 'Green!');
  await world.settle();
  expect(world.replies(number)).toEqual([expect.stringContaining('nothing to triage')]);
  expect(agent.calls).toHaveLength(5);

  await maintainer.comment(3, 'Blue.');
  await world.settle();
  expect(agent.calls[5]).toMatchObject({ story: '3', prompt: expect.stringMatching(/Blue\.[\s\S]*Which colour/) });
  expect(dashboardsOf(world)[0].body).toContain('**These 3 pass together.**');
});

test('/ralph merge covers no later push or objection, and no move of the lines that it covered', async () => {
  const builder = { write: { 'notes.txt': 'one\ncheck\ntwo\nthree\n' }, say: '>>> EVENT: build.done\nCheck' };
  const world = await createWorld({ files: { ...NO_CI, 'notes.txt': 'one\ntwo\nthree\n' }, script: { builder } });
  const { maintainer } = world;
  const pull = await world.openedPull();
  const afterAsking = async (act) => {
    world.hub.advanceClock(5000);
    await maintainer.comment(2, '/ralph merge');
    world.hub.advanceClock(5000);
    await act();
    await world.route();
    return world.replies(2).at(-1);
  };
  expect(await afterAsking(() => maintainer.commit(pull.head, 'unseen.txt', 'x'))).toContain('Nothing was approved');
  expect(await afterAsking(() => maintainer.comment(2, 'Wait, not yet!'))).toContain('Nothing was approved');
  expect(await afterAsking(() => maintainer.label(2, 'on hold'))).toContain('Nothing was approved');
  expect(await afterAsking(() => undefined)).toContain('Approved for merging');
  await maintainer.status(await maintainer.commit(pull.head, 'notes.txt', 'one\ntwo\ncheck\nthree\n'), 'success');
  await world.route();
  expect([pull.mergedAt, world.status(1)]).toEqual([null, expect.stringContaining('no longer holds')]);
});

test('a story that has dropped its blocker does not undo it, and "Update branch" on a blocker is no conflict', async () => {
  const world = await worldWith(line(2), { script: { builder: BUILDS_ITS_OWN } });
  const { maintainer, repo } = world;
  await world.sweep();
  const blocker = pullOf(world, 1);
  const main = await maintainer.commit('main', 'notes.txt', 'two\n');
  const tree = repo.git.mergedTree(main, blocker.pull.sha);
  await maintainer.forcePush(
    blocker.pull.head,
    repo.git.writeCommit(tree, [blocker.pull.sha, main], 'Update', 'maintainer'),
  );
  await maintainer.commit('main', 'notes.txt', 'three\n');
  await world.settle();
  expect(world.file(pullOf(world, 2).pull.sha, 'notes.txt')).toBe('three\n');

  await maintainer.edit(2, { body: 'Do it alone.' });
  await world.sweep();
  expect(pullOf(world, 2).body).toContain('Squash this');
  await maintainer.merge(blocker.number, 'merge');
  await maintainer.comment(pullOf(world, 2).number, '/ralph merge');
  await world.settle();
  expect(repo.git.text(['ls-tree', '--name-only', 'main'])).toContain('story-1.txt\nstory-2.txt');
});
