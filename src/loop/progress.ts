import * as z from 'zod';
import { escalationSchema, NOT_ESCALATED } from './escalation.ts';
import { baseCheckSchema } from './gates/base-check.ts';
import { NOTHING_OBSERVED, observedSchema } from './observed.ts';
import { type Ending, type LoopState, loopStateSchema } from './state.ts';

const sha = z.string().regex(/^[0-9a-f]{40}([0-9a-f]{24})?$/);

const spendSchema = z.object({
  /** The sum of the costs that are known. */
  costUsd: z.number(),
  /** The part of it that a subscription covers, and that nobody is billed. */
  notionalUsd: z.number().optional(),
  /** Iterations whose cost is unknown, and so missing from `costUsd`. */
  unpriced: z.number().int(),
  inputTokens: z.number(),
  outputTokens: z.number(),
  seconds: z.number(),
});
export type Spend = z.infer<typeof spendSchema>;

const gateResultSchema = z.object({
  name: z.string(),
  /** `remembered`: it passed earlier on the same tree. */
  status: z.enum(['passed', 'remembered', 'failed']),
  seconds: z.number(),
  /** The first of the tracked files that it changed, and how many there were. */
  rewrote: z.object({ paths: z.array(z.string()), count: z.number().int() }).optional(),
});
export type GateResult = z.infer<typeof gateResultSchema>;

/** One finished iteration. */
export const entrySchema = z.object({
  /** Counted over all of the job's loops. */
  number: z.number().int(),
  at: z.string(),
  hat: z.string(),
  topic: z.string().nullable(),
  summary: z.string(),
  commit: sha.nullable(),
  gates: z.array(gateResultSchema),
  spend: spendSchema,
  /** Set on the first iteration after a move up `cli.escalate`. */
  movedUp: z.object({ to: z.string(), because: z.string() }).optional(),
});
export type Entry = z.infer<typeof entrySchema>;

/** Everything needed to continue a job, apart from its notes and the git objects it names. */
export const progressSchema = z.object({
  loop: loopStateSchema,
  /** The commit the work is measured against. */
  base: sha,
  /** The last commit made for the branch. */
  head: sha,
  /** The work in progress: `head`, or a commit on top of it that has not passed the gates. */
  work: sha,
  /** Other people's commits that are merged into `work` and not yet into `head`. */
  merging: z.object({ commits: z.array(sha), conflicts: z.array(z.string()) }).nullable(),
  /** What the agent wrote for a commit that the gates have not yet let through. */
  message: z.string().nullable(),
  /** Digests of a tree and a gate definition that passed together, and keys for what the gates did on a base. */
  passes: z.array(z.string()),
  /** What the gates did on the base. Null until they have run there, or are assumed to pass. */
  baseCheck: baseCheckSchema.nullable().default(null),
  /** The last run of the gates. */
  gates: z.array(gateResultSchema),
  observed: observedSchema.default(NOTHING_OBSERVED),
  escalation: escalationSchema.default(NOT_ESCALATED),
  spend: spendSchema,
  /** The latest iterations. The history holds them all. */
  timeline: z.array(entrySchema),
});
export type Progress = z.infer<typeof progressSchema>;

export const NO_SPEND: Spend = { costUsd: 0, unpriced: 0, inputTokens: 0, outputTokens: 0, seconds: 0 };
const TIMELINE_KEPT = 50;

export function startProgress(loop: LoopState, base: string): Progress {
  const commits = { base, head: base, work: base, merging: null, message: null };
  const checks = { passes: [], baseCheck: null, gates: [], observed: NOTHING_OBSERVED };
  return { loop, ...commits, ...checks, escalation: NOT_ESCALATED, spend: NO_SPEND, timeline: [] };
}

export function iterationsDone(progress: Progress): number {
  return progress.timeline.at(-1)?.number ?? 0;
}

/** Counts time and money against the job and against its current loop. */
export function withSpend(progress: Progress, spent: Spend): Progress {
  const { loop, spend } = progress;
  return {
    ...progress,
    loop: { ...loop, seconds: loop.seconds + spent.seconds, costUsd: loop.costUsd + spent.costUsd },
    spend: addSpend(spend, spent),
  };
}

export function addSpend(one: Spend, other: Spend): Spend {
  const notionalUsd = (one.notionalUsd ?? 0) + (other.notionalUsd ?? 0);
  return {
    costUsd: one.costUsd + other.costUsd,
    ...(notionalUsd > 0 && { notionalUsd }),
    unpriced: one.unpriced + other.unpriced,
    inputTokens: one.inputTokens + other.inputTokens,
    outputTokens: one.outputTokens + other.outputTokens,
    seconds: one.seconds + other.seconds,
  };
}

export function withEntry(progress: Progress, entry: Entry): Progress {
  return { ...withSpend(progress, entry.spend), timeline: [...progress.timeline, entry].slice(-TIMELINE_KEPT) };
}

export function withEnding(progress: Progress, ending: Ending | undefined): Progress {
  return { ...progress, loop: { ...progress.loop, ending: ending ?? null } };
}
