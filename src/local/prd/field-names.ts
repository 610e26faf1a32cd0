// The names and words that PRD files use, as `plainWord` gives them. The first name that a file has is the one read.

export const LIST_FIELDS = ['userstories', 'stories', 'tasks'];

export const STORY_FIELDS = {
  id: ['id', 'storyid'],
  title: ['title', 'story', 'name', 'summary'],
  description: ['description'],
  criteria: ['acceptancecriteria', 'acceptance', 'criteria'],
  priority: ['priority'],
  dependsOn: ['dependson', 'dependencies', 'blockedby'],
  flag: ['passes', 'passed', 'completed', 'done'],
  status: ['status'],
  attempts: ['attempts'],
  lastError: ['lasterror'],
  completedAt: ['completedat'],
} as const;
export type Role = keyof typeof STORY_FIELDS;

/** Each way of writing "not yet", with its "done". */
export const FLAGS: ReadonlyMap<string, string> = new Map([
  ['false', 'true'],
  ['no', 'yes'],
  ['n', 'y'],
  ['0', '1'],
]);

export const DONE_STATUSES = ['done', 'complete', 'completed', 'passed', 'passing', 'finished', 'closed', 'resolved'];
export const OPEN_STATUSES = [
  ...['', 'todo', 'open', 'pending', 'new', 'notstarted', 'backlog', 'ready', 'planned', 'queued', 'incomplete'],
  ...['inprogress', 'doing', 'started', 'active', 'wip', 'failed', 'failing'],
];
export const SET_ASIDE_STATUSES = [
  ...['blocked', 'onhold', 'paused', 'deferred', 'draft', 'review', 'inreview'],
  ...['skipped', 'cancelled', 'canceled', 'wontfix', 'wontdo'],
];
