import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { execa } from 'execa';
import * as z from 'zod';
import { serverOf } from '../../github/client/connect.ts';
import type { Environment } from '../../process/environment.ts';
import { parseJson } from '../../text/strings.ts';
import { actionAt } from './action-name.ts';
import { cachedAddress } from './npm-cache.ts';

const lockSchema = z.object({ packages: z.record(z.string(), z.object({ resolved: z.string().optional() })) });
const manifestSchema = z.object({
  version: z.string(),
  repository: z.union([z.string(), z.object({ url: z.string() }).transform(({ url }) => url)]),
});

/** Where the copy of Ralph in `root` came from, as `owner/repo@ref`. Undefined when it left no trace. Makes no request. */
export async function installedFrom(root: string, environment: Environment): Promise<string | undefined> {
  const { host } = new URL(serverOf(environment).serverUrl);
  for (const find of [fromClone, fromLockfile, fromCache, fromManifest]) {
    const action = actionAt((await find(root, environment, host)) ?? '', host);
    if (action) return action;
  }
  return undefined;
}

async function fromClone(root: string, environment: Environment): Promise<string | undefined> {
  if (!existsSync(join(root, '.git'))) return undefined;
  const git = (...args: string[]): Promise<string> => outputOf('git', ['-C', root, ...args], environment);
  const [tag] = (await git('tag', '--points-at', 'HEAD', '--sort=-version:refname')).split('\n');
  // A workflow cannot use a commit that was never pushed. The boundary is the newest one that was.
  const unpushed = await git('rev-list', '--boundary', 'HEAD', '--not', '--remotes=origin');
  const commit = /^-(\w+)$/m.exec(unpushed)?.[1] ?? (await git('rev-parse', 'HEAD'));
  return `${await git('config', 'remote.origin.url')}#${tag || commit}`;
}

/** npm writes this file for a project's dependencies and for npx, but not for a global install. */
async function fromLockfile(root: string): Promise<string | undefined> {
  const lock = lockSchema.safeParse(await readJson(join(dirname(root), '.package-lock.json'))).data;
  return lock?.packages[`node_modules/${basename(root)}`]?.resolved;
}

async function fromCache(root: string, environment: Environment, host: string): Promise<string | undefined> {
  if (basename(dirname(root)) !== 'node_modules') return undefined;
  const cache = await outputOf('npm', ['config', 'get', 'cache', '--no-update-notifier', '--logs-max=0'], environment);
  if (!cache) return undefined;
  // It names the other bundles by their hashes, so it stands for them all.
  const bundle = await readFile(join(root, 'dist/cli.js'));
  return cachedAddress(cache, bundle, (address) => actionAt(address, host) !== undefined);
}

/** All that a packed file can say: the repository in its package.json, where a release is tagged with its version. */
async function fromManifest(root: string): Promise<string | undefined> {
  const manifest = manifestSchema.safeParse(await readJson(join(root, 'package.json'))).data;
  return manifest && `${manifest.repository.replace(/^[\w.-]+\/[\w.-]+$/, 'github:$&')}#v${manifest.version}`;
}

async function readJson(path: string): Promise<unknown> {
  return parseJson(await readFile(path, 'utf8').catch(() => ''));
}

async function outputOf(program: string, args: string[], env: Environment): Promise<string> {
  const { failed, stdout } = await execa(program, args, { env, extendEnv: false, reject: false, timeout: 20_000 });
  return failed ? '' : stdout.trim();
}
