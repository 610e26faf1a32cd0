import type { CliSettings } from '../config/cli-schema.ts';
import type { Backend, Invocation } from './backend.ts';
import { type Environment, pickVariables } from './environment.ts';
import type { AgentEnding, AgentEvent, Usage } from './events.ts';
import { type Command, type Exit, supervise } from './process.ts';
import { backendOf } from './registry.ts';

const DEFAULT_TIMEOUT_SECONDS = 3600;
const MESSAGES_KEPT = 200;

export interface AgentRun extends Invocation {
  environment: Environment;
  /** Makes the command that runs a program in the agent's working copy, with these variables added. */
  place(file: string, args: readonly string[], env: Record<string, string>): Command;
  signal: AbortSignal;
  onEvent(event: AgentEvent): void;
}

export interface AgentResult {
  messages: string[];
  usage: Usage | undefined;
  ending: AgentEnding;
}

/** Runs one fresh agent process to its end. */
export async function runAgent(run: AgentRun): Promise<AgentResult> {
  const { cli } = run;
  const backend = backendOf(cli);
  const launch = await backend.launch(run);
  const result: AgentResult = { messages: [], usage: undefined, ending: { kind: 'finished' } };
  const take = (event: AgentEvent): void => {
    if (event.type === 'text') result.messages = [...result.messages.slice(1 - MESSAGES_KEPT), event.text];
    if (event.type === 'usage') result.usage = event.usage;
    // The stream's verdict is held until the process has exited, since more work may follow a first result.
    if (event.type === 'end') result.ending = event.ending;
    else run.onEvent(event);
  };
  const env = { ...launch.env, ...pickVariables(run.environment, [...backend.variables, ...(cli.env ?? [])]) };
  const timeoutSeconds = cli.timeout_secs ?? DEFAULT_TIMEOUT_SECONDS;
  const exit = await supervise(run.place(cli.command ?? backend.binary, launch.args, env), {
    input: launch.input,
    timeoutSeconds,
    signal: run.signal,
    onLine(line, stream) {
      if (stream === 'stdout') launch.read(line).forEach(take);
    },
  });
  launch.flush?.().forEach(take);
  const ending = judge(exit, result.ending, { backend, cli, timeoutSeconds });
  run.onEvent({ type: 'end', ending });
  return { ...result, ending };
}

/** What to do about a missing key, on a machine that has no login of its own. Undefined when one is set. */
export function missingKey(cli: CliSettings, environment: Environment): string | undefined {
  const { keys, binary } = backendOf(cli);
  // Variables the user lists may be another provider's credentials.
  if (keys.length === 0 || [...keys, ...(cli.env ?? [])].some((name) => environment[name])) return undefined;
  return `${binary} has no key. Add ${keys.slice(0, 2).join(' or ')} as a repository secret, and pass it under "env" in the workflow's work job.`;
}

function judge(
  exit: Exit,
  said: AgentEnding,
  { backend, cli, timeoutSeconds }: { backend: Backend; cli: CliSettings; timeoutSeconds: number },
): AgentEnding {
  const program = cli.command ?? backend.binary;
  if (exit.how === 'aborted') return { kind: 'aborted' };
  if (exit.how === 'timeout') return { kind: 'timeout', message: `${program} was ended after ${timeoutSeconds} s.` };
  if (exit.how === 'missing') {
    return { kind: 'missing', message: `The agent "${program}" could not be started. ${backend.installHint}` };
  }
  if (said.kind === 'auth') {
    return { kind: 'auth', message: `${program} was refused: ${said.message} Check ${backend.keys.join(' or ')}.` };
  }
  if (exit.code === 0) return said;
  const status = exit.code === null ? 'was killed' : `exited with code ${exit.code}`;
  const details = ['message' in said ? said.message : '', exit.stderrTail.slice(-2000)].filter(Boolean);
  return { kind: 'crash', message: [`${program} ${status}.`, ...details].join('\n') };
}
