import { setTimeout as sleep } from 'node:timers/promises';
import { causeOfRefusal } from '../story/refusal-cause.ts';
import type { Git } from './git.ts';
import type { GitResult } from './launch.ts';
import { isAncestor } from './objects.ts';
import { hasWholeHistory, rejoinHistory, shallowBoundaries } from './shallow.ts';

const TRIES = 4;
const DEEPEN_STEPS = [32, 128, 512, 2048, 8192, 2 ** 30];

export interface RemoteAccess {
  url: string;
  /** Asked for at each use, since a token can expire in the middle of a loop. */
  token(): Promise<string>;
  /** Says that the server turned this token down, so that the next one is new. */
  refused(token: string): void;
}

export interface PushRequest {
  stateRef: string;
  state: string;
  /** What the state ref must hold for the push to go through; undefined when it must not exist. */
  expected: string | undefined;
  /** Moved in the same atomic push, by fast-forward only, and only from `seen` if that is given. */
  branch?: { name: string; commit: string; seen?: string | null } | undefined;
}

export type PushResult =
  | { kind: 'pushed' }
  /** The state ref holds something else: another worker has the story. */
  | { kind: 'fenced' }
  /** Nothing moved, because someone else has changed or deleted the branch. */
  | { kind: 'behind' }
  /** Nothing moved, because of a rule or a missing permission. */
  | { kind: 'refused'; message: string };

/** The repository on the server. The token exists only in the environment of each git command. */
export class Remote {
  constructor(
    private readonly git: Git,
    private readonly access: RemoteAccess,
  ) {}

  /** The commits that these refs hold on the server. A ref that does not exist is left out. */
  async heads(...refs: string[]): Promise<Map<string, string>> {
    const lines = (await this.#must('ls-remote', [], refs)).split('\n').map((line) => line.split('\t'));
    return new Map(lines.flatMap(([sha, ref]) => (sha && ref && refs.includes(ref) ? [[ref, sha]] : [])));
  }

  /** Fetches those of `commits` that are missing, `depth` commits deep. History that is present is never cut short. */
  async fetch(commits: readonly string[], depth = 1): Promise<void> {
    const present = await Promise.all(commits.map((commit) => this.git.resolve(`${commit}^{commit}`)));
    const missing = [...new Set(commits.filter((_, i) => present[i] === undefined))];
    if (missing.length === 0) return;
    const limit = (await hasWholeHistory(this.git)) ? [] : [`--depth=${depth}`];
    await this.#fetch(limit, missing);
  }

  /** Fetches the history of a commit that is present, until that is `depth` commits deep. */
  async deepen(commit: string, depth: number): Promise<void> {
    // A shallow checkout lists even a first commit as a cut.
    await rejoinHistory(this.git);
    const boundaries = await shallowBoundaries(this.git);
    if (boundaries.length === 0) return;
    const known = (await this.git.text(['rev-list', `--max-count=${depth}`, commit])).split('\n');
    // The commit may have been made here, but each place where its history is cut came from the server.
    const reached = known.filter((one) => boundaries.includes(one));
    if (known.length < depth && reached.length > 0) await this.#fetch([`--depth=${depth - known.length + 1}`], reached);
  }

  /**
   * Fetches history until the two commits' merge base is certain, and returns it. Undefined when they are unrelated.
   * `published` are commits of the local side that the server has.
   */
  async connect(local: string, remote: string, published: readonly string[]): Promise<string | undefined> {
    await this.fetch([remote]);
    for (const step of DEEPEN_STEPS) {
      // A cut in what only one side has may hide a newer merge base, and a merge on an older one undoes changes.
      const apart = await this.git.text(['rev-list', `${local}...${remote}`]);
      if (!(await shallowBoundaries(this.git)).some((boundary) => apart.includes(boundary))) break;
      await this.#fetch([`--deepen=${step}`], [remote, ...published]);
    }
    const found = await this.git.attempt(['merge-base', local, remote]);
    return found.code === 0 ? found.stdout.toString().trim() : undefined;
  }

  /** The one push that is both checkpoint and fence. */
  async push({ stateRef, state, expected, branch }: PushRequest): Promise<PushResult> {
    const flags = ['--porcelain', '--atomic', `--force-with-lease=${stateRef}:${expected ?? ''}`];
    // A plain push would undo a person's dropping of the last commit. A lease forces, so it needs a known fast-forward.
    if (branch?.seen && (await isAncestor(this.git, branch.seen, branch.commit)))
      flags.push(`--force-with-lease=refs/heads/${branch.name}:${branch.seen}`);
    const refspecs = [`${state}:${stateRef}`, ...(branch ? [`${branch.commit}:refs/heads/${branch.name}`] : [])];
    const result = await this.#run('push', flags, refspecs);
    if (result.code === 0) return { kind: 'pushed' };

    // Servers word a lost race differently, and a response can be lost, so the ref itself is asked.
    const held = (await this.heads(stateRef)).get(stateRef);
    if (held === state) return { kind: 'pushed' };
    if (held !== expected) return { kind: 'fenced' };
    const rejected = rejections(result);
    if (rejected.some((line) => /fetch first|non-fast-forward|stale info/.test(line))) return { kind: 'behind' };
    if (rejected.length === 0 && !isForbidden(result)) throw new Error(`git push failed: ${result.stderr}`);
    const reasons = [...rejected, ...result.stderr.split('\n').filter((line) => /^(remote|fatal): *\S/.test(line))];
    return { kind: 'refused', message: reasons.map((line) => line.trim()).join('\n') };
  }

  async #fetch(limit: string[], commits: string[]): Promise<void> {
    await this.#must('fetch', ['--quiet', '--no-tags', '--no-recurse-submodules', ...limit], commits);
    await rejoinHistory(this.git);
  }

  async #must(verb: string, flags: string[], refs: string[]): Promise<string> {
    const result = await this.#run(verb, flags, refs);
    if (result.code !== 0) throw new Error(`git ${verb} failed: ${result.stderr}`);
    return result.stdout.toString();
  }

  /**
   * Tries again unless the server rejected a ref. A rate limit can come as a 403 too, so only a 403 that lasts is a
   * verdict. Fetches and leased pushes are both safe to repeat.
   */
  async #run(verb: string, flags: string[], refs: string[]): Promise<GitResult> {
    for (let tried = 1; ; tried++) {
      const token = await this.access.token();
      const header = `Authorization: Basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`;
      const env = { GIT_CONFIG_COUNT: '1', GIT_CONFIG_KEY_0: 'http.extraHeader', GIT_CONFIG_VALUE_0: header };
      const result = await this.git.attempt([verb, ...flags, this.access.url, ...refs], { env });
      if (result.code === 0 || tried === TRIES || isVerdict(result)) return result;
      if (/could not read Username|Authentication failed|error: 401/.test(result.stderr)) this.access.refused(token);
      else await sleep(250 * 4 ** (tried - 1));
    }
  }
}

function rejections({ stdout }: GitResult): string[] {
  const lines = stdout.toString().split('\n');
  return lines.filter((line) => line.startsWith('!')).map((line) => line.replace(/^!\t[^:]*:/, '').replace('\t', ' '));
}

/** Whether a ref was rejected, other than by a check of workflow files that ran out of time. */
function isVerdict(result: GitResult): boolean {
  return rejections(result).length > 0 && causeOfRefusal(`${result.stdout}${result.stderr}`) !== 'workflow_timeout';
}

function isForbidden({ stderr }: GitResult): boolean {
  return /error: 403/.test(stderr);
}
