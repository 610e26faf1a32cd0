import { readFileSync, readlinkSync } from 'node:fs';
import { hostname } from 'node:os';
import { sha256 } from '../text/hash.ts';

/** Names the space in which this process's id has meaning. It is stored in public refs, so it is a digest. */
export function thisMachine(): string {
  const boot = orEmpty(() => readFileSync('/proc/sys/kernel/random/boot_id', 'utf8'));
  const namespace = orEmpty(() => readlinkSync('/proc/self/ns/pid'));
  return sha256([hostname(), boot, namespace].join(), 16);
}

export function isRunning(pid: number): boolean {
  // A killed process that nobody has waited for still answers signals.
  if (/\) Z /.test(orEmpty(() => readFileSync(`/proc/${pid}/stat`, 'utf8')))) return false;
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return error instanceof Error && 'code' in error && error.code === 'EPERM';
  }
}

/** For a file in /proc, which may be gone or forbidden. */
export function orEmpty(read: () => string): string {
  try {
    return read();
  } catch {
    return '';
  }
}
