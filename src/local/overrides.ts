import type { Policy } from '../config/policy.ts';
import { ConfigError } from '../config/problem.ts';
import { cliSchema, PROGRAM_KEYS } from '../config/schema/cli.ts';
import type { Overrides } from './record.ts';

/** The policy with the command line's choices laid over its config. Throws a ConfigError. */
export function withOverrides(policy: Policy, overrides: Overrides): Policy {
  const { config } = policy;
  const chosen = cliSchema.safeParse(given({ backend: overrides.backend, model: overrides.model }));
  if (!chosen.success) {
    const problems = chosen.error.issues.map(({ path, message }) => ({ file: `--${String(path[0])}`, message }));
    throw new ConfigError(...problems);
  }
  // The config's command, flags and model were written for its own backend.
  const switched = chosen.data.backend && config.cli?.backend && chosen.data.backend !== config.cli.backend;
  const kept = Object.entries(config.cli ?? {}).filter(([key]) => !switched || !PROGRAM_KEYS.includes(key));
  const limits = given({
    max_iterations: overrides.maxIterations,
    max_runtime_seconds: overrides.maxRuntime,
    max_cost_usd: overrides.maxCost,
  });
  const cli = { ...Object.fromEntries(kept), ...chosen.data };
  const sandbox = { ...config.sandbox, local: overrides.sandbox ?? config.sandbox.local };
  return { ...policy, config: { ...config, cli, sandbox, event_loop: { ...config.event_loop, ...limits } } };
}

/** The choices of a loop that is resumed. A model that was chosen for one backend means nothing to another. */
export function mergeOverrides(earlier: Overrides, added: Overrides): Overrides {
  return { ...earlier, ...(added.backend && { model: undefined }), ...added };
}

/** Leaves out what is undefined, which would otherwise hide the value beneath it. */
function given<T extends object>(values: T): Partial<T> {
  const result: Partial<T> = {};
  for (const key in values) if (values[key] !== undefined) result[key] = values[key];
  return result;
}
