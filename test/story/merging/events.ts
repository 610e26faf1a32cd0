import fc from 'fast-check';

// The repositories that a finished story's pull request can be in, and what can happen to it there.

/**
 * `ci`: a workflow `CI` with the jobs `build` and `test (22)`, and what it leaves out for a draft. `lint`: a workflow
 * with no tests. `usual`: a status that the base always gets. `listed` is `pull_request.expected_checks`.
 */
const REPOSITORIES = [
  { ci: 'nothing' },
  { ci: 'nothing', lint: true, usual: ['jenkins'] },
  { ci: 'nothing', required: ['jenkins'] },
  { ci: 'nothing', lint: true, listed: ['test'] },
  { ci: 'nothing', trustsGates: true },
  { ci: 'the job' },
  { ci: 'the job', listed: ['CI'] },
  { ci: 'the step' },
  { ci: 'the step', listed: ['test'] },
  { ci: 'the step', listed: ['jenkins'], required: ['test (22)'] },
  { usual: ['jenkins'] },
  { trustsGates: true },
  {},
];

export const WRITERS = ['ann', 'bob'];
export const RALPH = 'ralph[bot]';

const one = fc.constantFrom;
const mostly = (usual, rare) => one(usual, usual, usual, rare);
const writer = one(...WRITERS);
const anyone = one(...WRITERS, 'eve');
/** One event, as a list. A field is a value, or an arbitrary one. */
const event = (kind, fields = {}) => {
  const arbitraries = Object.entries({ kind, ...fields }).map(([name, value]) => [
    name,
    value instanceof fc.Arbitrary ? value : fc.constant(value),
  ]);
  return fc.record(Object.fromEntries(arbitraries), { noNullPrototype: true }).map((made) => [made]);
};

const RESULTS = ['queued', 'running', 'success', 'success', 'failure', 'cancelled', 'skipped', 'action_required'];
const reported = { result: one(...RESULTS), on: mostly('this head', 'the last head'), isRerun: fc.boolean() };
const passes = (name) => ({ kind: 'check', name, result: 'success', on: 'this head', isRerun: false });

const allPass = fc.shuffledSubarray(['CI', 'Lint', 'jenkins'], { minLength: 3 }).map((names) => names.map(passes));
const check = event('check', { name: one('CI', 'CI', 'Lint', 'jenkins'), ...reported });
const testsSkipped = event('check', { ...passes('CI'), result: 'skipped' });
const bystander = event('check', {
  name: one('license/cla', 'Labeler', 'CI by hand', 'Ralph'),
  ...reported,
  result: mostly('success', 'failure'),
});
const push = event('push', { what: one('a change', 'the base', 'the last head'), lags: mostly(false, true) });
const caughtUp = event('caught up');
const built = event('round', { end: 'changed', warning: one(undefined, 'dependencies', 'deleted_tests') });
const updated = event('round', { end: 'took in the base' });
const blocked = event('round', { end: 'blocked' });
const ended = fc.oneof(built, blocked, event('round', { end: 'failed' }));
const request = event('command', { word: one('retry', 'steer'), by: writer });
const pause = event('command', { word: one('pause', 'stop', 'resume', 'resume'), by: writer });
const approve = event('command', { word: 'merge', by: writer });
const label = event('label', { on: one('issue', 'pull'), isOn: fc.boolean() });
const title = event('title', { isWip: fc.boolean() });
const draft = event('draft', { isDraft: fc.boolean(), by: writer });
const comment = event('comment', { says: one('/hold', 'Don’t merge this yet.', '/unhold', 'OK to merge'), by: anyone });
const review = event('review', { verdict: one('approved', 'approved', 'changes_requested'), by: anyone });
const thread = fc.oneof(event('thread', { by: anyone }), event('resolve'));
const edit = event('edit', { text: one('first', 'first', 'second', 'third'), by: anyone });
const storyLabel = event('story label', { isOn: mostly(true, false), by: writer });
const base = event('base', { branch: one('main', 'release') });
const config = event('config', { gates: one('first', 'second') });
const blocker = event('blocker', { resolution: one('open', 'dropped', 'completed', 'completed') });
const merging = event('merging', { isOn: fc.boolean() });
const rules = event('rules', { state: one('clean', 'clean', 'blocked', 'behind', 'conflicted', 'needsApproval') });

// Runs of events that lead somewhere, and that chance would seldom put together.
const inTurn = (...lists) => fc.tuple(...lists).map((all) => all.flat());
const rebuilt = inTurn(built, allPass);
const turnedDown = inTurn(request, blocked);
const addressed = inTurn(event('review', { verdict: 'changes_requested', by: writer }), rebuilt);
const undoneEdit = inTurn(event('edit', { text: 'second', by: 'eve' }), event('edit', { text: 'first', by: anyone }));
const approvedAmid = (kind) => inTurn(kind, approve, kind, kind);

/** With every kind in every sequence, nearly each step would have several reasons against it, and each hide the others. */
const THEMES = {
  checks: [check, check, testsSkipped, bystander, draft],
  'checks and pushes': [check, testsSkipped, bystander, push, push, caughtUp, built, updated],
  'approvals and pushes': [approve, push, built, updated, merging, inTurn(approve, push, updated, allPass)],
  'labels and titles': [label, title, approve, approvedAmid(label), approvedAmid(title)],
  drafts: [draft, draft, approve, rebuilt, merging, approvedAmid(draft)],
  'comments and reviews': [comment, comment, review, addressed, thread, approve, approvedAmid(comment)],
  edits: [edit, undoneEdit, storyLabel, request, rebuilt, rebuilt, approve, approvedAmid(edit)],
  'bases, configs and blockers': [base, config, blocker, rebuilt, approve, approve],
  'requests and pauses': [request, turnedDown, turnedDown, pause, event('claim'), ended, rules, approve, approve],
};
THEMES.everything = [...new Set(Object.values(THEMES).flat())];

/** Ralph does not run after every event: `isSeen` says whether it does. */
function stepsOf(kinds) {
  const events = fc.oneof({ arbitrary: allPass, weight: 1 }, { arbitrary: fc.oneof(...kinds), weight: 4 });
  const step = (list) =>
    fc.tuple(list, one(true, true, false)).map(([all, isSeen]) => all.map((made) => ({ ...made, isSeen })));
  const start = fc.oneof(fc.constant([]), step(allPass));
  return fc.tuple(start, fc.array(step(events), { maxLength: 12, size: 'max' })).map((all) => all.flat(2));
}

export const histories = fc.record(
  {
    repository: one(...REPOSITORIES),
    isMergingOn: one(true, true, false),
    hasMergeQueue: mostly(false, true),
    events: fc.oneof(...Object.values(THEMES).map(stepsOf)),
  },
  { noNullPrototype: true },
);
