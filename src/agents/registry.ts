import type { BackendName, CliSettings } from '../config/schema/cli.ts';
import type { Backend } from './backend.ts';
import * as backends from './backends/index.ts';

export const BACKENDS: Readonly<Record<BackendName, Backend>> = backends;

/** Settings in which `auto` has been resolved. */
export type ChosenCli = CliSettings & { backend: BackendName };

export function isChosen(cli: CliSettings): cli is ChosenCli {
  return cli.backend !== undefined && cli.backend !== 'auto';
}

export function programOf(cli: ChosenCli): string {
  return cli.command ?? BACKENDS[cli.backend].binary;
}

/** What to do when the program is missing. */
export function installHint({ backend, command }: ChosenCli): string {
  const { npm } = BACKENDS[backend];
  if (command !== undefined) return 'Check `cli.command` in the config, and install that program before Ralph runs.';
  return `Install it before Ralph runs${npm ? `, with \`npm install --global ${npm.name}@${npm.version}\`` : ''}.`;
}
