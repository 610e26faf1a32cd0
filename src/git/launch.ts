import { execa } from 'execa';
import type { Environment } from '../process/environment.ts';

const TIMEOUT_MS = 10 * 60_000;
const MAX_OUTPUT_BYTES = 2 ** 29;

export interface GitResult {
  /** Undefined when git could not start, or was ended. */
  code: number | undefined;
  stdout: Buffer;
  stderr: string;
}

/** Runs git to its end, with `env` as its whole environment. Every git command outside a working copy starts here. */
export async function runGit(
  args: readonly string[],
  { cwd, env, input = '' }: { cwd: string; env: Environment; input?: string | Uint8Array | undefined },
): Promise<GitResult> {
  const { exitCode, stdout, stderr, failed, originalMessage, timedOut } = await execa('git', args, {
    cwd,
    env,
    extendEnv: false,
    input,
    encoding: 'buffer',
    stripFinalNewline: false,
    maxBuffer: MAX_OUTPUT_BYTES,
    timeout: TIMEOUT_MS,
    // Out of the terminal's process group, so that Ctrl-C cannot kill the command that is saving the work.
    detached: true,
    reject: false,
  });
  const said = timedOut
    ? `It did not end within ${TIMEOUT_MS / 60_000} minutes.`
    : Buffer.from(stderr ?? []).toString();
  return {
    code: failed && exitCode === 0 ? undefined : exitCode,
    stdout: Buffer.from(stdout ?? []),
    stderr: said.trim() || (originalMessage ?? ''),
  };
}

/** A command's output as text, without its last line ending. */
export function outputText({ stdout }: Pick<GitResult, 'stdout'>): string {
  return stdout.toString().replace(/\n$/, '');
}
