import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { checkUpToDate } from '../../src/setup/doctor/up-to-date.ts';
import { readProject } from '../../src/setup/project.ts';
import { scaffold } from '../../src/setup/scaffold.ts';
import { ROOT, writeFiles } from '../rig/project.ts';
import { scratchFolder } from '../rig/scratch.ts';
import { ACTION, WORKFLOW, workflow } from './projects.ts';

const CI = '.github/workflows/ci.yml';
const SCHEDULE = '.github/workflows/ralph-schedule.yml';
const OWN_STEP = '      # Mine.\n      - run: ./tools/prepare.sh\n';

const ci = (node, name = 'CI', env = { PGHOST: 'localhost' }) =>
  workflow(name, 'pull_request', {
    services: { db: { image: 'postgres:17' } },
    env,
    steps: [
      { uses: 'actions/setup-node@v4', with: { 'node-version': node } },
      { run: 'npm i -g tool' },
      { run: 'npm test' },
    ],
  });

/** A repository in which `init` can be run again and again. */
function repository(files) {
  const root = scratchFolder();
  writeFiles(root, { 'package.json': '{}', ...files });
  const project = () => readProject(root, { PATH: process.env.PATH });
  const read = (path = WORKFLOW) => readFileSync(`${root}/${path}`, 'utf8');
  return {
    read,
    work: () => parse(read()).jobs.work,
    write: (more) => writeFiles(root, more),
    edit: (change) => writeFiles(root, { [WORKFLOW]: change(read()) }),
    doctor: async () => checkUpToDate(await project(), { builtIn: `${ROOT}/presets` }),
    async init({ force = false, app = false } = {}) {
      const choices = { action: ACTION, app, skill: false, templates: `${ROOT}/templates`, builtInPresets: [] };
      const { files } = await scaffold(await project(), choices);
      const workflows = files.filter(({ path }) => path.startsWith('.github/workflows/'));
      for (const { path, text, update } of workflows)
        writeFiles(root, { [path]: update && !force ? update.text : text });
      return workflows[0].update && workflows.flatMap(({ update }) => update?.changes ?? []);
    },
  };
}

