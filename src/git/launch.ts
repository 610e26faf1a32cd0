import { spawn } from 'node:child_process';

const TIMEOUT_MS = 10 * 60_000;
const MAX_OUTPUT_BYTES = 2 ** 29;
const GRACE_MS = 5000;

export interface GitResult {
  /** Undefined when git could not start, or was ended. */
  code: number | undefined;
  stdout: Buffer;
  stderr: string;
}

interface Start {
  cwd: string;
  /** The whole environment. Nothing is inherited. */
  env: Readonly<Record<string, string>>;
  input: string | Uint8Array;
}

/** Runs git to its end. An iteration does this a dozen times, and execa would cost more than most of the commands. */
export function runGit(args: readonly string[], { cwd, env, input }: Start): Promise<GitResult> {
  // Out of the terminal's process group, so that Ctrl-C cannot kill the command that is saving the work.
  const child = spawn('git', args, { cwd, env, detached: true });
  const [stdout, stderr]: [Buffer[], Buffer[]] = [[], []];
  let problem: string | undefined;
  let timer = setTimeout(() => end(`It did not end within ${TIMEOUT_MS / 60_000} minutes.`), TIMEOUT_MS);
  const end = (why: string): void => {
    if (problem !== undefined) return;
    problem = why;
    child.kill();
    // A transport helper can hold the pipes open after git has gone.
    for (const stream of [child.stdout, child.stderr]) stream?.destroy();
    clearTimeout(timer);
    timer = setTimeout(() => child.kill('SIGKILL'), GRACE_MS);
  };
  let room = MAX_OUTPUT_BYTES;
  const into = (chunks: Buffer[]) => (chunk: Buffer) => {
    room -= chunk.length;
    if (room < 0) end(`It printed more than ${MAX_OUTPUT_BYTES >> 20} MB.`);
    else chunks.push(chunk);
  };
  // There are no pipes when the system has run out of descriptors.
  child.stdout?.on('data', into(stdout));
  child.stderr?.on('data', into(stderr));
  child.stdin?.on('error', () => undefined).end(input);
  child.on('error', (error) => end(error.message));

  return new Promise((resolve) => {
    child.once('close', (code) => {
      clearTimeout(timer);
      resolve({
        code: problem === undefined ? (code ?? undefined) : undefined,
        stdout: Buffer.concat(stdout),
        stderr: Buffer.concat(stderr).toString().trim() || (problem ?? ''),
      });
    });
  });
}
