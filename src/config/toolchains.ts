import * as z from 'zod';
import { parseJson } from '../loop/text.ts';

/** The files at the root of the commit that policy comes from. */
export interface ProjectFiles {
  names: readonly string[];
  /** Empty for a file that is not there. */
  read(name: string): Promise<string>;
}

/** In running order: the quickest to fail come first. */
export const GATE_KINDS = ['typecheck', 'lint', 'test', 'browser'] as const;
type GateKind = (typeof GATE_KINDS)[number];

/** How one of a project's languages is installed and checked. */
export interface Toolchain {
  name: string;
  gates: Partial<Record<GateKind, string | undefined>>;
  /** The commands are the language's usual ones, and not ones that the project wrote down. */
  inferred: boolean;
  setup?: string | undefined;
  installedAt?: string;
}

const NPM_LOCKFILES = ['package-lock.json', 'npm-shrinkwrap.json'];
const REQUIREMENTS = ['requirements.txt', 'requirements-dev.txt', 'requirements-test.txt', 'dev-requirements.txt'];
const PYTHON_MANIFESTS = ['pyproject.toml', 'setup.py', 'setup.cfg', ...REQUIREMENTS];

/** The script or target names for each kind of gate. The first that exists is used. */
const TASK_NAMES: Record<GateKind, string[]> = {
  typecheck: ['typecheck', 'type-check', 'check-types', 'check:types'],
  lint: ['lint'],
  test: ['test'],
  browser: ['test:e2e', 'test:browser', 'test-e2e', 'e2e'],
};

const mapping = z.record(z.string(), z.unknown()).catch({});
const manifestSchema = z.object({
  packageManager: z.string().catch(''),
  scripts: mapping,
  dependencies: mapping,
  devDependencies: mapping,
});

export async function toolchainsOf(files: ProjectFiles): Promise<Toolchain[]> {
  const found = await Promise.all([node, cargo, go, python].map((detect) => detect(files)));
  return found.filter((toolchain) => toolchain !== undefined);
}

export async function makeTargets(files: ProjectFiles): Promise<Toolchain> {
  const name = ['GNUmakefile', 'makefile', 'Makefile'].find((candidate) => files.names.includes(candidate));
  const rules = (name ? await files.read(name) : '').matchAll(/^(\w[\w ./-]{0,200}):(?!:?=)/gm);
  const targets = [...rules].flatMap(([, heads = '']) => heads.split(' '));
  const gates = namedGates(targets, (target) => `make ${target}`);
  const check = targets.includes('check') ? 'make check' : undefined;
  return { name: 'make', gates: { ...gates, test: gates.test ?? check }, inferred: false };
}

function namedGates(available: readonly string[], run: (task: string) => string): Toolchain['gates'] {
  const chosen = GATE_KINDS.map((kind) => [kind, TASK_NAMES[kind].find((task) => available.includes(task))] as const);
  return Object.fromEntries(chosen.map(([kind, task]) => [kind, task && run(task)]));
}

async function node(files: ProjectFiles): Promise<Toolchain | undefined> {
  const has = (...names: string[]): boolean => hasAny(files, names);
  if (!has('package.json')) return undefined;
  const manifest = manifestSchema.safeParse(parseJson((await files.read('package.json')).replace(/^\uFEFF/, ''))).data;
  if (!manifest) return undefined;
  const [, declared, major = '1'] = /^(npm|pnpm|yarn|bun)@(\d+)?/.exec(manifest.packageManager) ?? [];
  const modernYarn = Number(major) > 1 || has('.yarnrc.yml');
  const npm = { name: 'npm', locked: has(...NPM_LOCKFILES), frozen: 'ci', loose: 'install --no-package-lock' };
  const managers = [
    {
      name: 'pnpm',
      locked: has('pnpm-lock.yaml'),
      frozen: 'install --frozen-lockfile',
      loose: 'install --no-lockfile',
    },
    modernYarn
      ? { name: 'yarn', locked: has('yarn.lock'), frozen: 'install --immutable', loose: 'install --no-immutable' }
      : { name: 'yarn', locked: has('yarn.lock'), frozen: 'install --frozen-lockfile', loose: 'install --no-lockfile' },
    {
      name: 'bun',
      locked: has('bun.lock', 'bun.lockb'),
      frozen: 'install --frozen-lockfile',
      loose: 'install --no-save',
    },
    npm,
  ];
  const { name, locked, frozen, loose } =
    managers.find((manager) => (declared ? manager.name === declared : manager.locked)) ?? npm;
  // `npm init` writes a test script that only fails.
  const scripts = Object.entries(manifest.scripts).flatMap(([script, command]) =>
    typeof command === 'string' && command.trim() !== '' && !command.includes('no test specified') ? script : [],
  );
  const needsPackages = Object.keys({ ...manifest.dependencies, ...manifest.devDependencies }).length > 0;
  return {
    name,
    // `bun test` is Bun's own test runner, and not the script.
    gates: namedGates(scripts, (script) =>
      script === 'test' && name !== 'bun' ? `${name} test` : `${name} run ${script}`,
    ),
    inferred: false,
    setup: locked || needsPackages ? `${name} ${locked ? frozen : loose}` : undefined,
    installedAt: 'node_modules',
  };
}

