import type { CliSettings } from '../config/cli-schema.ts';
import type { Prompt } from '../loop/prompt.ts';
import type { Hat } from '../loop/rules.ts';
import type { AgentEvent } from './events.ts';

export interface Invocation {
  cli: CliSettings;
  hat: Hat;
  prompt: Prompt;
  /** What the loop may still spend, for CLIs that can stop themselves. */
  budgetUsd: number | undefined;
  /** Writes a file that the agent can read, outside the project, and returns its path. */
  writeFile(name: string, text: string): Promise<string>;
}

export interface Launch {
  args: string[];
  input?: string;
  env?: Record<string, string>;
  /** Turns one line of standard output into events. */
  read(line: string): AgentEvent[];
  /** Events held back until the output has ended. */
  flush?(): AgentEvent[];
}

/** How to drive one agent CLI. */
export interface Backend {
  /** The program, unless `cli.command` names another. */
  binary: string;
  /** The environment variables it is given, when they are set. */
  variables: readonly string[];
  /** On a runner, which has no login of its own, one of these must be set. Empty when it needs none. */
  keys: readonly string[];
  /** What to do when the program is missing. */
  installHint: string;
  launch(invocation: Invocation): Promise<Launch>;
}

export function wholePrompt({ brief, hat, turn }: Prompt): string {
  return `${brief}\n\n${hat}\n\n${turn}\n`;
}
