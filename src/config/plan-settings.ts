import { globsOf } from '../story/plan/files.ts';
import { PLAN_PRESET, type Plan } from '../story/plan/machine.ts';
import { planHat, upkeepHat } from './plan-hats.ts';
import type { Policy } from './policy.ts';
import { resolveSettings, type Settings, withoutEventKeys } from './settings.ts';

/** One is enough, unless Ralph turns the files back or replies keep coming. */
const MAX_ITERATIONS = 10;

/** The settings of the loop that writes a plan's current phase, with the user's config laid over them as over a preset. */
export function planSettings(policy: Policy, plan: Plan): Settings {
  const writing = plan.outcome === null;
  const hat = {
    ...(writing ? planHat(plan.phase, plan.folder) : upkeepHat(plan.folder)),
    triggers: ['plan.start'],
    publishes: ['plan.ready', 'plan.blocked'],
    default_publishes: 'plan.ready',
    gate: true,
  };
  const preset = {
    event_loop: { max_iterations: MAX_ITERATIONS, final_events: ['plan.ready'] },
    hats: { [writing ? plan.phase : 'editor']: hat },
  };
  const source = { path: 'planning', bytes: new TextEncoder().encode(JSON.stringify(preset)) };
  const event_loop = withoutEventKeys(policy.config.event_loop);
  const settings = resolveSettings(
    { ...policy, config: { ...policy.config, event_loop }, presets: new Map([[source.path, source]]) },
    source.path,
  );
  const only = writing ? globsOf(plan) : [`${plan.folder}/**/*.md`];
  return { ...settings, preset: PLAN_PRESET, warnings: policy.warnings, rules: { ...settings.rules, only } };
}
