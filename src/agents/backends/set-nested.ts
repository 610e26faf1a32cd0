import { isRecord } from '../../config/parse/yaml.ts';

/** A CLI's settings with one nested value set, and all else kept. */
export function withValue(settings: unknown, path: readonly string[], value: unknown): Record<string, unknown> {
  const [key = '', ...deeper] = path;
  const given = isRecord(settings) ? settings : {};
  return { ...given, [key]: deeper.length > 0 ? withValue(given[key], deeper, value) : value };
}
