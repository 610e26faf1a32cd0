import { ConfigError } from './problem.ts';
import { type BackendChoice, type CliSettings, type HatCliSettings, PROGRAM_KEYS } from './schema/cli.ts';

/** Which agent runs each hat. */
export interface Clis {
  cli: CliSettings;
  /** For the hats that choose their own, by key. */
  hatClis: Readonly<Record<string, CliSettings>>;
}

type Hat = HatCliSettings & { gate?: boolean | undefined };

interface Given {
  path: string;
  cli: CliSettings | undefined;
}

/** Lays the config's `cli` over the preset's, and each hat's choice over both. Throws a ConfigError. */
export function resolveClis(config: Given, preset: Given & { hats: Record<string, Hat> }): Clis {
  // A preset's models and flags were written for its own backend, and mean nothing to another.
  const chosen = config.cli?.backend;
  const switched = chosen !== undefined && chosen !== (preset.cli?.backend ?? chosen);
  const suggested = presetCli(preset.cli ?? {});
  const cli = { ...(switched ? withoutProgram(suggested) : suggested), ...config.cli };
  check(cli, chosen ? config.path : preset.path, 'cli');
  for (const [index, fallback] of fallbacksOf(cli).entries())
    check(fallback, config.cli?.fallback ? config.path : preset.path, `cli.fallback.${index}`);
  for (const [index, stronger] of escalationsOf(cli).entries())
    check(stronger, config.cli?.escalate ? config.path : preset.path, `cli.escalate.${index}`);

  const own = Object.entries(preset.hats).flatMap(([key, hat]) => {
    const chosenByHat = withHatKeys(switched && !hat.backend ? cli : hatCli(cli, hat), hat);
    check(chosenByHat, preset.path, `hats.${key}.backend`);
    for (const [index, stronger] of (hat.escalate ? escalationsOf(chosenByHat) : []).entries())
      check(stronger, preset.path, `hats.${key}.escalate.${index}`);
    return chosenByHat === cli ? [] : [[key, chosenByHat]];
  });
  return { cli, hatClis: Object.fromEntries(own) };
}

/** The settings of each backend that stands in for this one, in order. */
export function fallbacksOf({ fallback = [], ...cli }: CliSettings): CliSettings[] {
  return fallback.map((choice) => choose(cli, choice));
}

/** The settings of each backend or model that this one moves up to, in order. Each changes the one before. */
export function escalationsOf({ escalate = [], ...cli }: CliSettings): CliSettings[] {
  // A fallback that names only a model means one of this backend's.
  const fallback = cli.fallback?.map((choice) =>
    (choice.type ?? choice.backend ?? choice.command) ? choice : { ...choice, type: cli.backend ?? 'auto' },
  );
  const steps: CliSettings[] = [];
  for (const choice of escalate) steps.push({ ...choose(steps.at(-1) ?? cli, choice), ...(fallback && { fallback }) });
  return steps;
}

/** The settings to use after moving up `level` times. */
export function atLevel(cli: CliSettings, level: number): CliSettings {
  return escalationsOf(cli).slice(0, level).at(-1) ?? cli;
}

/** Every agent that may run in place of this one, and this one first. */
export function alternativesOf(cli: CliSettings): CliSettings[] {
  return [cli, ...fallbacksOf(cli), ...escalationsOf(cli)];
}

/** ralph-orchestrator's presets pair `pty_mode: false` with an idle limit of seconds, which it applies only in a terminal. */
function presetCli(cli: CliSettings): CliSettings {
  const { idle_timeout_secs: _, ...rest } = cli;
  return cli.pty_mode === false ? rest : cli;
}

function hatCli(cli: CliSettings, hat: Hat): CliSettings {
  let own = hat.backend ? choose(cli, hat.backend) : cli;
  const args = hat.backend_args ?? hat.args;
  if (args) own = { ...own, args: [...(own.args ?? []), ...args] };
  if (hat.model) own = { ...own, model: hat.model };
  // A reviewer's own model may be stronger than any that the builder moves up to.
  const keepsOwn = own.backend !== cli.backend || (own.model !== cli.model && !hat.gate);
  return keepsOwn && own.escalate ? { ...own, escalate: [] } : own;
}

/** The keys of a hat that mean the same on any backend. */
function withHatKeys(cli: CliSettings, { effort, escalate, mcp_servers }: Hat): CliSettings {
  if (!effort && !escalate && !mcp_servers) return cli;
  return {
    ...cli,
    ...(effort && { effort }),
    ...(escalate && { escalate }),
    ...(mcp_servers && { mcp_servers: { ...cli.mcp_servers, ...mcp_servers } }),
  };
}

function choose(cli: CliSettings, { backend, type = backend, ...program }: BackendChoice): CliSettings {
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
