import { existsSync } from 'node:fs';
import { realpath, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { type Environment, pickVariables } from '../../process/environment.ts';
import { SetupError } from '../../process/setup-error.ts';
import { isWithin, type Layout, SYSTEM_PATHS } from './mounts.ts';
import { programPaths, toolchainPaths } from './toolchain-paths.ts';

/** Within the system's folders: what root could read, and the hosted runners' own services. */
const SYSTEM_SECRETS = [
  ...['/etc/shadow', '/etc/shadow-', '/etc/gshadow', '/etc/gshadow-', '/etc/ssh', '/etc/ssl/private', '/etc/docker'],
  ...['/etc/kubernetes', '/etc/apt/auth.conf', '/etc/apt/auth.conf.d', '/opt/hca', '/opt/runner', '/opt/containerd'],
];
const RUNNER_FILES = [
  ...['RUNNER_TEMP', 'GITHUB_ENV', 'GITHUB_PATH', 'GITHUB_OUTPUT', 'GITHUB_STATE', 'GITHUB_STEP_SUMMARY'],
  'GITHUB_EVENT_PATH',
];
/** Processes, devices and services' sockets. */
const NEVER_SHOWN = ['/proc', '/dev', '/run', '/var/run'];

export interface VisiblePathOptions {
  environment: Environment;
  /** Words of the configured commands. Those that name a file are shown. */
  programs: readonly string[];
  /** Folders that Ralph itself wants shown. */
  folders: readonly string[];
  /** The config's `sandbox.read`. */
  read: readonly string[];
  /** The supervisor's own files. */
  hidden: readonly string[];
}

/** Throws a SetupError when `sandbox.read` asks for something that the sandbox exists to hide. */
export async function visiblePaths(options: VisiblePathOptions, project: string): Promise<Omit<Layout, 'own'>> {
  const { environment } = options;
  const { HOME } = environment;
  const guarded = await realPaths([...options.hidden, ...Object.values(pickVariables(environment, RUNNER_FILES))]);
  const runner = await realPaths(runnerFolders(environment));
  // Parts of these are shown, but never the whole.
  const mixed = [...(await realPaths([HOME ?? '/', tmpdir(), '/tmp', '/var/tmp', '/var/lib'])), ...runner];
  const isTooWide = (path: string): boolean =>
    mixed.some((folder) => isWithin(folder, path)) ||
    NEVER_SHOWN.some((folder) => isWithin(path, folder) || isWithin(folder, path));

  const read = options.read.map((path) => resolve(path.replace(/^~/, () => HOME ?? '/nonexistent')));
  for (const [index, path] of read.entries()) {
    const [real = path] = await realPaths([path]);
    const stats = await stat(real).catch(() => undefined);
    const isRunners = runner.includes(dirname(real)) && stats?.isFile();
    if (isTooWide(real) || isRunners || stats?.isSocket() || guarded.some((folder) => isWithin(real, folder)))
      throw new SetupError(
        `\`sandbox.read\` names ${options.read[index]}, which the sandbox never shows: it could expose a home, a socket, or the files of the runner or of Ralph. Name a narrower or another path.`,
      );
  }

  const programs = await programPaths(
    options.programs.filter((word) => !isWithin(word, project)),
    HOME,
  );
  const found = [...new Set([...(await toolchainPaths(environment, project)), ...programs])];
  const safe = await Promise.all(found.map(async (path) => ((await realPaths([path])).some(isTooWide) ? [] : [path])));
  return {
    shown: [...SYSTEM_PATHS, ...safe.flat(), ...options.folders, ...read],
    // A home can lie in a folder that is shown, as under /opt.
    hidden: [...SYSTEM_SECRETS, ...guarded, ...runner, ...(HOME && !isSystems(HOME) ? [HOME] : [])],
  };
}

/** A self-hosted runner's installation, with its credentials, and the folder that holds its jobs and actions. */
function runnerFolders({ RUNNER_TEMP, RUNNER_WORKSPACE }: Environment): string[] {
  const above = (path: string): string[] => (dirname(path) === path ? [] : [path, ...above(dirname(path))]);
  const candidates = [process.execPath, RUNNER_TEMP ?? '/'].flatMap(above);
  const installed = candidates.filter((folder) => ['.runner', '.credentials'].some((n) => existsSync(join(folder, n))));
  return [...installed, ...(RUNNER_WORKSPACE ? [dirname(RUNNER_WORKSPACE)] : [])].filter((path) => !isSystems(path));
}

function isSystems(path: string): boolean {
  return /^\/((usr\/)?s?bin|usr|etc|)\/?$/.test(path);
}

async function realPaths(paths: readonly string[]): Promise<string[]> {
  return (await Promise.all(paths.map((path) => realpath(path).catch(() => [])))).flat();
}
