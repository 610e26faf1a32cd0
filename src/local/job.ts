import { mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Job, JobSpec } from '../engine/job.ts';
import { type WorkspaceOptions, withJob } from '../engine/open-job.ts';
import type { Task } from '../loop/prompt.ts';
import type { LockedContext } from './context.ts';
import { Offers } from './offers.ts';

export function jobSpecFor(
  context: LockedContext,
  task: Task,
  { settings, mustChange }: Pick<JobSpec, 'settings' | 'mustChange'>,
): JobSpec {
  const { author, environment, secrets, signal, observe } = context;
  const { git } = context.repository;
  const session = new Offers(git).sessionFor(context.lock.holder.token);
  return { task, settings, mustChange, git, author, environment, secrets, signal, observe, session };
}

/** Gives `use` a job in a copy of the person's working tree. */
export async function withLocalJob<T>(
  { lock, repository, agentTool }: LockedContext,
  spec: JobSpec,
  place: Pick<WorkspaceOptions, 'branch' | 'policyCommit'>,
  use: (job: Job) => Promise<T>,
): Promise<T> {
  const scratch = await mkdtemp(join(lock.holder.scratch, 'loop-'));
  const workspace: WorkspaceOptions = {
    ...place,
    checkout: await repository.checkout(),
    whileStill: (copy) => repository.inTurn(async () => copy(await repository.checkout())),
    mayReplaceCheckout: false,
    scratch,
    agentTool,
  };
  try {
    return await withJob(spec, workspace, use);
  } finally {
    await rm(scratch, { recursive: true, force: true }).catch(() => undefined);
  }
}
