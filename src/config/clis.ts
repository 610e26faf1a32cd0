import type { CliSettings, HatCliSettings } from './cli-schema.ts';
import { ConfigError } from './problem.ts';

/** Which agent runs each hat. */
export interface Clis {
  cli: CliSettings;
  /** For the hats that choose their own, by key. */
  hatClis: Readonly<Record<string, CliSettings>>;
}

interface Given {
  path: string;
  cli: CliSettings | undefined;
}

/** Lays the config's `cli` over the preset's, and each hat's choice over both. Throws a ConfigError. */
export function resolveClis(config: Given, preset: Given & { hats: Record<string, HatCliSettings> }): Clis {
  // A preset's flags were written for its own backend, and mean nothing to another.
  const chosen = config.cli?.backend;
  const switched = chosen !== undefined && chosen !== (preset.cli?.backend ?? chosen);
  const cli = { ...(switched ? {} : preset.cli), ...config.cli };
  if (cli.backend === 'custom' && cli.command === undefined) {
    const file = chosen ? config.path : preset.path;
    throw new ConfigError({ file, message: 'cli.command: The custom backend needs a command.' });
  }
  const own = Object.entries(preset.hats).flatMap(([key, { model }]) => (model ? [[key, { ...cli, model }]] : []));
  return { cli, hatClis: Object.fromEntries(own) };
}
