import { existsSync } from 'node:fs';
import { cp, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { execa } from 'execa';
import { Git, splitAtNul } from '../../git/git.ts';
import { outputText, runGit } from '../../git/launch.ts';
import { type Environment, pickVariables } from '../../process/environment.ts';
import { MAX_UNTRACKED_LISTED } from './baseline.ts';

const CHECKOUT_REF = 'refs/ralph/checkout';

/** A user's working tree, as Ralph found it. */
export interface Checkout {
  root: string;
  /** The directory that holds its objects and refs. */
  gitDirectory: string;
  head: string;
  /** Files that were there before Ralph, untracked and in no `.gitignore`. They are never committed. */
  untracked: string[];
}

/** The checkout that contains `directory`; undefined when there is none, or it has no commit. */
export async function inspectCheckout(directory: string, environment: Environment): Promise<Checkout | undefined> {
  const env = pickVariables(environment, ['PATH', 'HOME', 'XDG_CONFIG_HOME']);
  const where = ['rev-parse', '--path-format=absolute', '--show-toplevel', '--git-common-dir', 'HEAD'];
  const found = await runGit(where, { cwd: directory, env });
  const [root, gitDirectory, head] = found.code === 0 ? outputText(found).split('\n') : [];
  if (!root || !gitDirectory || !head) return undefined;
  const list = async (...flags: string[]): Promise<string[]> => {
    const others = ['ls-files', '-z', '--others', '--exclude-per-directory=.gitignore', ...flags];
    return splitAtNul((await runGit(others, { cwd: root, env })).stdout).map(String);
  };
  const files = await list();
  return {
    root,
    gitDirectory,
    head,
    untracked: files.length > MAX_UNTRACKED_LISTED ? await list('--directory', '--no-empty-directory') : files,
  };
}

/** Makes the supervisor's own repository on a runner, starting with the checkout's objects so as not to fetch them. */
export async function createStore(
  directory: string,
  checkout: Checkout | undefined,
  environment: Environment,
): Promise<Git> {
  const git = new Git(directory, environment);
  await git.text(['init', '--quiet', '--bare', '--template=']);
  if (!checkout) return git;
  const [from, to] = [join(checkout.gitDirectory, 'objects'), join(directory, 'objects')];
  // A partial clone, as a sparse checkout makes, has commits without their files. Those would never be fetched.
  if ((await readdir(join(from, 'pack')).catch(() => [])).some((name) => name.endsWith('.promisor'))) return git;
  await rm(to, { recursive: true });
  const linked = await execa('cp', ['-Rl', from, to], { reject: false });
  if (linked.failed) await cp(from, to, { recursive: true, force: false });
  const shallow = join(checkout.gitDirectory, 'shallow');
  if (existsSync(shallow)) await cp(shallow, join(directory, 'shallow'));
  await git.text(['update-ref', CHECKOUT_REF, checkout.head]);
  return git;
}
