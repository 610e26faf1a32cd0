import { isStatusName } from '../backlog/labels.ts';
import { DEFAULT_SCRATCHPAD } from '../loop/notes.ts';
import type { Hat, Rules } from '../loop/rules.ts';
import { type Clis, resolveClis } from './clis.ts';
import type { Config } from './config-schema.ts';
import { type Policy, readPreset } from './policy.ts';
import type { HatSettings, Preset } from './preset-schema.ts';
import { ConfigError, didYouMean, type Problem } from './problem.ts';

/** A preset with the user's config laid over it: all that one loop needs to know. */
export interface Settings extends Clis {
  preset: string;
  rules: Rules;
  config: Config;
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
  if (isStatusName(name)) {
    throw new ConfigError({ file: source.path, message: `"${name}" is a status label. Rename the preset.` });
  }
  const { value: preset, warnings } = readPreset(source);
  if (!preset.hats && !preset.event_loop && !preset.cli) {
    throw new ConfigError({
      file: source.path,
      message: 'This is not a preset: it has no "hats" and no "event_loop".',
    });
  }
  const clis = resolveClis(
    { path: configPath, cli: config.cli },
    { path: source.path, cli: preset.cli, hats: preset.hats ?? {} },
  );
  return { preset: name, rules: toRules(preset, config), ...clis, config, warnings: [...policy.warnings, ...warnings] };
}

function toRules(preset: Preset, config: Config): Rules {
  const loop = { ...preset.event_loop, ...config.event_loop };
  const core = { ...preset.core, ...config.core };
  const [first, ...others] = Object.entries(preset.hats ?? {}).map(([key, hat]) => toHat(key, hat));
  const startingEvent = loop.starting_event ?? first?.triggers.find((topic) => !topic.includes('*')) ?? 'task.start';
  return {
    hats: first ? [first, ...others] : [soloHat(startingEvent)],
    startingEvent,
    completionPromise: loop.completion_promise ?? 'LOOP_COMPLETE',
    promiseAliases: [],
    surrenders: [],
    cancellationPromise: loop.cancellation_promise?.trim() || undefined,
    requiredEvents: loop.required_events ?? [],
    approvalEvent: loop.approval_event,
    produces: loop.produces,
    guardrails: core.guardrails ?? [],
    specsDir: core.specs_dir,
    scratchpad: DEFAULT_SCRATCHPAD,
    cooldownSeconds: loop.cooldown_delay_seconds ?? 0,
    limits: {
      maxIterations: loop.max_iterations ?? 50,
      maxRuntimeSeconds: loop.max_runtime_seconds || undefined,
      maxCostUsd: loop.max_cost_usd,
      maxConsecutiveFailures: loop.max_consecutive_failures ?? 3,
    },
  };
}

function toHat(key: string, hat: HatSettings): Hat {
  const disallowedTools = hat.disallowed_tools ?? [];
  return {
    key,
    name: hat.name ?? key,
    description: hat.description ?? '',
    instructions: hat.instructions ?? '',
    triggers: hat.triggers ?? [],
    publishes: hat.publishes ?? [],
    defaultPublishes: hat.default_publishes,
    gate: hat.gate ?? false,
    commit: hat.commit ?? true,
    disallowedTools,
    readOnly: disallowedTools.some((tool) => tool.toLowerCase() === 'edit'),
    maxActivations: hat.max_activations || undefined,
    singleTask: hat.single_task ?? false,
    aggregate: false,
  };
}

/** A preset with no hats runs one that hands off to itself. */
function soloHat(startingEvent: string): Hat {
  const triggers = [startingEvent, 'task.resume'];
  return toHat('ralph', { name: 'Ralph', triggers, publishes: ['*'], default_publishes: 'task.resume' });
}
