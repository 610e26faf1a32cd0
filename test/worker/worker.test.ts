import { getEventListeners } from 'node:events';
import { Octokit } from '@octokit/core';
import { expect, test } from 'vitest';
import { readBuiltInPresets } from '../../src/config/presets/files.ts';
import { connect } from '../../src/github/client/connect.ts';
import { openContext } from '../../src/reconcile/context.ts';
import { Secrets } from '../../src/text/secrets/redactor.ts';
import { workStory } from '../../src/worker/worker.ts';
import { ROOT } from '../rig/project.ts';
import { createWorld } from '../rig/world.ts';

test('a worker that was dispatched before its epic was paused does not start, until the epic is resumed', async () => {
  const world = await createWorld();
  const { maintainer } = world;
  const [epic, child] = [await maintainer.open('Epic', ''), await maintainer.open('Step', 'Do it.')];
  await maintainer.addChild(epic, child);
  await maintainer.label(epic);
  expect(await world.route()).toEqual([child]);
  const work = () => world.act({ inputs: { mode: 'work', story: String(child) } });

  await maintainer.comment(epic, '/ralph pause');
  await work();
  expect(world.agent.calls).toEqual([]);
  expect(world.status(child)).toContain(`on its epic, #${epic}`);

  await maintainer.comment(epic, '/ralph resume');
  expect((await work()).outputs.outcome).toBe('completed');
});

test('a story leaves no listener on the signal that outlives it', async () => {
  const world = await createWorld();
  const story = await world.story();
  const { address } = world.simulator;
  const context = await openContext({
    github: connect(Octokit, { ...address, owner: 'example', repo: 'project' }, { token: address.tokens.actions }),
    self: { job: null, machine: 'here', pid: process.pid },
    builtInPresets: await readBuiltInPresets(`${ROOT}/presets`),
  });
  const { signal } = new AbortController();
  const { written, error } = await workStory(context, story, {
    temporaryDirectory: world.scratch,
    environment: { PATH: process.env.PATH },
    secrets: new Secrets(),
    sandbox: 'none',
    agentTool: `${ROOT}/dist/agent-tool.js`,
    deadline: Number.POSITIVE_INFINITY,
    cancelled: signal,
    observe() {},
    warn() {},
  });
  expect([error, written.record.progress.loop.ending.outcome]).toEqual([undefined, 'completed']);
  expect(getEventListeners(signal, 'abort')).toEqual([]);
});
