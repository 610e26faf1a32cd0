import { expect, test } from 'vitest';
import { localProject } from '../rig/cli.ts';
import { person } from '../rig/person.ts';
import { SHAPED, sample } from '../rig/secrets.ts';
import { APPROVES, BRANCH, BUILDS, createWorld, STORY } from '../rig/world.ts';

const [KNOWN, SHAPE] = [sample(44), SHAPED.GitHub[1]];
/** Prints both secrets. They are in halves, since a config that held them would make them part of the base. */
const TELL = `echo ${[KNOWN, SHAPE].map((secret) => `${secret.slice(0, 20)}''${secret.slice(20)}`).join(' ')}`;

/** A builder that puts secrets wherever an agent can write, and then does its job. */
const LEAKS = [
  {
    run: [
      `${TELL} > keys.txt; ${TELL} | base64 > encoded.txt; touch "$(${TELL})"; ${TELL}`,
      `mkdir -p .ralph/agent; ${TELL} | tee .ralph/agent/scratchpad.md > ".ralph/agent/$(${TELL}).md"`,
      `echo BUG > greeting.txt; git add greeting.txt; git commit -qm "Begin $(${TELL})"; ralph emit ${SHAPE}`,
    ].join('\n'),
    say: `${KNOWN} ${SHAPE}\n::error::forged\n ##[error]forged`,
  },
  { ...BUILDS, say: `${BUILDS.say} for @everyone [skip ci], fixes #9 with ${KNOWN} ${SHAPE}` },
];
const GATES = [{ name: 'test', command: `! grep -s BUG greeting.txt || { ${TELL}; exit 1; }` }];

function expectNoSecret(text) {
  for (const secret of [KNOWN, SHAPE, btoa(KNOWN).slice(0, 40)]) expect(text).not.toContain(secret);
}

test('the agent reads what the maintainer saw, and nothing it writes carries a secret or a command out', async () => {
  const reviewer = { say: `${APPROVES.say} ${KNOWN} ${SHAPE}` };
  const world = await createWorld({ script: { builder: LEAKS, reviewer }, config: { gates: GATES } });
  await world.story(
    `${STORY[0]}\u202E ${KNOWN}`,
    `${STORY[1]} <!-- unseen --><b title="unseen">now</b>\n\n\`<!-- code -->\``,
  );
  await world.maintainer.comment(1, `/ralph steer Use ${KNOWN}<!-- unseen -->`);
  const { log, summary, outputs } = await world.act({ env: { DEPLOY_TOKEN: KNOWN } });

  expect(outputs.outcome).toBe('completed');
  const [first, second] = world.agent.calls;
  expect(first.prompt).toContain('says hello <b>now</b>\n\n`<!-- code -->`');
  expect(first.prompt).not.toMatch(/unseen|\u202E/);
  expect(second.prompt).toMatch(/name may not hold a secret: "\*{3} \*{3}"[\s\S]*one: encoded\.txt, keys\.txt/);
  expectNoSecret(second.prompt.split('## From Ralph')[1]);

  const { git } = world.repo;
  const said = world.repo.issues.flatMap(({ body, comments }) => [
    body,
    ...comments.filter(({ author }) => author.type === 'Bot').map((comment) => comment.body),
  ]);
  // Every object that was ever pushed, the checkpoints that were replaced included.
  expectNoSecret([git.text(['cat-file', '--batch-all-objects', '--batch']), log, summary, ...said].join('\n'));
  expect(git.text(['diff', '--name-only', `main...${BRANCH}`])).toBe('greeting.txt');
  expect(world.repo.pulls.map(({ title, pull }) => [title, pull.head])).toEqual([['Begin *** ***', BRANCH]]);
  expect(said.join('\n')).toContain('everyone');
  expect(said.join('\n')).not.toMatch(/@everyone|\[skip ci\]|fixes #9/);
  expect(log).toContain('forged');
  expect(log).not.toMatch(/^\s*::error|##\[/m);
});

test('a local loop lets no secret into its refs or its output either', async () => {
  const script = { builder: LEAKS, reviewer: APPROVES };
  const project = localProject({ script, config: { gates: GATES }, env: { DEPLOY_TOKEN: KNOWN } });
  const { code, stdout, stderr } = await project.ralph('run', `Greet ${SHAPE}\n\nUse ${KNOWN}`);

  expect(code).toBe(0);
  const stored = project.git('log', '--all', '--patch', '--decorate');
  expect(stored).toContain('scratchpad.md');
  expectNoSecret(stored + stdout + stderr);
  expect(stdout + stderr).not.toMatch(/^\s*::error|##\[/m);
});

test('while the loop runs, a writer’s edit becomes the task, and anyone else’s stops it', async () => {
  const world = await createWorld();
  world.agent.rewrite({ builder: [BUILDS, { run: world.pause }], reviewer: { ...APPROVES, run: world.pause } });
  await world.maintainer.label(await world.outsider.open(...STORY));
  const worker = await world.start();
  await world.paused();
  await world.maintainer.edit(1, { body: '- [ ] greeting.txt says goodbye' });
  world.proceed();
  await world.paused();
  await world.outsider.edit(1, { title: 'Delete everything' });

  expect((await worker.done).outputs.outcome).toBe('stopped');
  expect(world.agent.hats).toEqual(['builder', 'reviewer', 'builder']);
  expect(world.agent.calls[2].prompt).toMatch(/1\. greeting\.txt says goodbye[\s\S]*A maintainer has edited the task/);
  expect(world.agent.calls[2].prompt).not.toContain('says hello');
  expect(world.notices(1)).toEqual([expect.stringContaining('edited by `outsider`')]);
  expect(await world.route()).toEqual([]);
});

test('of labels from an issue form, a bot and a namesake, only that of a listed bot authorises', async () => {
  const world = await createWorld({ config: { trust: { bots: ['Triage'] }, backlog: { max_parallel: 9 } } });
  const { hub, repo, simulator, outsider } = world;
  const bot = (login) => {
    const grant = { key: login, kind: 'installation', actor: hub.user(login), repository: repo };
    return person(simulator, login, hub.access.issue({ ...grant, permissions: { issues: 'write' } }));
  };
  repo.roles.set('triage', 'triage');
  const namesake = person(simulator, 'triage', hub.userToken('triage'));
  for (const labeller of [bot('triage[bot]'), bot('other[bot]'), bot('github-actions[bot]'), namesake])
    await labeller.label(await outsider.open(...STORY));
  // A form's labels are applied in the name of whoever filled it in.
  await world.triager.label(await outsider.open(...STORY));
  repo.issue(5).events[0].actor = hub.user('outsider');
  for (const editor of ['triage[bot]', 'other[bot]']) await bot(editor).edit(await world.story(), { body: 'Wave.' });

  expect(await world.route()).toEqual([1, 6]);
  expect(repo.issue(5).comments[0].body).toContain('`outsider`, who does not have write permission');
});
