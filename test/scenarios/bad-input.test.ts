import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createWorld, STORY } from '../rig/world.ts';
import { JOB_PERMISSIONS } from '../sim/access.ts';

const comments = (world) => world.repo.issue(1).comments.map(({ body }) => body);

test('an unrelated event exits 0 with no request, and starts no runner', async () => {
  const world = await createWorld();
  const { maintainer, repo, hub } = world;
  await maintainer.label(await maintainer.open(...STORY), 'bug');
  await maintainer.edit(1, { body: 'More.' });
  await maintainer.comment(1, 'ralph is a nice name');
  await maintainer.status(repo.head('main'), 'success');
  await world.settle();
  expect(repo.runs.map((run) => run.event)).toEqual(['issues', 'issues', 'issue_comment', 'status']);
  expect(world.jobs('')).toEqual([]);

  const before = hub.requests.length;
  for (const { event, payload } of [...repo.runs, { event: 'push', payload: {} }]) {
    expect(await world.act({ event, payload })).toMatchObject({ code: 0, outputs: { stories: '[]' } });
  }
  expect(hub.requests.length).toBe(before);
});

test('a triager’s label authorises nothing, even for a worker started by hand, until a writer applies it', async () => {
  const world = await createWorld();
  await world.triager.label(await world.outsider.open(...STORY));
  await world.settle();
  await world.act({ inputs: { mode: 'work', story: 1 } });

  expect(comments(world)).toEqual([
    expect.stringMatching(/`triager`, who does not have write permission.*add it again/),
  ]);
  expect(world.agent.calls).toEqual([]);
  expect(world.record(1)).toBeNull();

  await world.maintainer.relabel(1);
  expect((await world.act()).outputs.outcome).toBe('completed');
});

test('an outsider’s edit after the label needs a new approval, which ticking a box is not', async () => {
  const world = await createWorld();
  await world.maintainer.label(await world.outsider.open(...STORY));
  await world.outsider.edit(1, { body: '- [ ] Do something else.' });
  await world.maintainer.edit(1, { body: '- [x] Do something else.' });
  await world.act();
  expect(comments(world)).toEqual([expect.stringContaining('edited by `outsider`')]);
  expect(world.agent.calls).toEqual([]);
});

test('an empty issue gets one comment, and starts once it is filled in', async () => {
  const world = await createWorld();
  await world.story('Greet', '<!-- Describe it -->\r\n### What should change\r\n\r\n_No response_');
  await world.act();
  await world.act();
  expect(comments(world)).toEqual([expect.stringContaining('This issue is empty')]);

  await world.maintainer.edit(1, { body: STORY[1] });
  expect((await world.act()).outputs.outcome).toBe('completed');
});

test('a bad config is named by file and line, and the story starts once it is mended', async () => {
  const world = await createWorld({ files: { '.github/ralph.yml': 'preset: feature\ngate: []\n' } });
  await world.story();
  await world.act();
  await world.act();
  expect(comments(world)).toEqual([
    expect.stringContaining('.github/ralph.yml:2: gate: Unknown key. Did you mean "gates"?'),
  ]);

  await world.maintainer.commit('main', '.github/ralph.yml', Buffer.from(`\uFEFF${world.configWith({})}`, 'utf16le'));
  expect((await world.act()).outputs.outcome).toBe('completed');
});

test('a label for a preset that does not exist gets a suggestion', async () => {
  const world = await createWorld();
  await world.maintainer.label(await world.maintainer.open(...STORY), 'ralph:featur');
  await world.settle();
  expect(comments(world)).toEqual([expect.stringContaining('There is no preset "featur". Did you mean "feature"?')]);
});

test('a missing agent parks the story, which carries on when the config is mended', async () => {
  const world = await createWorld({ config: { cli: { backend: 'custom', command: 'no-such-agent' } } });
  await world.story();
  expect(await world.act()).toMatchObject({ code: 1, outputs: { outcome: 'failed' } });
  expect(await world.writesDuring(() => world.act())).toEqual([]);
  expect(world.notices(1)).toEqual([
    expect.stringMatching(/"no-such-agent" could not be started\. Check `cli\.command`/),
  ]);

  await world.maintainer.commit('main', '.github/ralph.yml', world.configWith({}));
  expect((await world.act()).outputs.outcome).toBe('completed');
});

