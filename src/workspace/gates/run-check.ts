import type { Gate } from '../../config/detect/gates.ts';
import type { GateFailure } from '../../loop/feedback.ts';
import { folderOf } from '../../loop/gates/command.ts';
import type { GateResult } from '../../loop/progress.ts';
import { type Command, supervise } from '../../process/supervise.ts';
import { Excerpt, LineDigests } from './excerpt.ts';

export type GateEvent =
  | { type: 'agent.notice'; text: string }
  | { type: 'gate.started'; name: string; command: string; cwd?: string | undefined }
  | ({ type: 'gate.ended'; output: string } & GateResult);

export interface Checked {
  result: GateResult;
  failure: GateFailure | undefined;
}

interface CheckOptions {
  input?: string;
  signal: AbortSignal;
  observe(event: GateEvent): void;
  /** Called once the command has ended. What it returns is added to the result. */
  inspect?(): Promise<Pick<GateResult, 'rewrote'>>;
}

/** Runs `placed` within the check's time limit, and keeps the useful part of its output if it fails. */
export async function runCheck(gate: Gate, placed: Command, options: CheckOptions): Promise<Checked> {
  const { name, command, timeoutSeconds } = gate;
  const { input, signal, observe } = options;
  const cwd = folderOf(gate);
  const started = performance.now();
  const excerpt = new Excerpt();
  const digests = new LineDigests();
  const onLine = (line: string): void => {
    excerpt.add(line);
    digests.add(line);
  };
  observe({ type: 'gate.started', name, command, cwd });
  const exit = await supervise(placed, { input, timeoutSeconds, signal, onLine });
  const passed = exit.how === 'exited' && exit.code === 0;
  if (!passed && gate.advice) onLine(gate.advice);
  if (exit.how === 'timeout') onLine(`[ended at its time limit of ${timeoutSeconds} s]`);
  else if (exit.how === 'aborted') onLine('[interrupted]');
  else if (!passed) onLine(`[exit code ${exit.code ?? 'none'}]`);
  const seconds = Math.round((performance.now() - started) / 100) / 10;
  const result: GateResult = { name, status: passed ? 'passed' : 'failed', seconds, ...(await options.inspect?.()) };
  const output = passed ? '' : excerpt.toString();
  observe({ type: 'gate.ended', ...result, output });
  return { result, failure: passed ? undefined : { name, command, cwd, output, lines: digests.list() } };
}
