import type { Octokit } from '@octokit/core';
import type { Environment } from '../agents/environment.ts';
import { Api, type Repository } from './api.ts';
import { ServerClock } from './clock.ts';
import { appTokens, type Credentials, fixedToken } from './credentials.ts';

export interface Address {
  apiUrl: string;
  graphqlUrl: string;
  serverUrl: string;
  owner: string;
  repo: string;
}

export type SignIn = { token: string } | { appId: string; privateKey: string };

/** A repository on a GitHub server, and the means to reach it. */
export interface GitHub extends Repository {
  /** Its address on the web, and for git. */
  url: string;
  credentials: Credentials;
  /** The server's time, in milliseconds. */
  now(): number;
}

/** The server that a runner's variables name. Without them, github.com. */
export function serverOf(environment: Environment): Omit<Address, 'owner' | 'repo'> {
  const serverUrl = environment.GITHUB_SERVER_URL?.replace(/\/$/, '') || 'https://github.com';
  const apiUrl =
    environment.GITHUB_API_URL ||
    (serverUrl === 'https://github.com' ? 'https://api.github.com' : `${serverUrl}/api/v3`);
  return { apiUrl, graphqlUrl: environment.GITHUB_GRAPHQL_URL || `${apiUrl.replace(/\/v3$/, '')}/graphql`, serverUrl };
}

export function connect(
  Client: typeof Octokit,
  address: Address,
  signIn: SignIn,
  onToken: (token: string) => void,
): GitHub {
  const { owner, repo, graphqlUrl } = address;
  const clock = new ServerClock();
  const octokit = new Client({ baseUrl: address.apiUrl, userAgent: 'ralph' });
  const open = (credentials: Credentials): Api => new Api({ octokit, graphqlUrl, credentials, clock });
  const credentials =
    'token' in signIn
      ? fixedToken(signIn.token)
      : appTokens({ ...signIn, owner, repo, connect: open, now: clock.now, onToken });
  return {
    api: open(credentials),
    owner,
    repo,
    url: `${address.serverUrl}/${owner}/${repo}`,
    credentials,
    now: clock.now,
  };
}
