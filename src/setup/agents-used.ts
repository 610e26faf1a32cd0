import { backendOfCommand } from '../agents/detect.ts';
import { isChosen } from '../agents/registry.ts';
import { alternativesOf } from '../config/backends.ts';
import type { CliSettings } from '../config/schema/cli.ts';
import type { Settings } from '../config/settings.ts';

/** Each agent that a preset's hats may run, once. One that is still `auto` is chosen where it runs. */
export function agentsUsed({ rules, cli, hatClis }: Settings): CliSettings[] {
  const all = rules.hats
    .map(({ key }) => hatClis[key] ?? cli)
    .flatMap(alternativesOf)
    .map((own) => (isChosen(own) || !own.command ? own : { ...own, backend: backendOfCommand(own.command) }));
  return [...new Map(all.map((own) => [`${own.backend ?? 'auto'} ${own.command}`, own])).values()];
}
