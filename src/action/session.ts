import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { getIDToken } from '@actions/core';
import { GitHub as Client } from '@actions/github/lib/utils';
import { readBuiltInPresets } from '../config/presets/files.ts';
import type { Broker } from '../github/client/broker.ts';
import type { GitHub } from '../github/client/connect.ts';
import { connect, serverOf } from '../github/client/connect.ts';
import { thisMachine } from '../process/machine.ts';
import type { RepoSession } from '../reconcile/context.ts';
import { WORKFLOW_FILE } from '../story/refs.ts';
import type { Inputs } from './inputs.ts';
import * as log from './log.ts';

// Who this job is, and how it reaches GitHub.

const { env } = process;

export async function idToken(audience: string): Promise<string> {
  if (!env.ACTIONS_ID_TOKEN_REQUEST_URL)
    throw new Error('With the input `app-url`, this job needs the permission `id-token: write`.');
  const token = await getIDToken(audience);
  log.secrets.add(token);
  return token;
}

export function signInWith(inputs: Inputs, broker: Broker | undefined): ReturnType<typeof connect> {
  const signIn = broker ?? inputs.signIn;
  const [owner, repo] = (env.GITHUB_REPOSITORY ?? '').split('/');
  if (!owner || !repo) throw new Error('GITHUB_REPOSITORY is not set. Ralph’s action runs inside GitHub Actions.');
  if (!signIn) throw new Error('Ralph has no token. Set the input `github-token`, or `app-id` and `private-key`.');
  return connect(Client, { ...serverOf(env), owner, repo }, signIn, log.mask);
}

export async function openSession(github: GitHub, broker: Broker | undefined): Promise<RepoSession> {
  const run = Number(env.GITHUB_RUN_ID);
  const job = {
    run,
    attempt: Number(env.GITHUB_RUN_ATTEMPT) || 1,
    name: env.GITHUB_JOB ?? '',
    runner: env.RUNNER_NAME ?? '',
  };
  return {
    github,
    self: { job: run > 0 ? job : null, machine: thisMachine(), pid: process.pid },
    workflow: basename(env.GITHUB_WORKFLOW_REF?.replace(/@.*$/, '') || WORKFLOW_FILE),
    builtInPresets: await readBuiltInPresets(fileURLToPath(new URL('../presets', import.meta.url))),
    readShared: broker?.readShared,
  };
}
