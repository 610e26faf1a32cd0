import { type ChildProcess, spawn } from 'node:child_process';
import { Socket } from 'node:net';
import pLimit from 'p-limit';
import { eachLine } from '../process/lines.ts';
import { killOnExit, MARK_VARIABLE, newMark, signal } from '../process/orphans.ts';
import type { Command } from '../process/supervise.ts';

const TIMEOUT_MS = 10 * 60_000;

/** Takes a line of an answer, and says whether the answer is now whole. */
type Listener = (line: string, stream: 'stdout' | 'stderr') => boolean;

/**
 * A program that answers requests on its standard input, kept running because Node takes longer to start a process than
 * these take to answer. It ends with its input, and so with Ralph. After a failure it is started afresh.
 */
export class Coprocess {
  readonly #command: Command;
  readonly #guarded: boolean;
  readonly #inTurn = pLimit(1);
  #child: ChildProcess | undefined;
  #asking: { listen: Listener; settle(problem: string | undefined): void } | undefined;

  /** One that is `guarded` is killed with Ralph, as is all that it started. Any other finishes what it was asked. */
  constructor(command: Command, { guarded }: { guarded: boolean }) {
    this.#command = command;
    this.#guarded = guarded;
  }

  /** Resolves with undefined once the answer is whole, or with why it never will be. */
  ask(request: string | Uint8Array, listen: Listener): Promise<string | undefined> {
    return this.#inTurn(async () => {
      this.#child ??= this.#start();
      const child = this.#child;
      let late: string | undefined;
      const timer = setTimeout(() => {
        late = `It did not answer within ${TIMEOUT_MS / 60_000} minutes.`;
        if (child.pid !== undefined) signal(-child.pid, 'SIGKILL');
        // What it started could hold these open.
        for (const pipe of [child.stdout, child.stderr]) pipe?.destroy();
      }, TIMEOUT_MS);
      child.ref();
      const problem = await new Promise<string | undefined>((settle) => {
        this.#asking = { listen, settle };
        child.stdin?.write(request);
      });
      clearTimeout(timer);
      child.unref();
      this.#asking = undefined;
      return late ?? problem;
    });
  }

  close(): Promise<void> {
    return this.#inTurn(() => this.#forget(undefined));
  }

  #forget(problem: string | undefined): void {
    this.#child?.stdin?.end();
    this.#child = undefined;
    this.#asking?.settle(problem);
  }

  #start(): ChildProcess {
    const { file, args, cwd, env } = this.#command;
    const mark = this.#guarded ? newMark() : undefined;
    // Out of the terminal's process group, so that Ctrl-C cannot kill what is saving the work.
    const child = spawn(file, args, { cwd, env: { ...env, [MARK_VARIABLE]: mark }, detached: true });
    const ended = (why: string): void => void (this.#child === child && this.#forget(why));
    child.on('error', (error) => ended(error.message));
    if (child.pid === undefined) return child;
    if (mark !== undefined) child.once('exit', killOnExit(child.pid, mark));
    child.on('close', () => ended('It ended without an answer.'));
    child.stdin.on('error', () => undefined);
    for (const stream of ['stdout', 'stderr'] as const)
      void eachLine(child[stream], (line) => {
        if (this.#child === child && this.#asking?.listen(line, stream)) this.#asking.settle(undefined);
      });
    for (const pipe of child.stdio) if (pipe instanceof Socket) pipe.unref();
    return child;
  }
}
