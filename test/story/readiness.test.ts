import { expect, test } from 'vitest';
import { failingStep } from '../../src/story/pull-request/job-log.ts';
import { decideReadiness } from '../../src/story/pull-request/readiness.ts';
import { replyAbout, splitReport } from '../../src/story/pull-request/review.ts';

const RULES = { trustLocalGates: false, ciWaitMinutes: 30, maxRepairs: 3, merge: undefined };
const failure = (name, result = 'failure', run = { id: 9, attempt: 1, result: 'failure' }) => ({
  name,
  result,
  run,
  check: { id: 1 },
});
const red = (...checks) => ({ kind: 'red', checks });

function decide({
  verdict = { kind: 'green' },
  ci = {},
  record = {},
  merging = {},
  rules = {},
  objected = false,
  holds = [],
  pull = {},
  minutes = 0,
}) {
  const facts = {
    record: { endedAt: 1000, proven: 'head', repairs: 0, rounds: [], ...record },
    pull: { head: 'head', createdAt: 0, merging, ...pull },
    ci: { verdict, annotations: {}, redOnBase: [], redOnStart: [], ...ci },
    objected,
    holds,
    now: 1000 + minutes * 60_000,
  };
  return decideReadiness(facts, { ...RULES, ...rules });
}

const merges = { merge: 'squash' };
const WIP = [{ kind: 'title' }];
const SKIPPED = { kind: 'skipped', checks: [], startsWhenReady: true };
const DRAFT = { draft: true };
const LOCAL = { verdict: { kind: 'none' }, ci: { baseMoved: true } };

test.each([
  ['a hold stops a merge', { rules: merges, holds: WIP }, { merge: { kind: 'hold', holds: WIP } }],
  ['and a queue', { rules: merges, holds: WIP, merging: { queue: {} } }, { merge: { kind: 'hold' } }],
  [
    'but not a person’s auto-merge',
    { rules: merges, holds: WIP, merging: { automatic: true } },
    { merge: { on: 'auto_merge' } },
  ],
  ['CI that skips drafts', { verdict: SKIPPED, pull: DRAFT }, { kind: 'skipped', next: 'ralph' }],
  ['with the default token', { verdict: SKIPPED, pull: DRAFT, rules: { defaultToken: true } }, { next: 'person' }],
  ['a person’s draft', { verdict: SKIPPED, pull: { ...DRAFT, drafted: { by: 'ann' } } }, { next: 'person' }],
  [
    'a draft again for the same work',
    { verdict: SKIPPED, pull: { ...DRAFT, drafted: { by: 'policy[bot]', at: 1000 } } },
    { next: 'person' },
  ],
  ['out of draft', { verdict: SKIPPED, pull: { readyAt: 600_000 }, minutes: 39 }, { next: 'run' }],
  ['out of draft for too long', { verdict: SKIPPED, pull: { readyAt: 600_000 }, minutes: 40 }, { next: 'overdue' }],
  ['CI that leaving draft does not start', { verdict: { ...SKIPPED, startsWhenReady: false } }, { next: 'push' }],
  [
    'local gates must see the base as it is',
    { ...LOCAL, rules: { ...merges, trustLocalGates: true } },
    { kind: 'update' },
  ],
  ['unless a person merges', { ...LOCAL, rules: { trustLocalGates: true } }, { kind: 'green' }],
  ['green merges nothing by default', {}, { kind: 'green', merge: undefined }],
  ['no checks wait', { verdict: { kind: 'none' }, minutes: 29 }, { kind: 'waiting', overdue: false }],
  ['no checks become overdue', { verdict: { kind: 'none' }, minutes: 30 }, { kind: 'waiting', overdue: true }],
  ['slow checks do not', { verdict: { kind: 'waiting', checks: [] }, minutes: 99 }, { overdue: false }],
  [
    'local gates may be trusted',
    { verdict: { kind: 'none' }, rules: { trustLocalGates: true } },
    { kind: 'green', local: true },
  ],
  [
    'but not for a person’s commit',
    { verdict: { kind: 'none' }, rules: { trustLocalGates: true }, record: { proven: 'older' } },
    { kind: 'waiting' },
  ],
  ['nor over a red check', { verdict: red(failure('a')), rules: { trustLocalGates: true } }, { kind: 'repair' }],
  ['red on the base too', { verdict: red(failure('a')), ci: { redOnBase: ['a'] } }, { kind: 'red', why: 'base' }],
  [
    'only its own failures are repaired',
    { verdict: red(failure('a'), failure('b')), ci: { redOnBase: ['a'] } },
    { kind: 'repair', checks: [{ name: 'b' }] },
  ],
  ['since fixed on the base', { verdict: red(failure('a')), ci: { redOnStart: ['a'] } }, { kind: 'update' }],
  ['cancelled', { verdict: red(failure('a', 'cancelled')) }, { kind: 'rerun', runs: [9] }],
  [
    'a lost runner',
    { verdict: red(failure('a')), ci: { annotations: { 1: ['The runner has received a shutdown signal.'] } } },
    { kind: 'rerun' },
  ],
  [
    'cancelled after an approval',
    { verdict: red(failure('a', 'cancelled', { id: 9, attempt: 2, result: 'cancelled' })) },
    { kind: 'rerun', runs: [9] },
  ],
  ['a run with no jobs', { verdict: red({ ...failure('a'), check: undefined }) }, { kind: 'red', why: 'no_jobs' }],
  [
    'one beside a real failure',
    { verdict: red({ ...failure('a'), check: undefined }, failure('b')) },
    { kind: 'repair', checks: [{ name: 'b' }] },
  ],
  ['a rewritten base comes before green', { ci: { baseRewritten: true }, rules: merges }, { kind: 'update' }],
  [
    'the default token does not queue',
    { merging: { queue: {} }, rules: { ...merges, defaultToken: true } },
    { merge: { on: 'enqueuer' } },
  ],
  [
    'cancelled twice',
    { verdict: red(failure('a', 'cancelled')), ci: { rerunAlready: [9] } },
    { kind: 'red', why: 'infrastructure' },
  ],
  [
    'cancelled by a failing sibling',
    { verdict: red(failure('a', 'cancelled'), failure('b')) },
    { kind: 'repair', checks: [{ name: 'b' }] },
  ],
  ['out of repairs', { verdict: red(failure('a')), record: { repairs: 3 } }, { kind: 'red', why: 'exhausted' }],
  [
    'a repair that changed nothing',
    { verdict: red(failure('a')), record: { rounds: [{ kind: 'repair', from: 'head' }] } },
    { kind: 'red', why: 'unchanged' },
  ],
  ['conflicts come before checks', { merging: { conflicted: true } }, { kind: 'update' }],
  ['merging on', { rules: merges }, { merge: { kind: 'merge', method: 'squash' } }],
  ['a required review', { rules: merges, merging: { needsApproval: true } }, { merge: { on: 'review' } }],
  ['a writer’s objection', { rules: merges, objected: true }, { merge: { on: 'review' } }],
  ['another rule', { rules: merges, merging: { blocked: true } }, { merge: { on: 'rules' } }],
  ['auto-merge', { rules: merges, merging: { automatic: true } }, { merge: { on: 'auto_merge' } }],
  ['a branch that must be up to date', { rules: merges, merging: { behind: true } }, { kind: 'update' }],
  ['a merge queue', { rules: merges, merging: { queue: { queued: false } } }, { merge: { kind: 'enqueue' } }],
  [
    'dropped from the queue',
    { rules: merges, merging: { queue: { queued: false, removedAt: 2000 } } },
    { merge: { on: 'dropped' } },
  ],
])('%s', (_, given, gate) => {
  expect(decide(given)).toMatchObject(gate);
});

