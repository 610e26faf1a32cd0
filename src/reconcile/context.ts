import { type ReadShared, withInherited } from '../config/inheritance.ts';
import type { Source } from '../config/parse/source.ts';
import { loadPolicy, type Policy } from '../config/policy.ts';
import { ConfigError } from '../config/problem.ts';
import type { Config } from '../config/schema/config.ts';
import { resolveSettings, type Settings } from '../config/settings.ts';
import type { GitHub } from '../github/client/connect.ts';
import { canWrite } from '../github/issues/read.ts';
import { readSharedFile } from '../github/repo/files.ts';
import { type Overview, readOverview } from '../github/repo/overview.ts';
import { readRef } from '../github/repo/refs.ts';
import type { Login } from '../story/act.ts';
import type { Holder } from '../story/record/record.ts';
import { WORKFLOW_FILE } from '../story/refs.ts';
import type { StoryFacts } from '../story/status.ts';
import { sha256 } from '../text/hash.ts';

/** What an entry knows about the Ralph that is running. */
export interface RepoSession {
  github: GitHub;
  self: Holder;
  /** The file name of the workflow that runs Ralph. */
  workflow: string;
  builtInPresets: readonly Source[];
  /** Reads inherited configs with the app's access. Without it they are read with `github`. */
  readShared?: ReadShared | undefined;
}

/** What decisions may know of a repository. It holds no means to reach GitHub. */
export interface RepoFacts {
  url: string;
  self: Holder;
  overview: Overview;
  /** With a config that cannot be used, this has the defaults, under which nothing starts and nothing is merged. */
  policy: Policy;
  /** The one base for a new story's branch, diff and pull request. */
  base: { branch: string; commit: string };
  /** Changes whenever the policy or the base may have. */
  policyVersion: string;
}

/** A repository as one pass or one worker found it. */
export interface RepoContext extends RepoSession, RepoFacts {
  configError: ConfigError | undefined;
  isWriter(login: Login): Promise<boolean>;
}

const PERMISSION_KEPT_MS = 60_000;

export async function openContext(session: RepoSession): Promise<RepoContext> {
  const { github } = session;
  const overview = await readOverview(github);
  const presets = [...session.builtInPresets, ...overview.presets];
  const config = await wholeConfig(session, overview).catch(asConfigError);
  const loaded = config instanceof ConfigError ? config : orConfigError(() => loadPolicy(config, presets));
  const inherited = config === overview.config ? '' : ` ${digestOf(config)}`;
  const policy = loaded instanceof ConfigError ? loadPolicy(undefined, presets) : loaded;
  const branch = policy.config.pull_request.base ?? overview.defaultBranch;
  const commit = branch === overview.defaultBranch ? overview.commit : await readRef(github, `refs/heads/${branch}`);
  const noBase = new ConfigError({
    file: policy.configPath,
    message: `pull_request.base: There is no branch "${branch}".`,
  });
  const baseError = commit === undefined ? noBase : undefined;

  const trusted = policy.config.trust.bots.map(botLogin);
  const known = new Map<Login, { at: number; writes: Promise<boolean> }>();
  const isWriter = (login: Login): Promise<boolean> => {
    if (trusted.includes(login.toLowerCase())) return Promise.resolve(true);
    const cached = known.get(login);
    if (cached && github.now() - cached.at < PERMISSION_KEPT_MS) return cached.writes;
    const writes = canWrite(github, login);
    known.set(login, { at: github.now(), writes });
    writes.catch(() => known.delete(login));
    return writes;
  };
  return {
    ...session,
    url: github.url,
    overview,
    policy,
    configError: loaded instanceof ConfigError ? loaded : baseError,
    base: { branch, commit: commit ?? overview.commit },
    policyVersion: `${overview.commit} ${commit ?? overview.commit}${inherited}`,
    isWriter,
  };
}

/**
 * The config with all that it inherits. The organisation's defaults and the app's access count only where the workflow
 * can ask the app for them, so that the app never routes by a config that its workers could not see.
 */
export function wholeConfig({ github, readShared }: RepoSession, overview: Overview): Promise<Source | undefined> {
  const brokered = overview.workflow === 'brokered';
  const read: ReadShared = brokered && readShared ? readShared : (file) => readSharedFile(github.api, file);
  return withInherited(overview.config, { owner: github.owner, repo: github.repo, fallsBack: brokered }, read);
}

/** The suffix keeps a person from passing for the app of the same name. */
function botLogin(name: string): Login {
  return `${name.toLowerCase().replace(/\[bot\]$/, '')}[bot]`;
}

function digestOf(config: Source | ConfigError | undefined): string {
  const content = config instanceof ConfigError ? config.message : (config?.bytes ?? '');
  return sha256(content, 16);
}

export function settingsFor({ policy, configError }: RepoContext, preset: string | undefined): Settings | ConfigError {
  return configError ?? orConfigError(() => resolveSettings(policy, preset));
}

export function storyRules({ pull_request: pull, budget, backlog, trust }: Config): StoryFacts['rules'] {
  return {
    trustLocalGates: pull.trust_local_gates,
    ciWaitMinutes: pull.ci_wait_minutes,
    maxRepairs: pull.max_repairs,
    merge: pull.merge === 'off' ? undefined : pull.merge,
    reviewBots: trust.review_bots.map(botLogin),
    holdOn: pull.hold_on,
    storyBudgetUsd: budget.story_usd,
    maxAttempts: backlog.max_attempts,
  };
}

export function ownWorkflows({ workflow }: RepoContext): string[] {
  return [WORKFLOW_FILE, workflow].map((file) => `.github/workflows/${file}`);
}

export function orConfigError<T>(read: () => T): T | ConfigError {
  try {
    return read();
  } catch (error) {
    return asConfigError(error);
  }
}

export function asConfigError(error: unknown): ConfigError {
  if (error instanceof ConfigError) return error;
  throw error;
}
