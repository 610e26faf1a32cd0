import { iterationsDone, type Progress } from '../loop/progress.ts';
import type { LoopState } from '../loop/state.ts';
import type { ParkReason, Round, StoryRecord } from '../story/record/record.ts';
import { retryWhenChanged, type StoryFacts } from '../story/status.ts';
import type { StoryState } from './lease.ts';

const ROUNDS_KEPT = 30;

export function withProgress(state: StoryState, change: Partial<Progress>): StoryState {
  return withRecord(state, { progress: { ...state.record.progress, ...change } });
}

export function withRecord(state: StoryState, change: Partial<StoryRecord>): StoryState {
  return { ...state, record: { ...state.record, ...change } };
}

/** The state with a new loop, which starts from the work as it is. */
export function withRound(
  state: StoryState,
  loop: LoopState,
  what: Pick<Round, 'kind' | 'preset' | 'about'>,
): StoryState {
  const { progress, rounds } = state.record;
  const round = { ...what, first: iterationsDone(progress) + 1, from: progress.head, outcome: null, summary: '' };
  return withRecord(withProgress(state, { loop }), { rounds: [...rounds, round].slice(-ROUNDS_KEPT) });
}

/** The state behind an obstacle. */
export function parkState(
  facts: StoryFacts,
  state: StoryState,
  found: Pick<ParkReason, 'kind' | 'reason'> & Partial<ParkReason>,
): StoryState {
  return withRecord(state, {
    obstacle: { detail: '', until: null, seenWith: retryWhenChanged(found.kind, facts), ...found },
  });
}
