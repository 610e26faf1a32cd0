import { relative } from 'node:path';
import type { Policy } from '../config/policy.ts';
import type { Identity } from '../git/git.ts';
import type { Ending } from '../loop/state.ts';
import type { Environment } from '../process/environment.ts';
import { SetupError } from '../process/setup-error.ts';
import type { LoopEvent } from '../report/loop-events.ts';
import type { Secrets } from '../text/secrets/redactor.ts';
import { some } from '../text/strings.ts';
import type { LocalEvent } from './events.ts';
import { Claim } from './lock.ts';
import type { UserRepository } from './repository.ts';

const PATHS_NAMED = 3;

/** A person's machine, as one command finds it. */
export interface Desk {
  repository: UserRepository;
  environment: Environment;
  secrets: Secrets;
  temporaryDirectory: string;
  agentTool: string;
  /** Aborts on Ctrl-C and the like. */
  interrupted: AbortSignal;
  observe(event: LoopEvent): void;
  report(event: LocalEvent): void;
}

/** A desk whose process holds a claim. */
export interface Session extends Desk {
  claim: Claim;
  author: Identity;
  /** Aborts when interrupted, and on `ralph stop`. */
  signal: AbortSignal;
}

/** Runs `use` under the claim of this name. Throws a SetupError that names `what` when another process has it. */
export async function withSession<T>(
  desk: Desk,
  { name, what }: { name: string; what: string },
  use: (session: Session) => Promise<T>,
): Promise<T> {
  const claim = await Claim.take(desk.repository.git, name, desk.temporaryDirectory);
  if (!(claim instanceof Claim))
    throw new SetupError(`${what} is already running, as process ${claim.pid}. "ralph stop" ends it.`);
  try {
    const signal = AbortSignal.any([desk.interrupted, claim.stopped]);
    return await use({ ...desk, claim, signal, author: await desk.repository.author() });
  } finally {
    await claim.release();
  }
}

export function stopEnding({ interrupted }: Desk): Ending {
  return { outcome: 'stopped', reason: interrupted.aborted ? 'Interrupted.' : 'Stopped by "ralph stop".' };
}

/** The policy's files and `books` are not named, since Ralph reads them from the working tree. */
export async function warnOfUncommitted(desk: Desk, policy: Policy, books: readonly string[] = []): Promise<void> {
  const presets = [...policy.presets.values()].map(({ path }) => relative(desk.repository.root, path));
  const expected = [policy.configPath, ...presets, ...books];
  const paths = (await desk.repository.uncommitted()).filter((path) => !expected.includes(path));
  if (paths.length === 0) return;
  const message = `Work starts from the last commit. These uncommitted changes stay as they are, and are no part of it: ${some(paths, PATHS_NAMED)}.`;
  desk.report({ type: 'warning', message });
}
