import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod';
import type { Git } from '../../src/git/git.ts';
import { commitTree } from '../../src/git/objects.ts';
import { Remote } from '../../src/git/remote.ts';
import type { GitHub } from '../../src/github/client/connect.ts';
import type { Environment } from '../../src/process/environment.ts';
import { createStore } from '../../src/workspace/copy/checkout.ts';

// Everything that a run makes carries its id in one of these names, which is how it is found again and removed.

export const branchPrefix = (id: string): string => `ralph-smoke/${id}`;
export const refPrefix = (id: string): string => `refs/ralph/smoke/${id}`;
export const titlePrefix = (id: string): string => `ralph-smoke ${id}`;

const AUTHOR = { name: 'Ralph', email: 'ralph@localhost' };
const issueSchema = z.object({ id: z.number(), number: z.number() });

export type Made = z.infer<typeof issueSchema>;

export interface Setting {
  github: GitHub;
  id: string;
  /** Whose token this is: the maintainer's, or a workflow job's. */
  as: 'user' | 'job';
  signal: AbortSignal;
}

/** The scratch repository as one token sees it, with a local repository to make commits in. */
export class Site {
  readonly github: GitHub;
  readonly remote: Remote;

  private constructor(
    readonly setting: Setting,
    readonly git: Git,
  ) {
    this.github = setting.github;
    this.remote = new Remote(git, { url: `${setting.github.url}.git`, ...setting.github.credentials });
  }

  static async open(setting: Setting, folder: string, environment: Environment): Promise<Site> {
    return new Site(setting, await createStore(folder, undefined, environment));
  }

  /** A branch with no history in common with the repository's own, so that none of its workflows run. */
  get base(): string {
    return `${branchPrefix(this.setting.id)}/base`;
  }

  branch(name: string): string {
    return `${branchPrefix(this.setting.id)}/${this.setting.as}-${name}`;
  }

  ref(name: string): string {
    return `${refPrefix(this.setting.id)}/${this.setting.as}-${name}`;
  }

  title(name: string): string {
    return `${titlePrefix(this.setting.id)} ${this.setting.as} ${name}`;
  }

  /** A local commit of these files, on top of `parent`'s. */
  async commit(parent: string | undefined, files: Record<string, string>): Promise<string> {
    const env = { GIT_INDEX_FILE: `${this.git.directory}/smoke-index` };
    await this.git.text(['read-tree', parent ?? '--empty'], { env });
    for (const [path, input] of Object.entries(files)) {
      const blob = await this.git.text(['hash-object', '-w', '--stdin'], { input });
      await this.git.text(['update-index', '--add', '--cacheinfo', `100644,${blob},${path}`], { env });
    }
    const tree = await this.git.text(['write-tree'], { env });
    return commitTree(this.git, {
      tree,
      parents: parent ? [parent] : [],
      message: this.title('commit'),
      author: AUTHOR,
    });
  }

  /** Pushes `commit` to a ref that does not exist yet. */
  async create(ref: string, commit: string): Promise<void> {
    const result = await this.remote.push({ stateRef: ref, state: commit, expected: undefined });
    if (result.kind !== 'pushed')
      throw new Error(`Pushing ${ref}: ${'message' in result ? result.message : result.kind}`);
  }

  async head(ref: string): Promise<string | undefined> {
    return (await this.remote.heads(ref)).get(ref);
  }

  /** The base's commit, fetched. */
  async start(): Promise<string> {
    const commit = (await this.head(`refs/heads/${this.base}`)) ?? '';
    await this.remote.fetch([commit]);
    return commit;
  }

  /** Writes are spaced as GitHub asks, which also gives each a time of its own. */
  async write<T>(route: string, parameters: Record<string, unknown>, shape: z.ZodType<T>): Promise<T> {
    await this.pause(1050);
    return this.github.api.call(route, parameters, shape);
  }

  openIssue(name: string): Promise<Made> {
    const issue = { title: this.title(name), body: 'Made by the smoke test of Ralph.' };
    return this.github.api.call('POST /repos/{owner}/{repo}/issues', issue, issueSchema);
  }

  /** GitHub's reads can trail its writes, so `check` is tried for a while before its failure counts. */
  async eventually<T>(check: () => Promise<T>, seconds = 5): Promise<T> {
    for (const deadline = Date.now() + seconds * 1000; ; await this.pause(Math.min(seconds * 100, 3000))) {
      try {
        return await check();
      } catch (error) {
        if (Date.now() >= deadline) throw error;
      }
    }
  }

  pause(milliseconds: number): Promise<void> {
    return sleep(milliseconds, undefined, { signal: this.setting.signal });
  }
}
