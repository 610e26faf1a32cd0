import * as z from 'zod';

export const outcomeSchema = z.enum([
  'completed',
  'blocked',
  'needs_input',
  'stalled',
  'failed',
  'stopped',
  'max_iterations',
  'max_runtime',
  'max_cost',
]);
export type Outcome = z.infer<typeof outcomeSchema>;

const endingSchema = z.object({
  outcome: outcomeSchema,
  reason: z.string(),
  /**
   * Set when the agent could not run, which is no verdict on the work: clear the ending and the loop goes on from where
   * it was. `setup` needs a person; `quota` passes by itself.
   */
  cause: z.enum(['setup', 'quota']).optional(),
  /** With `quota`, when to try again, in milliseconds since the epoch. */
  resumeAt: z.number().optional(),
  /** The gate that kept failing as it did on the base, if that ended the loop. */
  baseGate: z.string().optional(),
});
export type Ending = z.infer<typeof endingSchema>;

const deliverySchema = z.object({
  topic: z.string(),
  payload: z.string(),
  /** The hat that published it; null when Ralph did. */
  from: z.string().nullable(),
  to: z.string(),
  /** One of several sent together, or an answer to one. Repeats within a wave are not a stall. */
  wave: z.boolean(),
});
/** An event on its way to a hat. */
export type Delivery = z.infer<typeof deliverySchema>;

/** Where a loop stands between iterations. It is stored, so every field is plain JSON. */
export const loopStateSchema = z.object({
  /** Iterations finished. */
  iteration: z.number().int(),
  pending: z.array(deliverySchema),
  /** What Ralph has to tell the next hat: a failed gate, a refusal, a reminder. */
  feedback: z.array(z.string()),
  /** What was undone of each hat's last iteration. The next hat is told at once, and that one when it runs again. */
  undone: z.record(z.string(), z.array(z.string())).optional(),
  /** Why the loop was last reopened. Every hat sees it, so that the one that approves can check it was dealt with. */
  reopenedFor: z.string().optional(),
  /** Instructions from people that no hat has been shown yet. */
  steering: z.array(z.string()),
  /** Instructions from people that have been shown, and still apply. */
  guidance: z.array(z.string()),
  seen: z.array(z.string()),
  activations: z.record(z.string(), z.number()),
  approval: z.object({ tree: z.string(), payload: z.string() }).nullable(),
  /** A hat's "no" that no other hat was wired to settle. The loop cannot finish until that hat has looked again. */
  objection: z.object({ by: z.string(), reason: z.string() }).optional(),
  /** The tree for which an approval without verdicts has had its one reminder. */
  remindedFor: z.string().optional(),
  /** The `gate` hat that ran last or, in a preset with none, the last hat to change a file. Work that is turned back goes there. */
  lastWriter: z.string().nullable(),
  /** A digest of the tree and notes, and the hand-offs made since it last changed. */
  still: z.object({ digest: z.string(), handoffs: z.array(z.string()) }),
  failures: z.number().int(),
  /** Hand-offs in a row at which a gate failed just as it did on the base. */
  failedAsBase: z.number().int().default(0),
  /** For each file that a gate rewrites, how many times in a row that has turned the work back. */
  rewritesRefused: z.record(z.string(), z.number()).default({}),
  seconds: z.number(),
  costUsd: z.number(),
  ending: endingSchema.nullable(),
});
export type LoopState = z.infer<typeof loopStateSchema>;
