import { Octokit } from '@octokit/rest';
import { execa } from 'execa';
import { readBuiltInPresets } from '../config/presets/files.ts';
import { outputText, runGit } from '../git/launch.ts';
import type { Api } from '../github/client/api.ts';
import { clientFor, connect, serverOf } from '../github/client/connect.ts';
import type { Credentials } from '../github/client/credentials.ts';
import { thisMachine } from '../process/machine.ts';
import type { RepoSession } from '../reconcile/context.ts';
import { WORKFLOW_FILE } from '../story/refs.ts';
import { UsageError } from './exit-codes.ts';
import { secrets } from './output.ts';
import { findPaths } from './paths.ts';

export const UNREADABLE_REPOSITORY_FIX =
  "Check the repository's name, and GH_TOKEN, GITHUB_TOKEN or `gh auth status`. Push, if it is empty.";
const SILENT = { debug() {}, info() {}, warn() {}, error() {} };

export function repositoryNamed(name: string): { owner: string; repo: string } {
  const [, owner, repo] = /^([\w.-]+)\/([\w.-]+)$/.exec(name) ?? [];
  if (!owner || !repo) throw new UsageError(`--repo takes owner/name, and is ${JSON.stringify(name)}.`);
  return { owner, repo };
}

/** Ralph on a repository, with the user's own token. With no `name`, it is the one that `origin` points to. */
export async function signInTo(name: string | undefined): Promise<RepoSession> {
  const server = serverOf(process.env);
  const { host } = new URL(server.serverUrl);
  const { owner, repo } = repositoryNamed(name ?? (await originOn(host)));
  const token = process.env.GH_TOKEN || process.env.GITHUB_TOKEN || (await tokenOfGh(host));
  if (!token) throw new UsageError('Ralph has no GitHub token. Set GITHUB_TOKEN, or run `gh auth login`.');
  secrets.add(token);
  return {
    github: connect(Octokit.defaults({ log: SILENT }), { ...server, owner, repo }, { token }, () => undefined),
    self: { job: null, machine: thisMachine(), pid: process.pid },
    workflow: WORKFLOW_FILE,
    builtInPresets: await readBuiltInPresets((await findPaths()).builtIn),
  };
}

/** A client for the same server, with credentials other than the user's. */
export function openApi(credentials: Credentials): Api {
  return clientFor(Octokit.defaults({ log: SILENT }), serverOf(process.env)).open(credentials);
}

async function originOn(host: string): Promise<string> {
  const remote = outputText(await runGit(['config', 'remote.origin.url'], { cwd: '.', env: process.env }));
  const [, found, name] = /^(?:\w+:\/\/)?(?:[^@/]+@)?(.+?)[:/]([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(remote) ?? [];
  if (found === host && name) return name;
  throw new UsageError(`This folder has no remote "origin" on ${host}. Name the repository with --repo owner/name.`);
}

/** Empty if `gh` is not installed or not signed in. */
async function tokenOfGh(host: string): Promise<string> {
  const { failed, stdout } = await execa('gh', ['auth', 'token', '-h', host], {
    reject: false,
    stdin: 'ignore',
    timeout: 10_000,
  });
  return failed ? '' : stdout.trim();
}
