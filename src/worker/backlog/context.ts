import { ConfigError } from '../../config/problem.ts';
import type { Settings } from '../../config/settings.ts';
import type { Job, JobSpec } from '../../engine/job.ts';
import { withJob } from '../../engine/open-job.ts';
import type { Task } from '../../loop/prompt.ts';
import type { RepoContext } from '../../reconcile/context.ts';
import { settingsFor } from '../../reconcile/context.ts';
import type { Store } from '../open-store.ts';
import type { Runner } from '../runner.ts';
import { workspaceOn } from '../runner.ts';

/** What a job on the whole backlog has in hand. */
export interface BacklogWorker {
  context: RepoContext;
  runner: Runner;
  store: Store;
  scratch: string;
  signal: AbortSignal;
  dashboard: number;
}

export function jobSpecFor({ runner, store, signal }: BacklogWorker, settings: Settings, task: Task): JobSpec {
  const { environment, secrets, observe } = runner;
  return {
    task,
    settings,
    mustChange: false,
    git: store.git,
    author: store.author,
    environment,
    secrets,
    signal,
    observe,
  };
}

/** Gives `use` a working copy, as a story's worker would have. */
export async function withBacklogCopy<T>(
  { context, runner, store, scratch }: BacklogWorker,
  spec: JobSpec,
  use: (job: Job) => Promise<T>,
): Promise<T> {
  const { overview, base } = context;
  await store.remote.fetch([overview.commit, base.commit]);
  return withJob(
    spec,
    workspaceOn(runner, { checkout: store.checkout, scratch, branch: base.branch, policyCommit: overview.commit }),
    use,
  );
}

/** The settings of the config's own preset. Throws a ConfigError. */
export function defaultSettings({ context }: BacklogWorker): Settings {
  const settings = settingsFor(context, undefined);
  if (settings instanceof ConfigError) throw settings;
  return settings;
}
