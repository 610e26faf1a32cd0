import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { createAppInBrowser, submitForm } from '../rig/browser.ts';
import { startCli } from '../rig/cli.ts';
import { git, makeProject, writeFiles } from '../rig/project.ts';
import { DOWN, ENTER, startOnTerminal } from '../rig/terminal.ts';
import { BRANCH, browserAddress, CONFIG, cloneWithoutRalph, MODEL_KEY, ralphOfUnknownOrigin } from '../setup/clone.ts';
import { ACTION, WORKFLOW } from '../setup/projects.ts';
import { merge } from '../sim/merging.ts';

const YES = ['setup', '--yes', '--action', ACTION];
const GO = ['Go ahead?', ENTER];

async function withKey(files) {
  const project = await cloneWithoutRalph(files);
  project.environment.ANTHROPIC_API_KEY = MODEL_KEY;
  return project;
}

test('on a terminal it asks for the action, about each failure and for the key, which it never shows', async () => {
  const config = `setup: exit 1\ngates:\n  # From lint.yml\n  - name: lint\n    command: exit 2\n  # From ci.yml\n  - name: test\n    command: false\n  - exit 4 # kept\n`;
  const project = await cloneWithoutRalph({ [CONFIG]: config });
  const { repo } = project;
  const cli = ralphOfUnknownOrigin();

  const refused = startOnTerminal(project, ['setup', '--no-app'], cli);
  await refused.answer(
    ['Where is the Ralph action', `acme${ENTER}`],
    ['Try again', `/ralph@v1${ENTER}`],
    ['Go ahead?', 'n'],
  );
  expect([await refused.closed, project.writes]).toEqual([1, []]);

  const terminal = startOnTerminal(project, ['setup', '--no-app', '--action', ACTION]);
  await terminal.answer(
    GO,
    ['The set-up command fails', DOWN + DOWN + ENTER],
    ['The gate "lint" fails', DOWN + DOWN + ENTER],
    ['The gate "test" fails', DOWN + ENTER],
    ['The command to run instead', ` || true${ENTER}`],
    ['The gate "exit 4" fails', ENTER],
    ['Which kind of key', DOWN + ENTER],
    ['Paste the key for CLAUDE_CODE_OAUTH_TOKEN', MODEL_KEY + ENTER],
  );
  expect(await terminal.closed, terminal.screen()).toBe(1);
  expect(terminal.screen()).toContain('"test" passes');
  expect(terminal.screen()).not.toContain(MODEL_KEY.slice(0, 8));
  expect(repo.secretValues).toEqual({ CLAUDE_CODE_OAUTH_TOKEN: MODEL_KEY });
  expect(repo.settings).toMatchObject({ actionsMayCreatePullRequests: true, defaultPermissions: 'read' });
  expect(project.proposed(CONFIG)).toBe(
    'setup: ""\ngates:\n  # From ci.yml\n  - name: test\n    command: false || true\n  - exit 4 # kept\n',
  );

  // The second run starts from the pull request's config, and adds to its branch.
  const first = repo.head(BRANCH);
  const second = startOnTerminal(project, ['setup', '--no-app']);
  await second.answer(GO, ['The gate "exit 4" fails', DOWN + DOWN + ENTER]);
  expect(await second.closed, second.screen()).toBe(0);
  expect(parse(project.proposed(CONFIG)).gates).toEqual([{ name: 'test', command: 'false || true' }]);
  expect(repo.git.resolve(`${BRANCH}^`)).toBe(first);
  expect(repo.pulls).toMatchObject([{ body: expect.not.stringContaining('exit 4') }]);
});

test('Ctrl-C at the key changes nothing, and leaves no file behind', async () => {
  const project = await cloneWithoutRalph();
  const before = project.snapshot();
  const terminal = startOnTerminal(project, ['setup', '--action', ACTION]);
  await terminal.answer(GO, ['Which kind of key', ENTER], ['Paste the key', 'half\x03']);
  expect([await terminal.closed, project.writes, project.snapshot()]).toEqual([130, [], before]);
});

test('a dry run changes nothing, and a copy of unknown origin opens no pull request', async () => {
  const project = await withKey();
  const before = project.snapshot();
  const cli = ralphOfUnknownOrigin();
  const dry = startOnTerminal(project, ['setup', '--dry-run', '--yes'], cli);
  expect([await dry.closed, dry.screen()]).toEqual([0, expect.stringMatching(/Pass --action.*dry run/s)]);
  const real = startOnTerminal(project, ['setup', '--yes'], cli);
  expect([await real.closed, real.screen()]).toEqual([64, expect.stringContaining('Pass --action')]);
  expect([project.writes, project.snapshot()]).toEqual([[], before]);
});

