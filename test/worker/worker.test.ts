import { expect, test } from 'vitest';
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
