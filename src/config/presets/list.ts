import { dirname } from 'node:path';
import { firstLine } from '../../text/strings.ts';
import { type Policy, PROJECT_PRESET_FOLDERS, USER_PRESET_FOLDERS } from '../policy.ts';
import { ConfigError } from '../problem.ts';
import { resolveSettings } from '../settings.ts';

export interface PresetSummary {
  name: string;
  origin: 'built in' | 'user' | 'project';
  path: string;
  isDefault: boolean;
  description: string;
  /** The hats' names, in the file's order. */
  hats: string[];
  /** Why it cannot be used. */
  problem: string | undefined;
}

/** Every preset that can be chosen, by name. A broken one is listed with its first problem. */
export function listPresets(policy: Policy): PresetSummary[] {
  const sources = [...policy.presets].sort(([a], [b]) => a.localeCompare(b));
  return sources.map(([name, { path }]) => {
    const known = {
      name,
      origin: originOf(policy, path),
      path,
      isDefault: name === policy.config.preset.toLowerCase(),
    };
    try {
      const { description, rules } = resolveSettings(policy, name);
      return {
        ...known,
        description: firstLine(description, 200),
        hats: rules.hats.map((hat) => hat.name),
        problem: undefined,
      };
    } catch (error) {
      if (!(error instanceof ConfigError)) throw error;
      return { ...known, description: '', hats: [], problem: firstLine(error.message, 400) };
    }
  });
}

function originOf({ configPath }: Policy, path: string): PresetSummary['origin'] {
  const isIn = (folders: readonly string[]): boolean => folders.some((folder) => dirname(path).endsWith(folder));
  if (path === configPath || isIn(PROJECT_PRESET_FOLDERS)) return 'project';
  return isIn(USER_PRESET_FOLDERS) ? 'user' : 'built in';
}
