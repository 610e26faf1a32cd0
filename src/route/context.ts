import type { Holder } from '../backlog/record.ts';
import { WORKFLOW_FILE } from '../backlog/refs.ts';
import { loadPolicy, type Policy } from '../config/policy.ts';
import { ConfigError } from '../config/problem.ts';
import { resolveSettings, type Settings } from '../config/settings.ts';
import type { Source } from '../config/source.ts';
import type { GitHub } from '../github/connect.ts';
import { type Overview, readOverview } from '../github/overview.ts';

/** What an entry knows about the Ralph that is running. */
export interface Installation {
  github: GitHub;
  self: Holder;
  /** Whether a process on this machine is running. */
  isRunning(pid: number): boolean;
  /** The file name of the workflow that runs Ralph. */
  workflow: string;
  builtInPresets: readonly Source[];
}

/** One look at a repository. */
export interface Context extends Installation {
  overview: Overview;
  policy: Policy | ConfigError;
}

export async function openContext(installation: Installation): Promise<Context> {
  const overview = await readOverview(installation.github);
  const policy = orConfigError(() =>
    loadPolicy(overview.config, [...installation.builtInPresets, ...overview.presets]),
  );
  return { ...installation, overview, policy };
}

export function settingsFor({ policy }: Context, preset: string | undefined): Settings | ConfigError {
  return policy instanceof ConfigError ? policy : orConfigError(() => resolveSettings(policy, preset));
}

export function ownWorkflows({ workflow }: Context): string[] {
  return [WORKFLOW_FILE, workflow].map((file) => `.github/workflows/${file}`);
}

function orConfigError<T>(read: () => T): T | ConfigError {
  try {
    return read();
  } catch (error) {
    if (error instanceof ConfigError) return error;
    throw error;
  }
}
