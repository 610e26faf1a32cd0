import type { Outcome } from '../loop/state.ts';
import type { Round } from '../story/record/record.ts';

export const OUTCOME_WORDS: Record<Outcome, string> = {
  completed: 'completed',
  blocked: 'blocked',
  needs_input: 'has a question',
  stalled: 'stalled',
  failed: 'failed',
  stopped: 'stopped',
  max_iterations: 'out of iterations',
  max_runtime: 'out of time',
  max_cost: 'out of budget',
};

export const ROUND_WORDS: Record<Round['kind'], string> = {
  build: 'building',
  repair: 'repairing CI',
  update: 'merging the base branch',
  threads: 'answering the review',
  fix: 'fixing the pull request',
  report: 'writing a report',
  plan: 'planning',
};
