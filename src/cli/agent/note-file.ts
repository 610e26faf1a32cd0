import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const LOCK_STALE_MS = 10_000;
const LOCK_POLL_MS = 15;

/** One of the loop's notes, as the agent's `ralph` command reads and changes it. */
export class NoteFile {
  readonly #file: string;

  constructor(path: string, root: string | undefined) {
    this.#file = join(root ?? process.env.RALPH_WORKSPACE_ROOT ?? '.', path);
  }

  read(): string {
    return existsSync(this.#file) ? readFileSync(this.#file, 'utf8') : '';
  }

  /** Agents make several tool calls at once, so changes take turns. */
  change(edit: (text: string) => string): void {
    const lock = `${this.#file}.lock`;
    mkdirSync(dirname(lock), { recursive: true });
    while (!tryLock(lock)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, LOCK_POLL_MS);
    try {
      writeFileSync(join(lock, 'next'), edit(this.read()));
      renameSync(join(lock, 'next'), this.#file);
    } finally {
      rmSync(lock, { recursive: true, force: true });
    }
  }
}

export function newId(kind: string): string {
  return `${kind}-${Math.floor(Date.now() / 1000)}-${randomBytes(2).toString('hex')}`;
}

function tryLock(lock: string): boolean {
  try {
    mkdirSync(lock);
    return true;
  } catch (error) {
    if (!(error instanceof Error && 'code' in error && error.code === 'EEXIST')) throw error;
    const since = statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Date.now() - since > LOCK_STALE_MS) rmSync(lock, { recursive: true, force: true });
    return false;
  }
}
