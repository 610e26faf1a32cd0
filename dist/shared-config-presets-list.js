import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  resolveSettings
} from "./shared-config-backends.js";
import {
  ConfigError,
  PROJECT_PRESET_FOLDERS,
  USER_PRESET_FOLDERS
} from "./shared-config-parse-source.js";
import {
  firstLine
} from "./shared-text-invisible.js";

// src/config/presets/list.ts
import { dirname } from "node:path";
function listPresets(policy) {
  const sources = [...policy.presets].sort(([a], [b]) => a.localeCompare(b));
  return sources.map(([name, { path }]) => {
    const known = {
      name,
      origin: originOf(policy, path),
      path,
      isDefault: name === policy.config.preset.toLowerCase()
    };
    try {
      const { description, rules } = resolveSettings(policy, name);
      return {
        ...known,
        description: firstLine(description, 200),
        hats: rules.hats.map((hat) => hat.name),
        problem: void 0
      };
    } catch (error) {
      if (!(error instanceof ConfigError)) throw error;
      return { ...known, description: "", hats: [], problem: firstLine(error.message, 400) };
    }
  });
}
function originOf({ configPath }, path) {
  const isIn = (folders) => folders.some((folder) => dirname(path).endsWith(folder));
  if (path === configPath || isIn(PROJECT_PRESET_FOLDERS)) return "project";
  return isIn(USER_PRESET_FOLDERS) ? "user" : "built in";
}

export {
  listPresets
};
