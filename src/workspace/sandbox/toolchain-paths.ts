import { existsSync } from 'node:fs';
import { readdir, readlink, realpath, stat } from 'node:fs/promises';
import { basename, delimiter, dirname, isAbsolute, join, resolve } from 'node:path';
import type { Environment } from '../../process/environment.ts';
import { isWithin } from './mounts.ts';

// Finds the toolchains that a machine's owner, or a job's set-up steps, have installed outside the system's folders.

/** In the home. Where a tool keeps a login beside its programs, only the programs are named. */
const IN_HOME = [
  ...['.nvm', '.volta', '.fnm', '.asdf', '.pyenv', '.rbenv', '.rvm', '.sdkman/candidates', '.ghcup', '.swiftly'],
  ...['.bun/install/global', '.dotnet/tools', '.rubies', '.local/pipx/venvs', '.claude/local'],
  ...['uv/python', 'uv/tools', 'pipx/venvs', 'pypoetry/venv', 'mise', 'fnm', 'gem/ruby'].map(
    (p) => `.local/share/${p}`,
  ),
];

/** Variables that name a toolchain's folder, an agent's settings, or certificates. */
const NAMED_BY = [
  ...['RUNNER_TOOL_CACHE', 'AGENT_TOOLSDIRECTORY', 'NVM_DIR', 'PYENV_ROOT', 'VIRTUAL_ENV', 'CONDA_PREFIX', 'GOROOT'],
  ...['JAVA_HOME', 'DOTNET_ROOT', 'GEM_HOME', 'GEM_PATH', 'UV_PYTHON_INSTALL_DIR', 'LD_LIBRARY_PATH'],
  ...['PKG_CONFIG_PATH', 'SSL_CERT_FILE', 'SSL_CERT_DIR', 'GIT_SSL_CAINFO', 'NODE_EXTRA_CA_CERTS'],
  'OPENCODE_CONFIG_DIR',
  'GRADLE_HOME',
  'ANDROID_HOME',
];

/** What belongs with a `bin` folder. The rest of its parent may be anything, such as Cargo's credentials. */
const BESIDE_BIN = ['lib', 'lib64', 'libexec', 'include', 'share', 'ssl', 'pyvenv.cfg'];

/** Programs that need the whole folder above their `bin`, each with a path that only such a folder has. */
const WHOLE_INSTALLATIONS = { go: 'pkg/tool', java: 'lib/modules' };

/** The paths that this environment's toolchains may need. Many will not exist. Links in `project` have no say. */
export async function toolchainPaths(environment: Environment, project: string): Promise<string[]> {
  const { HOME, PATH, CHROME_BIN } = environment;
  const pathsIn = (list = ''): string[] =>
    list
      .split(delimiter)
      .filter(isAbsolute)
      .map((path) => resolve(path))
      .filter((path) => !isWithin(path, project));
  const jdks = Object.keys(environment).filter((name) => /^JAVA_HOME_\d/.test(name));
  const folders = pathsIn(PATH);
  const linked = await Promise.all(folders.filter((folder) => !/^\/(usr\/)?s?bin\/?$/.test(folder)).map(linksIn));
  const programs = [...linked.flat(), process.execPath, ...pathsIn(CHROME_BIN)];
  return [
    ...(HOME ? IN_HOME.map((path) => join(HOME, path)) : []),
    ...[...NAMED_BY, ...jdks].flatMap((name) => pathsIn(environment[name])),
    ...folders.flatMap((folder) => [folder, ...companionsOf(folder, HOME)]),
    ...pathsIn(CHROME_BIN).map(dirname),
    ...(await programPaths(programs, HOME)),
    ...(await Promise.all(folders.map(wholeInstallations))).flat().filter((root) => !HOME || !isWithin(HOME, root)),
  ];
}

async function wholeInstallations(folder: string): Promise<string[]> {
  const roots = Object.entries(WHOLE_INSTALLATIONS).map(async ([program, marker]) => {
    const file = await realpath(join(folder, program)).catch(() => undefined);
    return file && existsSync(resolve(file, '../..', marker)) ? [resolve(file, '../..')] : [];
  });
  return (await Promise.all(roots)).flat();
}

/** Those of `words` that are absolute paths of files, each with the installation that it is part of. */
export async function programPaths(words: readonly string[], home: string | undefined): Promise<string[]> {
  const found = await Promise.all(
    words.filter(isAbsolute).map(async (file) => {
      if (!(await stat(file).catch(() => undefined))?.isFile()) return [];
      return [file, ...[file, await realpath(file)].flatMap((path) => companionsOf(dirname(path), home))];
    }),
  );
  return found.flat();
}

/** What the programs in a folder need besides themselves. */
function companionsOf(folder: string, home: string | undefined): string[] {
  // Composer keeps its login beside `vendor`, not in it.
  const packages = /^.*?\/(node_modules(?=\/|$)|vendor(?=\/bin$))/.exec(folder);
  if (packages) return [packages[0]];
  const prefix = dirname(folder);
  if (!['bin', 'sbin'].includes(basename(folder)) || (home && isWithin(resolve(home), prefix))) return [];
  // ~/.local/share holds keyrings and logins.
  const names = BESIDE_BIN.filter((name) => name !== 'share' || basename(prefix) !== '.local');
  return [folder, ...names.map((name) => join(prefix, name))];
}

/** Where the links in a folder lead. */
async function linksIn(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  const links = entries.filter((entry) => entry.isSymbolicLink());
  const real = links.length > 0 ? await realpath(folder) : folder;
  return Promise.all(links.map(async ({ name }) => resolve(real, await readlink(join(real, name)))));
}
