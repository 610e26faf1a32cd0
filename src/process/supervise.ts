import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { Readable } from 'node:stream';
import { errorMessage } from '../text/strings.ts';
import { eachLine } from './lines.ts';
import { killOnExit, MARK_VARIABLE, newMark, signal } from './orphans.ts';

const KILL_GRACE_MS = 2000;
const INTERRUPT_GRACE_MS = 3000;
const DRAIN_MS = 500;
const TAIL_BYTES = 16_384;
const MAX_TIMER_MS = 2 ** 31 - 1;

/** What a sandbox's first process calls itself when it cannot start the program. */
export const INIT_NAME = 'ralph-sandbox';

export interface Command {
  file: string;
  args: readonly string[];
  cwd: string;
  /** The whole environment. Nothing is inherited. */
  env: Readonly<Record<string, string>>;
  /** The program is bubblewrap, which names the sandbox's first process on descriptor 3. */
  confined?: boolean;
}

export interface Supervision {
  /** Standard input is closed at the end of it. */
  input?: string | Readable | undefined;
  timeoutSeconds?: number | undefined;
  /** How long the program may print nothing. */
  idleSeconds?: number | undefined;
  signal?: AbortSignal | undefined;
  /** To end it, first do as Ctrl-C does, for a program that then has something to report. */
  interruptFirst?: boolean | undefined;
  /** It is a script of Ralph's own, so nothing leaves its process group. Nothing leaves a sandbox either. */
  isTrusted?: boolean;
  /** Called for each line. A line past 4 MB is cut to that length. */
  onLine?(line: string, stream: 'stdout' | 'stderr'): void;
}

export interface Exit {
  /** `missing`: the program could not be started. */
  how: 'exited' | 'timeout' | 'idle' | 'aborted' | 'missing';
  /** Null when it was killed or never ran. */
  code: number | null;
  stderrTail: string;
}

/** Runs a program in a process group of its own. When this resolves, nothing that it started is left running. */
export async function supervise(command: Command, options: Supervision = {}): Promise<Exit> {
  if (options.signal?.aborted) return { how: 'aborted', code: null, stderrTail: '' };
  const mark = newMark();
  let child: ChildProcess;
  try {
    const env = { ...command.env, [MARK_VARIABLE]: mark };
    const stdio = Array<'pipe'>(command.confined ? 4 : 3).fill('pipe');
    child = spawn(command.file, command.args, { cwd: command.cwd, env, stdio, detached: true });
    if (child.pid === undefined) throw (await once(child, 'error'))[0];
  } catch (error) {
    return { how: 'missing', code: null, stderrTail: errorMessage(error) };
  }

  const { pid, stdin, stdout, stderr } = child;
  if (!stdin || !stdout || !stderr) throw new Error('A process was started without its pipes.');
  const endAll = killOnExit(pid, command.confined || options.isTrusted ? undefined : mark);
  // Bubblewrap is never signalled itself, so that its exit always means that the sandbox is empty.
  let leader = command.confined ? undefined : pid;
  const info = child.stdio[3];
  if (info instanceof Readable)
    void eachLine(info, (line) => {
      leader ??= Number(/"child-pid": *(\d+)/.exec(line)?.[1]) || undefined;
    });
  const { input = '' } = options;
  // A program need not read its input.
  stdin.on('error', () => undefined);
  if (typeof input === 'string') stdin.end(input);
  else input.pipe(stdin);

  let how: Exit['how'] = 'exited';
  const timers: NodeJS.Timeout[] = [];
  const after = (ms: number, act: () => void): NodeJS.Timeout => {
    const timer = setTimeout(act, ms);
    timers.push(timer);
    return timer;
  };
  const terminate = (): void => {
    if (leader) signal(-leader, 'SIGTERM');
    after(KILL_GRACE_MS, () => signal(command.confined && leader ? leader : -pid, 'SIGKILL'));
  };
  const end = (reason: Exit['how']): void => {
    if (how !== 'exited') return;
    how = reason;
    if (options.interruptFirst && leader) {
      signal(-leader, 'SIGINT');
      after(INTERRUPT_GRACE_MS, terminate);
    } else terminate();
  };
  const abort = (): void => end('aborted');
  options.signal?.addEventListener('abort', abort);
  if (options.timeoutSeconds) after(timerDelay(options.timeoutSeconds), () => end('timeout'));
  if (options.idleSeconds) {
    const idle = after(timerDelay(options.idleSeconds), () => end('idle'));
    for (const stream of [stdout, stderr]) stream.on('data', () => idle.refresh());
  }

  let stderrTail = '';
  const drained = Promise.all([
    eachLine(stdout, (line) => options.onLine?.(line, 'stdout')),
    eachLine(stderr, (line) => {
      stderrTail += `${line.slice(-TAIL_BYTES)}\n`;
      if (stderrTail.length > TAIL_BYTES * 2) stderrTail = stderrTail.slice(-TAIL_BYTES);
      options.onLine?.(line, 'stderr');
    }),
  ]);
  // The exit, not the pipes closing: a child left behind can hold them open for ever.
  const code = await new Promise<number | null>((resolve) => child.once('exit', resolve));
  options.signal?.removeEventListener('abort', abort);
  for (const timer of timers) clearTimeout(timer);
  endAll();
  const giveUp = setTimeout(() => {
    stdout.destroy();
    stderr.destroy();
  }, DRAIN_MS);
  await drained;
  clearTimeout(giveUp);
  info?.destroy();
  if (command.confined && (code === 126 || code === 127) && stderrTail.startsWith(`${INIT_NAME}: `)) how = 'missing';
  return { how, code, stderrTail: stderrTail.slice(-TAIL_BYTES).trim() };
}

/** Milliseconds for `setTimeout`, which fires at once when given more than it can hold. */
export function timerDelay(seconds: number): number {
  return Math.round(Math.min(Math.max(0, seconds * 1000), MAX_TIMER_MS));
}