test('the failing step is cut out of a job’s log', () => {
  const lines = [
    '##[group]Run npm ci',
    '##[endgroup]',
    'added 3',
    '##[group]Run npm test',
    'env:',
    '  A: b',
    '##[endgroup]',
    '\u001b[31mnot ok 1\u001b[0m',
    '##[error]Process completed',
    'Post job cleanup.',
    'git version',
  ];
  expect(failingStep(lines.map((line) => `2026-01-01T00:00:00.0000000Z ${line}`).join('\r\n'))).toEqual([
    'Run npm test',
    'not ok 1',
    'Error: Process completed',
  ]);
});

test('the last word on a thread stands', () => {
  const said = [
    'Thread 1: fixed: renamed\nThread 12: fixed\nThread 3: declined',
    '- **Thread 1**: unchanged — it is public',
  ];
  expect([1, 12, 3, 2].map((number) => replyAbout(number, said))).toEqual([
    { fixed: false, text: 'it is public' },
    { fixed: true, text: '' },
    { fixed: undefined, text: 'declined' },
    undefined,
  ]);
});

test('only findings whose line is in the diff leave a report', () => {
  const report = 'Summary\n- `a.js:11` wrong\n  because\n- `a.js:13` outside\n- `b.js:1` elsewhere';
  expect(splitReport(report, new Map([['a.js', '@@ -10,2 +10,3 @@\n x']]))).toEqual({
    findings: [{ path: 'a.js', line: 11, text: 'wrong\nbecause' }],
    rest: 'Summary\n- `a.js:13` outside\n- `b.js:1` elsewhere',
  });
});
