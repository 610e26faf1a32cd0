import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeFiles } from '../../rig/project.ts';
import { APPROVES, BRANCH, BUILDS, createWorld, NO_CI } from '../../rig/world.ts';

// Stories that need a tool beyond Node and git, or that spend their time waiting.

test('commits are signed with the key given as an input, which the agent never sees', async () => {
  const world = await createWorld({ files: NO_CI });
  const file = join(world.scratch, 'key');
  execFileSync('ssh-keygen', ['-q', '-t', 'ed25519', '-N', '', '-C', 'ralph@example.com', '-f', file]);
  writeFiles(world.scratch, { signers: `ralph@example.com ${readFileSync(`${file}.pub`, 'utf8')}` });
  await world.story();
  await world.act({ inputs: { 'ssh-signing-key': 'not a key' } });
  expect(world.notices(1)).toEqual([expect.stringContaining('ssh-signing-key')]);

  await world.maintainer.comment(1, '/ralph retry');
  await world.act({ inputs: { 'ssh-signing-key': readFileSync(file, 'utf8') } });
  const trusting = ['-c', `gpg.ssh.allowedSignersFile=${world.scratch}/signers`];
  expect(world.repo.git.text([...trusting, 'log', '--format=%G? %ce', `main..${BRANCH}`])).toBe('G ralph@example.com');
  expect(JSON.stringify(world.agent.calls)).not.toContain('PRIVATE KEY');
});

test.each([
  ['removing the label', ({ maintainer }) => maintainer.unlabel(1), ({ maintainer }) => maintainer.label(1)],
  [
    'closing the issue',
    ({ maintainer }) => maintainer.edit(1, { state: 'closed' }),
    async ({ maintainer }) => {
      await maintainer.edit(1, { state: 'open' });
      await maintainer.comment(1, '/ralph resume');
    },
  ],
])('%s stops the agent and keeps its work', async (_, stop, start) => {
  const world = await createWorld({ files: NO_CI });
  world.agent.rewrite({ builder: [{ write: { 'half.txt': 'half\n' }, run: world.pause }, BUILDS], reviewer: APPROVES });
  await world.story();
  const worker = await world.start();
  await world.paused();
  await stop(world);
  expect((await worker.done).outputs.outcome).toBe('stopped');
  expect(world.labels(1).filter((label) => label !== 'ralph')).toEqual([]);
  expect(world.repo.pulls).toEqual([]);

  await start(world);
  expect((await world.act()).outputs.outcome).toBe('completed');
  expect(world.file(BRANCH, 'half.txt')).toBe('half\n');
});

test('a writer’s retry goes ahead although a gate fails on the base, and an edit does not', async () => {
  const world = await createWorld({
    files: { ...NO_CI, 'notes.txt': 'BUG\n' },
    script: { builder: { ...BUILDS, write: { 'notes.txt': 'mended\n' } } },
  });
  await world.story();
  expect((await world.act()).outputs.outcome).toBe('blocked');
  await world.maintainer.edit(1, { body: 'Greet them warmly.' });
  expect((await world.act()).outputs.outcome).toBe('blocked');
  expect([world.agent.calls, await world.route()]).toEqual([[], []]);
  await world.maintainer.comment(1, '/ralph retry');
  expect((await world.act()).outputs.outcome).toBe('completed');
});

test('a runner with no agent installs the one whose key is set, outside the checkout and without the job’s secrets', async () => {
  const world = await createWorld({ files: NO_CI, config: { cli: undefined } });
  const npm = `#!/bin/sh\n{ echo "$@"; env; } > ${world.scratch}/npm.log\necho 'the registry is down' >&2\nexit 1\n`;
  writeFiles(world.scratch, { 'bin/npm': npm });
  execFileSync('chmod', ['+x', join(world.scratch, 'bin/npm')]);
  await world.story();
  await world.act({ env: { PATH: `${world.scratch}/bin:/usr/bin:/bin`, OPENAI_API_KEY: 'dummy-key-for-tests' } });

  const log = readFileSync(join(world.scratch, 'npm.log'), 'utf8');
  expect(log).toMatch(/@openai\/codex@\d/);
  expect(log).not.toMatch(/dummy-key|ghs_/);
  expect(world.notices(1)).toEqual([expect.stringContaining('the registry is down')]);
});

test('a round that ends unfinished pushes no conflict markers, and a retry still has its review threads', async () => {
  const stuck = { say: '>>> EVENT: build.blocked\nI cannot.' };
  const isRepair = { write: { 'greeting.txt': 'Hi\n' }, say: `${BUILDS.say}\nThread 1: fixed: a capital` };
  const world = await createWorld({ files: NO_CI, script: { builder: [BUILDS, stuck, isRepair] } });
  const { maintainer, repo } = world;
  await world.story();
  await world.act();
  await maintainer.review(2, 'REQUEST_CHANGES', '', [{ path: 'greeting.txt', line: 1, body: 'Use a capital' }]);
  const base = await maintainer.commit('main', 'greeting.txt', 'hi\n');
  expect((await world.act()).outputs.outcome).toBe('blocked');
  expect(world.file(BRANCH, 'greeting.txt')).toBe('hello\n');

  await maintainer.comment(1, '/ralph retry');
  expect((await world.act()).outputs.outcome).toBe('completed');
  expect(world.agent.calls[3].prompt).toContain('Use a capital');
  expect(repo.git.isAncestor(base, BRANCH)).toBe(true);
  expect(repo.pulls[0].pull.threads[0].comments.at(-1).body).toMatch(/Addressed in.*a capital/s);
});

test('a resume that arrives while the agent is being stopped is not swallowed', async () => {
  const world = await createWorld({ files: NO_CI });
  world.agent.rewrite({ builder: [{ run: world.pause }, BUILDS], reviewer: APPROVES });
  await world.story();
  const worker = await world.start();
  await world.paused();
  const [{ pid }] = world.agent.calls;
  let resumed = false;
  // The worker's last look at the issue comes after its agent has gone.
  world.hub.faults.push(async ({ method, path }) => {
    if (resumed || method !== 'GET' || !path.endsWith('/issues/1') || existsSync(`/proc/${pid}`)) return;
    resumed = true;
    await world.maintainer.comment(1, '/ralph resume');
  });
  await world.maintainer.comment(1, '/ralph stop');
  await worker.done;
  expect(resumed).toBe(true);
  expect((await world.act()).outputs.outcome).toBe('completed');
});

test('a review is taken up together with a merge of the base that brings in workflow files', async () => {
  const world = await createWorld({ files: NO_CI });
  const { maintainer, agent } = world;
  await world.story();
  await world.act();
  await maintainer.review(2, 'REQUEST_CHANGES', 'Mind the tone.');
  await maintainer.commit('main', 'greeting.txt', 'hi\n');
  await maintainer.commit('main', '.github/workflows/other.yml', 'on: workflow_dispatch\njobs: {}');
  expect((await world.act()).outputs.outcome).toBe('completed');
  expect(agent.calls[2].prompt).toContain('Mind the tone.');
  expect(world.file(BRANCH, '.github/workflows/other.yml')).toContain('workflow_dispatch');
});
