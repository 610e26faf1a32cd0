import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import type { Site } from './site.ts';

/** One assumption about GitHub. `check` goes through Ralph's own code where it can, and throws if it does not hold. */
export interface Probe {
  claim: string;
  check(site: Site): Promise<void>;
}

export const resultSchema = z.object({
  claim: z.string(),
  as: z.enum(['user', 'job']),
  verdict: z.enum(['holds', 'broken', 'unchecked']),
  detail: z.string(),
});
export type Result = z.infer<typeof resultSchema>;

/** Something other than the assumption kept it from being tried. */
export class Untried extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function same(what: string, found: unknown, expected: unknown): void {
  if (!isDeepStrictEqual(found, expected))
    throw new Error(`${what}: expected ${JSON.stringify(expected)}, found ${JSON.stringify(found)}.`);
}

export async function runProbe(site: Site, { claim, check }: Probe): Promise<Result> {
  const { as, signal } = site.setting;
  signal.throwIfAborted();
  try {
    await check(site);
    return { claim, as, verdict: 'holds', detail: '' };
  } catch (error) {
    signal.throwIfAborted();
    return { claim, as, verdict: error instanceof Untried ? 'unchecked' : 'broken', detail: messageOf(error) };
  }
}
