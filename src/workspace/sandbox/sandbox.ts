import { mkdir, realpath, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { SetupError } from '../../process/setup-error.ts';
import type { Command } from '../../process/supervise.ts';
import type { Network } from '../network/network.ts';
import { RELAY_FOLDER, START_RELAY } from '../network/relay.ts';
import { confined, findBubblewrap, probe, sandboxProblem } from './bubblewrap.ts';
import { copyCaches, makeRemovable } from './caches.ts';
import { type Layout, mountArguments } from './mounts.ts';
import { populateHome, usersWith } from './private-home.ts';
import { type VisiblePathOptions, visiblePaths } from './visible-paths.ts';

export type SandboxMode = 'required' | 'none';

export interface SandboxOptions extends VisiblePathOptions {
  /** The working copy's scratch folder, by its real path. It is shown, and only the folders named here are writable. */
  scratch: string;
  /** Where the copy is, and where it appears. */
  project: { from: string; at: string };
  /** The sentence that tells the user how to do without a sandbox. */
  disableHint: string;
  /** Whether it starts from copies of this machine's package caches. */
  copiesCaches?: boolean;
  /** With this, the sandbox has no network of its own. */
  network?: Network | undefined;
}

/** `$TMPDIR`. It is short, since Chromium and others make sockets there, and a socket's path may have only 107 bytes. */
export const SANDBOX_TMPDIR = '/run/tmp';
const GO_MODULES = 'go-modules';
const WRITABLE = ['home', 'tmp', 'exchange', 'lfs'];

/** The sandbox around one working copy. Each program gets namespaces of its own, with the same view. */
export class Sandbox {
  readonly home: string;
  /** Where the copy appears. */
  readonly project: string;
  /** What the caches' copies need in order to be found. */
  readonly variables: Record<string, string>;
  readonly #goModules: string;
  readonly #snapshots: string;
  readonly #network: Network | undefined;

  private constructor(
    private readonly program: string,
    private readonly mounts: readonly string[],
    { scratch, project, network }: SandboxOptions,
    goModulesAt: string | undefined,
  ) {
    this.variables = goModulesAt ? { GOMODCACHE: goModulesAt } : {};
    this.#goModules = join(scratch, GO_MODULES);
    this.#network = network;
    this.project = project.at;
    this.home = join(scratch, 'home');
    this.#snapshots = join(scratch, 'snapshots');
  }

  /** Throws a SetupError unless a program has been seen to run confined in it. */
  static async open(options: SandboxOptions): Promise<Sandbox> {
    const { environment, scratch, project, network } = options;
    const program = process.platform === 'linux' ? await findBubblewrap(environment) : undefined;
    if (program === undefined) throw noSandbox(await sandboxProblem(environment), options.disableHint);

    const [home, users] = [join(scratch, 'home'), join(scratch, 'passwd')];
    const writable = WRITABLE.map((name) => join(scratch, name));
    await Promise.all([project.from, ...writable].map((folder) => mkdir(folder, { recursive: true })));
    await writeFile(users, await usersWith(home));
    const goModules = join(scratch, GO_MODULES);
    const goModulesAt = options.copiesCaches
      ? await copyCaches(environment, { home, goModules, project: project.at })
      : undefined;
    const own: Layout['own'] = [
      { from: scratch, at: scratch, writable: false },
      { from: users, at: await realpath('/etc/passwd'), writable: false },
      ...writable.map((folder) => ({ from: folder, at: folder, writable: true })),
      { from: join(scratch, 'tmp'), at: SANDBOX_TMPDIR, writable: true },
      { ...project, writable: true },
      ...(goModulesAt ? [{ from: goModules, at: goModulesAt, writable: true }] : []),
      ...(network ? [{ from: network.folder, at: RELAY_FOLDER, writable: false }] : []),
    ];
    const folders = [...options.folders, ...(await populateHome(home, environment, project.at))];
    const view = await visiblePaths({ ...options, folders }, project.at);
    const mounts = [...(network ? ['--unshare-net'] : []), ...(await mountArguments({ ...view, own }))];
    const problem = await probe(program, mounts);
    if (problem !== undefined) throw noSandbox(problem, options.disableHint);
    return new Sandbox(program, mounts, options, goModulesAt);
  }

  confine(command: Command): Command {
    if (!this.#network) return confined(this.program, this.mounts, command);
    const env = { ...command.env, ...this.#network.variables(command.env) };
    return confined(this.program, this.mounts, { ...command, env }, START_RELAY);
  }

  /** Like `confine`, for Ralph's own scripts, which alone may write the git directory that snapshots are taken with. */
  confineScript(command: Command): Command {
    return confined(this.program, [...this.mounts, '--bind', this.#snapshots, this.#snapshots], command);
  }

  close(): Promise<void> {
    return makeRemovable(this.home, this.#goModules);
  }
}

export function noSandbox(problem: string | undefined, disableHint: string): SetupError {
  return new SetupError(`No sandbox is available here, and the agent must run in one. ${problem} ${disableHint}`);
}
