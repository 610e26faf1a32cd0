import { expect, test } from 'vitest';
import { BUILDS_ITS_OWN, dashboardsOf } from '../../rig/backlog.ts';
import { localProject } from '../../rig/cli.ts';
import { createWorld, NO_CI } from '../../rig/world.ts';

const PRD = {
  project: 'Shop',
  userStories: [
    {
      id: 'US-1',
      title: 'Checkout',
      description: 'Ask @everyone for a List<Item>.',
      acceptanceCriteria: ['It pays'],
      priority: 10,
      dependsOn: ['US-2', 'US-4'],
    },
    { id: 'US-2', title: 'Cart', description: 'Hold items.', acceptanceCriteria: ['It holds'], priority: 20 },
    { id: 'US-3', title: 'Wish list', description: 'Later.', priority: 30, status: 'deferred' },
    { id: 'US-4', title: 'Catalogue', passes: true },
  ],
};

async function localSetUp(prd = PRD) {
  const config = { pull_request: { merge: 'squash', trust_local_gates: true }, backlog: { dashboard: true } };
  const world = await createWorld({ files: NO_CI, script: { builder: BUILDS_ITS_OWN }, config });
  world.hub.startsWorkflows = false;
  const { serverUrl, tokens } = world.simulator.address;
  const as = (login) =>
    localProject({
      files: { 'prd.json': JSON.stringify(prd) },
      env: { GITHUB_SERVER_URL: serverUrl, GITHUB_TOKEN: tokens[login] },
    });
  const project = as('maintainer');
  project.git('remote', 'add', 'origin', `${world.repo.url}.git`);
  return { world, ralph: project.ralph, as };
}

test('a PRD is previewed, filed once in spite of failures, and drained from a laptop', async () => {
  const { world, ralph } = await localSetUp();
  const { repo, hub } = world;
  const preview = await ralph('import');
  expect(preview).toMatchObject({ code: 64, stderr: expect.stringContaining('--yes') });
  expect(preview.stdout).toMatch(
    /US-2 +Cart +P1, ralph\nUS-1 +Checkout +P0, ralph, after US-2, US-4\nUS-3 +Wish list +P2\n/,
  );
  expect(repo.issues).toEqual([]);

  // The first issue's response is lost, and then the connection goes for good.
  let posts = 0;
  hub.faults.push(({ method, path }) => {
    if (method === 'POST' && path.endsWith('/issues') && ++posts === 1) return { status: 502, after: true };
    return method === 'POST' && path.includes('/dependencies/') && { status: 403, message: 'Not now' };
  });
  expect(await ralph('import', '--yes')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Run the command again'),
  });
  expect(world.labels(2)).toEqual([]);
  hub.faults.length = 0;
  expect((await ralph('import', 'prd.json', '--yes')).stdout).toContain(
    '1 to file, 2 filed before, 1 done and left out.',
  );
  expect(await world.writesDuring(() => ralph('import', '--yes'))).toEqual([]);
  expect(repo.issues.map(({ title, number, blockers }) => [title, world.labels(number), blockers.length])).toEqual([
    ['Cart', ['P1', 'ralph'], 0],
    ['Checkout', ['P0', 'ralph'], 1],
    ['Wish list', ['P2'], 0],
  ]);
  expect(repo.issue(2).body).not.toContain('@everyone');

  const before = hub.requests.length;
  const plan = await ralph('backlog', '--repo', repo.fullName, '--dry-run');
  expect(plan.stdout).toBe('#1  Cart      starts next\n#2  Checkout  waits for #1\n');
  expect(hub.requests.slice(before).filter(({ method, path }) => method !== 'GET' && path !== '/graphql')).toEqual([]);

  const drained = await ralph('backlog', '--repo', repo.fullName);
  expect(drained, drained.stderr).toMatchObject({ code: 0, lastLine: 'There are no open stories.' });
  expect([1, 2].map((story) => world.file('main', `story-${story}.txt`))).toEqual(['done\n', 'done\n']);
  const { prompt } = world.agent.calls.find(({ story }) => story === '2');
  expect(prompt).toContain('Ask @everyone for a List<Item>.');
  expect(prompt).toContain('It pays');

  // The workflow knows what was posted with a person's token as Ralph's own.
  await world.act({ inputs: { mode: 'route', story: '1' } });
  expect(repo.issue(1).comments.filter(({ body }) => body.startsWith('<!-- ralph:status'))).toHaveLength(1);
  expect(await world.writesDuring(world.route)).toEqual([]);
  expect(dashboardsOf(world)).toHaveLength(1);
});

test('what cannot be filed or drained is refused before anything is written', async () => {
  const { world, ralph, as } = await localSetUp({
    stories: [
      { id: 'A', title: 'Hen', dependsOn: ['B'] },
      { id: 'B', title: 'Egg', dependsOn: ['A'] },
    ],
  });
  const refusal = (text) => ({ code: 64, stderr: expect.stringContaining(text) });
  expect(await ralph('import', '--yes')).toMatchObject(refusal('cycle of dependencies'));
  expect(await ralph('backlog', '--repo', 'nonsense')).toMatchObject(refusal('owner/name'));
  expect(await ralph('backlog', '--repo', 'a/b', '--prd', 'prd.json')).toMatchObject(refusal('cannot be used with'));
  expect(await as('nobody').ralph('import', '--repo', 'example/project')).toMatchObject(refusal('GITHUB_TOKEN'));
  expect(world.repo.issues).toEqual([]);
});

test('a secret in any field of a PRD stays out of the issue', async () => {
  const random = 'a1B2c3D4e5'.repeat(4).slice(0, 36);
  const text = `Use ghp_${random}`;
  const story = { id: 'US-1', title: text, description: text, acceptanceCriteria: [text], notes: text };
  const { world, ralph } = await localSetUp({ description: text, userStories: [story] });
  expect((await ralph('import', '--yes')).code).toBe(0);
  const { title, body } = world.repo.issue(1);
  expect(`${title}\n${body}`).not.toContain(random);
  expect(`${title}\n${body}`.match(/Use /g)).toHaveLength(5);
});
