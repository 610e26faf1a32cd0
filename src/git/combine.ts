import type { Git, Identity } from './git.ts';
import { commitTree, mergeTrees } from './objects.ts';

/** Changes, as the commits before and after them. */
interface Range {
  start: string;
  head: string;
}

/** A throwaway commit of `tree` on `since`. Git 2.38 cannot be told a merge base, so two of these are merged instead. */
export function onCommit(git: Git, tree: string, since: string, author: Identity): Promise<string> {
  return commitTree(git, { tree, parents: [since], message: tree, author: { ...author, signer: undefined } });
}

/**
 * The tree of `base` with each range's changes made in turn. No history is needed, so it makes no difference how an earlier
 * story reached the base. It stops at the first range that conflicts.
 */
export async function combine<T extends Range>(
  git: Git,
  base: string,
  ranges: readonly T[],
  author: Identity,
): Promise<{ tree: string } | { range: T; conflicts: string[] }> {
  let tree = await git.treeOf(base);
  for (const range of ranges) {
    const sides = [tree, await git.treeOf(range.head)].map((side) => onCommit(git, side, range.start, author));
    const [ours = '', theirs = ''] = await Promise.all(sides);
    const merged = await mergeTrees(git, ours, theirs);
    if (merged.conflicts.length > 0) return { range, conflicts: merged.conflicts };
    tree = merged.tree;
  }
  return { tree };
}
