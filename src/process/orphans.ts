import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import type { Writable } from 'node:stream';

// Ends what a supervised program leaves behind. A process that leaves its group still inherits the environment, so each
// program gets a mark there, and Linux's /proc shows who carries it.

export const MARK_VARIABLE = 'RALPH_PROCESS';
const MAX_PASSES = 20;
/** Process ids cannot come full circle this fast. */
const BRIEF_MS = 1000;
/** Asking for so many processes by id is quicker than listing them all. */
const FEW = 200;

/** Reads the running groups, a line for each change, and ends them when Ralph's end of the pipe closes. $1 is the mark. */
const WATCHDOG = `while read -r line; do groups=$line; done
[ -n "$groups" ] || exit 0
for group in $groups; do kill -s KILL -- "-$group"; done
for pass in 1 2 3; do
  for file in $(grep -lsaF -- "$1" /proc/[0-9]*/environ); do file=\${file#/proc/}; kill -s KILL "\${file%/*}"; done
done`;

const owner = randomUUID();
const groups = new Set<number>();
let marks = 0;
let watchdog: Writable | undefined;

/** A value for MARK_VARIABLE. The watchdog is running before any process carries one. */
export function newMark(): string {
  watchdog ??= startWatchdog();
  return `${owner}.${++marks}.`;
}

/** Has the group and all that carry its mark ended even if Ralph is killed. The function returned ends them now. */
export function killOnExit(group: number, mark: string): () => void {
  const started = performance.now();
  const report = (): void => void watchdog?.write(`${[...groups].join(' ')}\n`);
  groups.add(group);
  report();
  return () => {
    signal(-group, 'SIGKILL');
    // One may fork between being found and being killed.
    for (let pass = 0; pass < MAX_PASSES; pass++) {
      const found = candidates(group, performance.now() - started).filter((pid) => carries(pid, mark));
      if (found.length === 0) break;
      for (const pid of found) signal(pid, 'SIGKILL');
    }
    groups.delete(group);
    report();
  };
}

/** A negative id is a process group. */
export function signal(pid: number, name: NodeJS.Signals): void {
  try {
    process.kill(pid, name);
  } catch {
    // It is already gone.
  }
}

function startWatchdog(): Writable {
  const child = spawn('/bin/sh', ['-c', WATCHDOG, 'ralph-watchdog', `${MARK_VARIABLE}=${owner}.`], {
    cwd: '/',
    env: {},
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  const lost = (): void => {
    if (watchdog === child.stdin) watchdog = undefined;
  };
  child.on('error', lost).on('exit', lost).unref();
  return child.stdin.on('error', lost);
}

/** The processes that may have started since `leader` did. */
function candidates(leader: number, ageMs: number): number[] {
  if (process.platform !== 'linux') return [];
  const since = Number(read('/proc/loadavg').split(' ')[4]) - leader;
  if (ageMs < BRIEF_MS && since >= 0 && since <= FEW)
    return Array.from({ length: since }, (_, i) => leader + 1 + i).filter((pid) => existsSync(`/proc/${pid}`));
  return readdirSync('/proc').map(Number).filter(Number.isInteger);
}

function carries(pid: number, mark: string): boolean {
  return read(`/proc/${pid}/environ`).includes(`${MARK_VARIABLE}=${mark}`);
}

function read(path: string): string {
  try {
    return readFileSync(path, 'latin1');
  } catch {
    return '';
  }
}
