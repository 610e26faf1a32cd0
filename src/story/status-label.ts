import type { StatusName } from './labels.ts';
import type { StoryRecord } from './record/record.ts';
import type { Standing } from './status.ts';

// What a standing shows as on GitHub: a pull request, and a status label.

/** The record whose published work should have a pull request, finished or not. */
export function workToShow(standing: Standing): StoryRecord | undefined {
  const record =
    ['parked', 'held', 'no_pull', 'in_review', 'planning'].includes(standing.kind) && 'record' in standing
      ? standing.record
      : undefined;
  const shows =
    record?.published && record.progress.loop.ending && !record.obstacle && !record.adopted && !record.reports;
  return shows ? record : undefined;
}

export function statusOf(standing: Standing): StatusName | undefined {
  switch (standing.kind) {
    case 'withdrawn':
    case 'fork':
    case 'merged':
    case 'delivered':
    case 'planned':
      return undefined;
    case 'queued':
    case 'working':
      return standing.kind;
    case 'epic':
      if (standing.children.some(({ fate }) => fate === 'open' || fate === 'missing')) return 'working';
      return standing.children.some(({ fate }) => fate === 'completed') ? undefined : 'needs-human';
    case 'held':
    case 'out_of_quota':
      return 'paused';
    case 'refused':
      return standing.refusal.kind === 'not_a_writer' ? undefined : 'needs-human';
    case 'in_review':
      return standing.gate.kind === 'red' ? 'needs-human' : 'in-review';
    case 'reported':
      return standing.record.adopted ? undefined : 'in-review';
    case 'declined':
    case 'parked':
    case 'no_pull':
    case 'planning':
      return 'needs-human';
  }
}
