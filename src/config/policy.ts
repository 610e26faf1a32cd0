import { basename } from 'node:path';
import type { Source } from './parse/source.ts';
import { type Parsed, readYaml } from './parse/yaml.ts';
import type { Problem } from './problem.ts';
import { type Config, configSchema } from './schema/config.ts';
import { FLAT_KEYS, type Preset, presetSchema } from './schema/preset.ts';

/** The first that exists is the config. */
export const CONFIG_PATHS: readonly [string, ...string[]] = ['.github/ralph.yml', 'ralph.yml'];
/** A project's preset folders. Later wins. */
export const PROJECT_PRESET_FOLDERS: readonly string[] = ['.pi/ralph/presets', '.github/ralph/presets'];
/** A person's own, under their home folder. The project's win over these. */
export const USER_PRESET_FOLDERS: readonly string[] = ['.pi/agent/ralph/presets', '.config/ralph/presets'];
/** The name of the preset that a config's own `hats` make. */
const CONFIG_PRESET = 'project';

/** The rules a project has set for Ralph. Presets are read when chosen, so a broken one stops only its own stories. */
export interface Policy {
  config: Config;
  configPath: string;
  presets: ReadonlyMap<string, Source>;
  warnings: Problem[];
}

/** Throws a ConfigError. Of two presets with one name, the later in `presets` wins. */
export function loadPolicy(config: Source | undefined, presets: readonly Source[]): Policy {
  const source = config ?? { path: CONFIG_PATHS[0], bytes: new Uint8Array() };
  const { value, warnings, has, problemAt } = readConfig(source);
  // On GitHub, what a config extends has been merged in by now.
  if (value._extends !== undefined)
    warnings.push(problemAt(['_extends'], 'This applies on GitHub only. Here, nothing is inherited.'));
  const named = new Map(presets.map((preset) => [presetName(preset.path), preset]));
  const hasHats = Object.keys(value.hats ?? {}).length > 0;
  if (hasHats) named.set(CONFIG_PRESET, source);
  const preset = hasHats && !has('preset') ? CONFIG_PRESET : value.preset;
  return { config: { ...value, preset }, configPath: source.path, presets: named, warnings };
}

export function readConfig(source: Source): Parsed<Config> {
  return readYaml(source, { schema: configSchema, flatKeys: FLAT_KEYS, refuseTypos: true });
}

export function readPreset(source: Source): Parsed<Preset> {
  return readYaml(source, { schema: presetSchema, flatKeys: FLAT_KEYS, refuseTypos: false });
}

export function isPresetFile(path: string): boolean {
  return /\.ya?ml$/i.test(path);
}

export function presetName(path: string): string {
  return basename(path)
    .replace(/\.ya?ml$/i, '')
    .toLowerCase();
}
