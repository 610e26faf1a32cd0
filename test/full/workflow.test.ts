import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { makeProject, ROOT, SANDBOXED, SCHEDULE } from '../rig/project.ts';
import { scratchFolder } from '../rig/scratch.ts';
import { APP_WORKFLOW } from '../rig/server.ts';
import { createWorld } from '../rig/world.ts';
import { tick } from '../sim/events.ts';
import { settleUnderAct } from './act.ts';

/** A repository with the users' workflows where they go, since one calls another, and with Ralph's own. */
function allWorkflows() {
  const folder = scratchFolder();
  for (const path of ['action.yml', '.github/workflows'])
    cpSync(`${ROOT}/${path}`, `${folder}/${path}`, { recursive: true });
  return makeProject(folder, { ...SANDBOXED, ...SCHEDULE, '.github/workflows/ralph-app.yml': APP_WORKFLOW });
}

test.each([
  ['actionlint', []],
  ['zizmor', ['--offline', '--no-progress', '.']],
])('%s finds nothing', (tool, args) => {
  const { status, stdout, stderr } = spawnSync(tool, args, { cwd: allWorkflows(), encoding: 'utf8' });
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
