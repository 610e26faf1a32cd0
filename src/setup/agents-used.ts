import { DETECTED, namedCli } from '../agents/detect.ts';
import { BACKENDS, isChosen } from '../agents/registry.ts';
import { alternativesOf } from '../config/backends.ts';
import type { CliSettings } from '../config/schema/cli.ts';
import { cliOfHat, type Settings } from '../config/settings.ts';

/** Each agent that a preset's hats may run, once. One that is still `auto` is chosen where it runs. */
export function agentsUsed(settings: Settings): CliSettings[] {
  const all = settings.rules.hats
    .flatMap(({ key }) => alternativesOf(cliOfHat(settings, key)))
    .map((cli) => namedCli(cli) ?? cli);
  return [...new Map(all.map((own) => [`${own.backend ?? 'auto'} ${own.command}`, own])).values()];
}

/** The variables that can hold an agent's key. */
export function keysOf(cli: CliSettings): string[] {
  return [...new Set((isChosen(cli) ? [cli.backend] : DETECTED).flatMap((name) => BACKENDS[name].keys))];
}
