import { expect, test } from 'vitest';
import { resolveChecks } from '../../src/config/detect/gates.ts';
import { Excerpt } from '../../src/workspace/gates/excerpt.ts';
import { configured } from './sources.ts';

function checksFor(files, config = '') {
  const read = async (path) => new TextDecoder().decode(Buffer.from(files[path] ?? ''));
  return resolveChecks(configured(config).config, { paths: Object.keys(files), read });
}

const manifest = (more = {}) => ({ 'package.json': JSON.stringify({ scripts: { test: 'vitest' }, ...more }) });

test.each([
  ['nothing', { 'README.md': '' }, undefined, []],
  [
    'npm',
    {
      ...manifest({ scripts: { e2e: 'a', test: 'b', lint: 'c', 'type-check': 'd', build: 'e' } }),
      'package-lock.json': '',
    },
    'npm ci',
    ['npm run type-check', 'npm run lint', 'npm test', 'npm run e2e'],
  ],
  [
    'npm with no lockfile',
    manifest({ devDependencies: { vitest: '4' } }),
    'npm install --no-package-lock',
    ['npm test'],
  ],
  [
    'npm, as `npm init` leaves it',
    manifest({ scripts: { test: 'echo "Error: no test specified" && exit 1' } }),
    undefined,
    [],
  ],
  [
    'a manifest with a byte order mark',
    { 'package.json': `\uFEFF${manifest()['package.json']}` },
    undefined,
    ['npm test'],
  ],
  ['pnpm', { ...manifest(), 'pnpm-lock.yaml': '' }, 'pnpm install --frozen-lockfile', ['pnpm test']],
  ['Yarn 1', { ...manifest(), 'yarn.lock': '' }, 'yarn install --frozen-lockfile', ['yarn test']],
  [
    'Yarn 4, beside a stray lockfile',
    { ...manifest({ packageManager: 'yarn@4.1.0' }), 'yarn.lock': '', 'pnpm-lock.yaml': '' },
    'yarn install --immutable',
    ['yarn test'],
  ],
  ['Bun', { ...manifest(), 'bun.lock': '' }, 'bun install --frozen-lockfile', ['bun run test']],
  ['a Cargo package', { 'Cargo.toml': '[package]' }, undefined, ['cargo check --all-targets', 'cargo test']],
  [
    'a Cargo workspace',
    { 'Cargo.toml': '[workspace]\n[workspace.lints.clippy]', 'Cargo.lock': '' },
    'cargo fetch --locked',
    ['cargo check --workspace --all-targets', 'cargo clippy --workspace --all-targets', 'cargo test --workspace'],
  ],
  [
    'Go',
    { 'go.mod': '', 'go.sum': '' },
    'go mod download',
    ['go build -o /dev/null ./...', 'go vet ./...', 'go test ./...'],
  ],
  [
    'uv',
    {
      'pyproject.toml': '[tool.mypy]\n[tool.ruff]\n[tool.pytest.ini_options]',
      'uv.lock': 'name = "mypy"\nname = "ruff"',
    },
    'uv sync --locked',
    ['uv run python -m mypy .', 'uv run python -m ruff check .', 'uv run python -m pytest'],
  ],
  [
    'Poetry',
    { 'pyproject.toml': '', 'poetry.lock': '', 'tests/conftest.py': 'import os' },
    'poetry install --no-interaction',
    ['poetry run python -m pytest'],
  ],
  [
    'pip',
    { 'requirements.txt': 'pytest==8' },
    expect.stringMatching(/venv .*pip install -q -r requirements.txt$/),
    ['.venv/bin/python -m pytest'],
  ],
  ['unittest', { 'pyproject.toml': '', 'tests/test_a.py': '' }, undefined, ['python3 -m unittest discover -s tests']],
  [
    'Make',
    { Makefile: '.PHONY: test\ntypecheck := no\nlint fmt: deps\n\ttest: x\ncheck::\n' },
    undefined,
    ['make lint', 'make check'],
  ],
  [
    'Go with a Makefile',
    { 'go.mod': '', Makefile: 'test:\n' },
    undefined,
    ['go build -o /dev/null ./...', 'go vet ./...', 'make test'],
  ],
  [
    'mypy with files of its own, and a Ruff that nothing installs',
    { 'pyproject.toml': '[tool.mypy]\r\nfiles = ["src"]\r\n[tool.ruff]\r\n', 'uv.lock': 'name = "mypy"' },
    'uv sync --locked',
    ['uv run python -m mypy'],
  ],
  [
    'tox',
    { 'tox.ini': '[testenv]\ncommands = pytest' },
    expect.stringMatching(/pip install -q tox$/),
    ['.venv/bin/python -m tox -e py'],
  ],
  [
    'a workspace whose packages import a build',
    {
      ...manifest({ workspaces: ['packages/*'], scripts: { test: 'a', lint: 'b', build: 'c' } }),
      'packages/core/package.json': JSON.stringify({ name: 'core', scripts: { build: 'tsc' } }),
      'packages/cli/package.json': JSON.stringify({ dependencies: { core: '*' }, scripts: { test: 'a' } }),
      'package-lock.json': '',
    },
    'npm ci',
    ['npm run build', 'npm run lint', 'npm test'],
  ],
  [
    'a workspace with no scripts at its root',
    {
      ...manifest({ scripts: {} }),
      'pnpm-workspace.yaml': 'packages: [libs/*]',
      'pnpm-lock.yaml': '',
      'libs/a/package.json': JSON.stringify({ scripts: { test: 'a' } }),
    },
    'pnpm install --frozen-lockfile',
    ['pnpm --recursive run test'],
  ],
  ['Maven, beside Gradle', { 'pom.xml': '', mvnw: '', 'build.gradle': '' }, undefined, ['./mvnw --batch-mode test']],
  ['Gradle', { 'settings.gradle.kts': '', gradlew: '', 'app/build.gradle.kts': '' }, undefined, ['./gradlew check']],
  [
    '.NET',
    { 'My App.sln': '', 'src/App/App.csproj': '' },
    "dotnet restore 'My App.sln'",
    ["dotnet build 'My App.sln' --no-restore", "dotnet test 'My App.sln' --no-restore"],
  ],
  [
    'Ruby',
    { Gemfile: 'gem "rspec"\ngem "rubocop"', '.rubocop.yml': '', 'spec/a_spec.rb': '' },
    expect.stringMatching(/bundle install$/),
    ['bundle exec rubocop', 'bundle exec rspec'],
  ],
  ['a Gemfile for a web site', { Gemfile: 'gem "jekyll"' }, undefined, []],
  [
    'PHP',
    { 'composer.json': '{}', 'phpunit.xml.dist': '' },
    'composer install --no-interaction --no-progress',
    ['vendor/bin/phpunit'],
  ],
  ['Deno', { 'deno.jsonc': '// Mine\n{"tasks": {"test": "deno test",},}' }, undefined, ['deno lint', 'deno task test']],
  [
    'CMake, beside a Makefile whose test is a demo',
    { 'CMakeLists.txt': 'option(A_BUILD_TESTS "Tests" OFF)\nenable_testing()', Makefile: 'test:\n\t./demo\n' },
    undefined,
    [
      expect.stringMatching(/^cmake -S . -B build -DA_BUILD_TESTS=ON/),
      expect.stringMatching(/^ctest --test-dir build/),
    ],
  ],
])('gates are detected for %s', async (_, files, setup, commands) => {
  const checks = await checksFor(files);
  expect([checks.setup, checks.gates.map(({ command }) => command)]).toEqual([setup, commands]);
});

