import * as z from 'zod';
import { parseJson } from '../../text/strings.ts';

/** A stored record as it was found. One that cannot be read is never overwritten. */
export type Stored<T> = { kind: 'readable'; value: T } | { kind: 'unreadable'; why: string; newer: boolean };

export function readStored<T>(text: string, schema: z.ZodType<T>, version: number): Stored<T> {
  const json = parseJson(text);
  const found = z.object({ version: z.number() }).safeParse(json).data?.version;
  if (found !== undefined && found > version) {
    return {
      kind: 'unreadable',
      why: `it has format version ${found}, and this Ralph reads up to ${version}`,
      newer: true,
    };
  }
  const result = schema.safeParse(json);
  if (result.success) return { kind: 'readable', value: result.data };
  const field = result.error.issues[0]?.path.join('.');
  return {
    kind: 'unreadable',
    why: field ? `its field "${field}" is damaged` : 'it is missing or is not a JSON record',
    newer: false,
  };
}
