import { type Environment, pickVariables } from '../process/environment.ts';
import { Coprocess } from './coprocess.ts';
import { type GitResult, runGit } from './launch.ts';

export type { GitResult };

/** These override the machine's config, and that of a person's own repository. */
const SETTINGS = [
  ...['core.hooksPath=/dev/null', 'core.fsmonitor=false', 'gc.auto=0', 'maintenance.auto=false'],
  ...['credential.helper=', 'core.askPass=', 'core.splitIndex=false', 'core.sparseCheckout=false'],
  ...['color.grep=false', 'submodule.recurse=false', 'i18n.commitEncoding=UTF-8'],
];
/** What git needs to find programs and to reach a server through a proxy or a private authority. */
export const NETWORK_VARIABLES: readonly string[] = [
  ...['HTTP_PROXY', 'HTTPS_PROXY', 'NO_PROXY', 'http_proxy', 'https_proxy', 'no_proxy'],
  ...['SSL_CERT_FILE', 'SSL_CERT_DIR', 'GIT_SSL_CAINFO', 'NODE_EXTRA_CA_CERTS'],
];

export interface Identity {
  name: string;
  email: string;
  /** Present when commits are signed. */
  signer?: Signer | undefined;
}

interface Signer {
  /** The committer's address. */
  email: string;
  withKeyFile<T>(use: (path: string) => Promise<T>): Promise<T>;
}

export interface GitOptions {
  input?: string | Uint8Array;
  env?: Readonly<Record<string, string>>;
  /** Settings for this command alone, each as `name=value`. */
  config?: readonly string[];
}

/** The supervisor's git, bound to one git directory. It runs no hooks, reads no user config and never prompts. */
export class Git {
  readonly directory: string;
  readonly #env: Record<string, string>;
  readonly #refs: Coprocess;

  constructor(directory: string, environment: Environment) {
    this.directory = directory;
    this.#env = {
      ...pickVariables(environment, ['PATH', ...NETWORK_VARIABLES]),
      GIT_DIR: directory,
      GIT_CONFIG_GLOBAL: '/dev/null',
      GIT_TERMINAL_PROMPT: '0',
      GIT_LITERAL_PATHSPECS: '1',
      GIT_NO_REPLACE_OBJECTS: '1',
      LC_ALL: 'C',
    };
    const updateRef = { file: 'git', args: withSettings(['update-ref', '--stdin']), cwd: '/', env: this.#env };
    this.#refs = new Coprocess(updateRef, { guarded: false });
  }

  /** Runs git and returns whatever happened. */
  async attempt(args: readonly string[], options: GitOptions = {}): Promise<GitResult> {
    return runGit(withSettings(args, options.config), {
      cwd: options.env?.GIT_WORK_TREE ?? '/',
      env: { ...this.#env, ...options.env },
      input: options.input ?? '',
    });
  }

  /** Runs git and returns its output. Throws when it fails. */
  async bytes(args: readonly string[], options?: GitOptions): Promise<Buffer> {
    const result = await this.attempt(args, options);
    if (result.code !== 0) throw new Error(`git ${args[0]} failed: ${result.stderr}`);
    return result.stdout;
  }

  /** Like `bytes`, as text without its last line ending. */
  async text(args: readonly string[], options?: GitOptions): Promise<string> {
    return (await this.bytes(args, options)).toString().replace(/\n$/, '');
  }

  /** Like `bytes`, for output separated by `-z`. */
  async fields(args: readonly string[], options?: GitOptions): Promise<string[]> {
    return splitAtNul(await this.bytes(args, options)).map(String);
  }

  /** Points a ref at a commit. Every iteration does, so the command stays running until `close`. */
  async setRef(ref: string, commit: string): Promise<void> {
    const errors: string[] = [];
    const problem = await this.#refs.ask(`start\nupdate ${ref} ${commit}\ncommit\n`, (line, stream) => {
      if (stream === 'stderr') errors.push(line);
      return line === 'commit: ok';
    });
    if (problem !== undefined) throw new Error(`git update-ref failed: ${errors.join('\n') || problem}`);
  }

  /** Only a process that goes on to other repositories has to call this. */
  close(): Promise<void> {
    return this.#refs.close();
  }

  /** The object a revision names, or undefined when there is none. */
  async resolve(revision: string): Promise<string | undefined> {
    const { code, stdout } = await this.attempt(['rev-parse', '--verify', '--quiet', '--end-of-options', revision]);
    return code === 0 ? stdout.toString().trim() : undefined;
  }
}

function withSettings(args: readonly string[], more: readonly string[] = []): string[] {
  return [...[...SETTINGS, ...more].flatMap((setting) => ['-c', setting]), ...args];
}

/** The entries of git's `-z` output. */
export function splitAtNul(bytes: Buffer): Buffer[] {
  const entries = bytes.toString('latin1').split('\0').slice(0, -1);
  return entries.map((entry) => Buffer.from(entry, 'latin1'));
}
