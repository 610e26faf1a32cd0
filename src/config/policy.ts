import { basename } from 'node:path';
import * as z from 'zod';
import { type Config, configSchema } from './config-schema.ts';
import { isRecord, type Parsed, readYaml } from './document.ts';
import { type Preset, presetSchema } from './preset-schema.ts';
import type { Problem } from './problem.ts';
import type { Source } from './source.ts';

/** The first that exists is the config. */
export const CONFIG_PATHS: readonly [string, ...string[]] = ['.github/ralph.yml', 'ralph.yml'];
/** A project's preset folders. Later wins. */
export const PROJECT_PRESET_FOLDERS: readonly string[] = ['.pi/ralph/presets', '.github/ralph/presets'];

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
  const { value, warnings } = readYaml(source, { schema: configSchema, keys: keysOf(configSchema), refuseSlips: true });
  const named = presets.map((preset) => [presetName(preset.path), preset] as const);
  return { config: value, configPath: source.path, presets: new Map(named), warnings };
}

export function readPreset(source: Source): Parsed<Preset> {
  return readYaml(source, { schema: presetSchema, keys: keysOf(presetSchema), refuseSlips: false });
}

export function isPresetFile(path: string): boolean {
  return /\.ya?ml$/i.test(path);
}

function presetName(path: string): string {
  return basename(path)
    .replace(/\.ya?ml$/i, '')
    .toLowerCase();
}

function keysOf(schema: z.ZodType): string[] {
  const collect = (node: unknown): string[] => {
    if (typeof node !== 'object' || node === null) return [];
    const own = isRecord(node) && isRecord(node.properties) ? Object.keys(node.properties) : [];
    return [...own, ...Object.values(node).flatMap(collect)];
  };
  return collect(z.toJSONSchema(schema, { unrepresentable: 'any' }));
}
