import { type ProjectFiles, type Toolchain, toolchainsOf } from '../config/toolchains.ts';

// The steps that put a project's toolchains on a hosted runner. They restore and save no cache, since the job also
// runs an agent. Dependencies are left to `setup`, which runs in the sandbox, wherever a toolchain has one.

const SETUP_NODE = 'actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0';
const SETUP_PYTHON = 'actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0';
const SETUP_GO = 'actions/setup-go@b7ad1dad31e06c5925ef5d2fc7ad053ef454303e # v7.0.0';

/** Lines of YAML. */
type Steps = string[];

const uses = (action: string, ...inputs: string[]): Steps => [
  `- uses: ${action}`,
  '  with:',
  ...inputs.map((input) => `    ${input}`),
];
const run = (command: string): Steps => [`- run: ${command}`];

export async function toolchainSteps(files: ProjectFiles): Promise<Steps> {
  const steps = (await toolchainsOf(files)).map((toolchain) => {
    if (toolchain.name === 'go') return uses(SETUP_GO, 'go-version-file: go.mod', 'cache: false');
    if (toolchain.name === 'cargo') return rust(files, toolchain);
    return toolchain.name === 'python' ? python(files, toolchain) : node(files, toolchain);
  });
  return (await Promise.all(steps)).flat();
}

/** The first of the files that says which version to use, each with what it must hold to do so. */
async function versionFile(files: ProjectFiles, candidates: Record<string, RegExp>): Promise<string | undefined> {
  for (const [name, holds] of Object.entries(candidates))
    if (files.names.includes(name) && holds.test(await files.read(name))) return name;
  return undefined;
}

async function node(files: ProjectFiles, { name, gates, setup }: Toolchain): Promise<Steps> {
  const manifest = await files.read('package.json');
  const file = await versionFile(files, {
    '.nvmrc': /\S/,
    '.node-version': /\S/,
    '.tool-versions': /^node(js)?\s/m,
    'package.json': /"(engines|volta)"\s*:\s*\{[^}]*"node"\s*:/,
  });
  const version = /"packageManager"\s*:\s*"\w+@(\d[\w.-]*)/.exec(manifest)?.[1];
  const global = `npm install --global ${name}${version ? `@${version}` : ''}`;
  // Yarn is on the registry only up to version 1.
  const modernYarn = name === 'yarn' && (Number.parseInt(version ?? '1', 10) > 1 || setup?.includes('immutable'));
  const manager = modernYarn ? 'npm install --global --force corepack && corepack enable' : global;
  const needsBrowsers = gates.browser && setup && /"(@playwright\/test|playwright)"\s*:/.test(manifest);
  return [
    ...uses(SETUP_NODE, file ? `node-version-file: ${file}` : 'node-version: lts/*', 'package-manager-cache: false'),
    ...(name === 'npm' ? [] : run(manager)),
    // The browsers have to match the project's own Playwright, and their libraries need root.
    ...(needsBrowsers ? [...run(setup), ...run('npx playwright install --with-deps')] : []),
  ];
}

async function python(files: ProjectFiles, { gates, setup }: Toolchain): Promise<Steps> {
  const file = await versionFile(files, {
    '.python-version': /\S/,
    '.tool-versions': /^python\s/m,
    'pyproject.toml': /^\s*requires-python\s*=/m,
  });
  const interpreter = uses(SETUP_PYTHON, file ? `python-version-file: ${file}` : 'python-version: 3.x');
  const manager = /^(uv|poetry) /.exec(setup ?? '')?.[1];
  if (manager) return [...interpreter, ...run(`pipx install ${manager}`)];

  const tools = Object.values(gates).flatMap((gate) => /-m (pytest|mypy|ruff|flake8)\b/.exec(gate ?? '')?.[1] ?? []);
  const wanted = [...(setup ? [] : await pythonPackage(files)), ...tools];
  return [...interpreter, ...(wanted.length > 0 ? run(`python -m pip install ${wanted.join(' ')}`) : [])];
}

/** pip's arguments for the project itself. Editable, so that the agent's copy, at the same path, is what runs. */
async function pythonPackage(files: ProjectFiles): Promise<string[]> {
  const tables = (await files.read('pyproject.toml')).split(/^\s*(?=\[[\w."-]+\])/m);
  const table = (name: string): string | undefined => tables.find((text) => text.startsWith(`[${name}]`));
  const forTesting = (name: string): string[] =>
    ['dev', 'test', 'tests', 'testing'].filter((key) => new RegExp(`^\\s*${key}\\s*=`, 'm').test(table(name) ?? ''));
  const extras = forTesting('project.optional-dependencies');
  const isPackage = files.names.includes('setup.py') || table('project') || table('build-system');
  return [
    ...(isPackage ? [`--editable ${extras.length > 0 ? `'.[${extras.join()}]'` : '.'}`] : []),
    ...forTesting('dependency-groups').map((group) => `--group ${group}`),
  ];
}

function rust({ names }: ProjectFiles, { gates }: Toolchain): Steps {
  const pinned = names.includes('rust-toolchain.toml') || names.includes('rust-toolchain');
  return [
    ...run(pinned ? 'rustup toolchain install' : 'rustup toolchain install stable && rustup default stable'),
    ...(gates.lint ? run('rustup component add clippy') : []),
  ];
}
