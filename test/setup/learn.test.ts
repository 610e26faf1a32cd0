import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { Folder } from '../../src/config/detect/folder.ts';
import { readWorkflows } from '../../src/config/workflows/parse.ts';
import { learn } from '../../src/setup/learn.ts';
import { scratchFolder } from '../rig/scratch.ts';

// What `ralph init` takes from a repository's CI, on small layouts that are held in memory.

const expression = (text) => `\${{ ${text} }}`;
const step = (one) => (typeof one === 'string' ? { run: one } : one);
const job = (steps, more = {}) => ({ 'runs-on': 'ubuntu-latest', ...more, steps: steps.map(step) });
const ci = (jobs, more = {}) => stringify({ name: 'CI', on: 'pull_request', ...more, jobs });
const node = (version) => ({ uses: 'actions/setup-node@v4', with: { 'node-version': version, cache: 'npm' } });
const manifest = (scripts = { test: 'node --test' }, more = {}) => JSON.stringify({ scripts, ...more });
const NPM = { 'package.json': manifest(), 'package-lock.json': '', 'src/a.js': '' };

async function learned(files) {
  const sources = Object.entries(files)
    .filter(([path]) => path.startsWith('.github/workflows/'))
    .map(([path, text]) => ({ path, bytes: Buffer.from(text) }));
  const folder = new Folder({ paths: Object.keys(files), read: async (path) => files[path] });
  const result = await learn({ files: folder, others: readWorkflows(sources).workflows, defaultBranch: 'main' });
  return {
    ...result,
    commands: result.gates.map(({ command, cwd }) => (cwd ? `${cwd}: ${command}` : command)),
    tools: result.steps.map(({ run, tool, version }) => run ?? `${tool} ${version}`),
    reasons: result.left.map(({ what, why }) => `${what}: ${why}`),
  };
}

const withJobs = (jobs, files = NPM, more = {}) => learned({ ...files, '.github/workflows/ci.yml': ci(jobs, more) });
const withSteps = (steps, files) => withJobs({ test: job(steps) }, files);

test("CI's toolchain, install and checks are taken in its order, each with its source", async () => {
  const files = { 'package.json': manifest({ test: 'a' }, { engines: { node: '>=18' } }), 'pnpm-lock.yaml': '' };
  const matrix = { os: ['windows-latest', 'ubuntu-latest'], node: [18, 22, 20, 'nightly'] };
  const steps = [
    { uses: 'actions/checkout@v4' },
    { uses: 'pnpm/action-setup@v4', with: { version: 9 } },
    node(expression('matrix.node')),
    'node --version\nnode -p process.arch\npnpm install --frozen-lockfile',
    { run: 'pnpm test:cache', if: "steps.cache.outputs.cache-hit == 'true'" },
    'pnpm build && pnpm run check\npnpm format:check',
    { run: 'pnpm test:windows', if: "runner.os == 'Windows'" },
    { run: 'pnpm test:flaky', 'continue-on-error': true },
    { run: 'cat log', if: 'failure()' },
    { run: 'pnpm test --shard=1/4', if: expression('!cancelled()') },
    { uses: 'codecov/codecov-action@v5' },
  ];
  const result = await withJobs(
    { test: job(steps, { 'runs-on': expression('matrix.os'), strategy: { matrix } }) },
    files,
  );
  expect(result).toMatchObject({
    tools: ['node 22', 'npm install --global pnpm@9'],
    setup: 'pnpm install --frozen-lockfile',
    commands: ['pnpm build', 'pnpm run check', 'pnpm format:check', 'pnpm test'],
  });
  expect(result.gates.map(({ name }) => name)).toEqual(['build', 'check', 'format', 'test']);
  expect(result.gates[0].source).toBe('ci.yml, job "test"');
  expect(result.steps[0].with).toEqual({ 'node-version': '22', 'package-manager-cache': false });
});

test.each([
  [{ v: ['3.9', '3.12', '3.10', '3.14-dev', 'pypy-3.13', '3.13t'] }, '3.12'],
  [{ v: [22], include: [{ v: 26, flags: '--force' }] }, '22'],
  [{ v: [20, 22], exclude: [{ v: 22 }] }, '20'],
  [{ v: [20], include: [{ v: 24, experimental: true }, { v: 22 }] }, '22'],
  [{ include: [{ v: 24, os: 'macos-15' }, { v: 22 }, { v: '20.x' }] }, '22'],
  [{ v: expression('fromJSON(needs.list.outputs.versions)') }, 'lts/*'],
])('of the matrix %j, the version is %s', async (matrix, version) => {
  const more = { 'runs-on': expression("matrix.os || 'ubuntu-latest'"), strategy: { matrix } };
  const { tools } = await withJobs({ test: job([node(expression('matrix.v')), 'npm test'], more) });
  expect(tools).toEqual([`node ${version}`]);
});

