import { expect, test } from 'vitest';
import { assignSlots } from '../../src/route/slots.ts';
import { EMPTY_INBOX } from '../../src/story/commands/inbox.ts';
import { baseHealthOf, baseViewOf } from '../../src/story/queue/base-health.ts';
import { EMPTY_CONTROL } from '../../src/story/queue/control.ts';

const NOW = Date.UTC(2026, 0, 1, 12);
const DAY = '2026-01-01';
const MINUTE = 60_000;
const THIS_RUN = 7;

/** Stories 1 to 3 are queued, new and loaded, unless `stories` says otherwise. */
function assign({
  stories = {},
  control = {},
  slots = {},
  inReview = [],
  entries = {},
  toTriage = [],
  backlog = {},
  base = { kind: 'unknown' },
  job = { run: THIS_RUN },
}) {
  const config = {
    backlog: { max_parallel: 2, max_open_pull_requests: 5, dashboard: true, ...backlog },
    budget: { story_usd: 15, daily_usd: 75 },
  };
  const all = Object.entries({ 1: {}, 2: {}, 3: {}, ...stories }).map(([story, more]) => ({ story: +story, ...more }));
  const factsOf = ({ story, retriedAt, record }) => ({
    issue: { number: story },
    authority: {},
    record,
    messages: retriedAt ? [{ source: 'issue', comment: { at: retriedAt }, command: { kind: 'retry', text: '' } }] : [],
  });
  const queue = {
    items: all.map(({ story, stage = 'new', block, on = [] }) => ({ story, stage, block, on })),
    toTriage,
    base,
    entries: new Map([
      ...inReview.map((story) => [story, { inReview: true }]),
      ...Object.entries(entries).map(([story, entry]) => [+story, entry]),
    ]),
    loaded: new Map(all.filter(({ unloaded }) => !unloaded).map((one) => [one.story, factsOf(one)])),
  };
  const given = Object.entries(slots).map(([story, { slot }]) => [story, { run: 1, at: NOW, upToUsd: 15, ...slot }]);
  const before = { ...EMPTY_CONTROL, slots: Object.fromEntries(given), ...control };
  const states = new Map(Object.entries(slots).map(([story, state]) => [Number(story), state]));
  const result = assignSlots({ policy: { config }, self: { job } }, before, queue, states, NOW);
  const outcomeOf = ({ story }) => (result.workers.includes(story) ? 'starts' : result.waitReasons.get(story)?.kind);
  return { ...result, outcomes: all.map((one) => outcomeOf(one) ?? '-').join(' ') };
}

const spent = (usd, day = DAY) => ({ ledger: { day, stories: { 9: usd } } });
const recordWith = (more = {}, costUsd = 0) => ({
  inbox: EMPTY_INBOX,
  today: { day: '' },
  progress: { loop: {}, spend: { costUsd } },
  ...more,
});

test.each([
  ['the first two start', {}, 'starts starts runners'],
  ['a blocked story takes no slot', { stories: { 1: { block: { kind: 'blocked' } } } }, 'blocked starts starts'],
  ['one that was not loaded waits for the next pass', { stories: { 1: { unloaded: true } } }, '- starts runners'],
  ['a running worker keeps its slot', { slots: { 9: { leased: true } } }, 'starts runners runners'],
  ['so does one that has yet to come', { slots: { 1: { isUnused: true, isAwaited: true } } }, '- starts runners'],
  ['a slot whose run has ended is free', { slots: { 9: { isUnused: true } } }, 'starts starts runners'],
  [
    'a stack counts once',
    {
      inReview: [7],
      entries: { 8: { inReview: true, stack: [{ story: 7 }] } },
      backlog: { max_open_pull_requests: 2 },
    },
    'starts open_pulls open_pulls',
  ],
  [
    'and may grow at the limit',
    { inReview: [7], stories: { 2: { on: [7] } }, backlog: { max_open_pull_requests: 1 } },
    'open_pulls starts open_pulls',
  ],
  [
    'stories on the same files take turns',
    { control: { triaged: { 1: { files: ['src/'] }, 2: { files: ['src/a.ts'] }, 3: { files: ['srcs/a.ts'] } } } },
    'starts same_files starts',
  ],
  [
    'triage holds what it has yet to look at',
    { toTriage: [{ story: 2 }], control: { triaged: { 1: { files: [] } } } },
    'starts triage triage',
  ],
  [
    'only the next to be merged takes in the base',
    { stories: { 1: { stage: 'land' }, 2: { stage: 'land' } } },
    'starts turn starts',
  ],
  ['a pause holds all', { control: { paused: true } }, 'paused paused paused'],
  [
    'but not without a dashboard',
    { control: { paused: true }, backlog: { dashboard: false } },
    'starts starts runners',
  ],
  [
    'a blocker is named before a pause',
    { control: { paused: true }, stories: { 1: { block: { kind: 'cycle' } } } },
    'cycle paused paused',
  ],
  ['the agent’s quota holds all', { control: { quotaUntil: NOW + 1 } }, 'quota quota quota'],
  [
    'but for a story that a person tells to go on',
    {
      control: { quotaUntil: NOW + 1 },
      stories: { 2: { retriedAt: 1, record: recordWith({ obstacle: { kind: 'quota' } }) } },
    },
    'quota starts quota',
  ],
  ['a spent day', { control: spent(75) }, 'daily_budget daily_budget daily_budget'],
  ['the first story may get all that is left', { control: spent(70) }, 'starts daily_budget daily_budget'],
  ['yesterday’s spend is forgotten', { control: spent(75, '2025-12-31') }, 'starts starts runners'],
  ['starting stories count as open pull requests', { inReview: [5, 6, 7, 8] }, 'starts open_pulls open_pulls'],
  [
    'that limit holds only new work',
    { inReview: [5, 6, 7, 8, 9], stories: { 2: { stage: 'pull' }, 3: { stage: 'plan' } } },
    'open_pulls starts starts',
  ],
  [
    'a worker that failed to begin makes way',
    { control: { stumbles: { 1: NOW - MINUTE } } },
    'start_failed starts starts',
  ],
  ['for half an hour', { control: { stumbles: { 1: NOW - 30 * MINUTE } } }, 'starts starts runners'],
  [
    'or until a retry',
    { control: { stumbles: { 1: NOW - MINUTE } }, stories: { 1: { retriedAt: NOW } } },
    'starts starts runners',
  ],
  [
    'the app counts a run that never came as such a failure',
    { job: null, slots: { 1: { isUnused: true, slot: { run: null, by: {}, at: NOW - 11 * MINUTE } } } },
    'start_failed starts starts',
  ],
])('%s', (_, given, expected) => expect(assign(given).outcomes).toBe(expected));

