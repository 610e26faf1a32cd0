import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { localProject } from '../rig/cli.ts';
import { makeProject, ROOT, SCHEDULE, writeFiles } from '../rig/project.ts';
import { scratchFolder } from '../rig/scratch.ts';
import { startSimulator } from '../sim/server.ts';
import { ACTION, WORKFLOW, workflow } from './projects.ts';

/** A person's clone of a repository on the simulator that has Ralph set up. */
async function cloned(config) {
  const files = {
    [WORKFLOW]: readFileSync(`${ROOT}/templates/workflow.yml`, 'utf8').replaceAll('OWNER/ralph@v1', ACTION),
    ...SCHEDULE,
    '.github/workflows/ci.yml': workflow('CI', 'pull_request'),
  };
  const project = localProject({ files, config });
  const { hub, repo, address, close } = await startSimulator({ from: project.root });
  onTestFinished(() => {
    close();
    expect(hub.violations).toEqual([]);
  });
  project.git('remote', 'add', 'origin', `${repo.url}.git`);
  repo.roles.set('owner', 'admin');
  Object.assign(project.environment, { GITHUB_SERVER_URL: address.serverUrl, GH_TOKEN: hub.userToken('owner') });
  return { ...project, hub, repo };
}

const having = ({ events }, wanted) =>
  events
    .filter(({ status }) => status === wanted)
    .map(({ check, message, fix, why }) => `${check}: ${message} ${fix ?? why}`);
const contents = (root) =>
  execFileSync('sh', ['-c', 'find . -type f -exec cksum {} + | sort'], { cwd: root, encoding: 'utf8' });

test('a sound set-up passes every check; the gates run on the base, and nothing is spent or changed', async () => {
  const gates = [{ name: 'test', command: 'test ! -e unfinished.txt && touch litter.txt' }];
  const project = await cloned({ cli: { backend: 'claude' }, gates });
  project.repo.settings.organizationSecrets = ['ANTHROPIC_API_KEY'];
  project.hub.addRepository('acme/ralph', makeProject(scratchFolder(), { 'action.yml': 'name: Ralph\n' }, 'v1'));
  project.git('switch', '--quiet', '--create', 'feature');
  writeFiles(project.root, { 'unfinished.txt': '' });
  project.git('add', '.');
  project.git('commit', '--quiet', '--message=Begin');
  const writes = [];
  project.hub.faults.push(({ method, path, text }) => {
    if (method !== 'GET' && !text.includes('"query":"query')) writes.push(path);
  });
  const before = contents(project.root);

  const run = await project.ralph('doctor', '--json');
  expect([having(run, 'problem'), having(run, 'unchecked'), run.code]).toEqual([[], [], 0]);
  expect(new Set(run.events.slice(0, -1).map(({ check }) => check))).toEqual(
    new Set(['config', 'workflow', 'agent', 'gates', 'sandbox', 'token', 'pull-requests', 'ci', 'rules']),
  );
  expect(run.last).toEqual({ type: 'doctor.ended', ok: run.events.length - 1, problem: 0, unchecked: 0 });
  expect([writes, contents(project.root), readdirSync(project.temporary)]).toEqual([[], before, []]);
});

