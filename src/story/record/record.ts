import * as z from 'zod';
import { iterationsDone, progressSchema } from '../../loop/progress.ts';
import { type Ending, loopStateSchema, outcomeSchema } from '../../loop/state.ts';
import { inboxSchema, originSchema } from '../commands/inbox.ts';
import { type PhaseDocument, PLAN_PRESET, type Plan, planSchema } from '../plan/machine.ts';
import { layerSchema } from '../stack.ts';
import { evidenceSchema } from './evidence.ts';
import { readStored, type Stored } from './versioned.ts';

export const RECORD_VERSION = 1;

/** A running copy of Ralph, described well enough to find out later whether it still runs. */
export const holderSchema = z.object({
  /** Null outside Actions. */
  job: z.object({ run: z.number(), attempt: z.number(), name: z.string(), runner: z.string() }).nullable(),
  /** The same for two processes only if each can see the other's process id. */
  machine: z.string(),
  pid: z.number(),
});
export type Holder = z.infer<typeof holderSchema>;

const parkReasonSchema = z.object({
  /**
   * `setup`: the runner lacks something. `base`: a gate fails before any change. `push`: GitHub refused the branch.
   * `workflows`: it refused a merge that brings in workflow files. `push_rule`: it refused the files themselves.
   * `quota`: the agent's quota is used up. `stack`: what the story builds on cannot be merged together.
   */
  kind: z.enum(['setup', 'base', 'push', 'push_rule', 'workflows', 'quota', 'stack']),
  reason: z.string(),
  /** Output that shows the cause. */
  detail: z.string(),
  /** The commits that it was met with. Once they have changed, it may be gone. */
  seenWith: z.string(),
  /** When it passes by itself. */
  until: z.number().nullable(),
});
export type ParkReason = z.infer<typeof parkReasonSchema>;

/** One loop in a story's life. */
const roundSchema = z.object({
  kind: z.enum(['build', 'repair', 'update', 'threads', 'fix', 'report', 'plan']),
  preset: z.string(),
  /** The number of its first iteration, counted over the whole story. */
  first: z.number().int(),
  /** The commit it started from. */
  from: z.string(),
  /** What it was started for, such as the checks that failed. */
  about: z.string(),
  outcome: outcomeSchema.nullable(),
  summary: z.string(),
});
export type Round = z.infer<typeof roundSchema>;

const threadSchema = z.object({
  /** The thread's first comment. */
  comment: z.number(),
  path: z.string(),
  /** Null until the round has completed. */
  answer: z.object({ commit: z.string().nullable(), text: z.string() }).nullable(),
});
export type ThreadState = z.infer<typeof threadSchema>;

/** The fields that describe the current loop, and that a report's loop borrows. */
const currentShape = {
  preset: z.string(),
  /** The preset produces a report. */
  reports: z.boolean(),
  /** What this round adds to the task: failing checks, review threads. */
  brief: z.string(),
  /** When the loop ended. */
  endedAt: z.number(),
  /** What was found out about the finished work, for the pull request. */
  evidence: evidenceSchema.nullable(),
};

const putAsideSchema = z.object({ ...currentShape, loop: loopStateSchema, gates: progressSchema.shape.gates });
export type PutAside = z.infer<typeof putAsideSchema>;

