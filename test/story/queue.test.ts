import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dashboardBody } from '../../src/report/issue/dashboard.ts';
import { filedAs, filedMarker } from '../../src/story/filed-marker.ts';
import { mentionedBlockers } from '../../src/story/links.ts';
import { needsOf, orderQueue } from '../../src/story/queue/order.ts';
import { priorityOf } from '../../src/story/queue/priority.ts';
import { parseDiagrams } from '../rig/mermaid.ts';

const URL = 'https://github.example/acme/shop';

test.each([
  ['Depends on #12', ['#12']],
  ['blocked by #1, #2 and #3.\r\nSee #4', ['#1', '#2', '#3']],
  ['**Depends on:** #7 (the schema) & GH-8', ['#7', '#8']],
  ['### Depends on\n\n#12, #14\n\n### Notes\n\nLike #3', ['#12', '#14']],
  ['### Depends on\n\n_No response_\n\n### Notes\n\n#3', []],
  ['Blocked by:\n- [ ] #5 the parser\n- [x] #6\n\nUnlike #7', ['#5', '#6']],
  ['Depends on other/Repo#9 and Acme/shop#10', ['other/repo#9', '#10']],
  [`Depends on ${URL}/issues/3 and [this](${URL}/pull/4/files)`, ['#3', '#4']],
  ['Depends on https://elsewhere.example/acme/shop/issues/3', []],
  ['Depends on ~~#1~~ #2', ['#2']],
  ['It is not blocked by #1, and no longer depends on #2', []],
  ['It depends on the weather, as #1 says', []],
  ['`Depends on #1`\n\n> Depends on #2\n\n<!-- Depends on #3 -->\n\n```\nDepends on #4\n```', []],
])('the blockers in %j are %j', (body, expected) => {
  expect(mentionedBlockers(body, URL)).toEqual(expected);
});

test('a body made to be slow is read like any other', () => {
  for (const filler of [' ', 'and ', '(a) ', 'depends on ', '#1 ', 'a/', 'a'])
    expect(mentionedBlockers(`Depends on #1 ${filler.repeat(60_000 / filler.length)}`, URL)).toEqual(['#1']);
});

test.each([
  [0, ['P0', 'p0', 'priority: critical', 'urgent', 'Priority/P0', 'prio-0', '🔥 Priority: Highest']],
  [1, ['P1', 'priority: high', 'high priority', 'High-Priority', 'P1-high', 'priority::1', 'P-high']],
  [3, ['priority/low', 'P3', 'low-priority', 'priority: nice to have']],
  [undefined, ['bug', 'high', 'effort: low', 'p2p', 'priority', 'python 3']],
])('priority %s is spelt %j', (rank, labels) => {
  expect(labels.map((label) => priorityOf([label], undefined))).toEqual(labels.map(() => rank));
});

/** Stories by number, each `{ after?, labels?, parent?, stage? }`. */
function backlogOf(stories, resolutions = {}) {
  const all = Object.entries(stories).map(([number, story]) => ({ number: Number(number), ...story }));
  const summaries = all.map(({ number, after = [], labels = [], parent, title = '' }) => {
    const children = all
      .filter((other) => other.parent === number)
      .map((child) => ({ to: `#${child.number}`, resolution: 'open' }));
    const mentioned = after.map((other) => `#${other}`);
    return { number, title, labels, mentioned, links: { parent, children, blockers: [] } };
  });
  const queued = summaries.filter(({ links }) => links.children.length === 0);
  return {
    backlog: {
      summaries: new Map(summaries.map((summary) => [summary.number, summary])),
      resolutions: new Map(Object.entries(resolutions)),
    },
    queued: new Map(queued.map(({ number }) => [number, stories[number].stage ?? 'new'])),
  };
}

function order(stories, { resolutions = {}, ranked = undefined, held = [] } = {}) {
  const { backlog, queued } = backlogOf(stories, resolutions);
  return orderQueue(backlog, queued, { priorityLabels: ranked, paused: new Set(held) }).map(({ story, block }) =>
    block ? `${story} ${block.kind} ${block.on ?? ''}`.trim() : story,
  );
}

test('pull requests come first, then priority, then what unblocks the most, then age', () => {
  const stories = {
    1: { labels: ['priority/low'] },
    2: {},
    3: {},
    4: {},
    5: { after: [4] },
    6: { after: [5] },
    7: { after: [3] },
    8: { labels: ['P0'] },
    9: { labels: ['P4'], stage: 'pull' },
    10: { stage: 'begun' },
  };
  expect(order(stories)).toEqual([...[9, 10, 8, 4, 3, 2, 1], ...['5 blocked #4', '6 blocked #5', '7 blocked #3']]);
  expect(
    order(
      { 1: {}, 2: { labels: ['Later'] }, 3: { labels: ['now'] }, 4: { labels: ['P0'] } },
      { ranked: ['Now', '*', 'later'] },
    ),
  ).toEqual([3, 1, 4, 2]);
});

