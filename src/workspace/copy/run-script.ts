import { randomUUID } from 'node:crypto';
import { shellQuoted } from '../../agents/arguments.ts';
import { Coprocess } from '../../git/coprocess.ts';
import type { Command } from '../../process/supervise.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';

const MAX_LINES = 500;
const MAX_LINE_CHARACTERS = 1000;
const ERRORS_KEPT = 16_384;

export interface Printed {
  lines: string[];
  /** Whether standard error stayed empty. */
  isQuiet: boolean;
}

/**
 * Runs Ralph's own scripts in a working copy. The shell that starts them stays outside the sandbox and away from the
 * copy, and each script gets a sandbox of its own, so nothing that one sets off outlives it.
 */
export class ScriptShell {
  readonly #place: Pick<Command, 'cwd' | 'env'>;
  readonly #sandbox: Sandbox | undefined;
  readonly #shell: Coprocess;

  constructor(place: Pick<Command, 'cwd' | 'env'>, sandbox: Sandbox | undefined) {
    this.#place = place;
    this.#sandbox = sandbox;
    this.#shell = new Coprocess({ file: '/bin/sh', args: [], cwd: '/', env: place.env }, { guarded: true });
  }

  /** Throws when the script fails. */
  async run(script: string, args: readonly string[]): Promise<Printed> {
    // A script cannot see this, so nothing that it prints is taken for its end.
    const end = randomUUID();
    const request = `( ${this.#start(script, args)} ) </dev/null 3>/dev/null; echo ${end} $?; echo ${end} >&2\n`;
    const lines: string[] = [];
    let [errors, status, ends] = ['', '', 0];
    const problem = await this.#shell.ask(request, (line, stream) => {
      const [text = '', rest] = line.split(end);
      if (rest) status = rest.trim();
      if (stream === 'stderr') errors = `${errors}${text}\n`.slice(-ERRORS_KEPT);
      else if (lines.length < MAX_LINES && (rest === undefined || text)) lines.push(text.slice(0, MAX_LINE_CHARACTERS));
      return rest !== undefined && ++ends === 2;
    });
    if (problem !== undefined || status !== '0')
      throw new Error(`git failed in the working copy: ${problem ?? errors.trim()}`);
    return { lines, isQuiet: errors.trim() === '' };
  }

  close(): Promise<void> {
    return this.#shell.close();
  }

  #start(script: string, args: readonly string[]): string {
    const words = (list: readonly string[]): string => list.map(shellQuoted).join(' ');
    const confined = this.#sandbox?.confineScript({
      ...this.#place,
      file: '/bin/sh',
      args: ['-c', script, 'sh', ...args],
    });
    return confined
      ? `exec ${words([confined.file, ...confined.args])}`
      : `cd ${shellQuoted(this.#place.cwd)} && set -- ${words(args)} && eval ${shellQuoted(script)}`;
  }
}
