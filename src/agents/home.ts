import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Environment } from '../process/environment.ts';
import { SetupError } from '../process/setup-error.ts';
import type { Home } from './backend.ts';
import { cloudOf } from './credentials/clouds.ts';
import { backendOfCommand } from './detect.ts';
import { BACKENDS, type ChosenCli } from './registry.ts';

type Variables = Readonly<Record<string, string>>;

/** Where agents keep settings, hooks, skills and memories. No package cache is among them. */
const AGENT_PATHS = [
  '.agents',
  '.amp',
  '.claude',
  '.claude.json',
  '.codex',
  '.copilot',
  '.forge',
  'forge',
  '.gemini',
  '.kiro',
  '.opencode',
  '.pi',
  '.roo',
  '.mcp.json',
  '.config/amp',
  '.config/claude',
  '.config/opencode',
  '.config/AGENTS.md',
  '.local/share/amp',
  '.local/share/opencode',
  '.local/state/opencode',
];

/** These steer an agent's shell and git. The set-up command may have written them, so they are put back, not removed. */
const SHELL_FILES = [
  '.profile',
  '.bashrc',
  '.bash_profile',
  '.bash_login',
  '.zshenv',
  '.zprofile',
  '.zshrc',
  '.gitconfig',
  '.config/git/config',
  '.config/git/attributes',
  '.config/git/ignore',
];

/** The sandbox's home. Paths are relative to it, and no link in it is followed. */
export interface HomeFiles {
  path: string;
  read(path: string): Promise<string | undefined>;
  write(path: string, text: string): Promise<void>;
  remove(path: string): Promise<void>;
  /** Whether a text holds one of the job's own credentials. */
  holdsJobSecret(text: string): boolean;
}

/** Where the user's own copy of a CLI's file is. */
export function ownCopyOf(home: Home, file: string, environment: Environment): string | undefined {
  const named = home.variable && environment[home.variable];
  return named ? join(named, file) : environment.HOME && join(environment.HOME, home.folder, file);
}

/** Gives each agent in one job's sandbox the user's settings, and nothing that an earlier agent left. */
export class AgentHome {
  #shellFiles: Map<string, string | undefined> | undefined;
  /** As the CLIs last left them, since renewing a login can void the user's copy. */
  readonly #logins = new Map<string, string>();

  /** `environment` is Ralph's own. */
  constructor(
    private readonly environment: Environment,
    private readonly files: HomeFiles,
  ) {}

  /** Returns the agent's variables, pointed at this home. Call it only while nothing runs in the sandbox. */
  async prepare(cli: ChosenCli, given: Variables): Promise<Variables> {
    await this.#clear();
    const variables = { ...given, ...(await this.#copyCloudFiles(cli)) };
    const { home, keys } = BACKENDS[cli.backend === 'acp' ? backendOfCommand(cli.command ?? '') : cli.backend];
    if (!home) return variables;
    if (home.variable) delete variables[home.variable];
    for (const file of home.settings) {
      const found = await readOwn(ownCopyOf(home, file, this.environment));
      const text = home.adapt?.(file, found, variables) ?? found;
      if (text !== undefined) await this.files.write(join(home.folder, file), text);
    }
    for (const file of keys.some((key) => variables[key]) ? [] : home.logins) {
      const path = join(home.folder, file);
      const text = this.#logins.get(path) ?? (await readOwn(ownCopyOf(home, file, this.environment)));
      if (text === undefined) continue;
      this.#logins.set(path, text);
      await this.files.write(path, text);
    }
    return variables;
  }

  async #clear(): Promise<void> {
    const { read, write, remove } = this.files;
    for (const [path, text] of this.#logins) this.#logins.set(path, (await read(path)) ?? text);
    for (const path of AGENT_PATHS) await remove(path);
    this.#shellFiles ??= new Map(await Promise.all(SHELL_FILES.map(async (path) => [path, await read(path)] as const)));
    for (const [path, text] of this.#shellFiles) await (text === undefined ? remove(path) : write(path, text));
  }

  async #copyCloudFiles(cli: ChosenCli): Promise<Variables> {
    const { environment, files } = this;
    const moved: Record<string, string> = {};
    for (const [variable, path] of Object.entries(cloudOf(cli, environment)?.files ?? {})) {
      const named = environment[variable];
      const text = await readOwn(named || (environment.HOME && join(environment.HOME, path)));
      if (text === undefined) continue;
      if (files.holdsJobSecret(text))
        throw new SetupError(
          `${named ? variable : `~/${path}`} leads to a login that rests on this job’s own token, which the agent is never given. Use a service account’s key, or a short-lived token, instead.`,
        );
      await files.write(path, text);
      if (named) moved[variable] = join(files.path, path);
    }
    return moved;
  }
}

async function readOwn(path: string | undefined): Promise<string | undefined> {
  return path ? readFile(path, 'utf8').catch(() => undefined) : undefined;
}
