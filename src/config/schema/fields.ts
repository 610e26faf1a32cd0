import { posix } from 'node:path';
import * as z from 'zod';

// Values as people write them: numbers in quotes, "yes" for true, one item where a list is usual.

const asText = (value: unknown): unknown => (['number', 'boolean'].includes(typeof value) ? String(value) : value);

const asNumber = (value: unknown): unknown =>
  typeof value === 'string' && /^\s*-?\d+(\.\d+)?\s*$/.test(value) ? Number(value) : value;

export const text = z.preprocess(asText, z.string());
export const word = z.preprocess(asText, z.string().trim().min(1));
export const count = z.preprocess(asNumber, z.number().int().min(0));
export const positiveCount = z.preprocess(asNumber, z.number().int().min(1));
export const amount = z.preprocess(asNumber, z.number().min(0));

export const flag = z.preprocess((value) => {
  if (typeof value !== 'string') return value;
  if (/^\s*(true|yes|on)\s*$/i.test(value)) return true;
  return /^\s*(false|no|off)\s*$/i.test(value) ? false : value;
}, z.boolean());

export function list<T>(item: z.ZodType<T>): z.ZodType<T[]> {
  return z.preprocess((value) => (value === undefined || Array.isArray(value) ? value : [value]), z.array(item));
}

/** A list of names that hold no comma, which may also be written as "a, b". */
export const names = z.preprocess(
  (value) => (typeof value === 'string' ? value.split(',').filter((name) => name.trim() !== '') : value),
  list(word),
);

/** A path that stays inside the project, normalised. */
export const projectPath = z.preprocess(
  (value) =>
    typeof value === 'string' ? posix.normalize(value.trim().replaceAll('\\', '/')).replace(/(.)\/$/, '$1') : value,
  z
    .string()
    .refine(
      (path) => !/^(\/|[a-z]:\/|~|\.\.(\/|$))|(^|\/)\.git(\/|$)|\0/i.test(path),
      'Expected a relative path inside the project.',
    ),
);

/** A mapping that may also be written as the text of its main key alone. */
export function shorthand<T>(key: string, mapping: z.ZodType<T>): z.ZodType<T> {
  return z.preprocess((value) => (typeof value === 'string' ? { [key]: value } : value), mapping);
}

export function choice<const T extends readonly [string, ...string[]]>(values: T): z.ZodType<T[number]> {
  return z.preprocess((value) => (typeof value === 'string' ? value.trim().toLowerCase() : value), z.enum(values));
}

/** For a file that is another program's to judge: an odd value reads as absent. */
export function orAbsent<T>(schema: z.ZodType<T>): z.ZodType<T | undefined> {
  return schema.optional().catch(undefined);
}

/** A workflow's `env` or `with`, in which an odd value reads as empty. */
export const textValues = z.record(z.string(), text.catch('')).catch({});
