import { mkdtemp, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { alternativesOf } from '../config/backends.ts';
import { isDependencyFile } from '../config/detect/dependency-files.ts';
import { resolveChecks } from '../config/detect/gates.ts';
import type { Settings } from '../config/settings.ts';
import type { Job, JobSpec } from '../engine/job.ts';
import { type WorkspaceOptions, withJob } from '../engine/open-job.ts';
import { projectFiles } from '../git/project-files.ts';
import type { Task } from '../loop/prompt.ts';
import type { LockedContext } from './context.ts';
import { Offers } from './offers.ts';
import { pathsLandedSince } from './prd/landed.ts';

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

/** If any hat may use the backend `session`, makes `ralph session next` wait for as long as this process has its lock. */
export async function announceToSession(
  { repository, lock }: LockedContext,
  { cli, hatClis }: Settings,
): Promise<void> {
  const agents = [cli, ...Object.values(hatClis)].flatMap(alternativesOf);
  if (agents.some(({ backend }) => backend === 'session')) await new Offers(repository.git).announce(lock.holder.token);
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
    return await withJob(await withSetupIfStale(spec, repository.root, place.policyCommit), workspace, use);
  } finally {
    await rm(scratch, { recursive: true, force: true }).catch(() => undefined);
  }
}

/**
 * A detected set-up command is skipped when the working tree has its dependencies, but Ralph installs nothing there when
 * it lands a story that changes them. From then on the command is named in the settings, which makes it run.
 */
async function withSetupIfStale(spec: JobSpec, root: string, commit: string): Promise<JobSpec> {
  const { git, settings } = spec;
  const { setup, installedAt } = await resolveChecks(settings.config, await projectFiles(git, commit));
  const installed = installedAt && (await stat(join(root, installedAt)).catch(() => undefined));
  if (!installed || !(await pathsLandedSince(git, commit, installed.mtime)).some(isDependencyFile)) return spec;
  return { ...spec, settings: { ...settings, config: { ...settings.config, setup } } };
}
