import { tmpdir } from 'node:os';
import { fileURLToPath } from 'node:url';
import type { LocalContext } from '../local/context.ts';
import type { UserRepository } from '../local/repository.ts';
import { EXIT } from './exit-codes.ts';
import { secrets } from './output.ts';
import type { ViewOptions } from './view.ts';
import { openView } from './view.ts';

/** Long enough for an agent to be ended, and for a wrapper such as npm to have repeated the signal. */
const PATIENCE_MS = 5000;

export const AGENT_TOOL = fileURLToPath(new URL('agent-tool.js', import.meta.url));

const interrupt = new AbortController();

export function wasInterrupted(): boolean {
  return interrupt.signal.aborted;
}

/** From here on, a signal stops running loops in good order. */
export function listenForSignals(): AbortSignal {
  let firstAt: number | undefined;
  const onSignal = (): void => {
    firstAt ??= performance.now();
    if (performance.now() - firstAt > PATIENCE_MS) process.exit(EXIT.interrupted);
    interrupt.abort();
  };
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, onSignal);
  // Whoever was reading has gone.
  process.stdout.on('error', () => interrupt.abort());
  return interrupt.signal;
}

/** Sets up this process for running loops. */
export function openLocalContext(repository: UserRepository, flags: ViewOptions): LocalContext {
  listenForSignals();
  return {
    repository,
    environment: process.env,
    secrets,
    temporaryDirectory: tmpdir(),
    agentTool: AGENT_TOOL,
    interrupted: interrupt.signal,
    ...openView(flags, interrupt.signal),
  };
}
