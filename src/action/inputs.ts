import { getInput } from '@actions/core';
import * as z from 'zod';
import { appAddress } from '../github/client/app-address.ts';
import type { SignIn } from '../github/client/connect.ts';
import type { SandboxMode } from '../workspace/sandbox/sandbox.ts';

const DEFAULT_DEADLINE_MINUTES = 340;
const dispatchSchema = z.object({ inputs: z.object({ story: z.coerce.string() }) });

export interface Inputs {
  mode: 'all' | 'route' | 'work';
  story: number | undefined;
  /** Undefined when no credentials were given. */
  signIn: SignIn | undefined;
  /** The address of the app that brokers this job's tokens. */
  appUrl: string | undefined;
  signingKey: string | undefined;
  deadlineMinutes: number;
  sandbox: SandboxMode;
  payload: unknown;
}

/** Throws an error that names the input at fault. */
export function readInputs(payload: unknown): Inputs {
  const story = getInput('story') || (dispatchSchema.safeParse(payload).data?.inputs.story.trim() ?? '');
  if (!/^(#?[1-9]\d{0,8})?$/.test(story)) throw invalid('story', story, 'an issue number');
  const deadline = getInput('deadline-minutes') || String(DEFAULT_DEADLINE_MINUTES);
  if (!(Number(deadline) > 0)) throw invalid('deadline-minutes', deadline, 'a number above 0');
  return {
    mode: oneOf('mode', ['all', 'route', 'work']),
    story: story === '' ? undefined : Number(story.replace('#', '')),
    signIn: readSignIn(),
    appUrl: readAppUrl(),
    signingKey: getInput('ssh-signing-key') || undefined,
    deadlineMinutes: Number(deadline),
    sandbox: oneOf('sandbox', ['required', 'none']),
    payload,
  };
}

function readSignIn(): SignIn | undefined {
  const [appId, privateKey, token] = [getInput('app-id'), getInput('private-key'), getInput('github-token')];
  if (appId && privateKey) return { appId, privateKey };
  if (appId || privateKey) throw new Error('The inputs `app-id` and `private-key` go together, and only one is set.');
  return token ? { token } : undefined;
}

function readAppUrl(): string | undefined {
  const given = getInput('app-url');
  if (given === '') return undefined;
  if (getInput('app-id'))
    throw new Error('Set either the input `app-url`, or `app-id` and `private-key`, and not both.');
  const url = appAddress(given);
  if (url === undefined) throw new Error('The input `app-url` must be an https address, with no query or password.');
  return url;
}

/** The first value is the default. */
function oneOf<const T extends string>(name: string, values: readonly [T, ...T[]]): T {
  const given = getInput(name).toLowerCase() || values[0];
  const value = values.find((candidate) => candidate === given);
  if (value === undefined) throw invalid(name, given, `one of ${values.join(', ')}`);
  return value;
}

function invalid(name: string, value: string, expected: string): Error {
  return new Error(`The input \`${name}\` must be ${expected}, and is ${JSON.stringify(value.slice(0, 60))}.`);
}
