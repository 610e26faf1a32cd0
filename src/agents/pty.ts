import { PassThrough } from 'node:stream';
import { shellQuoted } from '../text/shell.ts';
import type { Launch, ScratchFiles } from './backend.ts';

export const TERMINAL_PROGRAM = 'script';

/** What `supervise` starts, before it is placed in the working copy. */
export interface Start extends Pick<Launch, 'args' | 'input' | 'env'> {
  file: string;
}

/**
 * Wraps a program in `script`, which gives it a pseudo-terminal. Standard error stays a pipe of its own, so that it is
 * not taken for the agent's words. A terminal would echo and cut a prompt, so one that goes by standard input comes from
 * a file.
 */
export async function inTerminal({ file, args, input, env }: Start, { writeFile }: ScratchFiles): Promise<Start> {
  const from = typeof input === 'string' ? ` <${shellQuoted(await writeFile('input.md', input))}` : '';
  const launcher = await writeFile(
    'terminal.sh',
    `stty -echo -onlcr rows 50 cols 4000\nexec ${[file, ...args].map(shellQuoted).join(' ')}${from} 2>&3 3>&-\n`,
  );
  const script =
    process.platform === 'linux'
      ? `exec ${TERMINAL_PROGRAM} -qefc ${shellQuoted(`exec /bin/sh ${shellQuoted(launcher)}`)} /dev/null 3>&2`
      : `exec ${TERMINAL_PROGRAM} -q /dev/null /bin/sh ${shellQuoted(launcher)} 3>&2 </dev/null`;
  // The input stays open, because `script` passes its end on as Ctrl-D.
  return { file: '/bin/sh', args: ['-c', script], input: new PassThrough(), env: { TERM: 'xterm-256color', ...env } };
}
