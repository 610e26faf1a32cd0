import { PRIORITY_WORDS } from '../../../story/queue/priority.ts';

// The words for a status or a priority in any format, as `plainWord` gives them.

export const DONE_STATUSES = ['done', 'complete', 'completed', 'passed', 'passing', 'finished', 'closed', 'resolved'];
export const OPEN_STATUSES = [
  '',
  'todo',
  'open',
  'pending',
  'new',
  'notstarted',
  'backlog',
  'ready',
  'planned',
  'queued',
  'incomplete',
  'inprogress',
  'doing',
  'started',
  'active',
  'wip',
  'failed',
  'failing',
];
/** Nobody means to do these now, so no later phase waits for them. */
export const DROPPED_STATUSES = [
  'deferred',
  'skip',
  'skipped',
  'cancelled',
  'canceled',
  'wontfix',
  'wontdo',
  'outofscope',
];
export const SET_ASIDE_STATUSES = ['blocked', 'onhold', 'paused', 'draft', 'review', 'inreview', ...DROPPED_STATUSES];

/** Parts of a plan that follow one another. */
export const PHASE_WORDS = 'phase|fase|stage|milestone|sprint|wave|iteration|week';

/** A name or a keyword without its letter case and separators. */
export function plainWord(word: string): string {
  return word.toLowerCase().replace(/[\s_'’-]/g, '');
}

export function isStatus(text: string): boolean {
  return [DONE_STATUSES, OPEN_STATUSES, SET_ASIDE_STATUSES].some((words) => words.includes(plainWord(text)));
}

/** What `2`, `P2` or `medium` stands for. */
export function priorityNamed(text: string): number | undefined {
  const number = /^p?(-?\d+(?:\.\d+)?(?:e[+-]?\d{1,2})?)$/i.exec(text)?.[1];
  if (number !== undefined) return Number(number);
  const rank = PRIORITY_WORDS.findIndex((words) => words.includes(plainWord(text)));
  return rank < 0 ? undefined : rank;
}