test('a matrix of tasks or folders gives each of them', async () => {
  const files = { ...NPM, 'api/a.js': '', 'web/a.js': '' };
  const steps = [{ run: `npm run ${expression('matrix.task')}`, 'working-directory': expression('matrix.dir') }];
  const matrix = { node: [20, 22], dir: ['api', 'web'], task: ['lint', 'test'] };
  expect((await withJobs({ all: job(steps, { strategy: { matrix } }) }, files)).commands).toEqual([
    'api: npm run lint',
    'api: npm run test',
    'web: npm run lint',
    'web: npm run test',
  ]);
});

test('local actions and local workflows are followed with their inputs, and a loop among them ends', async () => {
  const steps = [
    node(expression('inputs.version')),
    { run: expression('inputs.install'), shell: 'bash' },
    { uses: './.github/again' },
  ];
  const action = (inner) =>
    stringify({ inputs: { version: {}, install: { default: 'npm ci' } }, runs: { using: 'composite', steps: inner } });
  const result = await learned({
    ...NPM,
    '.github/setup/action.yaml': action(steps),
    '.github/again/action.yml': action([{ uses: './.github/again' }]),
    '.github/workflows/ci.yml': ci({ call: { uses: './.github/workflows/test.yml', with: { node: 24 } } }),
    '.github/workflows/test.yml': ci(
      { test: job([{ uses: './.github/setup', with: { version: expression('inputs.node') } }, 'npm test']) },
      { on: { workflow_call: { inputs: { node: { default: 20 } } } } },
    ),
  });
  expect(result).toMatchObject({ tools: ['node 24'], setup: 'npm ci', commands: ['npm test'] });
});

test('copilot-setup-steps.yml gives set-up and no gates, and its versions come first', async () => {
  const result = await withJobs(
    { test: job([node(20), 'npm ci', 'npm test']) },
    {
      ...NPM,
      '.github/workflows/copilot-setup-steps.yml': ci(
        { 'copilot-setup-steps': job([node(22), 'npm ci', 'npm run generate'], { environment: 'copilot' }) },
        { on: 'workflow_dispatch' },
      ),
    },
  );
  expect(result).toMatchObject({ tools: ['node 22'], setup: 'npm ci && npm run generate', commands: ['npm test'] });
});

test('publishing, secrets, titles, other branches and other events are left out', async () => {
  const secret = (name) => ({ [name]: expression(`secrets.${name}`) });
  const result = await learned({
    ...NPM,
    '.github/workflows/ci.yml': ci(
      {
        test: job([
          'npm ci',
          'npm test',
          'npx codecov',
          'npm publish --dry-run',
          'npm run deploy:docs',
          'git diff --exit-code',
        ]),
        live: job(['npm run test:live'], { env: secret('PAYMENT_KEY') }),
        scan: job([{ run: 'npm run scan', env: secret('SCAN_KEY') }]),
        title: job([`echo "${expression('github.event.pull_request.title')}" | npx commitlint`]),
        site: job(['npm run build:site', 'npx vercel --prod']),
        staging: job(['npm run smoke'], { environment: 'staging' }),
        main: job(['npm run slow'], { if: "github.ref == 'refs/heads/main'" }),
        labelled: job(['npm run full'], { if: "contains(github.event.pull_request.labels.*.name, 'full')" }),
        bench: job(['npm run measure']),
      },
      { env: secret('TURBO_TOKEN') },
    ),
    '.github/workflows/nightly.yml': ci({ a: job(['npm run nightly']) }, { on: { schedule: [{ cron: '0 0 * * *' }] } }),
    '.github/workflows/old.yml': ci({ a: job(['npm run old']) }, { on: { pull_request: { branches: ['v1'] } } }),
    '.github/workflows/prose.yml': ci({ a: job(['npm run prose']) }, { on: { pull_request: { paths: ['**.md'] } } }),
    '.github/workflows/target.yml': ci({ a: job(['npm run greet']) }, { on: 'pull_request_target' }),
  });
  expect(result).toMatchObject({ commands: ['npm test'], env: {} });
  expect(result.reasons).toEqual(['npm run test:live: needs a secret', 'npm run scan: needs a secret']);
});

