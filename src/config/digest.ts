import { dirname } from 'node:path';
import { sha256 } from '../text/hash.ts';
import type { Source } from './parse/source.ts';
import { PROJECT_PRESET_FOLDERS } from './policy.ts';
import { type Config, configSchema } from './schema/config.ts';

/**
 * Changes with any setting that bears on how work is done or judged, and with a preset of the project's own. Limits on
 * the queue, and the keys that the merge decision reads afresh, are left out. So are defaults and built-in presets, so
 * that a new release of Ralph changes nothing.
 */
export function configDigest({ backlog, budget, pull_request, ...rest }: Config, preset: Source): string {
  const { base, trust_local_gates } = pull_request;
  const judging = { ...rest, pull_request: { base, trust_local_gates } };
  const isOwn = PROJECT_PRESET_FOLDERS.includes(dirname(preset.path));
  const settings = JSON.stringify(differences(judging, configSchema.parse({})));
  return sha256(Buffer.concat([Buffer.from(settings), isOwn ? preset.bytes : Buffer.alloc(0)]), 16);
}

/** Each value that is not its default, after its path. */
function differences(value: unknown, usual: unknown, path = ''): string[] {
  if (JSON.stringify(value) === JSON.stringify(usual)) return [];
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return [`${path}=${JSON.stringify(value)}`];
  const defaults = new Map(Object.entries(usual ?? {}));
  return Object.entries(value)
    .flatMap(([key, inner]) => differences(inner, defaults.get(key), `${path}.${key}`))
    .sort();
}
