import * as z from 'zod';
import { progressSchema } from '../loop/progress.ts';
import type { Ending } from '../loop/state.ts';
import { evidenceSchema } from './evidence.ts';
import { readStored, type Stored } from './stored.ts';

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

const obstacleSchema = z.object({
  /** `setup`: the runner lacks something. `base`: a gate fails before any change. `push`: GitHub refused the branch. */
  kind: z.enum(['setup', 'base', 'push']),
  reason: z.string(),
  /** Output that shows the cause. */
  detail: z.string(),
  /** The default branch's commit at the time. A later one may have removed the cause. */
  policyCommit: z.string(),
});
export type Obstacle = z.infer<typeof obstacleSchema>;

const recordSchema = z.object({
  version: z.literal(RECORD_VERSION),
  story: z.number().int(),
  /** The approval that the current loop works under. */
  approval: z.object({ id: z.string(), by: z.string(), at: z.number(), hash: z.string() }),
  preset: z.string(),
  hatNames: z.record(z.string(), z.string()),
  branch: z.string(),
  baseBranch: z.string(),
  /** The commit Ralph last pushed to the branch. */
  published: z.string().nullable(),
  /** Attempts begun under this approval. */
  attempts: z.number().int(),
  lease: z.object({ holder: holderSchema, expiresAt: z.number() }).nullable(),
  /** The workflow run that worked on it last. */
  run: z.number().nullable(),
  /** What keeps the loop from going on, other than its own ending. */
  obstacle: obstacleSchema.nullable(),
  /** What was found out about the finished work, for the pull request. */
  evidence: evidenceSchema.nullable(),
  progress: progressSchema,
});

/** A story's state, as kept in its state ref. Only the worker that holds the lease writes it. */
export type StoryRecord = z.infer<typeof recordSchema>;

/** How the story's latest work ended; undefined while there is more to do. */
export function endingOf({ obstacle, progress }: StoryRecord): Ending | undefined {
  if (!obstacle) return progress.loop.ending ?? undefined;
  return { outcome: obstacle.kind === 'base' ? 'blocked' : 'failed', reason: obstacle.reason };
}

export function readRecord(text: string): Stored<StoryRecord> {
  return readStored(text, recordSchema, RECORD_VERSION);
}
