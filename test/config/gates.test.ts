import { expect, test } from 'vitest';
import { resolveChecks } from '../../src/config/gates.ts';
import { Excerpt } from '../../src/workspace/gate-output.ts';
import { configured } from './sources.ts';

function checksFor(files, config = '') {
  const names = Object.keys(files).map((path) => path.split('/')[0]);
  return resolveChecks(configured(config).config, { names, read: async (name) => files[name] ?? '' });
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
    { 'pyproject.toml': '[tool.mypy]\n[tool.ruff]\n[tool.pytest.ini_options]', 'uv.lock': '' },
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
])('gates are detected for %s', async (_, files, setup, commands) => {
  const checks = await checksFor(files);
  expect([checks.setup, checks.gates.map(({ command }) => command)]).toEqual([setup, commands]);
});

test('a project in two languages gets the gates and set-up of both', async () => {
  const checks = await checksFor({ ...manifest(), 'package-lock.json': '', 'Cargo.toml': '', 'Cargo.lock': '' });
  expect(checks.gates.map(({ name }) => name)).toEqual(['typecheck', 'test (npm)', 'test (cargo)']);
  expect(checks).toMatchObject({ setup: 'npm ci && cargo fetch --locked', installedAt: undefined });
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