export const recordSchema = z.object({
  version: z.literal(RECORD_VERSION),
  story: z.number().int(),
  /** The story is someone else's pull request, and the branch is theirs. */
  adopted: z.boolean(),
  /** That pull request is from a fork. Its commits are only read. */
  fork: z.boolean().optional(),
  /** The approval that the current loop works under. */
  approval: z.object({ by: z.string(), hash: z.string() }),
  inbox: inboxSchema,
  /** What writers have asked for beyond the text. */
  instructions: z.array(z.string()),
  /** Those that a completed loop has carried out. */
  fulfilled: z.array(z.string()).optional(),
  ...currentShape,
  hatNames: z.record(z.string(), z.string()),
  branch: z.string(),
  baseBranch: z.string(),
  /** The unmerged work that `progress.base` holds, each story after those that it stands on. Absent when there is none. */
  stack: z.array(layerSchema).optional(),
  /** Stories that it no longer builds on. Their commits are in its history, with their changes undone. */
  dropped: z.array(layerSchema.pick({ pull: true, head: true })).optional(),
  /** The commit on the base branch that a build from a plan began at, while `progress.base` is the plan's. */
  planStart: z.string().optional(),
  /** When a loop last completed with changes of the story's own. */
  changedAt: z.number().optional(),
  /** A person has pushed to its branch. */
  touched: z.boolean().optional(),
  /** The agent that last worked on it. */
  backend: z.string().optional(),
  /** The commit Ralph last pushed to the branch, or found there. */
  published: z.string().nullable(),
  /** The commit on which a loop last completed. */
  proven: z.string().nullable(),
  /** Attempts begun at what was last asked for. One ends when its loop fails or its runner is lost. */
  attempts: z.number().int(),
  /** The loop failed with attempts left, so Ralph starts another by itself. */
  triesAgain: z.boolean().default(false),
  /** Repair rounds since a person last asked for anything. */
  repairs: z.number().int(),
  /** A writer has said to go ahead although a gate fails on the base. */
  baseWaived: z.boolean(),
  lease: z.object({ holder: holderSchema, expiresAt: z.number() }).nullable(),
  /** The workflow run that worked on it last. */
  run: z.number().nullable(),
  /** What keeps the loop from going on, other than its own ending. */
  obstacle: parkReasonSchema.nullable(),
  /** What people should know about the last worker's start, such as images that it could not read. */
  remarks: z.array(z.string()).default([]),
  /** The title without its secrets, if it has any. Only a worker knows them all. */
  maskedTitle: z.string().nullable().default(null),
  /** The latest loops, the current one last. */
  rounds: z.array(roundSchema),
  /** The review threads that the latest round was given. */
  threads: z.array(threadSchema),
  /** The latest report, with the commit it is about. */
  report: z.object({ text: z.string(), finished: z.boolean(), commit: z.string(), at: z.number() }).nullable(),
  /** The loop that built the work, put aside while a report on it is written. */
  suspended: putAsideSchema.nullable(),
  /** The loop that finished the work, kept while a later request has changed nothing, so that it can stand again. */
  previous: putAsideSchema.extend({ instructions: z.array(z.string()) }).optional(),
  /** The last request was turned down by the agent, and the work is as it was before. */
  unmetRequest: z.boolean().optional(),
  /** What the hat that built the work last said of it, for the stories that wait for this one. */
  handOff: z.string().optional(),
  /** Where the current round was asked for. */
  origin: originSchema.optional(),
  /** What agents said in answer to the latest questions, and to requests that changed nothing. */
  answers: z
    .array(
      z.object({ to: originSchema, kind: z.enum(['answer', 'unchanged', 'failed']), text: z.string(), at: z.number() }),
    )
    .optional(),
  /** The pull request's title, those that Ralph gave it before, and the runs (0 for a check with none) that failed those. */
  title: z.object({ text: z.string(), earlier: z.array(z.string()), failedRuns: z.array(z.number()) }).optional(),
  /** Lines that a review suggests for one of the project's instruction files. */
  proposal: z.object({ file: z.string(), rules: z.array(z.string()), at: z.number() }).optional(),
  /** Set by `/plan`. It is the only authority of the issues that were filed from it. */
  plan: planSchema.nullable().default(null),
  /** Its spend on the last day, in UTC, on which it had any. */
  today: z.object({ day: z.string(), costUsd: z.number() }),
  progress: progressSchema,
});

/** A story's state, as kept in its state ref. Only the worker that holds the lease writes it. */
export type StoryRecord = z.infer<typeof recordSchema>;

/** How the story's latest work ended; undefined while there is more to do. */
export function endingOf({ obstacle, progress }: StoryRecord): Ending | undefined {
  if (!obstacle) return progress.loop.ending ?? undefined;
  const outcomes = {
    setup: 'failed',
    push: 'failed',
    push_rule: 'failed',
    base: 'blocked',
    workflows: 'blocked',
    stack: 'blocked',
    quota: 'stopped',
  } as const;
  return { outcome: outcomes[obstacle.kind], reason: obstacle.reason };
}

/** Whether a later request is being worked on, or is parked, and has left the finished work as it is. */
export function isAsFinished({ previous, progress, proven }: StoryRecord): boolean {
  return previous !== undefined && progress.work === proven;
}

/** Whether the current round takes in the base, and has needed no agent for that. */
export function isPlainUpdate({ rounds, progress }: StoryRecord): boolean {
  const round = rounds.at(-1);
  return round?.kind === 'update' && iterationsDone(progress) < round.first && !progress.merging?.conflicts.length;
}

/** The story's plan, as long as its branch holds that and nothing that was built from it. */
export function planOf(record: StoryRecord | undefined): Plan | undefined {
  return (record?.suspended ?? record)?.preset === PLAN_PRESET ? (record?.plan ?? undefined) : undefined;
}

/** Whether `progress.base` is sure to have been on the base branch. A build may start on a plan's commit, or on a stack. */
export function startsOnBaseBranch(record: StoryRecord): boolean {
  return !record.stack && (!record.plan || record.plan.outcome === 'cancelled' || planOf(record) !== undefined);
}

/** The commit from which the branch's changes are its own, a plan's files included. */
export function startOf({ planStart, progress }: StoryRecord): string {
  return planStart ?? progress.base;
}

/** The draft that can be approved now. */
export function shownDocument(record: StoryRecord | undefined): PhaseDocument | undefined {
  const idle = record && !record.lease && endingOf(record)?.outcome === 'completed';
  return idle ? (planOf(record)?.draft ?? undefined) : undefined;
}

export function readRecord(text: string): Stored<StoryRecord> {
  return readStored(text, recordSchema, RECORD_VERSION);
}