test.each([
  ['docker run --rm image test', {}, 'needs Docker'],
  ['sudo npm run test:root', {}, 'needs root'],
  ['make integration', { Makefile: 'RUN = docker compose run\nintegration: image\n\t@$(RUN) app\n' }, 'needs Docker'],
  [
    'npm run test:image',
    { 'package.json': manifest({ 'test:image': 'sh t/run.sh' }), 't/run.sh': 'docker build .' },
    'needs Docker',
  ],
  ['npm audit', {}, 'depends on more than the code'],
  ['npx nx affected -t lint', {}, 'needs the history of the branch'],
  [
    'make verify',
    { Makefile: 'verify:\n\tgo generate\n\tgit diff --exit-code\n' },
    'needs every change to be committed',
  ],
  ['./check.sh $GITHUB_SHA', {}, 'needs a value that only a CI run has'],
])('`%s` is left to CI', async (command, files, why) => {
  const result = await withSteps(['npm test', command], { ...NPM, ...files });
  expect([result.commands, result.reasons]).toEqual([['npm test'], [`${command}: ${why}`]]);
});

test("a Makefile's Docker test gives way to CI's own command, or else to the language's", async () => {
  const files = { 'go.mod': '', Makefile: 'test:\n\tdocker run golang go test\n' };
  expect((await withSteps(['go test -race ./...'], files)).commands).toEqual(['go test -race ./...']);
  expect((await withSteps(['make test'], files)).commands).toContain('go test ./...');
  expect((await learned(files)).reasons).toEqual(['make test: needs Docker']);
});

test('tests that need containers which CI starts by hand are not replaced by a guess', async () => {
  const result = await withSteps(['docker compose up -d db', 'npm ci', 'npm run lint', 'npm test']);
  expect([result.commands, result.reasons]).toEqual([
    ['npm run lint'],
    [expect.stringMatching(/^npm test: needs containers/)],
  ]);
});

test('a project that is tested on macOS alone is learned from there, less what is particular to it', async () => {
  const steps = [
    node(24),
    'brew install tool',
    'npm ci',
    'xcodebuild test',
    'npm test || npm test',
    'npm run test:perf',
  ];
  const result = await withJobs({ test: job(steps, { 'runs-on': 'macos-latest' }) });
  expect(result).toMatchObject({ tools: ['node 24'], setup: 'npm ci', commands: ['npm test'] });
});

test.each([
  ['uv run poe all', { 'pyproject.toml': '[tool.poe.tasks]\nall = ["unit"]\nunit.cmd = "pytest"' }, 'test'],
  ['pdm run go', { 'pyproject.toml': '[tool.pdm.scripts]\ngo = "ruff check ."' }, 'lint'],
  ['php -d memory_limit=-1 vendor/phpunit/phpunit/phpunit', {}, 'test'],
  ['scripts/test', {}, 'test'],
  ['nox -s docs', {}, 'build'],
  ['uvx --with plugin tox -e mypy', {}, 'typecheck'],
  ['tox -e py313', {}, 'test'],
  ['npm run test:types', {}, 'typecheck'],
  ['mvn package -DskipTests', {}, 'build'],
  ['./gradlew build', {}, 'test'],
])('`%s` is named for what it does', async (command, files, name) => {
  expect((await withSteps([command], files)).gates[0]).toMatchObject({ command, name });
});

test("an action that may install the project stays out of the work job, and the manifest's install stands in", async () => {
  const result = await withSteps([{ uses: 'acme/actions/setup@v1', with: { 'node-version': 22 } }, 'npm test']);
  expect(result).toMatchObject({ tools: ['node 22'], setup: 'npm ci', commands: ['npm test'] });
  const python = await withSteps([{ uses: 'acme/setup-python-env@v1' }, 'pytest'], { 'requirements.txt': 'pytest' });
  expect([python.setup, python.commands]).toEqual([
    expect.stringContaining('-r requirements.txt'),
    ['. .venv/bin/activate && pytest'],
  ]);
});

