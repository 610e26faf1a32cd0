/** What Ralph may find in finished work that a person should know. These are the values of `pull_request.hold_on`. */
export const WARNING_KINDS = [
  'deleted_tests',
  'skipped_tests',
  'gate_scripts',
  'changed_behaviour',
  'no_verdict',
  'instructions',
  'undone',
  'flaky',
  'left_undone',
  'unread',
  'dependencies',
  'ignored_files',
  'untested_changes',
] as const;

export type WarningKind = (typeof WARNING_KINDS)[number];

const SHOWN_ONLY: readonly WarningKind[] = ['dependencies', 'ignored_files', 'untested_changes'];

export const HELD_BY_DEFAULT = WARNING_KINDS.filter((kind) => !SHOWN_ONLY.includes(kind));

export const WARNING_TITLES: Record<WarningKind, string> = {
  deleted_tests: 'Tests were deleted or renamed',
  skipped_tests: 'Tests are newly skipped or singled out',
  gate_scripts: 'What the gates run has changed',
  changed_behaviour: 'Behaviour changed: the old tests fail on the new code',
  no_verdict: 'Criteria have no verdict',
  instructions: 'Instructions for agents changed',
  undone: 'Ralph undid part of the work',
  flaky: 'A gate failed and then passed on the same files',
  left_undone: 'The agent says that it left something undone or broken',
  unread: 'Changes could not be examined',
  dependencies: 'Dependencies may have changed',
  ignored_files: 'New source files were left where git ignores them',
  untested_changes: 'No test notices these changes',
};