async function cargo(files: ProjectFiles): Promise<Toolchain | undefined> {
  if (!files.names.includes('Cargo.toml')) return undefined;
  const manifest = await files.read('Cargo.toml');
  const all = /^\s*\[workspace[.\]]/m.test(manifest) ? ' --workspace' : '';
  const usesClippy = hasAny(files, ['clippy.toml', '.clippy.toml']) || manifest.includes('lints.clippy');
  return {
    name: 'cargo',
    gates: {
      typecheck: `cargo check${all} --all-targets`,
      lint: usesClippy ? `cargo clippy${all} --all-targets` : undefined,
      test: `cargo test${all}`,
    },
    inferred: true,
    // With no lockfile, fetching would write one into the story's changes.
    setup: files.names.includes('Cargo.lock') ? 'cargo fetch --locked' : undefined,
  };
}

async function go(files: ProjectFiles): Promise<Toolchain | undefined> {
  if (!files.names.includes('go.mod')) return undefined;
  return {
    name: 'go',
    gates: { typecheck: 'go build -o /dev/null ./...', lint: 'go vet ./...', test: 'go test ./...' },
    inferred: true,
    setup: files.names.includes('go.sum') ? 'go mod download' : undefined,
  };
}

async function python(files: ProjectFiles): Promise<Toolchain | undefined> {
  const has = (...names: string[]): boolean => hasAny(files, names);
  const present = [...PYTHON_MANIFESTS, 'tox.ini', 'pytest.ini'].filter((name) => has(name));
  if (present.length === 0) return undefined;
  const text = (await Promise.all(present.map((name) => files.read(name)))).join('\n');
  const { run, setup } = pythonEnvironment(files);
  const folder = ['tests', 'test'].find((name) => has(name));
  const conftest = folder === undefined ? '' : await files.read(`${folder}/conftest.py`);
  const usesPytest = /\bpytest\b/.test(text) || has('pytest.ini', 'conftest.py') || conftest !== '';
  // Beside another language, a test folder need not be Python's.
  const alone = !has('package.json', 'Cargo.toml', 'go.mod');
  const unittest = folder !== undefined && alone ? `${run} unittest discover -s ${folder}` : undefined;
  const ruff = has('ruff.toml', '.ruff.toml') || text.includes('[tool.ruff') ? `${run} ruff check .` : undefined;
  const flake8 = has('.flake8') || text.includes('[flake8]') ? `${run} flake8 --extend-exclude .venv` : undefined;
  return {
    name: 'python',
    gates: {
      typecheck: has('mypy.ini', '.mypy.ini') || /^\[(tool\.)?mypy\]/m.test(text) ? `${run} mypy .` : undefined,
      lint: ruff ?? flake8,
      test: usesPytest ? `${run} pytest` : unittest,
    },
    inferred: true,
    setup,
  };
}

/** `run` takes the name of a module. Packages go into the project's own environment, never the machine's. */
function pythonEnvironment({ names }: ProjectFiles): { run: string; setup?: string } {
  if (names.includes('uv.lock')) return { run: 'uv run python -m', setup: 'uv sync --locked' };
  if (names.includes('poetry.lock')) return { run: 'poetry run python -m', setup: 'poetry install --no-interaction' };
  const lists = REQUIREMENTS.filter((name) => names.includes(name)).map((name) => `-r ${name}`);
  if (lists.length === 0) return { run: 'python3 -m' };
  const create = "python3 -m venv --system-site-packages .venv && echo '*' >.venv/.gitignore";
  return { run: '.venv/bin/python -m', setup: `${create} && .venv/bin/python -m pip install -q ${lists.join(' ')}` };
}

function hasAny(files: ProjectFiles, names: readonly string[]): boolean {
  return names.some((name) => files.names.includes(name));
}
