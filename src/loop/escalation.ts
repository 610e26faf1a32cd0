import * as z from 'zod';
import type { Ending } from './state.ts';

const REJECTIONS = 2;

/** How far a job has moved up `cli.escalate`. */
export const escalationSchema = z.object({
  level: z.number().int(),
  /** By a reviewer, since the last move or approval. */
  rejections: z.number().int(),
  /** Why it moved up, until an iteration has run on the new agent. */
  because: z.string().nullable(),
});
export type Escalation = z.infer<typeof escalationSchema>;

export const NOT_ESCALATED: Escalation = { level: 0, rejections: 0, because: null };

/** After an iteration. `levels` is how many there are to move up to. */
export function escalationAfter(
  before: Escalation,
  { review, ending, levels }: { review: 'rejected' | 'passed' | undefined; ending: Ending | null; levels: number },
): Escalation {
  if (before.level >= levels) return before;
  const rejections = review === 'passed' ? 0 : before.rejections + Number(review === 'rejected');
  const up = (because: string): Escalation => ({ level: before.level + 1, rejections: 0, because });
  if (isFailedAttempt(ending)) return up('an attempt failed');
  return rejections >= REJECTIONS ? up('the reviewer rejected twice') : { ...before, rejections };
}

/** Whether a loop that has ended could go on, with an agent above level `tried` that has not yet had its turn. */
export function hasMovedUpAfterFailing({ level, because }: Escalation, ending: Ending | null, tried: number): boolean {
  return level > tried && because !== null && isFailedAttempt(ending) && ending?.outcome !== 'max_iterations';
}

function isFailedAttempt(ending: Ending | null): boolean {
  return ending !== null && !ending.cause && ['failed', 'stalled', 'max_iterations'].includes(ending.outcome);
}
