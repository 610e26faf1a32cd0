import { isMap, isNode, isScalar, isSeq } from 'yaml';
import type * as z from 'zod';
import { ConfigError, type Problem } from '../problem.ts';
import type { Source } from './source.ts';
import { unknownKeyAdvice } from './unknown-keys.ts';
import { MAX_DEPTH, parseYaml, TOO_DEEP } from './yaml-syntax.ts';

const MAX_PROBLEMS = 50;
/** Mappings whose keys are the user's own names, and so keep their spelling. */
const NAMED_MAPS = ['hats', 'events', 'env', 'prices', 'mcp_servers', 'headers'];

type Path = readonly PropertyKey[];

export interface Parsed<T> {
  value: T;
  /** Keys that have no effect. */
  warnings: Problem[];
  /** Whether the file itself gives this top-level key. */
  has(key: string): boolean;
  /** A problem with the value at `path`, with its file and line. */
  problemAt(path: Path, message: string): Problem;
}

interface Reading<T> {
  /** Built from strict objects, so that unknown keys are found. */
  schema: z.ZodType<T>;
  /** Top-level keys that stand for nested ones. */
  flatKeys?: Readonly<Record<string, readonly [section: string, key: string]>>;
  /** Whether an unknown key that looks like a typo for a known one is an error rather than a warning. */
  refuseTypos: boolean;
}

/** Reads a YAML mapping. Keys may be in any letter case, with dashes or in camel case; an empty value is absent. */
export function readYaml<T>(source: Source, reading: Reading<T>): Parsed<T> {
  const { document, lines, value } = parseYaml(source);
  const writtenAs = new Map<string, Path>();
  const problemAt = (meant: Path, message: string): Problem => {
    const path = writtenAs.get(meant.join('.')) ?? meant;
    return {
      file: source.path,
      line: lines.linePos(offsetOf(document.contents, path) ?? 0).line,
      message: path.length > 0 ? `${path.join('.')}: ${message}` : message,
    };
  };
  const raw = normalise(value, [], problemAt) ?? {};
  if (!isRecord(raw))
    throw new ConfigError(problemAt([], 'Expected a mapping of keys to values, such as "key: value".'));

  for (const [flat, [section, key]] of Object.entries(reading.flatKeys ?? {})) {
    const nested = raw[section] ?? {};
    if (raw[flat] === undefined || !isRecord(nested)) continue;
    raw[section] = { ...nested, [key]: raw[flat] };
    delete raw[flat];
    writtenAs.set(`${section}.${key}`, [flat]);
  }

  const warnings: Problem[] = [];
  const typos: Problem[] = [];
  for (const issue of reading.schema.safeParse(raw).error?.issues ?? []) {
    if (issue.code !== 'unrecognized_keys') continue;
    for (const key of issue.keys) {
      if (warnings.length + typos.length < MAX_PROBLEMS) {
        const { message, isTypo } = unknownKeyAdvice(reading.schema, issue.path, key);
        (isTypo ? typos : warnings).push(problemAt([...issue.path, key], message));
      }
      const parent = issue.path.reduce<unknown>((value, step) => Reflect.get(Object(value), step), raw);
      Reflect.deleteProperty(Object(parent), key);
    }
  }
  const result = reading.schema.safeParse(raw, { error: explain });
  if (!result.success || (reading.refuseTypos && typos.length > 0)) {
    const issues = result.error?.issues.slice(0, MAX_PROBLEMS) ?? [];
    throw new ConfigError(
      ...[...typos, ...issues.map((issue) => problemAt(issue.path, issue.message))].slice(0, MAX_PROBLEMS),
    );
  }
  return { value: result.data, warnings: [...typos, ...warnings], has: (key) => key in raw, problemAt };
}

function normalise(value: unknown, path: Path, problemAt: Parsed<unknown>['problemAt']): unknown {
  if (path.length > MAX_DEPTH) throw new ConfigError(problemAt(path.slice(0, 1), TOO_DEEP));
  if (Array.isArray(value)) return value.map((item, index) => normalise(item, [...path, index], problemAt));
  if (!isRecord(value)) return value;
  const named = NAMED_MAPS.includes(String(path.at(-1))) && !['hats', 'mcp_servers'].includes(String(path.at(-2)));
  const entries = new Map<string, unknown>();
  for (const [written, item] of Object.entries(value)) {
    const key = named ? written : canonicalKey(written);
    if (entries.has(key)) throw new ConfigError(problemAt([...path, key], 'This key is given twice.'));
    if (item !== null) entries.set(key, normalise(item, [...path, key], problemAt));
  }
  return Object.fromEntries(entries);
}

export function canonicalKey(key: string): string {
  return key
    .trim()
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .replace(/[- ]/g, '_')
    .toLowerCase();
}

/** Where the deepest existing part of `path` starts. */
function offsetOf(node: unknown, [step, ...rest]: Path): number | undefined {
  if (step === undefined) return undefined;
  if (isSeq(node) && typeof step === 'number') {
    const item = node.items[step];
    return offsetOf(item, rest) ?? (isNode(item) ? item.range?.[0] : undefined);
  }
  if (!isMap(node)) return undefined;
  const wanted = canonicalKey(String(step));
  const pair = node.items.find(({ key }) => isScalar(key) && canonicalKey(String(key.value)) === wanted);
  return offsetOf(pair?.value, rest) ?? (isNode(pair?.key) ? pair.key.range?.[0] : undefined);
}

function explain(issue: z.core.$ZodRawIssue): string | undefined {
  const found = `found ${JSON.stringify(issue.input)?.slice(0, 60)}`;
  if (issue.input === undefined) return 'This key is required.';
  if (issue.code === 'invalid_value') return `Expected one of ${issue.values.join(', ')}; ${found}.`;
  if (issue.code === 'too_small' && issue.origin === 'string') return 'This must not be blank.';
  if (issue.code === 'too_small') return `Expected at least ${issue.minimum}; ${found}.`;
  if (issue.code !== 'invalid_type') return undefined;
  const names: Record<string, string> = {
    object: 'a mapping',
    record: 'a mapping',
    array: 'a list',
    string: 'text',
    number: 'a number',
    int: 'a whole number',
    boolean: 'true or false',
  };
  return `Expected ${names[issue.expected] ?? issue.expected}; ${found}.`;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