const stepsOf = ({ steps }) => steps.slice(1, -1).map((step) => step.run ?? step.with['node-version']);
const addOwnStep = (text) => text.replace(/^ *# Your set-up steps.*\n/m, `$&${OWN_STEP}`);

test("when CI moves on, doctor says so, and init refreshes its own parts and keeps the user's", async () => {
  const repo = repository({ [CI]: ci(20) });
  await repo.init();
  repo.edit((text) =>
    addOwnStep(text)
      .replace('timeout-minutes: 360', 'timeout-minutes: 90')
      .replace('      PGHOST', '      MINE: kept\n$&'),
  );
  const edited = repo.read();
  expect([await repo.doctor(), await repo.init(), repo.read()]).toEqual([[], [], edited]);

  repo.write({ [CI]: ci(22, 'Tests', { PGPORT: 5432 }) });
  expect(await repo.doctor()).toMatchObject([
    { status: 'warning', message: expect.stringMatching(/out of date.*"Tests".*setup-node/) },
  ]);
  await repo.init();
  expect(stepsOf(repo.work())).toEqual(['22', 'npm install --global tool', './tools/prepare.sh']);
  expect(repo.work()['timeout-minutes']).toBe(90);
  expect(repo.work().env).toEqual({ MINE: 'kept', PGPORT: '5432' });
  expect(parse(repo.read()).on.workflow_run.workflows).toEqual(['CodeQL', 'Tests']);
  expect(repo.read()).toContain(OWN_STEP);
  expect(await repo.doctor()).toEqual([]);
});

test('what the user edited stays as edited, and what the user deleted stays deleted', async () => {
  const repo = repository({ [CI]: ci(20) });
  await repo.init();
  repo.edit((text) =>
    text
      .replace(/node-version: .*/, 'node-version: 18')
      .replace(/.*global tool\n/, '')
      .replace('postgres:17', 'postgres:16'),
  );
  repo.write({ [CI]: ci(22, 'Tests') });
  for (const force of [false, true]) {
    await repo.init({ force });
    expect([stepsOf(repo.work()), repo.work().services.db.image]).toEqual([[18], 'postgres:16']);
  }
});

test('a workflow from release 1.0 is brought up to date, with its steps and its schedule', async () => {
  const released = readFileSync(`${ROOT}/test/setup/fixtures/workflow-1.0.yml`, 'utf8');
  const own = addOwnStep(released)
    .replace('17 */3', '5 */6')
    .replace(/ *statuses: read\n/, '')
    .replaceAll('\n', '\r\n');
  const repo = repository({ [CI]: ci(22), [WORKFLOW]: `\uFEFF${own}` });
  expect(await repo.init()).toEqual(
    expect.arrayContaining(['the condition of the job "route"', 'the permission `statuses`', 'the service db']),
  );
  const [updated, latest] = [repo.read(), readFileSync(`${ROOT}/templates/workflow.yml`, 'utf8')].map((text) =>
    parse(text),
  );
  expect(updated.jobs.route).toMatchObject({ if: latest.jobs.route.if, permissions: latest.jobs.route.permissions });
  expect([updated.on.schedule, updated.on.workflow_call]).toEqual([undefined, null]);
  expect([parse(repo.read(SCHEDULE)).on.schedule, stepsOf(updated.jobs.work)]).toEqual([
    [{ cron: '5 */6 * * *' }],
    ['./tools/prepare.sh', '22', 'npm install --global tool'],
  ]);
  expect(await repo.init()).toEqual([]);
});

test('a workflow of one job gets no further triggers, since nothing in it keeps events away', async () => {
  const repo = repository({
    [CI]: ci(22),
    [WORKFLOW]: workflow('Ralph', 'workflow_dispatch', { steps: [{ uses: ACTION }] }),
  });
  await repo.init();
  const { on, jobs } = parse(repo.read());
  expect([on, jobs.test.steps.length, jobs.test.env]).toEqual(['workflow_dispatch', 3, { PGHOST: 'localhost' }]);
});

test("moving to the app's workflow keeps the user's steps, and Ralph still knows its own there", async () => {
  const repo = repository({ [CI]: ci(20) });
  await repo.init();
  repo.edit(addOwnStep);
  await repo.init({ app: true });
  repo.write({ [CI]: ci(22) });
  await repo.init({ app: true });
  expect(Object.keys(parse(repo.read()).jobs)).toEqual(['work']);
  expect(stepsOf(repo.work())).toEqual(['22', 'npm install --global tool', './tools/prepare.sh']);
  expect(repo.read().match(/Its own are/g)).toHaveLength(1);
});

test("the schedule keeps the user's times, and gets each permission that a called job asks for", async () => {
  const repo = repository({ [CI]: ci(22) });
  await repo.init();
  repo.write({ [SCHEDULE]: repo.read(SCHEDULE).replace('17 */3', '0 6') });
  repo.edit((text) => text.replace(/^( +)actions: write # starting.*\n/m, '$&$1packages: read\n'));
  expect(await repo.doctor()).toMatchObject([{ message: expect.stringContaining(`${SCHEDULE} is out of date`) }]);
  expect(await repo.init()).toEqual(["the schedule's permission `packages`"]);
  expect(parse(repo.read(SCHEDULE))).toMatchObject({
    on: { schedule: [{ cron: '0 6 * * *' }] },
    jobs: { sweep: { permissions: { packages: 'read', contents: 'write' } } },
  });
});

test('a schedule stays where it is when another workflow has the name of its new file', async () => {
  const released = readFileSync(`${ROOT}/test/setup/fixtures/workflow-1.0.yml`, 'utf8');
  const other = workflow('Other', 'push');
  const repo = repository({ [WORKFLOW]: released, [SCHEDULE]: other });
  await repo.init();
  expect([parse(repo.read()).on.schedule, repo.read(SCHEDULE)]).toEqual([[{ cron: '17 */3 * * *' }], other]);
});
