import { DEFAULT_SCRATCHPAD } from '../../loop/notes/notes.ts';
import type { Hat, Rules } from '../../loop/rules.ts';
import { COORDINATOR, listenerOf, mayPublish, RESUME_TOPIC } from '../../loop/topics.ts';
import type { HatSettings, Preset } from '../schema/preset.ts';
import { coordinatorFor } from './coordinator.ts';

/** The event that starts a preset that names none and has no trigger to start from. */
export const START_TOPIC = 'task.start';

/** How a hat's instructions ask for a verdict on each criterion. */
const ASKS_FOR_VERDICTS = /\b1\. met\b|\bverdicts?\b[^.]{0,40}\bcriteri|\bcriteri[^.]{0,40}\bverdict/i;

/** A preset as the loop reads it, with every default filled in, and a coordinator if its hats need one. */
export function toRules(preset: Preset): Rules {
  const rules = ownRules(preset);
  const coordinator = coordinatorFor(rules);
  if (!coordinator) return withVerdicts(rules);
  const startingEvent = preset.event_loop?.starting_event ?? START_TOPIC;
  const hat = toHat(COORDINATOR, coordinator.hat);
  const triggers = listenerOf(rules.hats, startingEvent) ? hat.triggers : [startingEvent, ...hat.triggers];
  const { approvalEvent } = coordinator;
  return withVerdicts({ ...rules, hats: [...rules.hats, { ...hat, triggers }], startingEvent, approvalEvent });
}

function withVerdicts(rules: Rules): Rules {
  const { hats, approvalEvent, produces } = rules;
  const approvers = hats.filter((hat) => approvalEvent !== undefined && mayPublish(hat, approvalEvent));
  const asks = approvers.some(({ instructions }) => ASKS_FOR_VERDICTS.test(instructions));
  return { ...rules, asksForVerdicts: asks && produces !== 'report' };
}

/** The rules as the preset itself has them. */
export function ownRules({ hats = {}, event_loop: loop = {}, core = {} }: Preset): Rules {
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
    asksForVerdicts: false,
    finalEvents: loop.final_events ?? [],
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
    concurrency: hat.concurrency ?? 1,
  };
}

/** A preset with no hats runs one that hands off to itself. */
function soloHat(startingEvent: string): Hat {
  const triggers = [startingEvent, RESUME_TOPIC];
  return toHat('ralph', { name: 'Ralph', triggers, publishes: ['*'], default_publishes: RESUME_TOPIC });
}
