import type { Environment } from '../process/environment.ts';
import type { Command } from '../process/supervise.ts';
import type { ScratchFiles } from './backend.ts';
import type { AgentCredentials } from './credentials/agent-credentials.ts';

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
  /** Present in a sandbox. */
  credentials?: AgentCredentials | undefined;
  /** Makes the command that runs a program in the project, with these variables added. */
  commandFor(file: string, args: readonly string[], env: Record<string, string>): Command;
}
