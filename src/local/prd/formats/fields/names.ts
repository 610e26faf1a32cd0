// The names of fields, as `plainWord` gives them. The first name that a story has is the one read.

/** A list with one of these names holds the stories, whatever else the file has. */
export const LIST_FIELDS = ['userstories', 'stories', 'tasks'];
export const OTHER_LIST_FIELDS = [
  'features',
  'items',
  'workitems',
  'requirements',
  'issues',
  'tickets',
  'todos',
  'backlog',
];

export const STORY_FIELDS = {
  id: ['id', 'storyid'],
  title: ['title', 'story', 'name', 'summary'],
  description: ['description'],
  criteria: ['acceptancecriteria', 'acceptance', 'criteria'],
  priority: ['priority', 'prio'],
  dependsOn: ['dependson', 'dependencies', 'blockedby'],
  flag: ['passes', 'passed', 'completed', 'done'],
  status: ['status'],
  attempts: ['attempts'],
  lastError: ['lasterror'],
  completedAt: ['completedat'],
} as const;
export type Role = keyof typeof STORY_FIELDS;

/** Read only when a story has nothing better: no criteria, no wording, or no word on whether it is done. */
export const SPARE_FIELDS = {
  criteria: ['steps', 'verificationsteps', 'validationsteps', 'teststeps', 'stepstoverify', 'successcriteria'],
  title: ['task', 'feature', 'requirement', 'text', 'content'],
  flag: ['complete', 'finished', 'isdone', 'iscomplete', 'iscompleted', 'isfinished'],
  status: ['state'],
} as const;

/** The criteria of a story that has no others, if they hold sentences. They may as well hold file names or records. */
export const SENTENCE_FIELDS = [
  'verification',
  'validation',
  'definitionofdone',
  'donewhen',
  'tests',
  'tasks',
  'subtasks',
];

/** Each way of writing "not yet", with its "done". */
export const FLAGS: ReadonlyMap<string, string> = new Map([
  ['false', 'true'],
  ['no', 'yes'],
  ['n', 'y'],
  ['0', '1'],
]);