test('a project in two languages gets the gates and set-up of both', async () => {
  const checks = await checksFor({ ...manifest(), 'package-lock.json': '', 'Cargo.toml': '', 'Cargo.lock': '' });
  expect(checks.gates.map(({ name }) => name)).toEqual(['typecheck', 'test (npm)', 'test (cargo)']);
  expect(checks).toMatchObject({ setup: 'npm ci && cargo fetch --locked', installedAt: undefined });
});

test('projects in subfolders get gates there, and examples do not', async () => {
  const checks = await checksFor({
    'backend/go.mod': '',
    'frontend/package.json': manifest()['package.json'],
    'frontend/package-lock.json': '',
    'examples/package.json': manifest()['package.json'],
  });
  expect(checks.gates.filter(({ name }) => name.startsWith('test'))).toMatchObject([
    { name: 'test (backend)', command: 'go test ./...', cwd: 'backend' },
    { name: 'test (frontend)', command: 'npm test', cwd: 'frontend' },
  ]);
  expect(checks).toMatchObject({ setup: '(cd frontend && npm ci)', installedAt: 'frontend/node_modules' });
});

test('the config replaces the detected gates and set-up, each by itself', async () => {
  const files = { ...manifest(), 'package-lock.json': '' };
  expect(await checksFor(files, { gates: [] })).toMatchObject({ gates: [], setup: 'npm ci' });
  expect(await checksFor(files, { setup: '' })).toMatchObject({ gates: [{ command: 'npm test' }], setup: undefined });
  expect((await checksFor(files, { gates: 'make all' })).gates).toEqual([
    { name: 'make all', command: 'make all', timeoutSeconds: 900 },
  ]);
});

test('a failure in the middle of a long output is kept, with the end', () => {
  const excerpt = new Excerpt();
  const passing = Array.from({ length: 5000 }, (_, i) => `✓ handles error case ${i}`);
  for (const line of [
    ...passing,
    '\x1b[31mAssertionError\x1b[0m: 1 is not 2',
    '  at sum.js:4',
    ...passing,
    '1 of 10001 did not pass',
  ])
    excerpt.add(line);
  expect(String(excerpt)).toMatch(
    /^…\nAssertionError: 1 is not 2\n {2}at sum.js:4\n[\s\S]{1,2000}\n1 of 10001 did not pass$/,
  );
});
