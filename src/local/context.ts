import { setMaxListeners } from 'node:events';
import { relative } from 'node:path';
import type { Policy } from '../config/policy.ts';
import type { Identity } from '../git/git.ts';
import type { Ending } from '../loop/state.ts';
import type { Environment } from '../process/environment.ts';
import { SetupError } from '../process/setup-error.ts';
import type { LoopEvent } from '../report/loop-events.ts';
import type { Secrets } from '../text/secrets/redactor.ts';
import { formatList } from '../text/strings.ts';
import type { LocalEvent } from './events.ts';
import { ProcessLock } from './lock.ts';
import type { UserRepository } from './repository.ts';

const PATHS_NAMED = 3;

/** A person's machine, as one command finds it. */
export interface LocalContext {
  repository: UserRepository;
  environment: Environment;
  secrets: Secrets;
  temporaryDirectory: string;
  agentTool: string;
  /** Aborts on Ctrl-C and the like. */
  interrupted: AbortSignal;
  /** In a backlog, each event names its story. */
  observe(event: LoopEvent & { story?: string }): void;
  report(event: LocalEvent): void;
}

/** A local run that holds the process lock. */
export interface LockedContext extends LocalContext {
  lock: ProcessLock;
  author: Identity;
  /** Aborts when interrupted, and on `ralph stop`. */
  signal: AbortSignal;
}

/** Runs `use` under the lock of this name. Throws a SetupError that names `what` when another process has it. */
export async function withLock<T>(
  context: LocalContext,
  { name, what }: { name: string; what: string },
  use: (context: LockedContext) => Promise<T>,
): Promise<T> {
  const lock = await ProcessLock.take(context.repository.git, name, context.temporaryDirectory);
  if (!(lock instanceof ProcessLock))
    throw new SetupError(`${what} is already running, as process ${lock.pid}. "ralph stop" ends it.`);
  try {
    const signal = AbortSignal.any([context.interrupted, lock.stopped]);
    // Every story's agent and gates listen to it.
    setMaxListeners(0, signal);
    return await use({ ...context, lock, signal, author: await context.repository.author() });
  } finally {
    await lock.release();
  }
}

export function stopEnding({ interrupted }: LocalContext): Ending {
  return { outcome: 'stopped', reason: interrupted.aborted ? 'Interrupted.' : 'Stopped by "ralph stop".' };
}

/** The policy's files and `prdFiles` are not named, since Ralph reads them from the working tree. */
export async function warnOfUncommitted(
  context: LocalContext,
  policy: Policy,
  prdFiles: readonly string[] = [],
): Promise<void> {
  const presets = [...policy.presets.values()].map(({ path }) => relative(context.repository.root, path));
  const expected = [policy.configPath, ...presets, ...prdFiles];
  const paths = (await context.repository.uncommitted()).filter((path) => !expected.includes(path));
  if (paths.length === 0) return;
  const message = `Work starts from the last commit. These uncommitted changes stay as they are, and are no part of it: ${formatList(paths, PATHS_NAMED)}.`;
  context.report({ type: 'warning', message });
}