test('a slot’s share is the less of what its story and the day have left', () => {
  const { slots } = assign({ control: spent(60), stories: { 1: { record: recordWith({}, 11) } } }).control;
  expect(slots).toMatchObject({ 1: { run: THIS_RUN, upToUsd: 4 }, 2: { run: THIS_RUN, upToUsd: 11 } });
});

test('a second pass of the same run hands out the same slot', () => {
  const slot = { run: THIS_RUN, at: NOW - MINUTE, upToUsd: 3 };
  const { workers, control } = assign({ slots: { 1: { isUnused: true, slot } } });
  expect([workers, control.slots[1]]).toEqual([[1, 2], slot]);
});

test('a failing base holds new stories, but for one that is exempt, stacked or under way', () => {
  const { outcomes } = assign({
    base: { kind: 'failing', story: 9 },
    stories: { 3: { on: [8] }, 4: { stage: 'begun' } },
    entries: { 2: { base: { kind: 'exempt' } } },
    backlog: { max_parallel: 4 },
  });
  expect(outcomes).toBe('red_base starts starts starts');
});

test('a base in doubt is tried by one story, which is told that others wait for it', () => {
  const first = assign({ base: { kind: 'doubted' } });
  expect([first.outcomes, first.control.slots[1].triesBase]).toEqual(['starts base_check base_check', true]);
  const joined = assign({ base: { kind: 'doubted' }, slots: { 2: { isAwaited: true } } });
  expect([joined.outcomes, joined.control.slots[2].triesBase]).toEqual(['base_check - base_check', true]);
});

test.each([
  ['unknown', [], false],
  ['doubted', [], true],
  ['failing', [{ kind: 'failing', commit: 'now' }], false],
  ['doubted', [{ kind: 'failing', commit: 'old' }], false],
  ['doubted', [{ kind: 'doubted' }, { kind: 'passing', commit: 'old' }], false],
  [
    'passing',
    [
      { kind: 'failing', commit: 'now' },
      { kind: 'passing', commit: 'now' },
    ],
    true,
  ],
])('the base is %s when stories say %j, and red CI is %s', (kind, views, isCiRed) => {
  const entries = new Map(views.map((base, i) => [i + 1, { base }]));
  expect(baseHealthOf(entries, 'now', isCiRed).kind).toBe(kind);
});

test.each([
  ['one that has seen the gates pass on it', 'now', 'passing'],
  ['finished work that has only merged the base in', 'old', 'failing'],
  ['one that has fixed what failed there', undefined, 'failing'],
])('beside a story that is parked on the base, %s', (_, passedOn, kind) => {
  const record = { progress: { base: 'now', baseCheck: { failures: [], passedOn } } };
  const entries = new Map([
    [1, { base: baseViewOf({ issue: {}, record }, { kind: 'working' }) }],
    [2, { base: { kind: 'failing', commit: 'now' } }],
  ]);
  expect(baseHealthOf(entries, 'now', false).kind).toBe(kind);
});
