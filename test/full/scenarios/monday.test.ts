import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { BUILDS_ITS_OWN, dashboardsOf, fileStories, pullOf, section, triages } from '../../rig/backlog.ts';
import { startCli } from '../../rig/cli.ts';
import { createWorld } from '../../rig/world.ts';

const BLOCKERS = { 2: [1], 3: [1], 4: [2, 3], 5: [4], 7: [6], 8: [6], 9: [7, 8] };
const [PAIR, DUPLICATE, UNCLEAR] = [[17, 18], 19, 20];
/** Each of the pair passes alone, and no story passes without its blockers. */
const CHECK = [
  'if [ -e story-17.txt ] && [ -e story-18.txt ]; then echo "error: 17 and 18 clash"; exit 1; fi',
  ...Object.entries(BLOCKERS).flatMap(([story, blockers]) =>
    blockers.map((blocker) => `[ ! -e story-${story}.txt ] || [ -e story-${blocker}.txt ] || exit 1`),
  ),
].join('\n');
/** The four stories of the deepest line all rewrite the same line of one file. */
const BUILDS = {
  ...BUILDS_ITS_OWN,
  run: `${BUILDS_ITS_OWN.run}; case $RALPH_STORY in 1|2|4|5) sed -i "1s/$/ $RALPH_STORY/" notes.txt;; esac`,
};

test('twenty stories are labelled on Friday and merged on Monday', { timeout: 900_000 }, async () => {
  const world = await createWorld({
    app: true,
    jobSeconds: 30,
    files: { 'check.sh': CHECK },
    config: {
      backlog: { dashboard: true, stack_depth: 4, max_open_pull_requests: 20, triage: true, max_parallel: 10 },
    },
    script: {
      builder: [BUILDS, { run: 'echo reviewed >story-1.txt', say: '>>> EVENT: build.done\nSay that it was reviewed' }],
      triage: triages(20, {
        [DUPLICATE]: { verdict: 'duplicate', other: 10, question: 'Is this the same as the tenth?' },
        [UNCLEAR]: { verdict: 'unclear', question: 'Faster than what?' },
      }),
    },
  });
  const { repo, maintainer, agent } = world;
  const stories = fileStories(
    world,
    Array.from({ length: 20 }, (_, i) => ({
      title: `Story ${i + 1}`,
      body: ['Do it.', ...(BLOCKERS[i + 1] ?? []).map((blocker) => `Depends on #${blocker}`)].join('\n\n'),
    })),
  );
  const built = stories.filter((story) => story < DUPLICATE);
  let askedAtFirstBuild = null;
  world.runner.onLine = (line) => {
    if (line.includes('Builder'))
      askedAtFirstBuild ??= [DUPLICATE, UNCLEAR].map((story) => world.notices(story).join());
  };

  // Friday. Nobody is present.
  await world.sweep();
  const [dashboard] = dashboardsOf(world);
  expect(askedAtFirstBuild).toEqual([
    expect.stringContaining('a duplicate of #10'),
    expect.stringContaining('Faster than what?'),
  ]);
  expect(stories.filter((story) => pullOf(world, story))).toEqual(built);
  expect(built.filter((story) => pullOf(world, story).pull.draft)).toEqual(Object.keys(BLOCKERS).map(Number));
  expect(section(world, 'Needs a person')).toContainEqual([UNCLEAR, expect.stringContaining('Faster than what?')]);
  const [one, other] = PAIR.map((story) => pullOf(world, story).number);
  expect(dashboard.body).toContain(`**#${one} and #${other} fail together**`);
  expect(dashboard.body).toContain('**16 of these 18 pass together.**');
  expect(section(world, 'Needs a person')).toContainEqual([PAIR[0], expect.stringContaining('It clashes')]);
  expect(agent.calls).toHaveLength(1 + 2 * 18);
  expect(await world.writesDuring(world.route)).toEqual([]);

  // Monday.
  world.hub.advanceClock(60 * 3600_000);
  const before = new Map(built.map((story) => [story, pullOf(world, story).pull.sha]));
  await maintainer.review(pullOf(world, 1).number, 'COMMENT', '', [
    { path: 'story-1.txt', line: 1, body: 'Say that it was reviewed.' },
  ]);
  await world.settle();
  for (const story of [1, 2, 3, 4, 5]) {
    const { sha } = pullOf(world, story).pull;
    expect(world.file(sha, 'story-1.txt')).toBe('reviewed\n');
    expect(repo.git.isAncestor(before.get(story), sha)).toBe(true);
  }
  expect(dashboard.body).toContain('**16 of these 18 pass together.**');

  const friday = repo.head('main');
  world.hub.advanceClock(3600_000);
  await maintainer.comment(dashboard.number, '/ralph merge');
  await world.settle();
  const unmerged = built.filter((story) => pullOf(world, story).pull.mergedAt === null);
  expect(unmerged, dashboard.body).toEqual(PAIR);
  expect(stories.filter((story) => repo.issue(story).state === 'open')).toEqual([...PAIR, DUPLICATE, UNCLEAR]);
  const landed = repo.git.text(['rev-list', `${friday}..main`]).split('\n');
  expect(landed).toHaveLength(16);
  for (const commit of landed) {
    const has = repo.git.entries(commit).map(({ name }) => name);
    execFileSync('sh', ['-c', `cd "$(mktemp -d -p "$0")" && touch "$@" && ${CHECK}`, world.scratch, ...has]);
  }
  expect(world.file('main', 'notes.txt')).toBe('one 1 2 4 5\n');
  expect(agent.calls).toHaveLength(1 + 2 * 18 + 2);

  const { apiUrl, serverUrl, repository, tokens } = world.simulator.address;
  const env = { GITHUB_API_URL: apiUrl, GITHUB_SERVER_URL: serverUrl, GITHUB_TOKEN: tokens.maintainer };
  const { events, stderr } = await startCli(['stats', '--json', '--repo', repository], { cwd: world.scratch, env })
    .done;
  expect(events[0], stderr).toMatchObject({ by: 'all', stories: 18, merged: 16, mergedUntouched: 16, reverted: 0 });
  expect(dashboard.body).toMatch(/\| All \(custom, feature\) \| 18 \| 100% \| 16 of 16 \| 0 \|/);
});