test('a lint that CI runs for one version only is a gate, and a trial of the installed package is not', async () => {
  const once = (run) => ({ run, if: 'matrix.node == 20' });
  const result = await withJobs({
    test: job(['echo "$PWD/bin" >> $GITHUB_PATH', once('npm run lint'), once('npm run test:old'), 'npm test'], {
      strategy: { matrix: { node: [20, 22] } },
    }),
    smoke: job(['npm pack', 'npm install -g ./a.tgz', 'a --help-me']),
  });
  expect(result.commands).toEqual(
    ['npm run lint', 'npm test'].map((command) => expect.stringMatching(`^(export )?PATH=.*/bin:.*${command}$`)),
  );
});

test('of jobs that install with different package managers, those of one are taken', async () => {
  const result = await withJobs({ bun: job(['bun install', 'bun test']), node: job(['npm ci', 'npm test']) });
  expect(result).toMatchObject({ setup: 'npm ci', commands: ['npm test'] });
});

test("installs that name a folder are each kept, and a check that needs an action's tool is left to CI", async () => {
  const files = { ...NPM, Makefile: 'lint:\n\tmylint run\n' };
  const steps = [
    'npm ci',
    'npm --prefix web ci',
    { uses: 'acme/mylint-action@v1' },
    'make lint',
    'npm test --prefix web',
  ];
  expect(await withSteps(steps, files)).toMatchObject({
    setup: 'npm ci && npm --prefix web ci',
    commands: ['npm test --prefix web'],
  });
});

test('where CI runs no tests, the manifests supply them on the version that CI names', async () => {
  const result = await withSteps([node(20), 'npm ci', 'npm run lint']);
  expect(result).toMatchObject({ tools: ['node 20'], setup: 'npm ci', commands: ['npm run lint', 'npm test'] });
  expect(result.gates[1].source).toBe('package.json');
});

test('services and their variables go to the work job, and what would affect Ralph stays with its command', async () => {
  const postgres = { image: `postgres:${expression('matrix.pg')}`, env: { POSTGRES_PASSWORD: 'pw' }, ports: [5432] };
  const env = { PGPORT: expression('job.services.postgres.ports[5432]'), NODE_OPTIONS: '--require ./a.js' };
  const more = {
    services: { postgres },
    env: { PGUSER: 'me', OPENAI_API_KEY: 'none', CI: true },
    strategy: { matrix: { pg: [17, 9.6] } },
  };
  const result = await withJobs({
    lint: job(['npm run lint']),
    test: job(["psql -c 'create database a'", { run: 'npm test', env }], more),
  });
  expect(result.services).toEqual({ postgres: { ...postgres, image: 'postgres:17', ports: ['5432:5432'] } });
  expect(result.env).toEqual({ PGUSER: 'me', PGPORT: '5432' });
  expect(result.commands[1]).toBe("OPENAI_API_KEY=none NODE_OPTIONS='--require ./a.js' npm test");
  expect(result.setup).toContain("(psql -c 'create database a' || true)");
});

test("a job in a toolchain's container gets that toolchain, and its services on localhost", async () => {
  const more = {
    container: 'node:22-alpine',
    services: { db: { image: 'postgres' } },
    env: { DATABASE_URL: 'pg://a@db/a' },
  };
  expect(await withJobs({ test: job(['npm test'], more) })).toMatchObject({
    tools: ['node 22'],
    services: { db: { ports: ['5432:5432'] } },
    env: { DATABASE_URL: 'pg://a@localhost/a' },
  });
});

test('only tools that are installed by name reach the work job', async () => {
  const result = await withSteps([
    'sudo apt-get update\nsudo apt-get install -y libpq-dev \\\n  jq',
    'npm i -g corepack@latest ./local-tool',
    'uv tool install --python-preference only-managed --force tox',
    'go install example.com/tool@v1\ngo install ./cmd/...',
    `npm install -g ${expression('github.head_ref')}`,
    { uses: 'ruby/setup-ruby@v1', with: { 'ruby-version': '3.4', 'bundler-cache': true } },
    { uses: 'acme/setup-zig@v2', with: { version: '1', cache: true, token: expression('secrets.T') } },
    { uses: 'docker/setup-buildx-action@v3' },
    'bundle exec rake',
  ]);
  expect(result.steps.map((one) => one.run ?? one.with)).toEqual([
    'sudo apt-get update && sudo apt-get install --yes libpq-dev jq',
    { 'ruby-version': '3.4' },
    { version: '1' },
    'pipx install tox',
    'go install example.com/tool@v1',
  ]);
  expect(result.setup).toMatch(/vendor\/bundle && bundle install$/);
});

