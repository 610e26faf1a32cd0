import type { Readable } from 'node:stream';
import { execa } from 'execa';

const KILL_GRACE_MS = 2000;
const DRAIN_MS = 500;
const TAIL_BYTES = 16_384;
const MAX_TIMER_MS = 2 ** 31 - 1;
const MAX_LINE_BYTES = 8 * 1024 * 1024;

export interface Command {
  file: string;
  args: readonly string[];
  cwd: string;
  /** The whole environment. Nothing is inherited. */
  env: Readonly<Record<string, string>>;
}

export interface Supervision {
  input?: string | undefined;
  timeoutSeconds?: number | undefined;
  signal?: AbortSignal | undefined;
  /** Called for each line. A line past 8 MB is cut to that length. */
  onLine?(line: string, stream: 'stdout' | 'stderr'): void;
}

export interface Exit {
  /** `missing`: the program could not be started. */
  how: 'exited' | 'timeout' | 'aborted' | 'missing';
  /** Null when it was killed or never ran. */
  code: number | null;
  stderrTail: string;
}

/** Runs a program in a process group of its own. When this resolves, nothing in that group is left running. */
export async function supervise(command: Command, options: Supervision = {}): Promise<Exit> {
  if (options.signal?.aborted) return { how: 'aborted', code: null, stderrTail: '' };
  const { cwd, env } = command;
  const child = execa(command.file, command.args, {
    cwd,
    env,
    extendEnv: false,
    detached: true,
    buffer: false,
    reject: false,
    input: options.input ?? '',
  });
  if (child.pid === undefined) return { how: 'missing', code: null, stderrTail: (await child).originalMessage ?? '' };

  const { pid } = child;
  let how: Exit['how'] = 'exited';
  let stderrTail = '';
  const timers: NodeJS.Timeout[] = [];
  const end = (reason: Exit['how']): void => {
    if (how !== 'exited') return;
    how = reason;
    signalGroup(pid, 'SIGTERM');
    timers.push(setTimeout(() => signalGroup(pid, 'SIGKILL'), KILL_GRACE_MS));
  };
  const abort = (): void => end('aborted');
  options.signal?.addEventListener('abort', abort);
  if (options.timeoutSeconds) timers.push(setTimeout(() => end('timeout'), timerDelay(options.timeoutSeconds)));

  const drained = Promise.all([
    eachLine(child.stdout, (line) => options.onLine?.(line, 'stdout')),
    eachLine(child.stderr, (line) => {
      stderrTail = `${stderrTail}${line.slice(-TAIL_BYTES)}\n`.slice(-TAIL_BYTES);
      options.onLine?.(line, 'stderr');
    }),
  ]);
  // The exit, not the pipes closing: a child left behind can hold them open for ever.
  const code = await new Promise<number | null>((resolve) => child.once('exit', resolve));
  options.signal?.removeEventListener('abort', abort);
  for (const timer of timers) clearTimeout(timer);
  signalGroup(pid, 'SIGKILL');
  const giveUp = setTimeout(() => {
    child.stdout.destroy();
    child.stderr.destroy();
  }, DRAIN_MS);
  await drained;
  clearTimeout(giveUp);
  return { how, code, stderrTail: stderrTail.trim() };
}

/** Milliseconds for `setTimeout`, which fires at once when given more than it can hold. */
export function timerDelay(seconds: number): number {
  return Math.min(Math.max(0, seconds * 1000), MAX_TIMER_MS);
}

function signalGroup(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(-pid, signal);
  } catch {
    // The group is already gone.
  }
}

function eachLine(stream: Readable, onLine: (line: string) => void): Promise<void> {
  let parts: Buffer[] = [];
  let size = 0;
  const add = (part: Buffer): void => {
    if (size < MAX_LINE_BYTES && part.length > 0) parts.push(part.subarray(0, MAX_LINE_BYTES - size));
    size += part.length;
  };
  const flush = (): void => {
    onLine(Buffer.concat(parts).toString().replace(/\r$/, ''));
    parts = [];
    size = 0;
  };
  stream.on('data', (chunk: Buffer) => {
    let start = 0;
    for (let end = chunk.indexOf(10); end >= 0; end = chunk.indexOf(10, start)) {
      add(chunk.subarray(start, end));
      flush();
      start = end + 1;
    }
    add(chunk.subarray(start));
  });
  return new Promise((resolve) => {
    stream.once('close', () => {
      if (size > 0) flush();
      resolve();
    });
  });
}
