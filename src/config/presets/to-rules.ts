import { DEFAULT_SCRATCHPAD } from '../../loop/notes/notes.ts';
import type { Hat, Rules } from '../../loop/rules.ts';
import { RESUME_TOPIC } from '../../loop/topics.ts';
import type { HatSettings, Preset } from '../schema/preset.ts';

/** The event that starts a preset that names none and has no trigger to start from. */
export const START_TOPIC = 'task.start';

/** A preset as the loop reads it, with every default filled in. */
export function toRules({ hats = {}, event_loop: loop = {}, core = {} }: Preset): Rules {
  const [first, ...others] = Object.entries(hats).map(([key, hat]) => toHat(key, hat));
  const startingEvent = loop.starting_event ?? firstTrigger(first ? [first, ...others] : []);
  return {
    hats: first ? [first, ...others] : [soloHat(startingEvent)],
    startingEvent,
    completionPromise: loop.completion_promise ?? 'LOOP_COMPLETE',
    promiseAliases: [],
    failureMarkers: [],
    cancellationPromise: loop.cancellation_promise?.trim() || undefined,
    requiredEvents: loop.required_events ?? [],
    approvalEvent: loop.approval_event,
    produces: loop.produces,
    fixesGates: loop.fixes_gates ?? false,
    guardrails: core.guardrails ?? [],
    specsDir: core.specs_dir,
    scratchpad: core.scratchpad?.path ?? DEFAULT_SCRATCHPAD,
    cooldownSeconds: loop.cooldown_delay_seconds ?? 0,
    limits: {
      maxIterations: loop.max_iterations ?? 50,
      maxRuntimeSeconds: loop.max_runtime_seconds || undefined,
      maxCostUsd: loop.max_cost_usd,
      maxConsecutiveFailures: loop.max_consecutive_failures ?? 3,
    },
  };
}

function firstTrigger(hats: readonly Hat[]): string {
  if (hats.some((hat) => hat.triggers.includes(START_TOPIC))) return START_TOPIC;
  return hats[0]?.triggers.find((topic) => !topic.includes('*')) ?? START_TOPIC;
}

function toHat(key: string, hat: HatSettings): Hat {
  const disallowedTools = hat.disallowed_tools ?? [];
  const paragraphs = [hat.instructions ?? '', ...(hat.extra_instructions ?? [])];
  return {
    key,
    name: hat.name ?? key,
    description: hat.description ?? '',
    instructions: paragraphs
      .map((text) => text.trim())
      .filter(Boolean)
      .join('\n\n'),
    triggers: hat.triggers ?? [],
    publishes: hat.publishes ?? [],
    defaultPublishes: hat.default_publishes,
    gate: hat.gate ?? false,
    commit: hat.commit ?? true,
    committer: hat.commit === true && !hat.gate,
    disallowedTools,
    readOnly: disallowedTools.some((tool) => tool.toLowerCase() === 'edit'),
    maxActivations: hat.max_activations || undefined,
    singleTask: hat.single_task ?? false,
    aggregate: hat.aggregate !== undefined,
    waveWorker: (hat.concurrency ?? 1) > 1,
  };
}

/** A preset with no hats runs one that hands off to itself. */
function soloHat(startingEvent: string): Hat {
  const triggers = [startingEvent, RESUME_TOPIC];
  return toHat('ralph', { name: 'Ralph', triggers, publishes: ['*'], default_publishes: RESUME_TOPIC });
}
