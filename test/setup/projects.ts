import { stringify } from 'yaml';

export const ACTION = 'acme/ralph@v1';
export const WORKFLOW = '.github/workflows/ralph.yml';

/** A workflow with one job. `job` is laid over that job. */
export const workflow = (name, on, job = {}) =>
  stringify({ name, on, jobs: { test: { 'runs-on': 'ubuntu-latest', steps: [{ run: 'true' }], ...job } } });

const manifest = (fields) => JSON.stringify({ scripts: { test: 'node --test' }, ...fields });

/** The files of a project of each kind. */
export const PROJECTS = {
  npm: { 'package.json': manifest({}), 'package-lock.json': '{}', '.nvmrc': '22\r\n' },
  pnpm: {
    'package.json': manifest({
      packageManager: 'pnpm@10.4.1+sha512.abc',
      engines: { node: '>=22' },
      scripts: { test: 'vitest', e2e: 'playwright test' },
      devDependencies: { '@playwright/test': '1' },
    }),
    'pnpm-lock.yaml': '',
  },
  yarn: { 'package.json': manifest({ packageManager: 'yarn@4.6.0' }), 'yarn.lock': '' },
  python: {
    'pyproject.toml': `[project]\r\nname = "a"\r\nrequires-python = ">=3.11"\r\n[project.optional-dependencies]\r\ndocs = []\r\ntest = [\r\n  "pytest",\r\n]\r\n[tool.ruff]\r\n`,
  },
  pip: { 'requirements.txt': Buffer.from('\uFEFFpytest\r\n', 'utf16le') },
  uv: { 'pyproject.toml': '[tool.pytest]\n', 'uv.lock': '', '.python-version': '3.13\n' },
  go: { 'go.mod': 'module a\n', '.gitmodules': '', '.gitattributes': '*.bin filter=lfs diff=lfs\n' },
  rust: { 'Cargo.toml': '[package]\n[lints.clippy]\n' },
  pinnedRust: { 'Cargo.toml': '[package]\n', 'rust-toolchain.toml': '' },
};
