import { tmpdir } from 'node:os';
import { fileURLToPath } from 'node:url';
import type { Desk } from '../work/local-session.ts';
import type { UserRepository } from '../workspace/user-repository.ts';
import { EXIT } from './exit-codes.ts';
import { secrets } from './output.ts';
import { openView, type ViewFlags } from './view.ts';

/** Long enough for an agent to be ended, and for a wrapper such as npm to have repeated the signal. */
const PATIENCE_MS = 5000;

const interrupt = new AbortController();

export function wasInterrupted(): boolean {
  return interrupt.signal.aborted;
}

/** Sets up this process for running loops: from here on, a signal stops them in good order. */
export function openDesk(repository: UserRepository, flags: ViewFlags): Desk {
  let firstAt: number | undefined;
  const onSignal = (): void => {
    firstAt ??= performance.now();
    if (performance.now() - firstAt > PATIENCE_MS) process.exit(EXIT.interrupted);
    interrupt.abort();
  };
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, onSignal);
  // Whoever was reading has gone.
  process.stdout.on('error', () => interrupt.abort());
  return {
    repository,
    environment: process.env,
    secrets,
    temporaryDirectory: tmpdir(),
    agentTool: fileURLToPath(new URL('agent-tool.js', import.meta.url)),
    interrupted: interrupt.signal,
    ...openView(flags, interrupt.signal),
  };
}
