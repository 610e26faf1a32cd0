import { hasJobEnded } from '../github/repo/runs.ts';
import { isRunning } from '../process/machine.ts';
import type { Holder, StoryRecord } from '../story/record/record.ts';
import type { RepoSession } from './context.ts';

/** Whether a holder may still be running. When nobody can tell, it is taken to be. */
export async function mayBeAlive(context: RepoSession, holder: Holder): Promise<boolean> {
  if (holder.machine === context.self.machine) return isRunning(holder.pid);
  return holder.job === null || (await hasJobEnded(context.github, holder.job)) !== true;
}

/** A lease is free once it has expired or its job has ended. */
export async function isLeased(context: RepoSession, record: StoryRecord | undefined): Promise<boolean> {
  if (!record?.lease || record.lease.expiresAt <= context.github.now()) return false;
  return mayBeAlive(context, record.lease.holder);
}