test('what cannot be waited for is told apart from what can', () => {
  const stories = {
    1: { after: [2] },
    2: { after: [1] },
    3: { after: [1] },
    4: { after: [4] },
    5: { after: [90] },
    6: { after: [91, 1] },
    7: { after: [92] },
    8: { after: Array.from({ length: 51 }, (_, i) => 100 + i) },
  };
  expect(order(stories, { resolutions: { '#90': 'missing', '#91': 'dropped', '#92': 'completed' } })).toEqual([
    ...[7, '1 cycle #2', '2 cycle #1', '3 blocked #1', '4 cycle #4'],
    ...['5 missing #90', '6 dropped #91', '8 too_many_blockers'],
  ]);
});

test('sub-issues take their epic’s priority and blockers, and cannot wait for their epic', () => {
  expect(order({ 1: {}, 2: { labels: ['P0'], after: [3] }, 3: { parent: 2 }, 4: { parent: 2, after: [2] } })).toEqual([
    3,
    1,
    '4 cycle #2',
  ]);
  expect(order({ 1: {}, 2: { after: [1] }, 3: { parent: 2 } })).toEqual([1, '3 blocked #1']);
  expect(order({ 1: {}, 2: { parent: 1 }, 3: {} }, { held: [1] })).toEqual([3, '2 epic_held #1']);
});

test('in any graph, every story gets its turn after its blockers, or is behind a cycle that is reported', () => {
  const graphs = fc.array(fc.uniqueArray(fc.integer({ min: 1, max: 8 }), { maxLength: 2 }), {
    minLength: 8,
    maxLength: 8,
  });
  const drains = (graph) => {
    const left = Object.fromEntries(graph.map((after, i) => [i + 1, { after }]));
    const resolutions = {};
    for (let [next] = order(left); typeof next === 'number'; [next] = order(left, { resolutions })) {
      expect(left[next].after.filter((blocker) => blocker in left)).toEqual([]);
      delete left[next];
      resolutions[`#${next}`] = 'completed';
    }
    if (Object.keys(left).length > 0) expect(order(left, { resolutions }).join()).toContain('cycle');
  };
  fc.assert(fc.property(graphs, drains), { seed: 6, numRuns: 60 });
});

test('the dashboard fits in a body at any size, and titles stay text', async () => {
  const title = '@everyone fixes #1 | "]; <b>`'.repeat(9);
  const stories = Object.fromEntries(Array.from({ length: 3000 }, (_, i) => [i + 1, { title, after: i ? [i] : [] }]));
  const { backlog, queued } = backlogOf(stories);
  const numbers = [...queued.keys()];
  const work = { size: '1 file', evidence: 'fine', warnings: ['x'.repeat(400)] };
  const entry = { state: 'failed', asks: 'x'.repeat(400), pull: null, work };
  const body = dashboardBody({
    paused: false,
    running: [],
    merging: { order: numbers.slice(0, 1000).map((story) => ({ story, pull: story, on: [] })), approvals: {} },
    triage: { waiting: 0, problem: null },
    scorecard: [],
    needs: needsOf(backlog),
    spend: { todayUsd: 1, dailyUsd: 75 },
    titles: new Map(numbers.map((number) => [number, title])),
    entries: new Map(numbers.slice(0, 1000).map((number) => [number, entry])),
    queue: numbers.slice(1000).map((story) => ({ story, reason: { kind: 'blocked', on: [`#${story - 1}`] } })),
    outcomes: numbers.slice(0, 15).map((story) => ({ story, title, state: 'merged', pull: 9, costUsd: 1, at: 0 })),
  });
  expect(body.length).toBeLessThan(65_536);
  expect(body).toMatch(/1000 need a person.*2000 queued[\s\S]*…and 1,9\d\d more/);
  expect(body.replace(/```[\s\S]*?```|`[^`\n]*`/g, '')).not.toMatch(/@everyone|fixes #1|<b>/);
  expect(await parseDiagrams(body.slice(body.indexOf('```mermaid')))).toBe(1);
});

test('a filed issue’s marker holds any source and key', () => {
  const words = fc.string({ unit: fc.constantFrom('-', '>', ' ', '%', '\n', 'é', 'a'), minLength: 1 });
  const holds = (source, key) => {
    const marker = filedMarker(source, key);
    expect(marker.indexOf('-->')).toBe(marker.length - 3);
    expect(filedAs(`${filedMarker('forged', 'one')}\ntext\n${marker}\nmore`)).toEqual({ source, key });
  };
  fc.assert(fc.property(words, words, holds), { seed: 6 });
});
