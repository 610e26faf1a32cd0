import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import type { Writable } from 'node:stream';
import { orEmpty } from './machine.ts';

// Ends what a supervised program leaves behind. A process that leaves its group still inherits the environment, so each
// program gets a mark there, and Linux's /proc shows who carries it.

export const MARK_VARIABLE = 'RALPH_PROCESS';
const MAX_PASSES = 20;

/** Reads the running groups, a line for each change, and ends them when Ralph's end of the pipe closes. $1 is the mark. */
const WATCHDOG = `while read -r line; do groups=$line; done
[ -n "$groups" ] || exit 0
for group in $groups; do kill -s KILL -- "-$group"; done
for pass in 1 2 3; do
  for file in $(grep -lsaF -- "$1" /proc/[0-9]*/environ); do file=\${file#/proc/}; kill -s KILL "\${file%/*}"; done
done`;

const owner = randomUUID();
const groups = new Set<number>();
let watchdog: Writable | undefined;

/** A value for MARK_VARIABLE. The watchdog is running before any process carries one. */
export function newMark(): string {
  watchdog ??= startWatchdog();
  return `${owner}.${randomUUID()}`;
}

/** Has the group and all that carry its mark ended even if Ralph is killed. The function returned ends them now. */
export function killOnExit(group: number, mark: string | undefined): () => void {
  const report = (): void => void watchdog?.write(`${[...groups].join(' ')}\n`);
  groups.add(group);
  report();
  return () => {
    signal(-group, 'SIGKILL');
    // One may fork between being found and being killed.
    for (let pass = 0; mark && pass < MAX_PASSES; pass++) {
      const found = processesWith(mark);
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

function processesWith(mark: string): number[] {
  const pids = process.platform === 'linux' ? readdirSync('/proc').map(Number).filter(Number.isInteger) : [];
  return pids.filter((pid) =>
    orEmpty(() => readFileSync(`/proc/${pid}/environ`, 'latin1')).includes(`${MARK_VARIABLE}=${mark}`),
  );
}
