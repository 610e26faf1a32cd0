import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, symlink, writeFile } from 'node:fs/promises';
import { delimiter, dirname, isAbsolute, join } from 'node:path';
import { type Environment, pickVariables } from '../../process/environment.ts';
import { isWithin } from './mounts.ts';

// The sandbox's home is its own, so every package cache in it is private. Toolchains that are looked for in the home
// get a link there. They are not mounted there, because bubblewrap would follow a link put in a mount point's way.

/** Where each is looked for in the home, and the variable that may name another place. */
const LINKED: readonly (readonly [string, string?])[] = [
  ['.rustup', 'RUSTUP_HOME'],
  ['.cache/ms-playwright', 'PLAYWRIGHT_BROWSERS_PATH'],
  ['.nvm', 'NVM_DIR'],
  ['.pyenv', 'PYENV_ROOT'],
  ...['.cache/puppeteer', '.cache/Cypress', '.volta', '.asdf', '.rbenv', '.tool-versions'].map((p) => [p] as const),
  // setup-java lists its JDKs there.
  ['.m2/toolchains.xml'],
  ...['.sdkman/candidates', '.ghcup', '.local/share/mise', '.local/share/uv/python'].map((p) => [p] as const),
];

/** These would send a cache or a store to a place that cannot be written. Unset, they default to the home. */
const REDIRECTING = [
  ...['XDG_CACHE_HOME', 'XDG_CONFIG_HOME', 'XDG_DATA_HOME', 'CARGO_HOME', 'GOPATH', 'PNPM_HOME', 'COREPACK_HOME'],
  'GEM_HOME',
];

const PNPM_HOME = '.local/share/pnpm';
/** Where pip, pipx, uv, npm, pnpm, Yarn, Bun, Deno, Go, Cargo, RubyGems, Composer and .NET install programs for a user. */
const INSTALLED_PROGRAMS = [
  '.local/bin',
  PNPM_HOME,
  `${PNPM_HOME}/bin`,
  '.yarn/bin',
  '.bun/bin',
  '.deno/bin',
  'go/bin',
  '.cargo/bin',
  '.gem/bin',
  '.config/composer/vendor/bin',
  '.composer/vendor/bin',
  '.dotnet/tools',
];
/** The versions that `corepack install --global` chose. Corepack rewrites this file, so it is copied. */
const COREPACK_VERSIONS = 'lastKnownGood.json';
const COREPACK_HOME = '.cache/node/corepack';

/** Fills an empty home. Returns the paths outside it that must be shown. */
export async function populateHome(home: string, environment: Environment, project: string): Promise<string[]> {
  const { HOME } = environment;
  await mkdir(home, { recursive: true });
  const shown: string[] = [];
  for (const [path, variable] of LINKED) {
    const real = (variable && environment[variable]) || (HOME && join(HOME, path));
    if (!real || !isAbsolute(real) || !existsSync(real)) continue;
    await mkdir(dirname(join(home, path)), { recursive: true });
    await symlink(real, join(home, path));
    if (!isWithin(real, project)) shown.push(real);
  }
  await copyCorepackVersions(home, environment);
  // What `pip install --user` installed stays importable, and it can install more.
  for (const python of HOME ? await readdir(join(HOME, '.local/lib')).catch(() => []) : []) {
    const path = `.local/lib/${python}/site-packages`;
    const real = join(HOME ?? '', path);
    if (!existsSync(real)) continue;
    await mkdir(join(home, path), { recursive: true });
    await writeFile(join(home, path, 'outside.pth'), `import site; site.addsitedir(${JSON.stringify(real)})\n`);
    shown.push(real);
  }
  return shown;
}

async function copyCorepackVersions(home: string, environment: Environment): Promise<void> {
  const real = environment.COREPACK_HOME ?? join(environment.HOME ?? '/', COREPACK_HOME);
  const versions = await readFile(join(real, COREPACK_VERSIONS)).catch(() => undefined);
  if (versions === undefined) return;
  await mkdir(join(home, COREPACK_HOME), { recursive: true });
  await writeFile(join(home, COREPACK_HOME, COREPACK_VERSIONS), versions);
}

/** Lets programs be installed in the home and then found. They come last, so none can stand in for a toolchain. */
export function withInstalledPrograms(variables: Record<string, string>, home: string): Record<string, string> {
  const folders = INSTALLED_PROGRAMS.map((folder) => join(home, folder));
  const PATH = [variables.PATH ?? '/usr/bin:/bin', ...folders].join(delimiter);
  return { PNPM_HOME: join(home, PNPM_HOME), GEM_HOME: join(home, '.gem'), ...variables, PATH };
}

/** npm installs globally beside Node, which is read-only. Only a command that does so gets a prefix: nvm refuses one. */
export function variablesToInstall(command: string): Record<string, string> {
  return /\bnpm\b.* (-g|--global|--location=global|link)(\s|$)/.test(command) ? { npm_config_prefix: '~/.local' } : {};
}

/** The variables as they are in the sandbox. A cache in the project, which is at `root`, is private already. */
export function atHome(variables: Environment, home: string, root: string): Record<string, string> {
  const kept = Object.entries(pickVariables(variables, Object.keys(variables))).filter(
    ([name, value]) => !REDIRECTING.includes(name) || value.startsWith(`${root}/`),
  );
  const { GEM_HOME, GEM_PATH } = variables;
  // The empty entry at the end stands for Ruby's own folders.
  const gems = GEM_HOME && { GEM_HOME: join(home, '.gem'), GEM_PATH: [GEM_HOME, GEM_PATH ?? ''].join(delimiter) };
  return { ...gems, ...Object.fromEntries(kept), ...(gems && { GEM_PATH: gems.GEM_PATH }), HOME: home };
}

/** The machine's list of users, with this one's home moved. Java and OpenSSH go by that list rather than by HOME. */
export async function usersWith(home: string): Promise<string> {
  const [uid, gid] = [process.getuid?.(), process.getgid?.()].map(String);
  const users = (await readFile('/etc/passwd', 'utf8').catch(() => '')).split('\n').filter(Boolean);
  const own = users.find((line) => line.split(':')[2] === uid);
  const fields = (own ?? `ralph:x:${uid}:${gid}:::/bin/sh`).split(':').with(5, home);
  return `${[fields.join(':'), ...users.filter((line) => line !== own)].join('\n')}\n`;
}
