import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { loadPolicy } from '../../src/config/policy.ts';
import { readBuiltInPresets } from '../../src/config/presets/files.ts';
import { literalPattern, matchesFilter } from '../../src/config/workflows/triggers.ts';
import { readProject } from '../../src/setup/project.ts';
import { scaffold } from '../../src/setup/scaffold.ts';
import { GIT_ENV, makeProject, ROOT } from '../rig/project.ts';
import { scratchFolder } from '../rig/scratch.ts';
import { ACTION, PROJECTS, WORKFLOW, workflow } from './projects.ts';

async function plan(files, choices = {}) {
  const project = await readProject(makeProject(scratchFolder(), { 'README.md': '', ...files }), GIT_ENV);
  const builtInPresets = await readBuiltInPresets(`${ROOT}/presets`);
  const made = await scaffold(project, { action: ACTION, templates: `${ROOT}/templates`, builtInPresets, ...choices });
  const [written, config] = made.files;
  return { ...made, workflow: parse(written.text), text: written.text, config };
}

const policyOf = (text) => loadPolicy({ path: 'ralph.yml', bytes: Buffer.from(text) }, []);

test.each([
  ['npm', ['actions/setup-node .nvmrc'], ['npm test']],
  [
    'pnpm',
    ['actions/setup-node lts/*', 'npm install --global pnpm@10.4.1', 'npx --yes playwright install-deps'],
    ['pnpm test', 'pnpm run e2e'],
  ],
  ['yarn', ['actions/setup-node lts/*', 'npm install --global --force corepack && corepack enable'], ['yarn test']],
  ['python', ['actions/setup-python pyproject.toml'], ['. .venv/bin/activate && python3 -m pytest']],
  ['pip', ['actions/setup-python 3.x'], ['.venv/bin/python -m pytest']],
  ['uv', ['actions/setup-python .python-version', 'astral-sh/setup-uv false'], ['uv run python -m pytest']],
  ['go', ['actions/setup-go go.mod'], ['go build -o /dev/null ./...', 'go vet ./...', 'go test ./...']],
  [
    'rust',
    ['rustup toolchain install stable && rustup default stable', 'rustup component add clippy'],
    ['cargo check --all-targets', 'cargo clippy --all-targets', 'cargo test'],
  ],
  ['pinnedRust', ['rustup toolchain install'], ['cargo check --all-targets', 'cargo test']],
])('%s: its set-up steps are in both workflows, and its gates in the config', async (kind, steps, gates) => {
  for (const app of [false, true]) {
    const made = await plan(PROJECTS[kind], { app });
    const [checkout, ...rest] = made.workflow.jobs.work.steps;
    expect(rest.pop().uses).toBe(ACTION);
    expect(rest.map((step) => step.run ?? `${step.uses.split('@')[0]} ${Object.values(step.with)[0]}`)).toEqual(steps);
    expect([checkout.with.submodules, checkout.with.lfs]).toEqual(
      kind === 'go' ? ['recursive', true] : [undefined, undefined],
    );
    const { config, warnings } = policyOf(made.config.text);
    expect([config.gates.map(({ command }) => command), warnings]).toEqual([gates, []]);
  }
});

test('with nothing detected, the config leaves detection on, and every line that it shows switched off is valid', async () => {
  const { config, notes, workflow: written } = await plan({ 'package.json': '{"scripts": {"test": "a",}}' });
  expect(policyOf(config.text).config.gates).toBeUndefined();
  expect(notes).toEqual([expect.stringContaining('not valid JSON'), expect.stringContaining('trust_local_gates')]);
  expect(written.on.workflow_run.workflows).toEqual(['CI', 'CodeQL']);
  const switchedOn = policyOf(config.text.replace(/^# (?=[a-z_]+:| )/gm, ''));
  expect(switchedOn).toMatchObject({
    warnings: [],
    config: { setup: 'make install', pull_request: { merge: 'squash' } },
  });
});

test('a lockfile that git ignores is not on the runner, and so does not count', async () => {
  const { gates } = await plan({ ...PROJECTS.npm, 'pnpm-lock.yaml': '', '.gitignore': 'pnpm-lock.yaml\n' });
  expect(gates).toEqual(['npm test']);
});

test('CI is every workflow that runs on a story, under the name that GitHub matches', async () => {
  const files = {
    'a.yml': `\uFEFF${workflow('C/C++ [fast] "$&" #1, ünï', ['pull_request']).replaceAll('\n', '\r\n')}`,
    'b.yaml': workflow(undefined, 'push'),
    'c.yml': workflow(2024, { pull_request: null, schedule: [{ cron: '0 0 * * *' }] }),
    'd.yml': workflow(2024, { push: { 'branches-ignore': ['main'] } }),
    'deploy.yml': workflow('Deploy', { push: { branches: ['main', '*'] } }),
    'tags.yml': workflow('Tags', { push: { tags: ['v*'] } }),
    'closed.yml': workflow('Tidy', { pull_request: { types: ['closed'] } }),
    'called.yml': workflow('Called', 'workflow_call'),
    'namesake.yml': workflow('ralph', 'pull_request'),
    'broken.yml': 'on: [push\n',
    'empty.yml': '',
    'notes.md': 'on: push',
  };
  const made = await plan(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [`.github/workflows/${name}`, text])),
  );
  expect(made.workflow.on.workflow_run.workflows).toEqual([
    'C/C\\+\\+ \\[fast\\] "$&" #1, ünï',
    '.github/workflows/b.yaml',
    '2024',
    'CodeQL',
  ]);
  expect(made.notes.map((note) => /\w+\.yml/.exec(note)[0])).toEqual(['broken.yml', 'empty.yml', 'namesake.yml']);
});

test('patterns are read as GitHub reads them', () => {
  const cases = [
    [['release/*'], 'release/a/b', false],
    [['release/**'], 'release/a/b', true],
    [['**', '!ralph/**'], 'ralph/1-a', false],
    [['v[0-9]+.x'], 'v12.x', true],
    [['v[0-9]+.x'], 'v12ax', false],
    [['mains?'], 'main', true],
    [['C++'], 'C++', false],
    [[literalPattern('!C++ [a]* \\ (b)? 🚀')], '!C++ [a]* \\ (b)? 🚀', true],
  ];
  for (const [patterns, value, expected] of cases) expect(matchesFilter(patterns, value), `${patterns}`).toBe(expected);
});

test('what is there already decides the paths and the keys, and a pinned action needs no waiver', async () => {
  const action = `acme/loops@${'a'.repeat(40)}`;
  const own = workflow('Agent', 'pull_request', { steps: [{ uses: action, with: { mode: 'work' } }] });
  const files = { 'ralph.yml': 'cli: {backend: amp, fallback: codex}\n', '.github/workflows/agent.yml': own };
  const made = await plan(files, { action });
  expect(made.files.slice(0, 2).map(({ path }) => path)).toEqual(['.github/workflows/agent.yml', 'ralph.yml']);
  expect(made.ci).toEqual([]);
  expect(made.workflow.jobs.work.steps.at(-1).env.AMP_API_KEY).toMatch(/^\$\{\{ secrets.AMP_API_KEY \}\}$/);
  expect(made.text).not.toContain('unpinned-uses');

  const forApp = await plan({ ...files, 'ralph.yml': 'gate: []' }, { app: true });
  expect(forApp.files[0].path).toBe(WORKFLOW);
  expect(forApp.notes.join()).toMatch(/agent.yml runs Ralph too.*ralph.yml:1: gate/s);
});
