import type { Folder } from '../folder.ts';
import { actionStep, pipxStep, type ToolStep } from '../tool-steps.ts';
import { type DetectToolchain, type Toolchain, versionFile } from '../toolchain.ts';

const REQUIREMENTS = /^((dev|test)[-_])?requirements([-_](dev|tests?))?\.txt$/;
const MANIFESTS = ['pyproject.toml', 'setup.py', 'setup.cfg', 'tox.ini', 'pytest.ini'];
const TEST_GROUPS = ['dev', 'test', 'tests', 'testing', 'lint', 'typing'];
export const CREATE_VENV = "python3 -m venv --system-site-packages .venv && echo '*' >.venv/.gitignore";

/** Where the packages are. They go into the project's own environment, never the machine's. */
interface Environment {
  /** Takes the name of a module. */
  run: string;
  setup?: string;
  lockfile?: string;
  steps?: ToolStep[];
}

export const python: DetectToolchain = async (folder) => {
  const lists = folder.names.filter((name) => REQUIREMENTS.test(name));
  const present = [...MANIFESTS.filter((name) => folder.has(name)), ...lists];
  const [manifest] = present;
  if (manifest === undefined) return undefined;
  const text = await folder.readAll([...present, 'mypy.ini', '.mypy.ini']);
  const usesTox = /^\[(testenv\]|tool\.tox)/m.test(text) && !folder.has('uv.lock', 'poetry.lock');
  const { run, setup, lockfile, steps = [] } = environmentOf(folder, lists, usesTox);
  const declared = lockfile ? await folder.read(lockfile) : text.replace(/^\s*(\[[\w."-]+\]|#.*)$/gm, '');
  const depends = (tool: string): boolean => new RegExp(`(^|["'\\s])${tool}\\b`, 'm').test(declared);

  const configuresMypy = /^\[(tool\.)?mypy\]/m.test(text);
  const lint = linterOf(folder, text, depends);
  const test = usesTox ? 'tox -e py' : testRunnerOf(folder, text);
  const gates: Toolchain['gates'] = {
    typecheck: configuresMypy && (depends('mypy') || !lockfile) ? `${run} mypy${mypyTarget(folder, text)}` : undefined,
    lint: lint && `${run} ${lint}`,
    test: test && `${run} ${test}`,
  };
  const tools = Object.values(gates).flatMap((gate) => /-m (pytest|mypy|ruff|flake8)\b/.exec(gate ?? '')?.[1] ?? []);
  const wanted = lockfile ? [] : [...(await packageArguments(folder)), ...tools];
  const file = await versionFile(folder, {
    '.python-version': /\S/,
    '.tool-versions': /^python\s/m,
    'pyproject.toml': /^\s*requires-python\s*=/m,
  });
  return {
    name: 'python',
    manifest,
    gates,
    inferred: true,
    setup,
    runnerSetup: wanted.length > 0 ? `python3 -m pip install -q ${wanted.join(' ')}` : undefined,
    steps: [actionStep('python', file ? { 'python-version-file': file } : { 'python-version': '3.x' }), ...steps],
    programs: lockfile ? /\b(uv|uvx|poetry)\b/ : /\b(python3?|pip3?|pytest|tox)\b/,
  };
};

function environmentOf(folder: Folder, lists: readonly string[], usesTox: boolean): Environment {
  if (folder.has('uv.lock'))
    return { run: 'uv run python -m', setup: 'uv sync --locked', lockfile: 'uv.lock', steps: [actionStep('uv', {})] };
  if (folder.has('poetry.lock')) {
    const setup = 'poetry install --no-interaction';
    return { run: 'poetry run python -m', setup, lockfile: 'poetry.lock', steps: [pipxStep('poetry')] };
  }
  const wanted = [...lists.map((name) => `-r ${name}`), ...(usesTox ? ['tox'] : [])];
  if (wanted.length === 0) return { run: 'python3 -m' };
  return {
    run: '.venv/bin/python -m',
    setup: `${CREATE_VENV} && .venv/bin/python -m pip install -q ${wanted.join(' ')}`,
  };
}

/** A linter's rules change with its version, so one that the project does not depend on is no gate. */
function linterOf(folder: Folder, text: string, depends: (tool: string) => boolean): string | undefined {
  if ((folder.has('ruff.toml', '.ruff.toml') || text.includes('[tool.ruff')) && depends('ruff')) return 'ruff check .';
  const configuresFlake8 = folder.has('.flake8') || text.includes('[flake8]');
  return configuresFlake8 && depends('flake8') ? 'flake8 --extend-exclude .venv' : undefined;
}

function testRunnerOf(folder: Folder, text: string): string | undefined {
  const tests = folder.first('tests', 'test');
  if (/\bpytest\b/.test(text) || folder.has('pytest.ini', 'conftest.py', `${tests}/conftest.py`)) return 'pytest';
  const isPythons = folder.paths.some((path) => path.startsWith(`${tests}/`) && path.endsWith('.py'));
  return isPythons ? `unittest discover -s ${tests}` : undefined;
}

/** An argument would override the files that mypy's own settings name. */
function mypyTarget(folder: Folder, text: string): string {
  const settings = /^\[(?:tool\.)?mypy\]\n((?!\[).*\n?)*/m.exec(text)?.[0] ?? '';
  if (/^\s*(files|packages|modules)\s*=/m.test(settings)) return '';
  return folder.has('src') ? ' src' : ' .';
}

/** pip's arguments for the project itself. Editable, so that the tests see each change. */
async function packageArguments(folder: Folder): Promise<string[]> {
  const tables = (await folder.read('pyproject.toml')).split(/^\s*(?=\[[\w."-]+\])/m);
  const table = (name: string): string | undefined => tables.find((text) => text.startsWith(`[${name}]`));
  const forTesting = (name: string): string[] =>
    TEST_GROUPS.filter((key) => new RegExp(`^\\s*${key}\\s*=`, 'm').test(table(name) ?? ''));
  const extras = forTesting('project.optional-dependencies');
  const isPackage = folder.has('setup.py') || table('project') || table('build-system');
  return [
    ...(isPackage ? [`--editable ${extras.length > 0 ? `'.[${extras.join()}]'` : '.'}`] : []),
    ...forTesting('dependency-groups').map((group) => `--group ${group}`),
  ];
}
