import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  ConfigError,
  PROGRAM_KEYS,
  cliSchema
} from "./shared-config-parse-source.js";

// src/local/overrides.ts
function withOverrides(policy, overrides) {
  const { config } = policy;
  const chosen = cliSchema.safeParse(given({ backend: overrides.backend, model: overrides.model }));
  if (!chosen.success) {
    const problems = chosen.error.issues.map(({ path, message }) => ({ file: `--${String(path[0])}`, message }));
    throw new ConfigError(...problems);
  }
  const switched = chosen.data.backend && config.cli?.backend && chosen.data.backend !== config.cli.backend;
  const kept = Object.entries(config.cli ?? {}).filter(([key]) => !switched || !PROGRAM_KEYS.includes(key));
  const limits = given({
    max_iterations: overrides.maxIterations,
    max_runtime_seconds: overrides.maxRuntime,
    max_cost_usd: overrides.maxCost
  });
  const cli = { ...Object.fromEntries(kept), ...chosen.data };
  const sandbox = { ...config.sandbox, local: overrides.sandbox ?? config.sandbox.local };
  return { ...policy, config: { ...config, cli, sandbox, event_loop: { ...config.event_loop, ...limits } } };
}
function mergeOverrides(earlier, added) {
  return { ...earlier, ...added.backend && { model: void 0 }, ...added };
}
function given(values) {
  const result = {};
  for (const key in values) if (values[key] !== void 0) result[key] = values[key];
  return result;
}

export {
  withOverrides,
  mergeOverrides
};
