import { Octokit } from '@octokit/core';
import { WORKFLOW_FILE } from '../backlog/refs.ts';
import type { ReadShared } from '../config/inheritance.ts';
import type { Source } from '../config/source.ts';
import type { Api } from '../github/api.ts';
import {
  appCredentials,
  findInstallation,
  listInstallations,
  listRepositories,
  mintToken,
  type Scope,
  WORKER_PERMISSIONS,
} from '../github/app-access.ts';
import { clientFor, type GitHub } from '../github/connect.ts';
import { type Credentials, type Minted, renewedTokens } from '../github/credentials.ts';
import { readSharedFile } from '../github/overview.ts';
import type { Installation } from '../route/context.ts';
import { isRunning, thisMachine } from '../workspace/machine.ts';
import { pacedFetch } from './pacing.ts';
import type { Settings } from './settings.ts';
import type { Place } from './tasks.ts';

/** What app.yml asks for. */
export const APP_PERMISSIONS = { ...WORKER_PERMISSIONS, checks: 'write' };
const TOKENS_KEPT = 5000;
/** A connection remembers its last ETags and what they stand for, which saves quota. */
const CONNECTIONS_KEPT = 200;

/** The App's ways into its installations. Each token is as narrow as its use. All that is kept here is a cache. */
export class Installations {
  readonly #settings: Settings;
  readonly #builtInPresets: readonly Source[];
  readonly #client: ReturnType<typeof clientFor>;
  readonly #app: Api;
  readonly #self = { job: null, machine: thisMachine(), pid: process.pid };
  readonly #connections = new Map<string, GitHub>();
  readonly #tokens = new Map<string, Credentials>();

  constructor(settings: Settings, builtInPresets: readonly Source[]) {
    this.#settings = settings;
    this.#builtInPresets = builtInPresets;
    this.#client = clientFor(Octokit.defaults({ request: { fetch: pacedFetch() } }), settings.server);
    this.#app = this.#client.open(appCredentials(String(settings.appId), settings.key, this.#client.now));
  }

  /** GitHub's time, in milliseconds. */
  now(): number {
    return this.#client.now();
  }

  list(): Promise<number[]> {
    return listInstallations(this.#app);
  }

  async placesOf(installation: number): Promise<Place[]> {
    const api = this.#client.open(this.#credentials(installation, { permissions: { metadata: 'read' } }));
    return (await listRepositories(api)).map((repository) => ({ installation, ...repository }));
  }

  /** Undefined when the App is not installed there. */
  async find(owner: string, repo: string): Promise<Place | undefined> {
    const installation = await findInstallation(this.#app, owner, repo);
    return installation === undefined ? undefined : { installation, owner, repo };
  }

  open(place: Place): Installation {
    const { installation, owner, repo } = place;
    const { open, now } = this.#client;
    const credentials = this.#credentials(installation, { repositories: [repo], permissions: APP_PERMISSIONS });
    const url = `${this.#settings.server.serverUrl}/${owner}/${repo}`;
    const connect = (): GitHub => ({ api: open(credentials), owner, repo, url, credentials, now });
    const github = recall(this.#connections, `${installation} ${url}`, CONNECTIONS_KEPT, connect);
    const readShared = this.#reader(place, github);
    return {
      github,
      self: this.#self,
      isRunning,
      workflow: WORKFLOW_FILE,
      builtInPresets: this.#builtInPresets,
      readShared,
    };
  }

  /** A new token each time, and by id, so that a name that has changed hands gets nothing. */
  workerToken({ installation }: Place, repositoryId: number): Promise<Minted> {
    return mintToken(this.#app, installation, { repository_ids: [repositoryId], permissions: WORKER_PERMISSIONS });
  }

  /** Outside its own installation, a repository can inherit only what is public. */
  #reader({ installation, owner }: Place, github: GitHub): ReadShared {
    return async (file) => {
      const there = file.owner.toLowerCase() === owner.toLowerCase() ? await this.find(owner, file.repo) : undefined;
      if (there?.installation !== installation) return readSharedFile(github.api, file);
      const scope = { repositories: [file.repo], permissions: { contents: 'read' } };
      return readSharedFile(this.#client.open(this.#credentials(installation, scope)), file);
    };
  }

  #credentials(installation: number, scope: Scope): Credentials {
    return recall(this.#tokens, `${installation} ${JSON.stringify(scope)}`, TOKENS_KEPT, () =>
      renewedTokens(() => mintToken(this.#app, installation, scope), this.#client.now),
    );
  }
}

/** The value that is kept under `name`, or a new one. Past `limit`, the one that was used longest ago is dropped. */
function recall<T>(kept: Map<string, T>, name: string, limit: number, make: () => T): T {
  const value = kept.get(name) ?? make();
  kept.delete(name);
  kept.set(name, value);
  const [oldest = name] = kept.keys();
  if (kept.size > limit) kept.delete(oldest);
  return value;
}
