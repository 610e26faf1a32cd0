import { expect, test } from 'vitest';
import { dashboardsOf, section } from '../../rig/backlog.ts';
import { planner } from '../../rig/planner.ts';
import { APPROVES, createLaggingWorld } from '../../rig/world.ts';

const STEPS = [
  ['Store', []],
  ['Left', [1]],
  ['Right', [1]],
  ['Join', [2, 3]],
  ['Polish', [4]],
  ['Docs', []],
];
const [STORE, LEFT, RIGHT, JOIN, POLISH, DOCS] = [3, 4, 5, 6, 7, 8];

// Left and Right each add a line to one file, and whichever is merged second has a conflict to resolve.
const BUILD = `echo done >"story-$RALPH_STORY.txt"
case $RALPH_STORY in ${LEFT}|${RIGHT})
  grep -q "^$RALPH_STORY" notes.txt || echo "$RALPH_STORY" >>notes.txt
  sed -i '/^[<=>]\\{7\\}/d' notes.txt
esac`;

test('an idea is planned into six stories, which drain to merged pull requests in order', async () => {
  const world = await createLaggingWorld({
    app: true,
    jobSeconds: 30,
    config: {
      backlog: { dashboard: true },
      pull_request: { merge: 'squash' },
      event_loop: { max_consecutive_failures: 1 },
    },
  });
  const { maintainer, repo } = world;
  const once = `${world.scratch}/crashed`;
  world.agent.rewrite({
    ...planner('specs/greet-visitors', STEPS),
    // The agent crashes the first time that it is given Join.
    builder: {
      run: `[ $RALPH_STORY = ${JOIN} ] && mkdir ${once} && exit 1; ${BUILD}`,
      say: '>>> EVENT: build.done\nDo the step',
    },
    reviewer: APPROVES,
  });

  await maintainer.open('Greet visitors', 'Somehow.');
  for (const words of [
    '/plan Say hello to people',
    '/ralph approve',
    '/ralph approve',
    '/ralph approve',
    '/ralph approve issues',
  ]) {
    await maintainer.comment(1, words);
    await world.settle();
  }

  const stories = [STORE, LEFT, RIGHT, JOIN, POLISH, DOCS];
  expect(repo.issue(1).children.map(({ number, title }) => [number, title])).toEqual(
    stories.map((story, i) => [story, STEPS[i][0]]),
  );
  const ends = [1, ...stories].map((story) => repo.issue(story).stateReason ?? world.status(story));
  expect(ends).toEqual(Array(7).fill('completed'));
  expect(repo.pulls.map(({ pull }) => pull.mergedAt !== null)).toEqual(Array(7).fill(true));
  expect(world.file('main', 'specs/greet-visitors/plan.md')).toContain('Step 4: Join');

  // Each story's first commit was made on top of its blockers' merged work.
  for (const [i, [, blockers]] of STEPS.entries())
    for (const blocker of blockers)
      expect(
        repo.git.resolve(`${world.record(stories[i]).rounds[0].from}:story-${stories[blocker - 1]}.txt`),
      ).toBeDefined();
  const matrices = repo.runs.map(({ jobs }) => jobs.filter(({ name }) => name.startsWith('work')).length);
  expect(Math.max(...matrices)).toBe(2);
  expect(world.record(JOIN).rounds.map(({ outcome }) => outcome)).toEqual(['failed', 'completed']);
  expect([LEFT, RIGHT].flatMap((story) => world.record(story).rounds.map(({ kind }) => kind)).sort()).toEqual([
    'build',
    'build',
    'update',
  ]);
  expect(world.file('main', 'notes.txt').split('\n').sort()).toEqual(['', `${LEFT}`, `${RIGHT}`, 'one']);

  expect(dashboardsOf(world)[0].body).toContain('0 need a person, 0 running, 0 waiting, 0 queued');
  expect(section(world, 'Recent outcomes')).toHaveLength(7);
  expect(await world.writesDuring(world.sweep)).toEqual([]);
}, 900_000);
