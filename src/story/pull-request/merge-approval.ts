import * as z from 'zod';

/** A writer's `/ralph merge`, bound to what the pull request changed when it was given. */
export const mergeApprovalSchema = z.object({
  by: z.string(),
  at: z.number(),
  /** The comment that gave it. */
  comment: z.number(),
  pull: z.number(),
  head: z.string(),
  /** A digest of the story's own diff at that head. */
  diff: z.string(),
  /** The holds that it lifts. */
  released: z.array(z.string()),
  /** Its place in the merge plan, if it was given on the dashboard. */
  rank: z.number().optional(),
});
export type MergeApproval = z.infer<typeof mergeApprovalSchema>;
