import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseCommand } from '../../src/story/commands/parse.ts';
import { tryTogether } from '../../src/story/queue/merge-plan.ts';
import { recentScores, SCORES_KEPT, scorecardOf, withReverts } from '../../src/story/queue/scores.ts';
import { stackStateOf } from '../../src/story/stack.ts';
import { readFindings } from '../../src/worker/backlog/findings.ts';

const OPEN = { kind: 'open', head: 'a' };
const MOVED = { kind: 'open', head: 'b' };

test.each([
  ['nothing has moved', [OPEN, OPEN], ['#2'], 'current'],
  ['the blocker has a new head', [OPEN, MOVED], ['#2'], 'outdated'],
  ['the bottom was merged', [{ kind: 'merged' }, OPEN], ['#2'], 'outdated'],
  ['the blocker was closed', [OPEN, { kind: 'closed' }], ['#2'], 'broken'],
  ['the bottom was withdrawn', [{ kind: 'withdrawn' }, OPEN], ['#2'], 'broken'],
  ['and the blocker has moved off it', [{ kind: 'withdrawn' }, MOVED], ['#2'], 'outdated'],
  ['a closed blocker is no longer named', [OPEN, { kind: 'closed' }], [], 'outdated'],
])('a stack of two, when %s', (_, states, named, expected) => {
  const layers = [
    { story: 1, head: 'a' },
    { story: 2, head: 'a', link: 'named' },
  ];
  const blockers = named.map((to) => ({ to }));
  expect(stackStateOf(layers, states, blockers).kind).toBe(expected);
});

/** `failing` and `conflicting` are the sets of stories that go wrong when all of them are there. */
async function plan(count, { failing = [], conflicting = [], on = {} }) {
  const runs = new Set();
  const finding = (sets) => async (stories) =>
    sets.find((set) => set.every((one) => stories.some(({ story }) => story === one)))?.join();
  const failure = (stories) => {
    runs.add(stories.map(({ story }) => story).join());
    return finding(failing)(stories);
  };
  const all = Array.from({ length: count }, (_, i) => ({ story: i + 1, on: on[i + 1] ?? [] }));
  return { ...(await tryTogether(all, { conflict: finding(conflicting), failure })), runs: runs.size };
}

test('stories that pass together cost one run of the gates, and a conflict none more', async () => {
  expect(await plan(12, {})).toMatchObject({ passing: { length: 12 }, clashes: [], runs: 1 });
  expect(await plan(5, { conflicting: [[2, 4]], on: { 5: [4] } })).toMatchObject({
    passing: [1, 3],
    clashes: [{ how: 'conflict', stories: [2, 4] }],
    runs: 1,
  });
});

test('bisection names any pair of twenty, in at most 15 runs', () =>
  fc.assert(
    fc.asyncProperty(fc.subarray([...Array(20).keys()], { minLength: 2, maxLength: 2 }), async (places) => {
      const pair = places.map((place) => place + 1);
      const { passing, clashes, runs } = await plan(20, { failing: [pair] });
      expect(clashes).toMatchObject([{ how: 'failure', stories: pair, needsOthers: false }]);
      expect(passing).toHaveLength(18);
      expect(runs).toBeLessThanOrEqual(15);
    }),
    { seed: 1 },
  ));

test.each([
  ['one fails alone', [[3]], { passing: [1, 2, 4], clashes: [{ stories: [3] }] }],
  ['three fail only together', [[1, 2, 4]], { passing: [1, 3], clashes: [{ stories: [2, 4], needsOthers: true }] }],
  ['the base fails', [[]], { passing: [], clashes: [], problem: expect.stringContaining('base branch itself') }],
])('the merge plan, when %s', async (_, failing, expected) => {
  expect(await plan(4, { failing })).toMatchObject(expected);
});

test.each([
  ['```json\n[{"story":3,"verdict":"duplicate","other":2}]\n```\nThat is all [really].', 'duplicate', 2],
  ['Here: [{"story":"#3","verdict":"Too large","other":null},]', 'too_large', null],
  ['```\n{"issues":[{"story":3,"verdict":"already done", // sure\n"other":"n/a"}]}\n```', 'done', null],
  ['```js\nconst a = [1]\n```\n```json\n[{"story":3,"verdict":"depends_on","other":["#7"]}]\n```', 'depends', 7],
  ['[{"story":3,"verdict":"needs info","question":"Which?"}]', 'unclear', null],
  ['[{"story":3,"verdict":"OK","question":"None."}]', undefined, null],
  ['[{"story":3,"verdict":"ok (not a duplicate)"}]', undefined, null],
  ['[{"story":3,"verdict":"not done"}]', undefined, null],
])('triage’s reply %j is read', (message, concern, other) => {
  expect(readFindings(message)).toMatchObject([{ story: 3, concern, other }]);
});

test('a reply with no list has no findings', () => {
  expect(readFindings('They all look fine to me [1].')).toBeUndefined();
});

test.each([
  ['/ralph merge', 'merge'],
  ['/ralph merge it, please!', 'merge'],
  ['/ralph merge main into this branch', 'run'],
  ['/ralph merge when green 🚀\n\nThanks!', 'merge'],
  ['Works on my machine.\n/ralph merge', 'merge'],
  ['Rename the file first.\n/ralph merge', 'declined'],
  ['/ralph mrege', 'unknown'],
  ['/ralph triage', 'triage'],
])('%j is the command %s', (body, kind) => {
  expect(parseCommand(body, []).kind).toBe(kind);
});

const DAY = 24 * 3600_000;
const score = (more) => ({ at: 40 * DAY, backend: 'claude', preset: 'feature', end: 'untouched', usd: 2, ...more });

test('the scorecard charges merges with what was not merged, and knows no price that it was not told', () => {
  const scores = {
    1: score({ readySeconds: 100 }),
    2: score({ end: 'merged', readySeconds: 300, reverted: true }),
    3: score({ end: 'closed' }),
    4: score({ end: 'open' }),
    5: score({ backend: 'amp', usd: null }),
    6: score({ at: 9 * DAY }),
  };
  expect(scorecardOf(scores, 40 * DAY)).toMatchObject([
    { by: 'all', stories: 5, mergeRate: 0.75, usdPerMerged: null },
    { name: 'amp', usdPerMerged: null },
    { name: 'claude', merged: 2, mergedUntouched: 1, reverted: 1, usdPerMerged: 4, medianSecondsToReady: 200 },
    { name: 'feature', stories: 5 },
  ]);
  const many = Object.fromEntries(Array.from({ length: 3000 }, (_, i) => [i, score()]));
  expect(Object.keys(recentScores(many, 40 * DAY))).toHaveLength(SCORES_KEPT);
});

test.each([
  ['Revert "Add a greeting (#12)"', true],
  ['Revert "Add a greeting" (#20)\n\nReverts acme/shop#12', true],
  ['Merge pull request #20 from acme/revert-12-ralph/1-greet', true],
  ['revert: greeting\n\nThis reverts commit abcdef123456789.', true],
  ['Revert "Revert "Add a greeting (#12)""', undefined],
  ['Revert "Other (#123)"\n\nReverts acme/shop#123', undefined],
])('%j is a revert: %s', (message, expected) => {
  expect(withReverts({ 1: score({ pull: 12, commit: 'abcdef123456' }) }, [message])[1].reverted).toBe(expected);
});