test("an App that was stored but not installed is finished later, on a person's repository too", async () => {
  const project = await withKey();
  const { hub, repo } = project;
  Object.assign(repo.owner, { type: 'User' });
  repo.roles.set('example', 'admin');
  const other = await project.ralph(...YES);
  expect([other.code, other.stdout]).toEqual([1, expect.stringContaining('only example can create a private App')]);

  hub.browserUser = 'example';
  project.environment.GH_TOKEN = hub.userToken('example');
  const first = project.start(...YES);
  const installPage = await createAppInBrowser(await browserAddress(() => first.seen.stdout), { name: 'My own name' });
  first.child.kill('SIGINT');
  expect(await first.done).toMatchObject({ code: 130, stderr: expect.stringContaining('Run `ralph setup` again') });

  const second = await project.ralph(...YES);
  expect([second.code, second.stdout]).toEqual([1, expect.stringContaining(installPage.url)]);
  expect(repo.settings.variables.RALPH_APP_ID).toBeUndefined();

  await submitForm(installPage);
  const third = startOnTerminal(project, ['setup']);
  await third.answer(GO, ['Is it installed', 'y']);
  expect(await third.closed, third.screen()).toBe(0);
  expect(hub.apps).toMatchObject([{ slug: 'my-own-name', owner: repo.owner }]);
  expect(repo.settings.variables).toEqual({ RALPH_APP_ID: String(hub.apps[0].id) });
  expect([repo.pulls.length, repo.labels.length]).toEqual([1, 1]);
});

test('an App whose key was lost is not created twice, and takes only its own key', async () => {
  const project = await withKey();
  const { hub, repo } = project;
  const first = project.start(...YES);
  await createAppInBrowser(await browserAddress(() => first.seen.stdout), {}, { redirect: 'manual' });
  first.child.kill('SIGKILL');
  await first.done;
  const [app] = hub.apps;

  const second = await project.ralph(...YES);
  expect(second.stdout).toContain(
    `Generate a private key at ${hub.url}/organizations/example/settings/apps/${app.slug}`,
  );

  const giveKey = async (pem) => {
    writeFileSync(join(project.home, 'key.pem'), pem);
    const terminal = startOnTerminal(project, ['setup']);
    await terminal.answer(GO, ['The path of the .pem file', `~/key.pem${ENTER}`]);
    return terminal.closed;
  };
  await submitForm(await fetch(`${hub.url}/apps/${app.slug}/installations/new`));
  expect([await giveKey(hub.addApp('other', []).privateKey), repo.secretValues.RALPH_PRIVATE_KEY]).toEqual([
    1,
    undefined,
  ]);
  expect([await giveKey(app.privateKey), repo.secretValues.RALPH_PRIVATE_KEY]).toEqual([0, app.privateKey]);
  expect(repo.settings.variables).toEqual({ RALPH_APP_ID: String(app.id) });
});

test("a signal while the App's key is being stored does not lose it, and --yes sees an install on every repository", async () => {
  const project = await withKey();
  const { hub, repo } = project;
  const first = project.start(...YES);
  hub.faults.push(({ path }) => void (path.endsWith('/conversions') && first.child.kill('SIGTERM')));
  await createAppInBrowser(await browserAddress(() => first.seen.stdout)).catch(() => undefined);
  expect((await first.done).code).toBe(130);
  const [app] = hub.apps;
  expect(repo.secretValues.RALPH_PRIVATE_KEY).toBe(app.privateKey);

  await submitForm(await fetch(`${hub.url}/apps/${app.slug}/installations/new`), { repositories: 'all' });
  expect((await project.ralph(...YES)).code).toBe(0);
  expect([hub.apps.length, repo.settings.variables]).toEqual([1, { RALPH_APP_ID: String(app.id) }]);
});

test('secrets that exist are kept', async () => {
  const project = await withKey();
  project.repo.settings.secrets.push('OPENAI_API_KEY', 'RALPH_PRIVATE_KEY');
  const { code, stdout } = await project.ralph(...YES);
  expect([code, project.repo.secretValues, project.hub.apps]).toEqual([1, {}, []]);
  expect(stdout).toMatch(/stored already, as OPENAI_API_KEY.*RALPH_PRIVATE_KEY exists, and was kept/s);
});