test('each problem comes with its fix, and what a token may not see is unchecked', async () => {
  const project = await cloned({ cli: { backend: 'codex' }, gates: ['echo "2 tests failed"; exit 3', 'true'] });
  Object.assign(project.repo.settings, {
    actionsMayCreatePullRequests: false,
    actions: { enabled: true, allowed_actions: 'selected' },
    workflowStates: { 'ralph.yml': 'disabled_manually' },
    variables: { RALPH_APP_ID: '7' },
    rulesets: [
      {
        id: 1,
        branches: ['**'],
        rules: [{ type: 'creation' }],
        bypass_actors: [{ actor_id: 7, actor_type: 'Integration' }],
      },
      { id: 2, branches: ['ralph/**'], rules: [{ type: 'required_linear_history' }] },
    ],
    protectionRules: ['*', '**/*'].map((pattern) => ({
      pattern,
      lockBranch: false,
      restrictsPushes: false,
      requiresApprovingReviews: false,
      requiresStatusChecks: pattern !== '*',
      requiresCommitSignatures: false,
      requiresLinearHistory: false,
    })),
  });
  writeFiles(project.root, { '.github/ralph/presets/mine.yml': 'hats: 3\n' });
  const run = await project.ralph('doctor', '--json');
  expect(run.code).toBe(1);
  expect(having(run, 'problem')).toEqual(
    [
      /^config: The preset "mine" cannot be used.*mine.yml:1/,
      /^config: .*differ from the ones checked here: .github\/ralph\/presets\/mine.yml\./,
      /^token: RALPH_PRIVATE_KEY/,
      /^workflow: .*disabled_manually/,
      /^workflow: .*does not allow acme\/ralph@v1/,
      /^rules: Ruleset 2 .*merge commits/,
      /^agent: There is no key for codex.*gh secret set OPENAI_API_KEY/,
      /^gates: .*fails on main .*2 tests failed\n\[exit code 3\]/s,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
  expect(having(run, 'unchecked')).toContainEqual(expect.stringContaining(`Whether the action ${ACTION} exists`));
  expect(having(run, 'unchecked').join('\n')).toMatch(/rule "\*\*\/\*" .*requires checks/s);
  expect(having(run, 'ok')).toContainEqual(expect.stringContaining('"true" passes'));

  project.environment.GH_TOKEN = project.hub.userToken('triager');
  project.hub.addRepository('acme/ralph', makeProject(scratchFolder(), { 'action.yml': 'name: Ralph\n' }, 'v2'));
  const limited = await project.ralph('doctor', '--json', '--skip-gates');
  expect(having(limited, 'problem')).toContainEqual(expect.stringContaining('triager has no write permission'));
  expect(having(limited, 'problem')).toContainEqual(expect.stringContaining('no action.yml, or no such ref'));
  expect(having(limited, 'unchecked').join('\n')).toMatch(
    /may create pull requests.*administrator.*list secrets.*--skip-gates/s,
  );
});

test("every gate runs, with the work job's plain variables, and a failure may be down to its services", async () => {
  const gates = ['false', 'test "$PGHOST:$PGPASSWORD" = localhost:', 'exit 2'];
  const project = await cloned({ gates, sandbox: { env: ['PGHOST', 'PGPASSWORD'] } });
  const written = parse(project.read(WORKFLOW));
  written.jobs.work.env = { PGHOST: 'localhost', PGPASSWORD: `\${{ secrets.PGPASSWORD }}` };
  written.jobs.work.services = { postgres: { image: 'postgres' } };
  writeFiles(project.root, { [WORKFLOW]: stringify(written) });
  const found = (await project.ralph('doctor', '--json')).events.filter(({ check }) => check === 'gates');
  expect(found.map(({ status }) => status)).toEqual(['problem', 'ok', 'problem']);
  expect(found[0].fix).toContain('a service that only the runner has: postgres');
});

test('with no token it checks the rest, and a token that is refused is a problem', async () => {
  const project = await cloned({});
  delete project.environment.GH_TOKEN;
  const { code, stdout, lastLine } = await project.ralph('doctor');
  expect([code, project.hub.requests]).toEqual([0, []]);
  expect(stdout).toMatch(/^unchecked +pull-requests +Whether Actions may create.*\n +Why not: /m);
  expect(stdout).toContain('gh auth login');
  expect(lastLine).toMatch(/^No problem found; \d+ ok; \d+ could not be checked\.$/);

  project.environment.GH_TOKEN = 'ghp_expired0123456789';
  const refused = await project.ralph('doctor', '--json');
  expect(having(refused, 'problem')).toEqual([expect.stringMatching(/^token: .*Bad credentials/)]);
});

test('--local checks this machine, and a config that cannot be used is named with its line', async () => {
  const project = localProject({
    config: { cli: { backend: 'amp', command: join(ROOT, 'no-such-agent') }, gates: undefined },
  });
  const run = await project.ralph('doctor', '--local', '--json');
  expect(having(run, 'problem')).toEqual([
    expect.stringMatching(/^agent: .*no-such-agent is not installed here/),
    expect.stringMatching(/^gates: None were detected/),
  ]);

  writeFiles(project.root, { '.github/ralph.yml': '# Mine\ngate: []\n' });
  const broken = await project.ralph('doctor', '--local', '--json');
  expect([broken.code, having(broken, 'problem')]).toEqual([
    64,
    [expect.stringContaining('.github/ralph.yml:2: gate')],
  ]);
});
