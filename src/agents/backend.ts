import type { Readable } from 'node:stream';
import type { CliSettings } from '../config/schema/cli.ts';
import type { Prompt } from '../loop/prompt.ts';
import type { Environment } from '../process/environment.ts';
import type { Exit } from '../process/supervise.ts';
import type { Proxied } from './credentials/providers.ts';
import type { AgentEvent } from './events.ts';
import type { InstructionLibrary } from './instructions/library.ts';

/** Files that the agent can reach, outside the project. */
export interface ScratchFiles {
  /** Returns the file's path. */
  writeFile(name: string, text: string): Promise<string>;
  /** Only for use once the agent has ended. */
  readFile(name: string): Promise<string | undefined>;
}

/** An MCP server, as a backend is told of it. */
export type McpServer =
  { name: string; command: string; args: string[] } | { name: string; url: string; headers: Record<string, string> };

export interface Invocation extends ScratchFiles {
  cli: CliSettings;
  prompt: Prompt;
  disallowedTools: readonly string[];
  /** The project's folder. */
  root: string;
  /** The agent's `$TMPDIR`. */
  temporary: string;
  isSandboxed: boolean;
  instructions: InstructionLibrary | undefined;
  servers: readonly McpServer[];
  /** The variables that the agent is given from Ralph's own environment. */
  variables: Readonly<Record<string, string>>;
  /** What those were picked from. */
  environment: Environment;
  /** Where the keys among those variables work, when they are placeholders. */
  proxied: Proxied;
  /** What the loop may still spend, for CLIs that can stop themselves. */
  budgetUsd: number | undefined;
}

/** Turns one process's output into events. The last `end` is its verdict; with none, the process broke off. */
export interface Reader {
  read(line: string): AgentEvent[];
  /** Whether the output has shown that a subscription pays. */
  isOnSubscription?(): boolean;
  /** Events held back until the process has ended. */
  flush?(exit: Exit): AgentEvent[] | Promise<AgentEvent[]>;
}

export interface Launch extends Reader {
  args: string[];
  input?: string | Readable;
  /** Added to the agent's environment. These override the user's. */
  env?: Record<string, string>;
  /** For an agent that has to be talked to. Its process is ended when this resolves. */
  converse?(emit: (event: AgentEvent) => void): Promise<void>;
}

/** The user's own files that a CLI needs in the sandbox, whose home starts empty. */
export interface Home {
  /** Where they are in the home, and the variable that may name another place. */
  folder: string;
  variable?: string;
  settings: readonly string[];
  logins: readonly string[];
  /** What one of the logins holds when it is a subscription's. */
  subscription?: { file: string; holds: RegExp };
  /** The text to use instead of a file's own, which may be missing. */
  adapt?(file: string, text: string | undefined, variables: Readonly<Record<string, string>>): string | undefined;
}

/** How to drive one agent CLI. */
export interface Backend {
  /** The program, unless `cli.command` names another. Empty when there is no default. */
  binary: string;
  /** The environment variables it is given, when they are set. */
  variables: readonly string[];
  /** On a runner, which has no login of its own, one of these must be set. Empty when it needs none. */
  keys: readonly string[];
  /** Its keys for one service, in the order in which it prefers them. */
  keyOrder?: readonly string[];
  /** Its own service, and where it reports to unasked. */
  hosts?: readonly string[];
  telemetry?: readonly string[];
  /** The keys of `cli` that not every backend can act on. */
  takes?: readonly ('effort' | 'mcp_servers')[];
  /** It reports its cost when interrupted, and not when terminated. */
  reportsOnInterrupt?: boolean;
  /** The version that a runner installs. `postinstall` is a script in the package, without which it does not start. */
  npm?: { name: string; version: string; postinstall?: string };
  home?: Home;
  /** `auto` skips it. */
  undetected?: boolean;
  /**
   * What it would load from the working tree, and no flag switches off. That is kept out of sight until a line of output
   * matches `until`. `allow_project_config` lets it see `config`.
   */
  hides?: { config: readonly string[]; instructions: readonly string[]; until: RegExp };
  /** The names of instruction files that it takes from any folder that it works in, all through a session. */
  alwaysReads?: readonly string[];
  /** Loads whatever is loaded lazily. */
  load?(): Promise<unknown>;
  launch(invocation: Invocation): Promise<Launch>;
}
