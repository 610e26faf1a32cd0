import type { Octokit } from '@octokit/core';
import type { Environment } from '../../process/environment.ts';
import { ControlRef } from '../repo/control.ts';
import { Api, type Connection, ignoreStatus, type Repository } from './api.ts';
import { appCredentials, readKey, revokeToken, workerMint } from './app-access.ts';
import { ServerClock } from './clock.ts';
import { type Credentials, fixedToken, type Minted, renewedTokens } from './credentials.ts';

export interface Address {
  apiUrl: string;
  graphqlUrl: string;
  serverUrl: string;
  owner: string;
  repo: string;
}

export type SignIn = { token: string } | { appId: string; privateKey: string } | { mint(): Promise<Minted> };

/** A repository on a GitHub server, and the means to reach it. */
export interface GitHub extends Repository {
  /** Its address on the web, and for git. */
  url: string;
  credentials: Credentials;
  controlRef: ControlRef;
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

/** A client with the clock that its responses set. `open` makes another for other credentials. */
export function clientFor(
  Client: typeof Octokit,
  { apiUrl, graphqlUrl }: Pick<Address, 'apiUrl' | 'graphqlUrl'>,
): { open(credentials: Credentials, repository?: Connection['repository']): Api; now(): number } {
  const clock = new ServerClock();
  const octokit = new Client({ baseUrl: apiUrl, userAgent: 'ralph' });
  return {
    open: (credentials, repository) => new Api({ octokit, graphqlUrl, credentials, clock, repository }),
    now: clock.now,
  };
}

/** `onToken` is told of each token that is minted, so that it can be kept out of all output. `signOut` revokes them. */
export function connect(
  Client: typeof Octokit,
  address: Address,
  signIn: SignIn,
  onToken: (token: string) => void,
): GitHub & { signOut(): Promise<void> } {
  const { owner, repo } = address;
  const { open, now } = clientFor(Client, address);
  const tokens: Minted[] = [];
  const renewed = (mint: () => Promise<Minted>): Credentials =>
    renewedTokens(async () => {
      const minted = await mint();
      onToken(minted.token);
      tokens.push(minted);
      return minted;
    }, now);
  const withKey = (appId: string, pem: string): Credentials => {
    const key = readKey(pem);
    if (!key)
      throw new Error('The input `private-key` is not a private key. Store the App’s whole .pem file in the secret.');
    return renewed(workerMint(open(appCredentials(appId, key, now)), appId, owner, repo));
  };
  const credentialsFor = (): Credentials => {
    if ('token' in signIn) return fixedToken(signIn.token);
    return 'mint' in signIn ? renewed(signIn.mint) : withKey(signIn.appId, signIn.privateKey);
  };
  const credentials = credentialsFor();
  return {
    ...openGitHub({ api: open(credentials, { owner, repo }), owner, repo }, address.serverUrl, credentials),
    async signOut() {
      const valid = tokens.splice(0).filter(({ expiresAt }) => expiresAt > now());
      await Promise.all(valid.map(({ token }) => revokeToken(open(fixedToken(token))).catch(ignoreStatus(401))));
    },
  };
}

export function openGitHub(repository: Repository, serverUrl: string, credentials: Credentials): GitHub {
  const url = `${serverUrl}/${repository.owner}/${repository.repo}`;
  return { ...repository, url, credentials, controlRef: new ControlRef(repository), now: () => repository.api.now() };
}
