import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { loadPolicy } from '../../src/config/policy.ts';
import { resolveSettings } from '../../src/config/settings.ts';
import { ROOT } from '../rig/project.ts';

export const BUILT_IN = readdirSync(join(ROOT, 'presets')).map((file) =>
  source(`presets/${file}`, readFileSync(join(ROOT, 'presets', file))),
);

/** `content` is bytes, text, or a value to write as YAML. */
export function source(path, content) {
  const isRaw = typeof content === 'string' || content instanceof Uint8Array;
  return { path, bytes: Buffer.from(isRaw ? content : stringify(content)) };
}

/** The settings that a config gives, for the preset it chooses or the one named. */
export function configured(config, name = undefined) {
  return resolveSettings(loadPolicy(source('ralph.yml', config), BUILT_IN), name);
}

/** The settings for a preset saved as mine.yml. */
export function custom(preset, config = '') {
  return resolveSettings(loadPolicy(source('ralph.yml', config), [source('mine.yml', preset)]), 'mine');
}

export const builtIn = (name) => configured('', name).rules;
