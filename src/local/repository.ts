import pLimit from 'p-limit';
import { Git, type Identity } from '../git/git.ts';
import { outputText, runGit } from '../git/launch.ts';
import type { Environment } from '../process/environment.ts';
import { SetupError } from '../process/setup-error.ts';
import { type Checkout, inspectCheckout } from '../workspace/copy/checkout.ts';

const FALLBACK_AUTHOR: Identity = { name: 'Ralph', email: 'ralph@localhost' };
/** A git hook that starts Ralph passes these on, and they would point git somewhere else. */
const LOCATION_VARIABLES = ['GIT_DIR', 'GIT_WORK_TREE', 'GIT_INDEX_FILE', 'GIT_COMMON_DIR', 'GIT_PREFIX'];

interface Ran {
  ok: boolean;
  stdout: string;
  stderr: string;
}

/** A person's own repository and working tree. */
export class UserRepository {
  readonly root: string;
  /** For objects and refs. */
  readonly git: Git;
  /** Stories that run at once take turns with this to change, or copy, the working tree and its branch. */
  readonly inTurn = pLimit(1);

  private constructor(
    { root, gitDirectory }: Checkout,
    private readonly environment: Environment,
  ) {
    this.root = root;
    this.git = new Git(gitDirectory, environment);
  }

  /** The repository that contains `directory`. Throws a SetupError when there is none to work in. */
  static async open(directory: string, environment: Environment): Promise<UserRepository> {
    const checkout = await inspectCheckout(directory, environment);
    if (checkout) return new UserRepository(checkout, environment);
    const { ok, stdout, stderr } = await run(directory, environment, ['rev-parse', '--is-inside-work-tree']);
    if (ok && stdout === 'true')
      throw new SetupError('This repository has no commit yet. Make one: git commit --allow-empty -m "Start"');
    if (ok || /not a git repository/.test(stderr))
      throw new SetupError(`${directory} is not in a git working tree. Run Ralph in one, or start one: git init`);
    throw new SetupError(`Ralph needs git, which failed: ${stderr}`);
  }

  /** Runs git in the working tree with the person's own config, for their filters and line endings, but no hooks. */
  run(args: readonly string[], options: { input?: Uint8Array | string; cwd?: string } = {}): Promise<Ran> {
    return run(options.cwd ?? this.root, this.environment, args, options.input);
  }

  /** Like `run`, but returns the output and throws on failure. */
  async text(args: readonly string[], input?: Uint8Array | string): Promise<string> {
    const { ok, stdout, stderr } = await this.run(args, { input });
    if (!ok) throw new Error(`git ${args[0]} failed: ${stderr}`);
    return stdout;
  }

  head(): Promise<string> {
    return this.text(['rev-parse', '--verify', 'HEAD']);
  }

  /** Empty on a detached HEAD. */
  currentBranch(): Promise<string> {
    return this.text(['branch', '--show-current']);
  }

  /** The working tree as it is now. A file that is staged but in no commit counts as untracked. */
  async checkout(): Promise<Checkout> {
    const [checkout, added] = await Promise.all([
      inspectCheckout(this.root, this.environment),
      this.text(['diff-index', '--name-only', '-z', '--diff-filter=A', 'HEAD', '--']),
    ]);
    if (!checkout) throw new SetupError(`${this.root} is no longer a git working tree with a commit.`);
    return { ...checkout, untracked: [...checkout.untracked, ...added.split('\0').filter(Boolean)] };
  }

  /** The paths that are changed, staged or untracked. */
  async uncommitted(): Promise<string[]> {
    const entries = await this.text(['status', '--porcelain', '-z', '--no-renames', '--untracked-files=all']);
    return entries.split('\0').flatMap((entry) => entry.slice(3) || []);
  }

  async author(): Promise<Identity> {
    const { stdout } = await this.run(['-c', 'user.useConfigOnly=true', 'var', 'GIT_AUTHOR_IDENT']);
    const [, name, email] = /^(.+) <(.*)> /.exec(stdout) ?? [];
    return name && email ? { name, email } : FALLBACK_AUTHOR;
  }

  async isAncestor(ancestor: string, commit: string): Promise<boolean> {
    if (ancestor === commit) return true;
    return (await this.run(['merge-base', '--is-ancestor', ancestor, commit])).ok;
  }

  /** Brings a working tree and its branch up to `commit`. Returns git's reason when that would touch uncommitted work. */
  async fastForward(commit: string, cwd = this.root): Promise<string | undefined> {
    const careful = ['--ff-only', '--no-autostash', '--no-overwrite-ignore', '--no-squash', '--no-verify-signatures'];
    const { ok, stderr } = await this.run(['merge', '--quiet', ...careful, commit], { cwd });
    return ok ? undefined : stderr;
  }
}

async function run(
  cwd: string,
  environment: Environment,
  args: readonly string[],
  input: Uint8Array | string = '',
): Promise<Ran> {
  const inherited = Object.entries(environment).filter(([name]) => !LOCATION_VARIABLES.includes(name));
  const env = { ...Object.fromEntries(inherited), GIT_OPTIONAL_LOCKS: '0', GIT_TERMINAL_PROMPT: '0', LC_ALL: 'C' };
  const result = await runGit(['-c', 'core.hooksPath=/dev/null', '-c', 'maintenance.auto=false', ...args], {
    cwd,
    env,
    input,
  });
  return { ok: result.code === 0, stdout: outputText(result), stderr: result.stderr };
}
