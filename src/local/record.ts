import * as z from 'zod';
import { progressSchema } from '../loop/progress.ts';
import type { Outcome } from '../loop/state.ts';
import { planSchema } from '../story/plan/machine.ts';

export const LOOP_RECORD_VERSION = 1;

const overridesSchema = z
  .object({
    backend: z.string(),
    model: z.string(),
    maxIterations: z.number(),
    maxRuntime: z.number(),
    maxCost: z.number(),
    sandbox: z.boolean(),
  })
  .partial();
/** What the command line lays over the config. */
export type Overrides = z.infer<typeof overridesSchema>;

const assignedStorySchema = z.object({
  /** The PRD's path from the root of the project. */
  prd: z.string(),
  /** The branch that the story is for; empty on a detached HEAD. */
  onto: z.string(),
  /** Identifies the story's text. */
  digest: z.string(),
  attempt: z.number().int(),
  /** Whether the PRD has been told how the loop ended. */
  settled: z.boolean(),
  /** The blobs of the PRD and progress log as Ralph wrote them, when they held nobody else's uncommitted edits. */
  wrote: z.array(z.string()),
});
export type AssignedStory = z.infer<typeof assignedStorySchema>;

/** The stored state of a loop on a person's own machine. */
export const loopRecordSchema = z.object({
  version: z.literal(LOOP_RECORD_VERSION),
  id: z.string(),
  preset: z.string(),
  overrides: overridesSchema,
  task: z.object({ id: z.string(), title: z.string(), body: z.string(), criteria: z.array(z.string()) }),
  /** Null for a loop of `ralph run`. */
  story: assignedStorySchema.nullable(),
  /** Set for a loop of `ralph plan`. */
  plan: planSchema.optional(),
  branch: z.string(),
  /** The commits that have shown unfinished work on the branch. Later work replaces them. */
  drafts: z.array(z.string()),
  /** The token of the lock under which it last ran. */
  owner: z.string(),
  startedAt: z.string(),
  updatedAt: z.string(),
  progress: progressSchema,
});
export type LoopRecord = z.infer<typeof loopRecordSchema>;

/** `waiting` is for quota. `interrupted` means that the process died without recording an ending. */
export type LoopStatus = Outcome | 'running' | 'waiting' | 'interrupted';

/** `live` are the tokens of the locks whose processes are running. */
export function statusOf({ progress, owner }: LoopRecord, live: readonly string[]): LoopStatus {
  const { ending } = progress.loop;
  if (ending && ending.cause !== 'quota') return ending.outcome;
  if (!live.includes(owner)) return 'interrupted';
  return ending ? 'waiting' : 'running';
}
