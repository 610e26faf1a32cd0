import { expect, test } from 'vitest';
import { EMPTY_INBOX } from '../../src/story/commands/inbox.ts';
import { newPlan, PLAN_PRESET } from '../../src/story/plan/machine.ts';
import { computeStatus, mustStop } from '../../src/story/status.ts';

// Each row gives only what differs from a labelled, open issue. Where two facts compete, the row says which wins.

const APPROVED = { kind: 'approved', approval: { by: 'ann', at: 0, hash: 'text' } };
const NOW = 5000;

function factsOf({
  issue = {},
  children = [],
  record = undefined,
  pull = undefined,
  ci = 'green',
  says = [],
  ...rest
}) {
  const { outcome = 'completed', costUsd = 0, ...fields } = record ?? {};
  const links = { blockers: [], children: children.map((resolution, i) => ({ to: `#${10 + i}`, resolution })) };
  return {
    issue: { number: 1, title: 'Greet', body: 'Say hello.', open: true, labels: [], links, ...issue },
    authority: APPROVED,
    writers: new Set(['ann']),
    messages: says.map((kind, i) => ({
      source: 'issue',
      comment: { id: i, at: 100 + i },
      command: { kind, text: '' },
    })),
    record: record && {
      approval: { hash: 'text' },
      inbox: EMPTY_INBOX,
      attempts: 1,
      repairs: 0,
      rounds: [],
      endedAt: 10,
      progress: { loop: { ending: outcome && { outcome } }, spend: { costUsd } },
      ...fields,
    },
    pull: pull && { state: 'open', head: 'head', createdAt: 0, merging: {}, reviews: [], ...pull },
    ci: { verdict: { kind: ci, checks: [{ name: 'test' }] }, annotations: {}, redOnBase: [], redOnStart: [] },
    policyCommits: 'now',
    rules: { storyBudgetUsd: 15, maxAttempts: 3, maxRepairs: 3, ciWaitMinutes: 30 },
    now: NOW,
    ...rest,
  };
}

/** The kind, and for some kinds what tells their cases apart. */
function statusOf(given, options = undefined) {
  const { kind, refusal, hold, inbox, readiness } = computeStatus(factsOf(given), options);
  return [kind, refusal?.kind ?? hold ?? readiness?.kind ?? inbox?.todo.at(-1)?.kind].filter(Boolean).join(' ');
}

const DONE = {};
const FAILED = { outcome: 'failed' };
const CLOSED = { open: false };
const [MERGED, DECLINED] = ['merged', 'closed'].map((state) => ({ state, closedAt: 50 }));
const parkedOn = (kind, more = {}) => ({ outcome: null, obstacle: { kind, seenWith: 'now', ...more } });
const planned = (plan) => ({ preset: PLAN_PRESET, plan: { ...newPlan('specs/x', ''), ...plan } });

test.each([
  ['a labelled issue', {}, 'queued'],
  [
    'a fork that no writer has asked about',
    { issue: { source: { fork: true } }, authority: { kind: 'unasked' } },
    'fork',
  ],
  ['merged, although its issue is closed', { issue: CLOSED, record: DONE, pull: MERGED }, 'merged'],
  ['a closed epic whose work is done', { issue: CLOSED, children: ['completed', 'dropped'] }, 'epic'],
  ['a closed epic with work left', { issue: CLOSED, children: ['completed', 'open'] }, 'withdrawn'],
  ['closed while a worker runs', { issue: CLOSED, record: DONE, leased: true }, 'withdrawn'],
  ['unlabelled', { authority: { kind: 'unasked' } }, 'withdrawn'],
  ['labelled by a triager', { authority: { kind: 'not_a_writer' }, damage: 'bad' }, 'refused not_a_writer'],
  [
    'edited by an outsider while it runs',
    { authority: { kind: 'edited' }, record: DONE, leased: true },
    'refused edited',
  ],
  ['a damaged record', { damage: 'bad', says: ['pause'] }, 'refused damaged'],
  ['its pull request was closed', { record: DONE, pull: DECLINED, leased: true }, 'declined'],
  ['and someone has asked again since', { record: DONE, pull: DECLINED, says: ['retry'] }, 'queued retry'],
  ['a live lease, although it is paused', { record: DONE, leased: true, says: ['pause'] }, 'working'],
  ['paused, although it is an epic', { says: ['pause'], children: ['open'] }, 'held paused'],
  ['stopped, then paused', { says: ['stop', 'pause'] }, 'held stopped'],
  ['paused, then resumed', { says: ['pause', 'resume'] }, 'queued'],
  ['sub-issues and no work of its own', { children: ['open'] }, 'epic'],
])('whether it is wanted: %s', (_, given, expected) => expect(statusOf(given)).toBe(expected));

