import * as z from 'zod';
import { clicksSchema } from '../commands/button-clicks.ts';
import { mergeApprovalSchema } from '../pull-request/merge-approval.ts';
import { holderSchema } from '../record/record.ts';
import { readStored, type Stored } from '../record/versioned.ts';
import { indexShape } from './cache.ts';
import { candidateSchema, mergePlanSchema } from './merge-plan.ts';
import { scoreSchema } from './scores.ts';
import { triagedSchema } from './triage.ts';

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
  /** The base is in doubt, so this story runs the gates on it before any other starts. */
  triesBase: z.boolean().optional(),
});

/** Work on the backlog as a whole. It takes a slot under the dashboard's number. */
const backlogJobSchema = z.object({
  /** Stands for what it is to look at. */
  key: z.string(),
  /** How often it has been handed to a worker. */
  tries: z.number().int(),
  /** The stories to triage, with the hash of each one's text. */
  triage: z.array(z.object({ story: z.number(), text: z.string() })),
  /** Or else, the stories to try together, on this commit of the base. */
  together: z.array(candidateSchema),
  base: z.string(),
});
export type BacklogJob = z.infer<typeof backlogJobSchema>;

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
  backlogJob: backlogJobSchema.nullable().default(null),
  /** By story number, like the next two. */
  triaged: z.record(z.string(), triagedSchema).default({}),
  merges: z.record(z.string(), mergeApprovalSchema).default({}),
  scores: z.record(z.string(), scoreSchema).default({}),
  /** Why the last triage gave no findings, if it gave none. */
  triageProblem: z.string().nullable().default(null),
  mergePlan: mergePlanSchema.nullable().default(null),
  ...indexShape,
});

/** What routers share. It can be rebuilt, but for unread clicks, approvals to merge and the scores of closed stories. */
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

/** The control once a job has come to nothing. It is not tried again until its stories' text, or their heads, have changed. */
export function withJobEnded(
  control: Control,
  job: BacklogJob,
  { problem, at }: { problem: string; at: number },
): Control {
  if (job.triage.length === 0)
    return {
      ...control,
      backlogJob: null,
      mergePlan: { key: job.key, at, passing: [], clashes: [], hasGates: true, problem },
    };
  const unasked = Object.fromEntries(job.triage.map(({ story, text }) => [story, { text, files: [], failed: true }]));
  return { ...control, backlogJob: null, triaged: { ...control.triaged, ...unasked }, triageProblem: problem };
}
