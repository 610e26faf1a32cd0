import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync, statSync, utimesSync } from 'node:fs';
import { mkdir, readdir, realpath, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import * as z from 'zod';
import type { Git } from '../git/git.ts';
import { isRunning, thisMachine } from '../process/machine.ts';
import { parseJson } from '../text/strings.ts';

const POLL_MS = 250;
/** A process id can be reused, and means nothing in another container, so a holder also keeps its file fresh. */
const STALE_MS = 60_000;

const holderSchema = z.object({ token: z.uuid(), machine: z.string(), pid: z.number(), scratch: z.string() });
export type Holder = z.infer<typeof holderSchema>;

/** One process's sole right to a loop, or to a working tree's backlog, with a scratch folder that lasts as long. */
export class ProcessLock {
  readonly #stop = new AbortController();
  readonly #timer: NodeJS.Timeout;

  private constructor(
    private readonly file: string,
    readonly holder: Holder,
  ) {
    this.#timer = setInterval(() => this.#poll(), POLL_MS).unref();
  }

  /** Returns the holder instead when a running process has the lock. What dead ones left is cleared away. */
  static async take(git: Git, name: string, temporaryDirectory: string): Promise<ProcessLock | Holder> {
    const file = join(folderOf(git), `${name}.json`);
    await mkdir(folderOf(git), { recursive: true });
    for (const [other, holder] of await locksIn(git)) if (hasDied(holder)) await clear(other, holder);
    const found = holderIn(file);
    if (found && isLive(file, found)) return found;
    if (existsSync(file)) await clear(file, found);
    const token = randomUUID();
    const scratch = join(await realpath(temporaryDirectory), scratchName(token));
    const holder = { token, machine: thisMachine(), pid: process.pid, scratch };
    try {
      await writeFile(file, JSON.stringify(holder), { flag: 'wx' });
    } catch (error) {
      const winner = holderIn(file);
      if (winner) return winner;
      throw error;
    }
    await mkdir(scratch, { mode: 0o700 });
    return new ProcessLock(file, holder);
  }

  /** Aborts when `ralph stop` asks, or the lock is lost. */
  get stopped(): AbortSignal {
    return this.#stop.signal;
  }

  /** Call before each write: a process that was suspended for long may have been taken for dead. */
  assertHeld(): void {
    if (!this.#isHeld()) throw new Error('Another Ralph process has taken this work over.');
  }

  async release(): Promise<void> {
    clearInterval(this.#timer);
    // The file may be another process's by now.
    await (this.#isHeld() ? clear(this.file, this.holder) : removeLeftovers(this.file, this.holder));
  }

  #isHeld(): boolean {
    return holderIn(this.file)?.token === this.holder.token;
  }

  #poll(): void {
    if (!this.#isHeld() || existsSync(stopFile(this.file, this.holder))) this.#stop.abort();
    try {
      utimesSync(this.file, new Date(), new Date());
    } catch {
      this.#stop.abort();
    }
  }
}

/** The locks of running processes, each with the means to ask it to stop. */
export async function liveLocks(git: Git): Promise<(Holder & { requestStop(): Promise<void> })[]> {
  const live = (await locksIn(git)).filter(([file, holder]) => isLive(file, holder));
  return live.map(([file, holder]) => ({ ...holder, requestStop: () => writeFile(stopFile(file, holder), '') }));
}

async function locksIn(git: Git): Promise<[string, Holder][]> {
  const names = existsSync(folderOf(git)) ? await readdir(folderOf(git)) : [];
  return names.flatMap((name): [string, Holder][] => {
    const file = join(folderOf(git), name);
    const holder = holderIn(file);
    return holder ? [[file, holder]] : [];
  });
}

function folderOf(git: Git): string {
  return join(git.directory, 'ralph', 'claims');
}

/** Short, since programs make sockets below it, and a socket's path may have only 107 bytes. */
function scratchName(token: string): string {
  return `ralph-${token.slice(0, 8)}`;
}

/** Named after one holder, so that no later process acts on it. */
function stopFile(file: string, { token }: Holder): string {
  return `${file}.stop-${token}`;
}

function holderIn(file: string): Holder | undefined {
  try {
    return holderSchema.safeParse(parseJson(readFileSync(file, 'utf8'))).data;
  } catch {
    return undefined;
  }
}

function hasDied({ machine, pid }: Holder): boolean {
  return machine === thisMachine() && !isRunning(pid);
}

function isLive(file: string, holder: Holder): boolean {
  const touched = statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return Date.now() - touched < STALE_MS && !hasDied(holder);
}

async function clear(file: string, holder: Holder | undefined): Promise<void> {
  if (holder) await removeLeftovers(file, holder);
  await rm(file, { force: true });
}

async function removeLeftovers(file: string, holder: Holder): Promise<void> {
  if (basename(holder.scratch).startsWith(scratchName(holder.token))) {
    // A folder that the agent made read-only may stay. It is in the temporary directory, and holds nothing of value.
    await rm(holder.scratch, { recursive: true, force: true, maxRetries: 2 }).catch(() => undefined);
  }
  await rm(stopFile(file, holder), { force: true });
}
