import { slugOf } from '../story/refs.ts';
import type { UserRepository } from './repository.ts';

// The branch on which a local loop shows its work. It is in the person's repository, so they may use it at any time.

export interface Branch {
  name: string;
  /** Undefined when the branch does not exist. */
  tip: string | undefined;
  /** The working tree that has it checked out. */
  worktree: string | undefined;
}

export async function nameBranch({ git }: UserRepository, title: string, id: string): Promise<string> {
  // A number at the start would make it the branch of that story.
  const slug = slugOf(title).replace(/^\d/, 'loop-$&');
  // A branch named "ralph" leaves no room for any beneath it.
  const prefix = (await git.resolve('refs/heads/ralph')) ? 'ralph-' : 'ralph/';
  return `${prefix}${slug}-${id}`;
}

export async function readBranch({ git }: UserRepository, name: string): Promise<Branch> {
  const line = await git.text(['for-each-ref', '--format=%(objectname)%00%(worktreepath)', `refs/heads/${name}`]);
  const [tip, worktree] = line.split('\0');
  return { name, tip: tip || undefined, worktree: worktree || undefined };
}

/** Returns why the branch could not be moved, if it could not. Where it is checked out, the files move with it. */
export async function moveBranch(repository: UserRepository, branch: Branch, to: string): Promise<string | undefined> {
  if (branch.worktree) return repository.fastForward(to, branch.worktree);
  const update = ['update-ref', '--create-reflog', '-m', 'ralph', `refs/heads/${branch.name}`, to, branch.tip ?? ''];
  const { code, stderr } = await repository.git.attempt(update);
  return code === 0 ? undefined : stderr;
}

/** Removes the branch, unless a person has moved it on from `tip` or has it checked out. */
export async function removeBranch(repository: UserRepository, name: string, tip: string): Promise<void> {
  if ((await readBranch(repository, name)).worktree) return;
  await repository.git.attempt(['update-ref', '-d', `refs/heads/${name}`, tip]);
}
