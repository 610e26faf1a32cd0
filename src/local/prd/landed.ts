import type { Git } from '../../git/git.ts';
import type { LockedContext } from '../context.ts';
import type { LoopRecord } from '../record.ts';

// A story's commit on the checked-out branch is known by a trailer that names its loop.

const TRAILER = 'Ralph-Loop';

export function trailer(loop: string): string {
  return `${TRAILER}: ${loop}`;
}

/** The commit with which the story reached the checked-out branch, if it has. */
export async function landedAs(
  { repository }: LockedContext,
  { id, progress }: LoopRecord,
): Promise<string | undefined> {
  const search = [
    'rev-list',
    '--max-count=1',
    '--fixed-strings',
    `--grep=${trailer(id)}`,
    `${progress.base}..HEAD`,
    '--',
  ];
  return (await repository.text(search)) || undefined;
}

/** The paths that stories have changed, on the way to `commit`, from that time on. */
export function pathsLandedSince(git: Git, commit: string, since: Date): Promise<string[]> {
  const which = [`--grep=^${TRAILER}: `, `--max-age=${Math.floor(since.getTime() / 1000)}`];
  return git.fields(['log', '-z', '--format=', '--name-only', '--no-renames', ...which, commit, '--']);
}
