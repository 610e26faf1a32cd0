import type { Environment } from '../process/environment.ts';
import type { Command } from '../process/supervise.ts';
import type { ScratchFiles } from './backend.ts';
import type { AgentCredentials } from './credentials/agent-credentials.ts';
import type { InstructionLibrary } from './instructions/library.ts';
import type { ChosenCli } from './registry.ts';

type Variables = Readonly<Record<string, string>>;

/** What a sandbox offers its agents. */
export interface AgentSandbox {
  credentials: AgentCredentials;
  /** Ralph's environment as it is outside, with the user's real home. */
  outside: Environment;
  /** Gives the agent fresh settings, and returns its variables as they then are. */
  prepareHome(cli: ChosenCli, variables: Variables): Promise<Variables>;
  /** Present when it reaches only listed hosts. */
  network:
    | {
        allowHosts(hosts: readonly string[]): void;
        allowUrls(urls: readonly URL[]): Promise<void>;
        refuseQuietly(hosts: readonly string[]): void;
      }
    | undefined;
}

/** What came of offering an iteration to a session. `untaken` and `abandoned`: its time ran out before or after it was taken. */
export type SessionAnswer = { kind: 'reply'; text: string } | { kind: 'untaken' | 'abandoned' | 'withdrawn' };

/** A person's own interactive agent, which takes iterations with `ralph session`. */
export interface Session {
  ask(
    iteration: { directory: string; prompt: string; story: string; hat: string },
    limits: { timeoutSeconds: number; signal: AbortSignal },
  ): Promise<SessionAnswer>;
}

/** Where an agent runs. */
export interface AgentHost extends ScratchFiles {
  /** The project's folder, as the agent sees it. */
  root: string;
  /** Whether the project may have something at this path. */
  has(path: string): Promise<boolean>;
  /** Ralph's own, from which a backend's variables are picked. */
  environment: Environment;
  /** The names of variables that every agent gets, whatever its backend. */
  listed?: readonly string[];
  /** The agent's `$TMPDIR`. */
  temporary: string;
  instructions?: InstructionLibrary;
  sandbox?: AgentSandbox | undefined;
  /** Absent where the `session` backend cannot work. */
  session?: Session | undefined;
  removeFile(name: string): Promise<void>;
  /** Makes the command that runs a program in the project, with these variables added. */
  commandFor(file: string, args: readonly string[], env: Record<string, string>): Command;
}
