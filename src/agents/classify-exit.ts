import type { Exit } from '../process/supervise.ts';
import { isInstalled } from '../process/which.ts';
import type { AgentEnding } from './events.ts';
import { classifyStartError } from './output/classify-error.ts';
import type { Transcript } from './output/transcript.ts';
import { TERMINAL_PROGRAM } from './pty.ts';
import { BACKENDS, type ChosenCli, installHint, programOf } from './registry.ts';

const STDERR_SHOWN = 2000;

interface ExitDetails {
  cli: ChosenCli;
  /** The agent's PATH. */
  path: string | undefined;
  timeoutSeconds: number;
  idleSeconds: number;
}

/** How a process ended, from its exit and its stream together. */
export async function classifyExit(
  exit: Exit,
  transcript: Transcript,
  { cli, path, timeoutSeconds, idleSeconds }: ExitDetails,
): Promise<AgentEnding> {
  const program = programOf(cli);
  const name = BACKENDS[cli.backend].binary || program;
  if (exit.how === 'aborted') return { kind: 'aborted' };
  if (exit.how === 'timeout') return { kind: 'timeout', message: `${name} was ended after ${timeoutSeconds} s.` };
  if (exit.how === 'idle')
    return { kind: 'idle', message: `${name} printed nothing for ${idleSeconds} s, and was ended.` };

  // A wrapper, such as a terminal or a sandbox, starts even when the program inside it cannot.
  const silent = exit.code !== 0 && !transcript.worked && !transcript.verdict;
  if (silent && cli.pty_mode && !(await isInstalled(TERMINAL_PROGRAM, path)))
    return {
      kind: 'missing',
      message: `\`cli.pty_mode\` needs the program "${TERMINAL_PROGRAM}". Install util-linux.`,
    };
  if (exit.how === 'missing' || (silent && !(await isInstalled(program, path))))
    return { kind: 'missing', message: `The agent "${program}" could not be started. ${installHint(cli)}` };

  // Nothing is known of what a custom program writes to standard error.
  const said =
    transcript.verdict ?? (silent && cli.backend !== 'custom' ? classifyStartError(exit.stderrTail) : undefined);
  switch (said?.kind) {
    case 'auth':
      return { kind: 'auth', message: `${name} was refused: ${sentence(said.message)} ${signInHint(cli)}` };
    case 'quota':
      return { ...said, message: `${name} is rate-limited or out of quota: ${said.message}` };
    case 'transient':
      return { ...said, message: `${name} could not get an answer from its model: ${said.message}` };
    case 'unknown_model': {
      const model = cli.model === undefined ? 'its default model' : `the model "${cli.model}"`;
      const fix = 'Name one that your key can use in `cli.model`, and check any gateway’s URL.';
      return { ...said, message: `${name} could not find ${model}: ${sentence(said.message)} ${fix}` };
    }
    case 'declined': {
      const fix = 'Reword the task, or choose another model in `cli.model`.';
      return { ...said, message: `${name}’s model declined to go on: ${sentence(said.message)} ${fix}` };
    }
    case 'output_limit': {
      const fix = 'Write large files in several steps, and keep replies short.';
      return { ...said, message: `${name}’s model was cut off at its output limit: ${sentence(said.message)} ${fix}` };
    }
    case 'looping':
      return { ...said, message: `${name} stopped its model for repeating itself. Try another approach.` };
    case 'aborted':
    case 'refused':
      return said;
    default:
      return said?.kind === 'finished' && exit.code === 0 ? said : crash(name, exit, said);
  }
}

function crash(name: string, { code, stderrTail }: Exit, said: AgentEnding | undefined): AgentEnding {
  const details = [said && 'message' in said ? said.message : '', stderrTail.slice(-STDERR_SHOWN)];
  return { kind: 'crash', message: [`${name} ${describeExit(code, said)}.`, ...details].filter(Boolean).join('\n') };
}

function describeExit(code: number | null, said: AgentEnding | undefined): string {
  if (code === null) return 'was killed';
  if (code !== 0) return `exited with code ${code}`;
  return said ? 'failed' : 'ended without a result';
}

function signInHint({ backend }: ChosenCli): string {
  const { keys, binary } = BACKENDS[backend];
  if (keys.length === 0) return 'Sign the agent in, or list the variable that holds its key in `cli.env`.';
  return `Check ${keys.slice(0, 3).join(' or ')}, or sign in to ${binary} on this machine.`;
}

function sentence(text: string): string {
  return /[.!?]$/.test(text) ? text : `${text}.`;
}
