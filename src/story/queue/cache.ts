import * as z from 'zod';
import { layerSchema } from '../stack.ts';
import { baseViewSchema } from './base-health.ts';
import { STAGES } from './stage.ts';

// What routers have learnt about stories, so that a sweep loads only those that have changed since.

export const OUTCOMES_KEPT = 15;

const cacheEntrySchema = z.object({
  /** The status label that it was given. */
  status: z.string().nullable(),
  /** Set while it wants a worker. */
  stage: z.enum(STAGES).nullable(),
  /** Its status in a few words, and what a person should do if one is needed. */
  state: z.string(),
  asks: z.string().nullable(),
  /** Its pull request, unless that was merged. */
  pull: z.number().nullable(),
  /** Its work is before its reviewers. */
  inReview: z.boolean(),
  /** The unmerged work that it stands on. */
  stack: z.array(layerSchema).optional(),
  /** Its finished work, while others may build on that, and what the merge plan says of it. */
  work: layerSchema
    .extend({
      size: z.string(),
      evidence: z.string(),
      warnings: z.array(z.string()),
      isGreen: z.boolean(),
      isApproved: z.boolean(),
    })
    .optional(),
  /** Ralph is to merge it, and it waits only for a worker or CI. `updated`: it has taken in the base for that. */
  landing: z.enum(['due', 'updated']).optional(),
  base: baseViewSchema.optional(),
  /** False while its first comment has been put off. */
  shown: z.boolean(),
  /** What its status comment says that it waits for. */
  hold: z.string(),
  /** Null when a summary cannot tell whether it has changed. */
  seen: z
    .object({
      digest: z.string(),
      comments: z.number(),
      /** When a person last wrote on it or its pull request. */
      writtenAt: z.number().default(0),
      labelAt: z.number(),
      /** When time alone changes its status. */
      until: z.number().nullable(),
      /** The commits whose change may remove its obstacle. */
      commits: z.string().nullable(),
    })
    .nullable(),
});
export type CacheEntry = z.infer<typeof cacheEntrySchema>;

const outcomeSchema = z.object({
  story: z.number(),
  title: z.string(),
  state: z.string(),
  pull: z.number().nullable(),
  /** Null when the agent reported none. */
  costUsd: z.number().nullable(),
  at: z.number(),
});
export type StoryOutcome = z.infer<typeof outcomeSchema>;

export const indexShape = {
  /** By story number. A queued story that nobody has looked at has none. */
  index: z.record(z.string(), cacheEntrySchema).default({}),
  /** Newest first. */
  outcomes: z.array(outcomeSchema).default([]),
  /** The dashboard, and how many comments it had when they were last all answered. */
  dashboard: z.object({ number: z.number(), comments: z.number() }).nullable().default(null),
};
