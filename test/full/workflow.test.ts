import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ROOT, SANDBOXED } from '../rig/project.ts';
import { createWorld } from '../rig/world.ts';
import { tick } from '../sim/events.ts';
import { settleUnderAct } from './act.ts';

const workflows = [
  'templates/workflow.yml',
  'templates/workflow-app.yml',
  ...readdirSync(`${ROOT}/.github/workflows`).map((name) => `.github/workflows/${name}`),
];

test.each([
  ['actionlint', workflows],
  ['zizmor', ['--offline', '--no-progress', 'action.yml', ...workflows]],
])('%s finds nothing', (tool, args) => {
  const { status, stdout, stderr } = spawnSync(tool, args, { cwd: ROOT, encoding: 'utf8' });
  expect(status, stdout + stderr).toBe(0);
});

test('under act, with the default token: label, draft, approval of CI, ready', async () => {
  const world = await createWorld({ files: SANDBOXED });
  await world.story();
  await world.maintainer.label(1, 'bug');
  expect(await settleUnderAct(world)).toEqual([
    ['issues', 'route', 'work'],
    ['issues'],
    ['workflow_dispatch', 'route'],
  ]);
  expect(world.repo.pulls[0].pull.draft).toBe(true);
  expect(world.notices(1)).toEqual([expect.stringContaining('holding CI')]);

  world.approveCi();
  await world.maintainer.comment(1, '/planet, and .github/ralph.yml');
  await world.maintainer.comment(1, 'Well?\r\n /ralph status');
  expect(await settleUnderAct(world)).toEqual([['issue_comment'], ['issue_comment', 'route']]);
  expect(world.repo.pulls[0].pull.draft).toBe(false);

  await world.maintainer.commit(world.repo.pulls[0].pull.head, 'more.txt', 'more\n');
  expect(await settleUnderAct(world)).toEqual([['workflow_run', 'route']]);
});

test('under act, with an App: the schedule picks up a story whose event was lost, and no click is needed', async () => {
  const world = await createWorld({ app: true, files: SANDBOXED });
  await world.story();
  for (const run of world.repo.runs) run.status = 'completed';
  tick(world.repo);
  expect((await settleUnderAct(world))[0]).toEqual(['schedule', 'route', 'work']);
  expect(world.repo.pulls[0]).toMatchObject({ author: { login: 'ralph-app[bot]' }, pull: { draft: false } });
});