test('a missing key is named before anything runs', async () => {
  const world = await createWorld({ config: { cli: { backend: 'claude', command: '/bin/false' } } });
  await world.story();
  await world.act({ env: { ANTHROPIC_API_KEY: '' } });
  expect(world.notices(1)).toEqual([expect.stringMatching(/ANTHROPIC.*API.*KEY.* as a repository secret/)]);
  expect(world.record(1).progress.timeline).toEqual([]);
});

test('`sandbox: required` refuses rather than pretend', async () => {
  const world = await createWorld();
  await world.story();
  // It starts the program, and confines nothing.
  writeFileSync(join(world.scratch, 'bwrap'), '#!/bin/sh\nuntil [ "$1" = -- ]; do shift; done; shift; exec "$@"\n', {
    mode: 0o755,
  });
  const env = { PATH: `${world.scratch}:${process.env.PATH}` };
  const { code, log } = await world.act({ inputs: { sandbox: '' }, env });
  expect(code).toBe(1);
  expect(log).toMatch(/::error::.*`sandbox: none`/);
  expect(world.notices(1)).toEqual([expect.stringContaining('`sandbox: none`')]);
  expect(world.agent.calls).toEqual([]);
});

test('a refused push keeps the work, and no iteration is paid for twice', async () => {
  const world = await createWorld();
  world.repo.settings.blockedRefs = ['refs/heads/ralph/*'];
  await world.story();
  await world.act();
  await world.act();
  expect(world.notices(1)).toEqual([expect.stringMatching(/work is safe in `refs\/ralph\/stories\/1`[\s\S]*GH013/)]);
  expect(world.file('refs/ralph/stories/1^', 'greeting.txt')).toBe('hello\n');

  world.repo.settings.blockedRefs = [];
  await world.maintainer.relabel(1);
  expect((await world.act()).outputs).toMatchObject({ outcome: 'completed', 'pull-request': '2' });
  expect(world.agent.hats).toEqual(['builder', 'reviewer']);
});

test('a token that may not push gets one comment naming the permission', async () => {
  const world = await createWorld();
  await world.story();
  const token = world.hub.jobToken(world.repo, { ...JOB_PERMISSIONS, contents: 'read' });
  await world.act({ inputs: { 'github-token': token } });
  await world.act({ inputs: { 'github-token': token, mode: 'work', story: 1 } });
  expect(comments(world)).toEqual([expect.stringContaining('`contents: write`')]);
  expect(world.agent.calls).toEqual([]);
});

test('when Actions may not create pull requests, the branch is kept and the setting is named', async () => {
  const world = await createWorld();
  world.repo.settings.actionsMayCreatePullRequests = false;
  await world.story();
  await world.act();
  await world.act();
  const [notice, ...others] = world.notices(1);
  expect(others).toEqual([]);
  expect(notice).toContain(`${world.repo.url}/compare/main...ralph/1-add-a-greeting?expand=1`);
  expect(notice).toContain('Allow GitHub Actions to create and approve pull requests');
  expect(world.file('ralph/1-add-a-greeting', 'greeting.txt')).toBe('hello\n');

  world.repo.settings.actionsMayCreatePullRequests = true;
  await world.act();
  expect(world.repo.pulls).toHaveLength(1);
  expect(world.agent.calls).toHaveLength(2);
});

test('a gate that already fails on the base parks the story before any spend', async () => {
  const world = await createWorld({ files: { 'notes.txt': 'BUG\n' } });
  await world.story();
  await world.act();
  expect(world.notices(1)).toEqual([expect.stringMatching(/"test" fails on main before any change[\s\S]*found a bug/)]);
  expect(world.agent.calls).toEqual([]);

  await world.maintainer.commit('main', 'notes.txt', 'mended\n');
  expect((await world.act()).outputs.outcome).toBe('completed');
});

test('bad inputs are refused by name', async () => {
  const world = await createWorld();
  const app = world.hub.addApp('elsewhere', []);
  const cases = [
    [{ mode: 'both' }, '`mode` must be one of all, route, work'],
    [{ story: '1; rm' }, '`story` must be an issue number'],
    [{ mode: 'work' }, 'needs the input `story`'],
    [{ mode: 'work', story: 7 }, 'There is no issue #7'],
    [{ 'app-id': '1' }, 'go together'],
    [{ 'app-id': '1', 'private-key': 'oops' }, 'is not a private key'],
    [{ 'app-id': app.id, 'private-key': app.privateKey }, 'Install the App on example/project'],
  ];
  for (const [inputs, message] of cases)
    expect(await world.act({ inputs })).toMatchObject({ code: 1, log: expect.stringContaining(message) });
});
