import type { Settings } from '../../config/settings.ts';
import type { LoopState } from '../../loop/state.ts';
import { reachedLimit } from '../../loop/turn.ts';
import { isInside, type PrdFiles } from './find.ts';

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
