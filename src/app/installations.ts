import { Octokit } from '@octokit/core';
import { isOrganisationDefault, type ReadShared } from '../config/inheritance.ts';
import type { Source } from '../config/parse/source.ts';
import type { Api } from '../github/client/api.ts';
import {
  appCredentials,
  findInstallation,
  listInstallations,
  listRepositories,
  mintToken,
  type Scope,
  WORKER_PERMISSIONS,
} from '../github/client/app-access.ts';
import { clientFor, type GitHub, openGitHub } from '../github/client/connect.ts';
import { type Credentials, type Minted, renewedTokens } from '../github/client/credentials.ts';
import { readSharedFile } from '../github/repo/files.ts';
import { readIdentity } from '../github/repo/settings.ts';
import { thisMachine } from '../process/machine.ts';
import type { RepoSession } from '../reconcile/context.ts';
import { WORKFLOW_FILE } from '../story/refs.ts';
import { pacedFetch } from './pacing.ts';
import type { Settings } from './settings.ts';
import type { RepoRef } from './tasks.ts';

/** What app.yml asks for. */
export const APP_PERMISSIONS = { ...WORKER_PERMISSIONS, checks: 'write' };
const TOKENS_KEPT = 5000;
/** A connection remembers its last ETags and what they stand for, which saves quota. */
const CONNECTIONS_KEPT = 200;

/** The App's ways into its installations. Each token is as narrow as its use. All that is kept here is a cache. */
export class Installations {
  readonly #client: ReturnType<typeof clientFor>;
  readonly #app: Api;
  readonly #self = { job: null, machine: thisMachine(), pid: process.pid };
  readonly #connections = new Map<string, GitHub>();
  readonly #tokens = new Map<string, Credentials>();

  constructor(
    private readonly settings: Settings,
    private readonly builtInPresets: readonly Source[],
  ) {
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

  async reposOf(installation: number): Promise<RepoRef[]> {
    return (await listRepositories(this.#reading(installation))).map((repository) => ({ installation, ...repository }));
  }

  /** Most of an organisation's repositories may not use Ralph, and finding that out takes no token of their own. */
  async hasWorkflow({ installation, owner, repo }: RepoRef): Promise<boolean> {
    const file = { owner, repo, path: `.github/workflows/${WORKFLOW_FILE}` };
    return (await readSharedFile(this.#reading(installation), file)) !== undefined;
  }

  /** The repository that has this name now. Undefined when the App is not installed there. */
  async find(owner: string, repo: string): Promise<(RepoRef & { defaultBranch: string }) | undefined> {
    const installation = await findInstallation(this.#app, owner, repo);
    if (installation === undefined) return undefined;
    return { installation, owner, repo, ...(await readIdentity({ api: this.#reading(installation), owner, repo })) };
  }

  open({ installation, id, owner, repo }: RepoRef): RepoSession {
    const credentials = this.#credentials(installation, { repository_ids: [id], permissions: APP_PERMISSIONS });
    const { serverUrl } = this.settings.server;
    const connect = (): GitHub =>
      openGitHub({ api: this.#client.open(credentials, { owner, repo }), owner, repo }, serverUrl, credentials);
    const github = recall(this.#connections, `${installation} ${id} ${owner}/${repo}`, CONNECTIONS_KEPT, connect);
    // Any other file is read with the repository's own token, and so only if it is public.
    const readShared: ReadShared = (file) =>
      readSharedFile(isOrganisationDefault(file, owner) ? this.#reading(installation) : github.api, file);
    return {
      github,
      self: this.#self,
      workflow: WORKFLOW_FILE,
      builtInPresets: this.builtInPresets,
      readShared,
    };
  }

  /** A new token each time. */
  workerToken({ installation, id }: RepoRef): Promise<Minted> {
    return mintToken(this.#app, installation, { repository_ids: [id], permissions: WORKER_PERMISSIONS });
  }

  /** Reads any repository of the installation, and writes none. */
  #reading(installation: number): Api {
    return this.#client.open(this.#credentials(installation, { permissions: { contents: 'read', metadata: 'read' } }));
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
