import * as z from 'zod';
import { clicksSchema } from '../commands/button-clicks.ts';
import { holderSchema } from '../record/record.ts';
import { readStored, type Stored } from '../record/versioned.ts';
import { indexShape } from './cache.ts';

const CONTROL_VERSION = 1;
const CLAIM_KEPT_MS = 30 * 24 * 3600_000;
const CLAIMS_KEPT = 500;
const RERUNS_KEPT = 100;
/** How long a story makes way for the others after its worker has failed to begin. */
export const START_FAILURE_WAIT_MS = 30 * 60_000;

/** A router's word that it is about to post a comment. */
const claimSchema = z.object({
  key: z.string(),
  by: holderSchema,
  at: z.number(),
  tries: z.number().int(),
  /** The comment is known to have been posted. */
  made: z.boolean().optional(),
});

const slotSchema = z.object({
  /** The workflow run whose matrix was given the story. */
  run: z.number().nullable(),
  /** The router, when it was no workflow run. */
  by: holderSchema.nullable().default(null),
  at: z.number(),
  /** The story's state commit at the time. Once it has moved, the lease says whether the slot is in use. */
  state: z.string().nullable(),
  /** The story's share of the daily budget: what its spend for the day may grow to. */
  upToUsd: z.number(),
});

export const controlSchema = z.object({
  version: z.literal(CONTROL_VERSION),
  /** By story, and the comment's place in it. */
  claims: z.record(z.string(), claimSchema),
  /** By story number. */
  slots: z.record(z.string(), slotSchema),
  /** The day's spend in dollars, by story number. */
  ledger: z.object({ day: z.string(), stories: z.record(z.string(), z.number()) }),
  /** No story starts before this time, because the agent's quota is used up. */
  quotaUntil: z.number(),
  /** When a story's worker last failed before it could record anything, by story number. */
  stumbles: z.record(z.string(), z.number()).default({}),
  /** The latest gate passes of any story, by tree and gate, so that a new story need not check its base again. */
  passes: z.array(z.string()).default([]),
  /** The latest workflow runs that Ralph ran again, each with the attempt that had failed. */
  reruns: z.array(z.object({ run: z.number(), attempt: z.number() })).default([]),
  presses: clicksSchema.default([]),
  /** A writer has paused the whole repository. The dashboard's comments say the same. */
  paused: z.boolean().default(false),
  /** Whom Ralph has acted as here: an App, the workflow's token, people at their own machines. */
  logins: z.array(z.string()).default([]),
  ...indexShape,
});

/** What routers share. It can be rebuilt from comments and story records, but for clicks that no worker has read. */
export type Control = z.infer<typeof controlSchema>;

export const EMPTY_CONTROL: Control = controlSchema.parse({
  version: CONTROL_VERSION,
  claims: {},
  slots: {},
  ledger: { day: '', stories: {} },
  quotaUntil: 0,
});

export function readControl(text: string): Stored<Control> {
  return readStored(text, controlSchema, CONTROL_VERSION);
}

export function withoutOldEntries(control: Control, now: number): Control {
  const recent = Object.entries(control.claims).filter(([, claim]) => now - claim.at < CLAIM_KEPT_MS);
  const stumbles = Object.fromEntries(
    Object.entries(control.stumbles).filter(([, at]) => now - at < START_FAILURE_WAIT_MS),
  );
  return {
    ...control,
    stumbles,
    reruns: control.reruns.slice(-RERUNS_KEPT),
    claims: Object.fromEntries(recent.sort(([, a], [, b]) => a.at - b.at).slice(-CLAIMS_KEPT)),
  };
}
