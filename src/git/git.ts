import { type Environment, NETWORK_VARIABLES, pickVariables } from '../process/environment.ts';
import { type GitResult, outputText, runGit } from './launch.ts';

/** These override the machine's config, and that of a person's own repository. */
const SETTINGS = [
  ...['core.hooksPath=/dev/null', 'core.fsmonitor=false', 'gc.auto=0', 'maintenance.auto=false'],
  ...['credential.helper=', 'core.askPass=', 'core.splitIndex=false', 'core.sparseCheckout=false'],
  ...['color.grep=false', 'submodule.recurse=false', 'i18n.commitEncoding=UTF-8'],
];

export interface Identity {
  name: string;
  email: string;
  /** Present when commits are signed. */
  signer?: Signer | undefined;
  /** Commits end with `Signed-off-by`. */
  signsOff?: boolean;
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
  readonly #env: Record<string, string>;
  /** The trees of commits, as far as they are known. */
  readonly trees = new Map<string, string>();

  constructor(
    readonly directory: string,
    environment: Environment,
  ) {
    this.#env = {
      ...pickVariables(environment, ['PATH', ...NETWORK_VARIABLES]),
      GIT_DIR: directory,
      GIT_CONFIG_GLOBAL: '/dev/null',
      GIT_TERMINAL_PROMPT: '0',
      GIT_LITERAL_PATHSPECS: '1',
      GIT_NO_REPLACE_OBJECTS: '1',
      LC_ALL: 'C',
    };
  }

  /** Runs git and returns whatever happened. */
  async attempt(args: readonly string[], options: GitOptions = {}): Promise<GitResult> {
    const settings = [...SETTINGS, ...(options.config ?? [])].flatMap((setting) => ['-c', setting]);
    return runGit([...settings, ...args], {
      cwd: options.env?.GIT_WORK_TREE ?? '/',
      env: { ...this.#env, ...options.env },
      input: options.input,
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
    return outputText({ stdout: await this.bytes(args, options) });
  }

  /** Like `bytes`, for output separated by `-z`. */
  async fields(args: readonly string[], options?: GitOptions): Promise<string[]> {
    return splitAtNul(await this.bytes(args, options)).map(String);
  }

  /** `commit` must be a full object id, whose tree never changes. */
  async treeOf(commit: string): Promise<string> {
    const tree = this.trees.get(commit) ?? (await this.text(['rev-parse', `${commit}^{tree}`]));
    this.trees.set(commit, tree);
    return tree;
  }

  /** The object a revision names, or undefined when there is none. */
  async resolve(revision: string): Promise<string | undefined> {
    const { code, stdout } = await this.attempt(['rev-parse', '--verify', '--quiet', '--end-of-options', revision]);
    return code === 0 ? stdout.toString().trim() : undefined;
  }
}

/** The entries of git's `-z` output. */
export function splitAtNul(bytes: Buffer): Buffer[] {
  const entries = bytes.toString('latin1').split('\0').slice(0, -1);
  return entries.map((entry) => Buffer.from(entry, 'latin1'));
}
