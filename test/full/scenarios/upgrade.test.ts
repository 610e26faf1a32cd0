import { expect, test } from 'vitest';
import { dashboardsOf, pullOf, section } from '../../rig/backlog.ts';
import { sampleWorld } from '../../upgrade/sample.ts';

// The sample's stories, by where commit ce2b618 left each. Its config has Ralph merge.
const [KILLED, AWAITS_CI, ASKED, PLANNED, QUEUED, MERGED] = [1, 2, 3, 4, 5, 6];
const MAX_SWEEPS = 6;

/** `[story, iteration, hat]` for each call of the agent, by story. */
function agentCalls(world) {
  const logs = world.jobs('work').map(({ log }) => log);
  const calls = [...logs.join('').matchAll(/Called for story (\d+), iteration (\d+), as (\w+)/g)];
  return calls.map(([, story, iteration, hat]) => [Number(story), Number(iteration), hat]).sort(([a], [b]) => a - b);
}

/** Ralph's comments on a story's issue and pull requests. */
function postsOn({ repo }, story) {
  const pulls = repo.pulls.filter(({ pull }) => pull.head.startsWith(`ralph/${story}-`));
  return [repo.issue(story), ...pulls]
    .flatMap(({ comments }) => comments)
    .filter(({ author }) => author.type === 'Bot');
}

test('stories that ce2b618 began are finished under its workflow and config', async () => {
  const world = await sampleWorld();
  const { repo, maintainer } = world;
  const setUp = repo.git.resolve('main:.github');
  const stories = [KILLED, AWAITS_CI, ASKED, PLANNED, QUEUED, MERGED];
  const waiting = stories.filter((story) => story !== KILLED);
  const idsOn = (story) => postsOn(world, story).map(({ id }) => id);
  const [storedPosts, storedBranches] = [waiting.map(idsOn), repo.branches];
  expect(repo.git.entries('main:.github/workflows').map(({ name }) => name)).toEqual(['ci.yml', 'ralph.yml']);

  // The upgrade by itself takes over from the dead worker, and has nothing new to say about the rest.
  await world.sweep();
  expect(agentCalls(world)).toEqual([
    [KILLED, 4, 'builder'],
    [KILLED, 5, 'reviewer'],
  ]);
  expect(waiting.map(idsOn)).toEqual(storedPosts);
  expect(waiting.map((story) => world.labels(story).at(-1))).toEqual([
    'ralph:in-review',
    'ralph:needs-human',
    'ralph:needs-human',
    'ralph:queued',
    'ralph',
  ]);

  await maintainer.comment(ASKED, 'Make it formal.');
  await maintainer.comment(PLANNED, '/ralph approve issues');
  await world.settle();
  const steps = repo.issue(PLANNED).children.map(({ number }) => number);
  expect(steps).toHaveLength(1);
  const all = [...stories, ...steps];
  const unfinished = () => all.filter((story) => repo.issue(story).state === 'open');
  // The default token's CI is held for approval, and its end wakes nothing.
  for (let sweeps = 0; sweeps < MAX_SWEEPS && unfinished().length > 0; sweeps++) {
    world.approveCi();
    await world.settle();
    await world.sweep();
  }

  expect(unfinished().map(world.status)).toEqual([]);
  expect(all.map((story) => repo.issue(story).stateReason)).toEqual(all.map(() => 'completed'));
  expect(repo.pulls.map(({ pull }) => pull.mergedAt !== null)).toEqual(all.map(() => true));
  expect(world.file('main', 'farewell.txt')).toBe('goodbye, and come again\n');
  expect(world.file('main', 'story-3.txt')).toBe('Dear reader\n');
  expect(world.file('main', 'specs/greet-visitors/plan.md')).toContain('Step 1: Write the welcome');
  expect(repo.git.resolve('main:.github')).toBe(setUp);
  for (const { name, sha } of storedBranches) expect(repo.git.isAncestor(sha, repo.head(name)), name).toBe(true);
  expect(pullOf(world, AWAITS_CI).body.match(/<!-- ralph:begin/g)).toHaveLength(1);

  expect(agentCalls(world)).toEqual([
    [KILLED, 4, 'builder'],
    [KILLED, 5, 'reviewer'],
    [ASKED, 2, 'builder'],
    [ASKED, 3, 'reviewer'],
    ...[QUEUED, ...steps].flatMap((story) => [
      [story, 1, 'builder'],
      [story, 2, 'reviewer'],
    ]),
  ]);
  for (const story of all) {
    const markers = postsOn(world, story).map(({ body }) => body.split('\n')[0]);
    expect(markers, `story ${story}`).toEqual([...new Set(markers)]);
  }
  // Each story was told once that its CI is held, whichever release said it.
  const toldOfCi = (story) => world.notices(story).filter((body) => body.includes('CI needs approval'));
  expect(all.map((story) => toldOfCi(story).length)).toEqual(all.map(() => 1));
  expect(dashboardsOf(world)).toHaveLength(1);
  expect(section(world, 'Recent outcomes').map(([story]) => story)).toEqual(expect.arrayContaining(all));
  expect(world.jobs('').filter(({ conclusion }) => conclusion !== 'success')).toHaveLength(1);
  expect(await world.writesDuring(world.sweep)).toEqual([]);
});
