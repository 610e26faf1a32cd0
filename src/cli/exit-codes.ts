import type { Outcome } from '../loop/state.ts';

export const EXIT = { completed: 0, notCompleted: 1, limit: 2, usage: 64, interrupted: 130 } as const;

/** The command line asks for something that cannot be done. The message says what to type instead. */
export class UsageError extends Error {}

export function exitCodeOf(outcome: Outcome, interrupted: AbortSignal): number {
  if (outcome === 'completed') return EXIT.completed;
  if (interrupted.aborted) return EXIT.interrupted;
  return outcome.startsWith('max_') ? EXIT.limit : EXIT.notCompleted;
}