test('pip installs into an environment of the project, with the project itself editable', async () => {
  const steps = ['python -m pip install --upgrade pip poetry==2.1', 'pip install --user ".[test]" tox', 'mypy', 'tox'];
  const result = await withSteps(steps, { 'pyproject.toml': '[project]' });
  expect(result.setup).toMatch(/^python3 -m venv .*\n\. \.venv\/bin\/activate &&\npip install -e "\.\[test\]" tox$/);
  expect(result.commands).toEqual(['. .venv/bin/activate && mypy', '. .venv/bin/activate && tox -e py']);
  expect(result.tools).toContain('pipx install poetry==2.1');
});

test('of jobs that differ by version, the newest stable one is taken, with what others add', async () => {
  const rust = (name) => ({ uses: `dtolnay/rust-toolchain@${name}` });
  const result = await withJobs(
    {
      old: job([rust('1.70'), 'cargo test --locked']),
      odd: job([rust('nightly'), 'cargo miri test']),
      pinned: job([rust('stable'), 'cargo update -p a --precise 1', 'cargo test -p a']),
      test: job([rust('stable'), 'cargo build', 'cargo test'], { needs: 'style' }),
      style: job([rust('1.80'), 'cargo fmt --check']),
    },
    { 'Cargo.toml': '' },
  );
  expect(result.commands).toEqual(['cargo fmt --check', 'cargo build', 'cargo test']);
  expect(result.tools).toEqual(['rustup toolchain install stable && rustup default stable']);
});

test('browser tests are left to CI beside other tests, and are gates when they are the only ones', async () => {
  const browsers = job(['npm ci', 'npx playwright install --with-deps', 'npm run build', 'npx playwright test']);
  expect(await withJobs({ browsers, unit: job(['npm ci', 'npm test']) })).toMatchObject({
    setup: 'npm ci',
    commands: ['npm test'],
  });
  const alone = await withJobs({ browsers }, { 'package.json': manifest({}) });
  expect(alone).toMatchObject({
    setup: 'npm ci && npx playwright install',
    commands: ['npm run build', 'npx playwright test'],
  });
  expect(alone.tools).toContain('npx --yes playwright install-deps');
});

test.each([
  ['cd sub\nexport A=1\nsh ../fails.sh'],
  ['mkdir out && cd out\nsh ../fails.sh\necho done'],
  ['name=fails\nsh ./$name.sh\nsh ./passes.sh'],
  ['if [[ -d sub ]]; then\n  sh fails.sh\nfi'],
  ['if [ "Linux" = "$RUNNER_OS" ]; then sh fails.sh; else sh passes.sh; fi'],
  ['set -o pipefail\nsh fails.sh | tee log'],
  ['out=$(sh prints.sh)\nif [ -n "$out" ]; then exit 1; fi'],
  ['sh <<END\nsh fails.sh\nEND'],
])('under /bin/sh, the gate from %j fails when its check does, and passes twice when it does not', async (script) => {
  const { gates } = await withSteps([script], { 'sub/a': '' });
  const cwd = scratchFolder();
  const runAll = (code, printed) => {
    const files = `mkdir -p sub; echo 'exit ${code}' >fails.sh; echo : >passes.sh; echo 'printf "${printed}"' >prints.sh`;
    execFileSync('/bin/sh', ['-c', files], { cwd });
    for (const gate of gates) execFileSync('/bin/sh', ['-c', gate.command], { cwd: `${cwd}/${gate.cwd ?? ''}` });
  };
  expect(() => runAll(1, 'bad')).toThrow();
  runAll(0, '');
  runAll(0, '');
});

test.each([
  ["lockfileVersion: '9.0'", 'npm install --global pnpm@9'],
  ['lockfileVersion: 5.4', 'npm install --global pnpm@7'],
])('with no CI, %s chooses the pnpm, and an open range of Node gives the LTS', async (lockfile, install) => {
  const files = { 'package.json': manifest(undefined, { engines: { node: '>=18' } }), 'pnpm-lock.yaml': lockfile };
  expect((await learned(files)).tools).toEqual(['node lts/*', install]);
});

test('a command that a manifest supplies is not also said to be left to CI', async () => {
  const steps = [{ run: 'make test', 'working-directory': '/home/runner/go/src/project' }];
  const { commands, reasons } = await withSteps(steps, { 'go.mod': '', Makefile: 'test:\n\tgo test ./...\n' });
  expect([commands, reasons]).toEqual([['make test'], []]);
});
