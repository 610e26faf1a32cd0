import { expect, test } from 'vitest';
import { dashboardsOf, fileStories, section } from '../rig/backlog.ts';
import { parseDiagrams } from '../rig/mermaid.ts';
import { createLaggingWorld, NO_CI } from '../rig/world.ts';

test('a sweep starts the most pressing stories, says why each other waits, and a second one writes nothing', async () => {
  const world = await createLaggingWorld({ files: NO_CI, config: { backlog: { dashboard: true } } });
  const { maintainer } = world;
  fileStories(world, [
    { title: 'Old' },
    { title: 'Foundation' },
    { title: 'Walls', body: 'Depends on #2' },
    { title: 'Urgent', labels: ['priority: high', 'ralph'] },
    { title: 'Hen', body: 'Blocked by #6' },
    { title: 'Egg', body: 'Lay it.' },
    { title: 'Lost', body: 'Depends on #999 and nowhere/else#1' },
    { title: 'Dropped', labels: [] },
    { title: 'Orphan', body: 'Depends on #8' },
  ]);
  await maintainer.block(6, 5);
  await maintainer.edit(8, { state: 'closed', state_reason: 'not_planned' });

  expect(await world.route()).toEqual([4, 2]);
  expect(section(world, 'Running').map(([story]) => story)).toEqual([2, 4]);
  expect(section(world, 'Queue')).toEqual([
    [1, 'waits for a runner: the limit is 2 at once'],
    [3, 'waits for #2'],
  ]);
  expect(section(world, 'Needs a person')).toEqual([
    [5, '**blocked.** It is in a cycle of dependencies with #6.'],
    [6, '**blocked.** It is in a cycle of dependencies with #5.'],
    [7, '**blocked.** It depends on #999, `nowhere/else#1`, which Ralph cannot find.'],
    [9, '**blocked.** It depends on #8, which was closed without being completed.'],
  ]);
  expect(await parseDiagrams(dashboardsOf(world)[0].body)).toBe(1);
  expect(world.status(3)).toContain('once #2 is closed as completed');
  expect(world.labels(9)).toEqual(['ralph', 'ralph:needs-human']);
  expect(world.notices(9)).toEqual([expect.stringContaining('Reopen what is still needed, or remove the dependency')]);
  expect(await world.writesDuring(world.route)).toEqual([]);

  // A worker that is started by hand checks for itself.
  await world.act({ inputs: { mode: 'work', story: '3' } });
  expect(world.agent.calls).toEqual([]);

  await maintainer.edit(9, { body: 'On its own.' });
  await maintainer.edit(2, { state: 'closed' });
  expect(await world.route()).toEqual([4, 1]);
  expect(world.labels(9)).toEqual(['ralph', 'ralph:queued']);
  expect(world.status(3)).toContain('when its turn comes');
  expect(dashboardsOf(world)).toHaveLength(1);
});
