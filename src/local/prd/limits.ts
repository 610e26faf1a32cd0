import type { Settings } from '../../config/settings.ts';
import type { Ending, LoopState } from '../../loop/state.ts';
import { reachedLimit } from '../../loop/turn.ts';
import type { Overrides } from '../record.ts';
import { isInside, type PrdFiles } from './find.ts';

/** What a loop, or a whole command, has used. */
export type Used = Pick<LoopState, 'iteration' | 'seconds' | 'costUsd'>;

/** The settings for a PRD's stories: other tools' closing words are requests, and the agent may not change the PRD or its log. */
export function settingsForStories(settings: Settings, { prd, log }: PrdFiles): Settings {
  const { rules, config } = settings;
  const guardrail = `Do this story alone. Ralph keeps the PRD and progress.txt, so leave them be. List what later stories should know under \`## Learnings\` in the scratchpad.`;
  const literal = [prd, log].filter(isInside).map(({ name }) => name.replace(/[\\*?[\]{}()!+@|]/g, '\\$&'));
  return {
    ...settings,
    rules: {
      ...rules,
      promiseAliases: [...rules.promiseAliases, 'TASK_PASSED', 'COMPLETE'],
      failureMarkers: [...rules.failureMarkers, 'TASK_FAILED'],
      guardrails: [...rules.guardrails, guardrail],
    },
    config: { ...config, trust: { ...config.trust, protected_paths: [...config.trust.protected_paths, ...literal] } },
  };
}

/** Whether a loop's ending is a verdict on its story. One that a stop, a broken base or the command's own limits cut short has none. */
export function hasVerdict({ rules }: Settings, loop: LoopState): boolean {
  const { ending } = loop;
  if (!ending || ending.cause || ending.baseGate || ending.outcome === 'stopped') return false;
  return !ending.outcome.startsWith('max_') || reachedLimit(rules, loop) !== undefined;
}

/** The limit on the whole command that forbids another iteration, if any. */
export function commandLimit({ maxIterations, maxRuntime, maxCost }: Overrides, used: Used): Ending | undefined {
  const reached = (outcome: Ending['outcome'], flag: string): Ending => ({
    outcome,
    reason: `Reached ${flag}. "ralph backlog" goes on from here.`,
  });
  if (maxCost !== undefined && used.costUsd >= maxCost) return reached('max_cost', `--max-cost ${maxCost}`);
  if (maxRuntime !== undefined && used.seconds >= maxRuntime)
    return reached('max_runtime', `--max-runtime ${maxRuntime}`);
  if (maxIterations !== undefined && used.iteration >= maxIterations)
    return reached('max_iterations', `--max-iterations ${maxIterations}`);
  return undefined;
}

/** The settings with each of the loop's limits lowered to what is left of the command's. */
export function withCommandLimits(settings: Settings, command: Overrides, used: Used, loop: Used): Settings {
  const { limits } = settings.rules;
  const lower = (own: number | undefined, total: number | undefined, key: keyof Used): number | undefined =>
    total === undefined
      ? own
      : Math.min(own ?? Number.POSITIVE_INFINITY, Math.ceil((loop[key] + total - used[key]) * 100) / 100);
  const lowered = {
    maxIterations: lower(limits.maxIterations, command.maxIterations, 'iteration') ?? limits.maxIterations,
    maxRuntimeSeconds: lower(limits.maxRuntimeSeconds, command.maxRuntime, 'seconds'),
    maxCostUsd: lower(limits.maxCostUsd, command.maxCost, 'costUsd'),
  };
  return { ...settings, rules: { ...settings.rules, limits: { ...limits, ...lowered } } };
}
