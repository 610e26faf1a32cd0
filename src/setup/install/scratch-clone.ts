import { join } from 'node:path';
import type { Identity } from '../../git/git.ts';
import { commitTree } from '../../git/objects.ts';
import { Remote } from '../../git/remote.ts';
import type { LocalContext } from '../../local/context.ts';
import { UserRepository } from '../../local/repository.ts';
import type { RepoContext } from '../../reconcile/context.ts';
import { createStore } from '../../workspace/copy/checkout.ts';
import { writeUntrusted } from '../../workspace/copy/untrusted-files.ts';

/** Texts by path. */
export type Files = ReadonlyMap<string, string>;

/** A temporary clone to work in, so that the person's own files, index, refs and objects stay as they are. */
export class ScratchClone {
  private constructor(
    readonly repository: UserRepository,
    readonly remote: Remote,
    private readonly author: Identity,
  ) {}

  /** Makes it in the empty `folder`, with the default branch checked out. It fetches only what the person's clone lacks. */
  static async create(folder: string, local: LocalContext, { github, overview }: RepoContext): Promise<ScratchClone> {
    const { commit, defaultBranch } = overview;
    const git = await createStore(join(folder, 'store.git'), await local.repository.checkout(), local.environment);
    const remote = new Remote(git, { url: `${github.url}.git`, ...github.credentials });
    await remote.fetch([commit]);
    await git.text(['symbolic-ref', 'refs/remotes/origin/HEAD', `refs/remotes/origin/${defaultBranch}`]);
    const root = join(folder, github.repo);
    await git.text(['worktree', 'add', '--quiet', '--detach', root, commit]);
    return new ScratchClone(
      await UserRepository.open(root, local.environment),
      remote,
      await local.repository.author(),
    );
  }

  /** Undefined when the commit has no such file. */
  async read(commit: string, path: string): Promise<string | undefined> {
    const { code, stdout } = await this.repository.git.attempt(['cat-file', 'blob', `${commit}:${path}`]);
    return code === 0 ? stdout.toString() : undefined;
  }

  /** Commits `files` on top of `parent`, and checks the result out. That is `parent` itself if it has them already. */
  async commit(parent: string, files: Files, message = 'Set up Ralph'): Promise<string> {
    const { repository, author } = this;
    await this.remote.fetch([parent]);
    await repository.text(['reset', '--quiet', '--hard', parent]);
    for (const [path, text] of files) await writeUntrusted(repository.root, path, text);
    if (files.size > 0) await repository.text(['add', '--force', '--', ...files.keys()]);
    const tree = await repository.text(['write-tree']);
    if (tree === (await repository.git.treeOf(parent))) return parent;
    const commit = await commitTree(repository.git, { tree, parents: [parent], message, author });
    await repository.text(['reset', '--quiet', '--soft', commit]);
    return commit;
  }
}
