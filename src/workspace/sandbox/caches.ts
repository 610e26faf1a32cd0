import { existsSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { isAbsolute, join } from 'node:path';
import { execa } from 'execa';
import type { Environment } from '../../process/environment.ts';
import { isWithin } from './mounts.ts';

// A sandbox starts from copies of the package caches that the job's steps filled. The originals may be saved for other
// jobs to trust, so nothing in the sandbox can reach them.

const COPY_SECONDS = 120;

/** Where a tool keeps a cache by default: `part` of `folder` in the home. `variable` may name another folder. */
interface Cache {
  folder: string;
  part?: string;
  variable?: string;
}

const CACHES: readonly Cache[] = [
  { folder: '.npm', part: '_cacache', variable: 'npm_config_cache' },
  { folder: '.local/share/pnpm', part: 'store', variable: 'PNPM_HOME' },
  { folder: '.cache/yarn', variable: 'YARN_CACHE_FOLDER' },
  { folder: '.yarn/berry', part: 'cache', variable: 'YARN_GLOBAL_FOLDER' },
  { folder: '.cache/node/corepack', part: 'v1', variable: 'COREPACK_HOME' },
  { folder: '.bun/install/cache', variable: 'BUN_INSTALL_CACHE_DIR' },
  { folder: '.cache/deno', variable: 'DENO_DIR' },
  { folder: '.cache/go-build', variable: 'GOCACHE' },
  { folder: '.cache/pip', variable: 'PIP_CACHE_DIR' },
  { folder: '.cache/uv', variable: 'UV_CACHE_DIR' },
  { folder: '.cache/pypoetry', part: 'artifacts', variable: 'POETRY_CACHE_DIR' },
  { folder: '.cargo', part: 'registry', variable: 'CARGO_HOME' },
  { folder: '.m2', part: 'repository' },
  { folder: '.gradle', part: 'caches/modules-2', variable: 'GRADLE_USER_HOME' },
  { folder: '.gradle', part: 'wrapper', variable: 'GRADLE_USER_HOME' },
  { folder: '.nuget/packages', variable: 'NUGET_PACKAGES' },
  { folder: '.cache/composer', part: 'files', variable: 'COMPOSER_CACHE_DIR' },
];

/**
 * Copies the caches into the sandbox's `home`. Go's modules go to `goModules` instead, to be shown at the path that is
 * returned: what Go has built is found again only if its sources have the same path.
 */
export async function copyCaches(
  environment: Environment,
  { home, goModules, project }: { home: string; goModules: string; project: string },
): Promise<string | undefined> {
  const { HOME = '', XDG_CACHE_HOME, GOMODCACHE, GOPATH } = environment;
  // One in the project comes with its copy.
  const isFilled = (path: string): boolean => isAbsolute(path) && !isWithin(path, project) && existsSync(path);
  const copies = CACHES.map(async ({ folder, part = '', variable = '' }) => {
    const usual = join(HOME, folder).replace(`${HOME}/.cache/`, () => `${XDG_CACHE_HOME || join(HOME, '.cache')}/`);
    const from = join(environment[variable] || environment[variable.toUpperCase()] || usual, part);
    if (isFilled(from)) await copy(from, join(home, folder, part));
  });
  const modules = GOMODCACHE || join(GOPATH?.split(':')[0] || join(HOME, 'go'), 'pkg/mod');
  const [hasModules] = await Promise.all([isFilled(modules) && copy(modules, goModules), ...copies]);
  return hasModules ? modules : undefined;
}

/** A part of a cache would mislead its tool, so a copy that fails leaves it cold. */
async function copy(from: string, to: string): Promise<boolean> {
  await mkdir(to, { recursive: true });
  const args = ['-RP', '--preserve=mode,timestamps', '--reflink=auto', `${from}/.`, to];
  const { failed } = await execa('cp', args, { reject: false, timeout: COPY_SECONDS * 1000 });
  if (failed) {
    await makeRemovable(to);
    await rm(to, { recursive: true, force: true });
  }
  return !failed;
}

/** Go leaves its modules read-only. `chmod` follows no link that it meets. */
export async function makeRemovable(...folders: string[]): Promise<void> {
  await execa('chmod', ['-R', 'u+rwX', ...folders], { reject: false, timeout: 60_000 });
}
