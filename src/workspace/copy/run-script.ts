import { type Command, supervise } from '../../process/supervise.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';

const TIMEOUT_SECONDS = 600;
const MAX_LINES = 500;
const MAX_LINE_CHARACTERS = 1000;

export interface Printed {
  lines: string[];
  /** Whether standard error stayed empty. */
  isQuiet: boolean;
}

/** Runs one of Ralph's own scripts in a working copy. Nothing that it sets off outlives it. Throws when it fails. */
export async function runScript(
  script: string,
  args: readonly string[],
  { cwd, env, sandbox }: Pick<Command, 'cwd' | 'env'> & { sandbox: Sandbox | undefined },
): Promise<Printed> {
  const command = { file: '/bin/sh', args: ['-c', script, 'sh', ...args], cwd, env };
  const lines: string[] = [];
  const { how, code, stderrTail } = await supervise(sandbox?.confineScript(command) ?? command, {
    timeoutSeconds: TIMEOUT_SECONDS,
    isTrusted: true,
    onLine(line, stream) {
      if (stream === 'stdout' && lines.length < MAX_LINES) lines.push(line.slice(0, MAX_LINE_CHARACTERS));
    },
  });
  if (code === 0) return { lines, isQuiet: stderrTail === '' };
  const cause =
    how === 'timeout' ? `It did not end within ${TIMEOUT_SECONDS} seconds.` : stderrTail || 'It was killed.';
  throw new Error(`git failed in the working copy: ${cause}`);
}
