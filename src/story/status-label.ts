import { ANSWER_PRESET } from './commands/wording.ts';
import type { StatusName } from './labels.ts';
import type { StoryRecord } from './record/record.ts';
import type { StoryStatus } from './status.ts';

/** The record whose published work should have a pull request, finished or not. */
export function workToShow(status: StoryStatus): StoryRecord | undefined {
  const record =
    ['parked', 'held', 'no_pull', 'in_review', 'planning'].includes(status.kind) && 'record' in status
      ? status.record
      : undefined;
  const shows =
    record?.published && record.progress.loop.ending && !record.obstacle && !record.adopted && !record.reports;
  return shows ? record : undefined;
}

export function statusLabelFor(status: StoryStatus): StatusName | undefined {
  switch (status.kind) {
    case 'withdrawn':
    case 'fork':
    case 'merged':
    case 'delivered':
    case 'planned':
      return undefined;
    case 'queued':
    case 'working':
      return status.kind;
    case 'epic':
      if (status.children.some(({ resolution }) => resolution === 'open' || resolution === 'missing')) return 'working';
      return status.children.some(({ resolution }) => resolution === 'completed') ? undefined : 'needs-human';
    case 'held':
    case 'out_of_quota':
      return 'paused';
    case 'refused':
      return status.refusal.kind === 'not_a_writer' ? undefined : 'needs-human';
    case 'in_review':
      return status.readiness.kind === 'red' ? 'needs-human' : 'in-review';
    case 'reported':
      return status.record.adopted || status.record.preset === ANSWER_PRESET ? undefined : 'in-review';
    case 'declined':
    case 'parked':
    case 'no_pull':
    case 'planning':
      return 'needs-human';
  }
}

/** Whether what there is to say of this status belongs on the story's open pull request, and not on its issue. */
export function isPullMatter(status: StoryStatus): boolean {
  if (status.kind === 'refused') return status.refusal.kind === 'broken';
  if (status.kind !== 'parked') return status.kind === 'in_review';
  const { origin, rounds, adopted } = status.record;
  return (
    !adopted &&
    (origin ? origin.source !== 'issue' : ['repair', 'update', 'threads'].includes(rounds.at(-1)?.kind ?? ''))
  );
}
