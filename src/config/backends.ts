import { ConfigError } from './problem.ts';
import { type BackendChoice, type CliSettings, type HatCliSettings, PROGRAM_KEYS } from './schema/cli.ts';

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
  // A preset's models and flags were written for its own backend, and mean nothing to another.
  const chosen = config.cli?.backend;
  const switched = chosen !== undefined && chosen !== (preset.cli?.backend ?? chosen);
  const suggested = presetCli(preset.cli ?? {});
  const cli = { ...(switched ? withoutProgram(suggested) : suggested), ...config.cli };
  check(cli, chosen ? config.path : preset.path, 'cli');
  for (const [index, fallback] of fallbacksOf(cli).entries())
    check(fallback, config.cli?.fallback ? config.path : preset.path, `cli.fallback.${index}`);

  const own = Object.entries(preset.hats).flatMap(([key, hat]) => {
    const chosenByHat = switched && !hat.backend ? cli : hatCli(cli, hat);
    check(chosenByHat, preset.path, `hats.${key}.backend`);
    return chosenByHat === cli ? [] : [[key, chosenByHat]];
  });
  return { cli, hatClis: Object.fromEntries(own) };
}

/** The settings of each backend that stands in for this one, in order. */
export function fallbacksOf({ fallback = [], ...cli }: CliSettings): CliSettings[] {
  return fallback.map((choice) => choose(cli, choice));
}

/** ralph-orchestrator's presets pair `pty_mode: false` with an idle limit of seconds, which it applies only in a terminal. */
function presetCli(cli: CliSettings): CliSettings {
  const { idle_timeout_secs: _, ...rest } = cli;
  return cli.pty_mode === false ? rest : cli;
}

function hatCli(cli: CliSettings, hat: HatCliSettings): CliSettings {
  let own = hat.backend ? choose(cli, hat.backend) : cli;
  const args = hat.backend_args ?? hat.args;
  if (args) own = { ...own, args: [...(own.args ?? []), ...args] };
  return hat.model ? { ...own, model: hat.model } : own;
}

function choose(cli: CliSettings, { type, ...program }: BackendChoice): CliSettings {
  if (type === undefined && program.command !== undefined)
    return { ...withoutProgram(cli), backend: 'custom', prompt_mode: 'arg', ...program };
  if (type === undefined || type === (cli.backend ?? 'auto')) return { ...cli, ...program };
  return { ...withoutProgram(cli), backend: type, ...program };
}

function withoutProgram(cli: CliSettings): CliSettings {
  return Object.fromEntries(Object.entries(cli).filter(([key]) => !PROGRAM_KEYS.includes(key)));
}

function check({ backend, command, pty_mode }: CliSettings, file: string, path: string): void {
  if ((backend === 'custom' || backend === 'acp') && command === undefined)
    throw new ConfigError({ file, message: `${path}.command: The ${backend} backend needs a command.` });
  if (pty_mode && backend?.endsWith('acp'))
    throw new ConfigError({ file, message: `${path}.pty_mode: The ${backend} backend needs pipes. Remove this key.` });
}
