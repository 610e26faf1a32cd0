import { type Command, supervise } from '../process/supervise.ts';
import { BACKENDS, type ChosenCli, programOf } from './registry.ts';

export const VERSION_TIMEOUT_SECONDS = 30;

/** Says so when an installed CLI is older than the one that Ralph is tested with. */
export async function outdatedNotice(
  cli: ChosenCli,
  commandFor: (file: string, args: readonly string[]) => Command,
  signal: AbortSignal,
): Promise<{ problem: string; fix: string } | undefined> {
  const { npm, binary } = BACKENDS[cli.backend];
  if (!npm) return undefined;
  let installed: string | undefined;
  await supervise(commandFor(programOf(cli), ['--version']), {
    timeoutSeconds: VERSION_TIMEOUT_SECONDS,
    signal,
    onLine(line, stream) {
      if (stream === 'stdout') installed ??= /\d+\.\d+\.\d+/.exec(line)?.[0];
    },
  });
  const tested = npm.version.replace(/-.*/, '');
  if (installed === undefined || installed.localeCompare(tested, 'en', { numeric: true }) >= 0) return undefined;
  return {
    problem: `${binary} ${installed} is older than ${tested}, which Ralph is tested with, and may refuse its flags.`,
    fix: `Update it with \`npm install --global ${npm.name}@${npm.version}\`.`,
  };
}
