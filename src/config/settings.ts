import type { Rules } from '../loop/rules.ts';
import { type Clis, resolveClis } from './backends.ts';
import { configDigest } from './digest.ts';
import type { Source } from './parse/source.ts';
import type { Parsed } from './parse/yaml.ts';
import { type Policy, readConfig, readPreset } from './policy.ts';
import { toRules } from './presets/to-rules.ts';
import { checkPreset, finishErrors } from './presets/validate.ts';
import { ConfigError, didYouMean, type Problem } from './problem.ts';
import type { CliSettings } from './schema/cli.ts';
import type { Config } from './schema/config.ts';
import { type Hook, resolveHooks } from './schema/hooks.ts';
import type { Preset } from './schema/preset.ts';

/** A preset with the user's config laid over it: all that one loop needs to know. */
export interface Settings extends Clis {
  preset: string;
  description: string;
  rules: Rules;
  hooks: Hook[];
  /** The task for a local run that is given none: its text, or else a file that holds it. */
  prompt: string | undefined;
  promptFile: string | undefined;
  config: Config;
  /** Stands for the settings that the work is judged by. */
  digest: string;
  warnings: Problem[];
}

/** Throws a ConfigError. */
export function resolveSettings(policy: Policy, chosen: string | undefined): Settings {
  const { config, configPath } = policy;
  const name = (chosen ?? config.preset).toLowerCase();
  const source = policy.presets.get(name);
  if (!source) {
    const known = [...policy.presets.keys()].sort();
    const message = `There is no preset "${name}".${didYouMean(name, known)} The presets are: ${known.join(', ')}.`;
    throw new ConfigError({ file: chosen === undefined ? configPath : 'preset', message });
  }
  const parsed = source.path === configPath ? configAsPreset(source) : readPreset(source);
  const warnings = checkPreset(name, parsed);
  const preset = parsed.value;
  const loop = { ...preset.event_loop, ...loopOverrides(config) };
  const rules = toRules({ ...preset, event_loop: loop, core: { ...preset.core, ...config.core } });
  const unmet = finishErrors(rules, (path, message) => ({
    file: configPath,
    message: `${path.join('.')}: ${message}`,
  }));
  if (unmet.length > 0) throw new ConfigError(...unmet);
  const clis = resolveClis(
    { path: configPath, cli: config.cli },
    { path: source.path, cli: preset.cli, hats: preset.hats ?? {} },
  );
  const gates = [...(config.backpressure?.gates ?? []), ...(preset.backpressure?.gates ?? [])];
  return {
    preset: name,
    description: preset.description?.trim() ?? '',
    rules,
    ...withHatTimeouts(clis, preset, config),
    hooks: resolveHooks(preset.hooks, config.hooks),
    prompt: config.event_loop?.prompt ?? (config.event_loop?.prompt_file ? undefined : loop.prompt),
    promptFile: loop.prompt_file,
    config: { ...config, backpressure: { gates } },
    digest: configDigest(config, source),
    warnings: [...policy.warnings, ...warnings, ...unusedServers(policy, name, rules)],
  };
}

/** The agent that wears a hat, before any move up. */
export function cliOfHat({ cli, hatClis }: Clis, key: string): CliSettings {
  return hatClis[key] ?? cli;
}

function unusedServers({ config, configPath }: Policy, preset: string, { hats }: Rules): Problem[] {
  const keys = hats.map(({ key }) => key);
  return Object.entries(config.cli?.mcp_servers ?? {})
    .filter(([, server]) => server.hats && !server.hats.some((key) => keys.includes(key)))
    .map(([name]) => ({
      file: configPath,
      message: `cli.mcp_servers.${name}.hats: No hat of "${preset}" gets this server. Its hats are: ${keys.join(', ')}.`,
    }));
}

function configAsPreset(source: Source): Parsed<Preset> {
  const parsed = readConfig(source);
  const { hats, event_loop } = parsed.value;
  return { ...parsed, value: { description: 'The hats in the config.', hats, event_loop }, warnings: [] };
}

/** In a config with hats of its own, the keys that name events are about those hats, and would break any other preset. */
function loopOverrides({ hats = {}, event_loop = {} }: Config): Preset['event_loop'] {
  return Object.keys(hats).length > 0 ? withoutEventKeys(event_loop) : event_loop;
}

/** What holds for a loop whatever its hats are. */
export function withoutEventKeys(eventLoop: Preset['event_loop'] = {}): NonNullable<Preset['event_loop']> {
  const { starting_event, completion_promise, required_events, approval_event, final_events, ...rest } = eventLoop;
  const { produces, fixes_gates, ...general } = rest;
  return general;
}

function withHatTimeouts(clis: Clis, { hats = {} }: Preset, config: Config): Clis {
  if (config.cli?.timeout_secs !== undefined) return clis;
  const timed = Object.entries(hats).flatMap(([key, { timeout }]) =>
    timeout === undefined ? [] : [[key, { ...cliOfHat(clis, key), timeout_secs: timeout }]],
  );
  return { ...clis, hatClis: { ...clis.hatClis, ...Object.fromEntries(timed) } };
}