test('a token without the workflow scope is told the fix, and each later run does only what is missing', async () => {
  const project = await withKey();
  const { hub, repo, environment } = project;
  const run = () => project.ralph(...YES, '--no-app');
  const token = environment.GH_TOKEN;
  environment.GH_TOKEN = hub.userToken('maintainer', ['repo', 'read:org']);
  const narrow = await run();
  expect(narrow.stdout).toMatch(
    /lacks the `workflow` scope.*Running the gates.*Next:.*gh auth refresh.*--scopes workflow/s,
  );
  expect([narrow.code, repo.head(BRANCH), repo.labels.length]).toEqual([1, undefined, 1]);

  environment.GH_TOKEN = token;
  hub.faults.push(({ method, path }) => method === 'POST' && path.endsWith('/pulls') && { status: 403 });
  expect((await run()).stdout).toContain(`${repo.url}/compare/main...${BRANCH}`);
  hub.faults.pop();
  project.writes.length = 0;
  expect([(await run()).code, (await run()).code]).toEqual([0, 0]);
  expect(project.writes).toEqual(['POST /repos/example/project/pulls']);

  // The merged branch is still there, and must not be built on.
  const grant = hub.access.identify(`token ${token}`);
  merge(repo, repo.pulls[0], grant, 'squash');
  const tree = repo.git.writeTree(repo.head('main'), [{ path: WORKFLOW, sha: null }]);
  repo.moveRef(
    grant,
    'refs/heads/main',
    repo.git.writeCommit(tree, [repo.head('main')], 'Remove', 'maintainer'),
    repo.head('main'),
  );
  expect((await run()).code).toBe(0);
  expect([repo.pulls.length, repo.git.resolve(`${BRANCH}^`)]).toEqual([2, repo.head('main')]);
});

test('someone who cannot write is given a link for every step', async () => {
  const project = await withKey();
  const { hub, repo } = project;
  project.environment.GH_TOKEN = hub.userToken('triager');
  const { code, stdout } = await project.ralph(...YES);
  const next = stdout.slice(stdout.indexOf('\nNext:'));
  for (const page of ['/settings/secrets/actions', '/settings/apps/new', '/labels', '/compare'])
    expect(next).toContain(page);
  expect([code, hub.apps, repo.pulls]).toEqual([1, [], []]);
});

test("the files of an earlier `ralph init` are used, with the action's name filled in", async () => {
  const project = await withKey();
  expect(await startOnTerminal(project, ['init', '--action', 'OWNER/ralph@v1']).closed).toBe(0);
  writeFiles(project.root, { [CONFIG]: 'gates: [echo mine]\n' });
  expect((await project.ralph(...YES, '--no-app')).code).toBe(0);
  expect(project.proposed(CONFIG)).toBe('gates: [echo mine]\n');
  expect(project.proposed(WORKFLOW)).toContain(`uses: ${ACTION}`);
  expect(project.proposed(WORKFLOW)).not.toContain('OWNER');
});

test('from a shallow clone that is behind, the gates see the newest base and its submodules', async () => {
  const project = await withKey();
  const { hub, repo, folder, environment } = project;
  const library = makeProject(join(folder, 'library'), { 'lib.txt': '' });
  project.git('-c', 'protocol.file.allow=always', 'submodule', '--quiet', 'add', library, 'vendor');
  project.git('commit', '--quiet', '--message=Add a submodule');
  repo.git.text(['fetch', '--quiet', project.root, 'main:main']);
  const shallow = join(folder, 'shallow');
  git(
    folder,
    '-c',
    'protocol.file.allow=always',
    'clone',
    '--depth=1',
    '--recurse-submodules',
    `file://${project.root}`,
    shallow,
  );
  const config = { path: CONFIG, content: 'gates: [test -f vendor/lib.txt -a -f .github/ralph.yml]\n' };
  const head = repo.git.resolve('main');
  const newer = repo.git.writeCommit(repo.git.writeTree(head, [config]), [head], 'Configure', 'maintainer');
  repo.moveRef(hub.access.identify(`token ${environment.GH_TOKEN}`), 'refs/heads/main', newer, head);

  const args = [...YES, '--no-app', '--repo', repo.fullName];
  const { code, stdout, stderr } = await startCli(args, { cwd: shallow, env: environment }).done;
  expect(code, stdout + stderr).toBe(0);
  expect(stdout).toContain(`passes on main (${newer.slice(0, 7)})`);
  expect(repo.git.resolve(`${BRANCH}^`)).toBe(newer);
});

test('a signal during a gate ends it, and nothing is changed or left behind', async () => {
  const project = await withKey({ [CONFIG]: 'gates: [sleep 300]\n' });
  const before = project.snapshot();
  const { child, seen, done } = project.start(...YES);
  await expect.poll(() => seen.stdout, { timeout: 60_000 }).toContain('Running sleep 300');
  child.kill('SIGINT');
  expect([(await done).code, project.writes, project.snapshot()]).toEqual([130, [], before]);
});
