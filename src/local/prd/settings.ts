import type { Settings } from '../../config/settings.ts';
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
