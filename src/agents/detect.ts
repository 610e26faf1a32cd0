import { tmpdir } from 'node:os';
import { basename } from 'node:path';
import { BACKEND_NAMES, type BackendName, type CliSettings } from '../config/schema/cli.ts';
import { type Environment, pickVariables } from '../process/environment.ts';
import { type Command, supervise } from '../process/supervise.ts';
import { isInstalled } from '../process/which.ts';
import { BACKENDS, type ChosenCli, isChosen } from './registry.ts';
import { VERSION_TIMEOUT_SECONDS } from './version.ts';

export const DETECTED = BACKEND_NAMES.filter((name) => !BACKENDS[name].undetected);

export const DETECTED_PROGRAMS = [...new Set(DETECTED.map((name) => BACKENDS[name].binary))].join(', ');

export const NONE_FOUND = `No coding agent was found on PATH. Install one of ${DETECTED_PROGRAMS}, or name a program in \`cli.command\`.`;

export interface Search {
  path: string | undefined;
  commandFor(file: string, args: readonly string[]): Command;
  signal: AbortSignal;
}

/** Looks outside any project, and gives the programs no key. */
export function searchOnMachine(environment: Environment, signal: AbortSignal): Search {
  const env = pickVariables(environment, ['PATH', 'HOME']);
  return { path: env.PATH, commandFor: (file, args) => ({ file, args, cwd: tmpdir(), env }), signal };
}

/** The first of these backends that answers `--version`. */
export async function detect(
  search: Search,
  names: readonly BackendName[] = DETECTED,
): Promise<BackendName | undefined> {
  const { path, commandFor, signal } = search;
  const tried = new Set<string>();
  for (const name of names) {
    const { binary } = BACKENDS[name];
    if (tried.has(binary) || !(await isInstalled(binary, path))) continue;
    tried.add(binary);
    const exit = await supervise(commandFor(binary, ['--version']), {
      timeoutSeconds: VERSION_TIMEOUT_SECONDS,
      signal,
    });
    if (exit.how === 'exited' && exit.code === 0) return name;
  }
  return undefined;
}

/** What `auto` means beside a `command`. */
export function backendOfCommand(command: string): BackendName {
  return DETECTED.find((name) => BACKENDS[name].binary === basename(command)) ?? 'custom';
}

/** The settings with their backend, if they name one or a command. Otherwise it has to be detected. */
export function namedCli(cli: CliSettings): ChosenCli | undefined {
  if (isChosen(cli)) return cli;
  return cli.command === undefined ? undefined : { ...cli, backend: backendOfCommand(cli.command) };
}