test.each([
  ['a broken config, before a denied token', { configProblem: 'x', accessProblem: 'x' }, 'refused config'],
  ['a denied token', { accessProblem: 'x' }, 'refused access'],
  ['a spent budget', { record: { outcome: null, costUsd: 15 } }, 'refused budget'],
  ['but a dead worker’s work is published', { record: { outcome: null, costUsd: 15, lease: {} } }, 'queued'],
  ['an empty issue', { issue: { body: '### Notes\n\n_No response_' } }, 'refused empty'],
  [
    'a broken config does not touch a story in review',
    { configProblem: 'x', record: DONE, pull: {} },
    'in_review green',
  ],
])('whether it may start: %s', (_, given, expected) => expect(statusOf(given)).toBe(expected));

test.each([
  ['an open loop', { record: { outcome: null } }, 'queued'],
  ['a lease whose worker died after the end', { record: { ...FAILED, lease: {} } }, 'queued'],
  ['failed', { record: FAILED }, 'parked'],
  ['failed, with a new request', { record: FAILED, says: ['retry'] }, 'queued retry'],
  ['failed, with attempts left', { record: { ...FAILED, triesAgain: true, attempts: 2 } }, 'queued again'],
  ['failed, with none left', { record: { ...FAILED, triesAgain: true, attempts: 3 } }, 'parked'],
  ['failed, and since split', { record: { ...FAILED, triesAgain: true }, children: ['open'] }, 'epic'],
  ['failed, and since edited', { record: { ...FAILED, approval: { hash: 'old' } } }, 'queued retry'],
  ['someone’s pull request, edited', { record: { ...FAILED, approval: { hash: 'old' }, adopted: true } }, 'parked'],
  ['out of quota', { record: parkedOn('quota', { until: NOW + 1 }) }, 'out_of_quota'],
  ['the quota is back', { record: parkedOn('quota', { until: NOW }) }, 'queued'],
  [
    'out of quota, and told to go on',
    { record: parkedOn('quota', { until: NOW + 1 }), says: ['resume'] },
    'queued resume',
  ],
  ['a failing base', { record: { ...parkedOn('base'), triesAgain: true } }, 'parked'],
  ['a base that has moved', { record: parkedOn('base', { seenWith: 'before' }) }, 'queued'],
  ['a failing base and an edit, which is no retry', { record: { ...parkedOn('base'), approval: {} } }, 'queued'],
  [
    'a request from before the obstacle',
    { record: { ...parkedOn('base'), inbox: { ...EMPTY_INBOX, todo: [{ kind: 'fix' }] } } },
    'parked',
  ],
])('an unfinished loop: %s', (_, given, expected) => expect(statusOf(given)).toBe(expected));

test.each([
  ['a report', { record: { reports: true, adopted: true } }, 'reported'],
  ['on someone’s pull request', { record: { adopted: true }, pull: {} }, 'delivered'],
  ['no pull request yet', { record: DONE }, 'no_pull'],
  ['CI is running', { record: DONE, pull: {}, ci: 'waiting' }, 'in_review waiting'],
  ['CI is red', { record: DONE, pull: {}, ci: 'red' }, 'queued repair'],
  ['red, with no money to repair it', { record: { costUsd: 15 }, pull: {}, ci: 'red' }, 'refused budget'],
  ['a conflict', { record: DONE, pull: { merging: { conflicted: true } } }, 'queued update'],
  ['sub-issues that came later', { record: DONE, pull: {}, children: ['open'] }, 'in_review green'],
  ['a phase to approve', { record: planned({}), pull: {} }, 'planning'],
  ['steps to file', { record: planned({ outcome: 'issues' }) }, 'queued'],
  ['a kept plan in review', { record: planned({ outcome: 'keep' }), pull: {} }, 'in_review green'],
  ['a plan’s merged pull request ends nothing', { record: planned({ outcome: 'keep' }), pull: MERGED }, 'planned'],
  ['a cancelled plan', { record: planned({ outcome: 'cancelled' }), pull: {} }, 'planned'],
  [
    'filed steps, while the plan is in review',
    { record: planned({ outcome: 'issues', released: true }), pull: {}, children: ['open'] },
    'in_review green',
  ],
  [
    'filed steps that are all done',
    { record: planned({ outcome: 'issues', released: true }), pull: {}, children: ['completed'] },
    'epic',
  ],
])('a completed loop: %s', (_, given, expected) => expect(statusOf(given)).toBe(expected));

test('a worker that is started anyway tries a broken set-up again, but not a failing base', () => {
  const statuses = ['setup', 'base'].map((kind) => statusOf({ record: parkedOn(kind) }, { retrySetup: true }));
  expect([statusOf({ record: parkedOn('setup') }), ...statuses]).toEqual(['parked', 'queued', 'parked']);
});

test.each([
  [{}, false],
  [{ says: ['pause'] }, false],
  [{ says: ['stop'] }, true],
  [{ issue: CLOSED }, true],
  [{ authority: { kind: 'edited' } }, true],
  [{ pull: DECLINED }, true],
])('with %j, whether the agent must stop is %s', (given, expected) => {
  expect(mustStop(factsOf({ record: { outcome: null }, ...given }))).toBe(expected);
});
