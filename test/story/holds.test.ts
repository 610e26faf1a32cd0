import { expect, test } from 'vitest';
import { holdsOn } from '../../src/story/pull-request/holds.ts';
import { textHash } from '../../src/story/task.ts';
import { HELD_BY_DEFAULT, WARNING_KINDS } from '../../src/story/warnings.ts';

const ISSUE = { title: 'Greet', body: '- [ ] hello', labels: ['ralph', 'ralph:in-review'], comments: [] };
const said = (body, by = 'ann', at = 1) => ({ body, by, at, own: false });

function kindsOf({ issue = {}, pull = {}, warnings = [], evidence = {}, ...rest }) {
  const judged = { text: textHash(ISSUE), base: 'main', config: 'a' };
  const holds = holdsOn({
    issue: { ...ISSUE, ...issue },
    pull: { title: 'Greet', baseBranch: 'main', labels: [], comments: [], reviews: [], threads: [], ...pull },
    record: { evidence: { judged, diff: { warnings: warnings.map((kind) => ({ kind })) }, ...evidence } },
    writers: new Set(['ann', 'bob']),
    blockers: [],
    config: 'a',
    login: 'ralph',
    holdOn: HELD_BY_DEFAULT,
    ...rest,
  });
  return holds.map(({ kind, warning }) => warning ?? kind);
}

const thread = (resolved, ...comments) => ({ threads: [{ resolved, comments }] });

test.each([
  ['nothing', {}, []],
  ['`hold_on` adds a kind', { warnings: ['dependencies', 'flaky'], holdOn: ['dependencies'] }, ['dependencies']],
  ['a diff that was not read', { evidence: { diff: null } }, ['unread']],
  ['a person’s draft', { pull: { draft: true, drafted: { by: 'ann' } } }, ['draft']],
  ['Ralph’s own draft', { pull: { draft: true, drafted: { by: 'ralph' } } }, []],
  ['a draft that was undone', { pull: { draft: false, drafted: { by: 'ann' } } }, []],
  ['a label on the issue', { issue: { labels: ['on hold'] } }, ['label']],
  ['an outsider’s word', { pull: { comments: [said('/hold', 'eve')] } }, []],
  ['a hold that was lifted', { pull: { comments: [said('/hold'), said('/unhold', 'bob', 2)] } }, []],
  ['a hold after a go-ahead', { pull: { comments: [said('LGTM'), said('wait', 'bob', 2)] } }, ['comment']],
  [
    'its author’s approval',
    { pull: { comments: [said('/hold')], reviews: [{ ...said('', 'ann', 2), verdict: 'approved' }] } },
    [],
  ],
  [
    'another’s approval',
    { pull: { comments: [said('/hold')], reviews: [{ ...said('', 'bob', 2), verdict: 'approved' }] } },
    ['comment'],
  ],
  ['an open thread', { pull: thread(false, said('Why?')) }, ['thread']],
  ['an answered thread', { pull: thread(false, said('Why?'), { ...said('Fixed', 'ralph'), own: true }) }, []],
  ['a resolved thread', { pull: thread(true, said('Why?')) }, []],
  ['new text', { issue: { body: '- [ ] goodbye' } }, ['text']],
  ['a ticked box', { issue: { body: '- [x] hello' } }, []],
  ['an open blocker', { blockers: [{ to: '#2', resolution: 'open' }] }, ['blockers']],
  ['a finished blocker', { blockers: [{ to: '#2', resolution: 'completed' }] }, []],
  ['another base', { pull: { baseBranch: 'release' } }, ['base']],
  ['another config', { config: 'b' }, ['config']],
])('%s', (_, given, kinds) => {
  expect(kindsOf(given)).toEqual(kinds);
});

test('by default every warning holds but three', () => {
  const held = kindsOf({ warnings: WARNING_KINDS });
  expect(WARNING_KINDS.filter((kind) => !held.includes(kind))).toEqual([
    'dependencies',
    'ignored_files',
    'untested_changes',
  ]);
});

const holding = (texts, pullWith) => texts.filter((text) => kindsOf({ pull: pullWith(text) }).length > 0);

test('the usual labels', () => {
  const yes = [
    'do-not-merge',
    'do-not-merge/hold',
    'DO NOT MERGE',
    "don't merge",
    'S-blocked',
    'status: on hold',
    'WIP',
    '🚧 work in progress',
    'no-merge',
    'needs-discussion',
  ];
  const no = ['bug', 'unblocked', 'placeholder', 'swipe', 'automerge', 'needs-review', 'ralph:draft'];
  expect(holding([...yes, ...no], (label) => ({ labels: [label] }))).toEqual(yes);
});

test('the usual titles', () => {
  const yes = [
    'WIP: Greet',
    '[WIP] Greet',
    'wip - greet',
    'Draft: Greet',
    'Greet (DNM)',
    '[DO NOT MERGE] Greet',
    'Greet - do not merge',
  ];
  const no = ['Wipe the cache', 'Draft emails are lost', 'Hold the lock while writing', 'Do not merge empty cells'];
  expect(holding([...yes, ...no], (title) => ({ title }))).toEqual(yes);
});

test('the usual comments', () => {
  const yes = [
    '/hold',
    'Please don’t merge this yet.',
    '**Do not merge** until Monday',
    'Let’s hold off on this',
    'Not yet!',
    'This should not be merged before the release',
    'Wait for QA before merging',
    'LGTM, but do not merge until #3 lands',
    'not ready to merge',
    'Wait, I want to look at this first',
    'Hold on, let me check with legal',
    'Not yet, this needs QA',
    'Please hold until Monday',
    'Don’t land this yet',
    'Don’t merge the change yet',
    'No merging until Friday',
    'LGTM, but wait for Alice',
  ];
  const no = [
    '/hold cancel',
    'Nice work',
    'deepMerge can’t merge arrays',
    'Does this hold for empty input?',
    '> do not merge\nI disagree',
    'The label `do not merge` is gone',
    'It should not merge the two lists',
  ];
  expect(holding([...yes, ...no], (body) => ({ comments: [said(body)] }))).toEqual(yes);
});

test('only a plain go-ahead lifts a hold', () => {
  const stands = [
    'This is not yet ready to merge',
    'Is this ready to merge?',
    'Once legal signs off this is OK to merge',
  ];
  const lifts = ['/hold cancel', 'Thanks, OK to merge now.', 'LGTM!'];
  expect(holding([...stands, ...lifts], (body) => ({ comments: [said('/hold'), said(body, 'bob', 2)] }))).toEqual(
    stands,
  );
});
