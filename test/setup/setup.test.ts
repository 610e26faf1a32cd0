import { expect, test } from 'vitest';
import { WORKER_PERMISSIONS } from '../../src/github/client/app-access.ts';
import { createAppInBrowser, submitForm } from '../rig/browser.ts';
import { writeFiles } from '../rig/project.ts';
import { merge } from '../sim/merging.ts';
import { BRANCH, browserAddress, CONFIG, cloneWithoutRalph, MODEL_KEY } from './clone.ts';
import { ACTION, WORKFLOW } from './projects.ts';

test('one command stores the key, creates an App and opens a pull request, and leaves the clone as it was', async () => {
  const project = await cloneWithoutRalph();
  const { hub, repo } = project;
  project.environment.ANTHROPIC_API_KEY = MODEL_KEY;
  writeFiles(project.root, { 'mine.txt': 'committed\n' });
  project.git('add', '.');
  project.git('commit', '--quiet', '--message=Unrelated');
  writeFiles(project.root, { 'staged.txt': '', Makefile: 'test:\n\tfalse\n' });
  project.git('add', 'staged.txt');
  const before = project.snapshot();

  const unasked = await project.ralph('setup', '--action', ACTION);
  expect(unasked).toMatchObject({ code: 64, stderr: expect.stringContaining('Pass --yes') });
  expect(unasked.stdout).toMatch(/ralph\.yml.*make test.*ANTHROPIC_API_KEY.*GitHub App.*label.*pull request/s);
  expect(project.writes).toEqual([]);

  const { seen, done } = project.start('setup', '--yes', '--action', ACTION);
  const installPage = await createAppInBrowser(await browserAddress(() => seen.stdout));
  expect(Object.keys(repo.settings.variables)).toEqual(['RALPH_PENDING_APP']);
  await submitForm(installPage);
  const { code, stdout, stderr } = await done;
  expect([code, stderr], stdout).toEqual([0, '']);

  const [app] = hub.apps;
  expect(app).toMatchObject({ public: false, owner: repo.owner, webhooks: { urls: [], events: [] } });
  expect(app.permissions).toEqual(WORKER_PERMISSIONS);
  expect(repo.secretValues).toEqual({ ANTHROPIC_API_KEY: MODEL_KEY, RALPH_PRIVATE_KEY: app.privateKey });
  expect(repo.settings).toMatchObject({ actionsMayCreatePullRequests: false });
  expect(repo.settings.variables).toEqual({ RALPH_APP_ID: String(app.id) });
  expect(repo.labels.map(({ name }) => name)).toEqual(['ralph']);
  expect(repo.pulls).toMatchObject([{ pull: { head: BRANCH, base: 'main', draft: false } }]);
  expect(repo.git.text(['log', '--format=', '--name-only', `main..${BRANCH}`]).split('\n')).toEqual([
    '.github/ISSUE_TEMPLATE/ralph-story.yml',
    CONFIG,
    '.github/workflows/ralph-schedule.yml',
    WORKFLOW,
  ]);
  expect(stdout).toMatch(/passes on main.*No problem found.*Merge http\S+\/pull\/1/s);
  for (const secret of [MODEL_KEY, app.privateKey.split('\n')[1], '***']) expect(stdout).not.toContain(secret);
  expect(project.snapshot()).toBe(before);

  merge(repo, repo.pulls[0], hub.access.identify(`token ${project.environment.GH_TOKEN}`), 'squash');
  project.writes.length = 0;
  const again = await project.ralph('setup', '--yes');
  expect([again.code, again.stdout, project.writes]).toEqual([0, expect.stringContaining('nothing to do'), []]);
});

test('every failing gate is reported and kept, and what the token may not do is left with its link', async () => {
  const gates = ['echo first went wrong; false', `test -f ${WORKFLOW}`, 'no-such-compiler', 'echo >> README.md'];
  const project = await cloneWithoutRalph({ [CONFIG]: JSON.stringify({ gates }) });
  const { repo } = project;
  repo.roles.set('maintainer', 'write');

  const { code, stdout } = await project.ralph('setup', '--yes', '--no-app', '--action', ACTION);
  expect(code).toBe(1);
  expect(stdout).toMatch(/fails on main.*first went wrong.*passes on main.*exit code 127.*only the runner has/s);
  const next = stdout.slice(stdout.indexOf('\nNext:'));
  expect(next).toContain(`"${gates[0]}", "${gates[2]}".`);
  expect(stdout).toMatch(/^warning +gates .*changed tracked files.*README\.md/m);
  expect(next).toMatch(new RegExp(`ANTHROPIC_API_KEY.* at ${repo.url}/settings/secrets/actions`));
  expect(next).toMatch(new RegExp(`Turn on .* at ${repo.url}/settings/actions\n.*\n.*Your token may not`));
  expect([repo.labels.length, repo.settings.actionsMayCreatePullRequests]).toEqual([1, false]);
  expect(repo.pulls).toMatchObject([{ body: expect.stringContaining('no-such-compiler') }]);
  expect(JSON.parse(project.proposed(CONFIG)).gates).toEqual(gates);
});
