import type { Exchange } from './backend.ts';
import type { Environment } from './environment.ts';
import type { Command } from './process.ts';

/** Where an agent runs. */
export interface Workplace extends Exchange {
  /** The project's folder. */
  root: string;
  /** Ralph's own, from which a backend's variables are picked. */
  environment: Environment;
  /** Makes the command that runs a program in the project, with these variables added. */
  place(file: string, args: readonly string[], env: Record<string, string>): Command;
}
