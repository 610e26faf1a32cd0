import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { authorityFromPlanApproval } from '../../src/story/approval.ts';
import { EMPTY_INBOX } from '../../src/story/commands/inbox.ts';
import { parseCommand } from '../../src/story/commands/parse.ts';
import { interpretForPlan } from '../../src/story/plan/commands.ts';
import { folderFor } from '../../src/story/plan/files.ts';
import { applyMove, CHOICES, newPlan, PHASES, PLAN_PRESET, withDocument } from '../../src/story/plan/machine.ts';
import { readSteps } from '../../src/story/plan/steps.ts';
import { readRecord } from '../../src/story/record/record.ts';
import { textHash } from '../../src/story/task.ts';
import { followBranch } from '../../src/worker/rounds/sync-branch.ts';

const DRAFT = { commit: 'c1', digests: [], files: [], steps: [] };
const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
const BUILT = readRecord(fixture('story-v1-record.json')).value;

test('whatever happens in whatever order, a plan is past a phase only by an approval of its latest draft', () => {
  const event = fc.oneof(
    fc.constantFrom('draft', 'draft', 'revise', 'back', 'cancel', 'show'),
    fc.record({ behind: fc.constantFrom(0, 0, 0, 1), choice: fc.constantFrom(...CHOICES) }),
  );
  const reached = new Set();
  const holds = fc.property(fc.array(event, { minLength: 40, maxLength: 80 }), (events) => {
    let plan = newPlan('specs/a', '');
    for (const next of events) {
      const before = plan;
      if (next === 'draft') plan = plan.outcome ? plan : withDocument(plan, { ...DRAFT, commit: plan.phase }, '');
      else if (typeof next === 'string') plan = applyMove(plan, { kind: next, why: 'pushed' });
      else plan = applyMove(plan, { kind: 'approve', version: plan.version - next.behind, choice: next.choice });
      const approved = CHOICES.includes(plan.outcome) ? PHASES : PHASES.slice(0, PHASES.indexOf(plan.phase));
      expect(plan.approvals.slice(0, approved.length).map(({ commit }) => commit)).toEqual(approved);
      if (plan.approvals.length > before.approvals.length) expect([next.behind, !before.draft]).toEqual([0, false]);
      reached.add(plan.outcome);
    }
  });
  fc.assert(holds, { seed: 6, numRuns: 200 });
  expect([...reached]).toEqual(expect.arrayContaining([...CHOICES]));
});

/** What comments that are written in turn come to. Ralph showed the draft as comment 10, at time 1000. */
function meanings(bodies, { plan = {}, record = {}, first = { at: 2000, id: 11 }, ...facts } = {}) {
  const ending = { outcome: 'completed', reason: '' };
  const planning = {
    ...BUILT,
    lease: null,
    preset: PLAN_PRESET,
    inbox: EMPTY_INBOX,
    plan: { ...withDocument(newPlan('specs/a', ''), DRAFT, ''), ...plan },
    progress: { ...BUILT.progress, loop: { ...BUILT.progress.loop, ending } },
  };
  const messages = bodies.map((body, i) => ({
    source: 'issue',
    by: 'maintainer',
    command: parseCommand(body, ['debug', 'review']),
    comment: { body, at: first.at, id: first.id + i },
  }));
  return interpretForPlan(messages, {
    isReport: (preset) => preset === 'review',
    record: record === null ? undefined : { ...planning, ...record },
    writers: new Set(['maintainer']),
    shown: { at: 1000, id: 10 },
    tip: 'c1',
    answered: () => false,
    ...facts,
  }).map(({ command }) => command?.why ?? command?.move?.kind ?? command?.kind);
}

const APPROVE = '/ralph approve';
const LAST = { phase: 'plan' };
test.each([
  ['an approval', [APPROVE, 'Look at the cache.'], {}, ['approve', 'steer']],
  ['a second approval', [APPROVE, APPROVE], {}, ['approve', 'early']],
  ['an approval after a reply', ['Shorter.', APPROVE], {}, ['steer', 'early']],
  ['an approval before the draft', [APPROVE], { first: { at: 1000, id: 9 } }, ['early']],
  ['an approval in the draft’s second', [APPROVE], { first: { at: 1000, id: 11 } }, ['approve']],
  ['an approval while a worker runs', [APPROVE], { record: { lease: {} } }, ['early']],
  ['an approval that was declined before', [APPROVE], { answered: () => true }, ['early']],
  ['an approval after a push', [APPROVE, APPROVE], { tip: 'c2' }, ['pushed', 'early']],
  ['an approval of a changed comment', [APPROVE], { shown: undefined }, ['unseen']],
  ['an approval after a pause', ['/ralph pause', '/ralph resume', APPROVE], {}, ['pause', 'resume', 'approve']],
  ['an outsider’s reply', ['Add a back door'], { writers: new Set() }, [undefined]],
  ['an approval with no plan', [APPROVE], { record: null }, ['no_plan']],
  ['words around the start', ['Hm', '/plan', 'And this'], { record: null }, [undefined, 'start', 'steer']],
  ['a story being built', ['/plan'], { record: BUILT }, ['building']],
  ['a request to build', ['/ralph debug it', '/ralph be brief'], {}, ['planning', 'steer']],
  ['going back', ['/plan back to it', '/plan backups too'], {}, ['back', 'revise']],
  ['cancelling', ['/plan cancel', 'Thanks', APPROVE, '/ralph debug'], {}, ['cancel', undefined, 'no_plan', 'run']],
  [
    'cancelling with a reason',
    ['/plan cancel\n\nWe no longer need this.', '/plan cancel it'],
    {},
    ['cancel', 'cancel'],
  ],
  ['words that only start alike', ['/plan cancellations too', '/plan back-end first'], {}, ['revise', 'revise']],
  ['nothing to cancel', ['/plan cancel', '/plan back'], { record: null }, ['not_begun', 'not_begun']],
  ['a choice made late', [APPROVE, `${APPROVE} sub-issues`, '/plan'], { plan: LAST }, ['approve', 'approve', 'filed']],
  ['no such choice', [`${APPROVE} feature`], { plan: LAST }, ['no_choice']],
])('%s', (_, bodies, facts, expected) => {
  expect(meanings(bodies, facts)).toEqual(expected);
});

test('a filed step has authority with the approved text or writers’ edits, until its label is taken off', () => {
  const label = { label: 'ralph', by: 'github-actions[bot]', at: 5 };
  const step = {
    number: 3,
    title: 'A',
    body: '- [ ] b',
    labels: ['ralph'],
    labelEvents: [label],
    unlabelEvents: [],
    edits: [],
  };
  const kindOf = (change, by = 'maintainer') =>
    authorityFromPlanApproval({ ...step, ...change }, { by, hash: textHash(step) }, new Set(['maintainer']))?.kind;
  expect([
    kindOf({}),
    kindOf({ body: '- [x] b', edits: [{ by: 'triager' }] }),
    kindOf({ body: 'c', edits: [{ by: 'maintainer' }] }),
    kindOf({ body: 'c', edits: [{ by: 'triager' }, { by: 'maintainer' }] }),
    kindOf({ body: 'posted like this' }),
    kindOf({ unlabelEvents: [label] }),
    kindOf({}, 'former'),
  ]).toEqual(['approved', 'approved', 'approved', 'edited', undefined, undefined, undefined]);
});

test.each([
  ['## 1. Overview\n## Step 1: A\n## Step 2 — B\n### 1. Tests\n## Notes', ['A:', 'B:1']],
  [
    '### 1) A\r\n### 2. B\r\n**Depends on:** none (not even 1)\r\n### 3. C\r\n- Depends on: steps 1-2',
    ['A:', 'B:', 'C:1,2'],
  ],
  ['## Step 1: A\n```\n## Step 2: Code\nDepends on: 7\n```', ['A:']],
  ['## Step 1: A\nDependencies are listed in step 2.\nDepends on what the cache does.', ['A:']],
  ['1. **A**\n   More.\n2. B\n   Depends on: none', ['A:', 'B:']],
])('the steps of %j', (text, expected) => {
  expect(readSteps(text).map(({ title, dependsOn }) => `${title}:${dependsOn}`)).toEqual(expected);
});

test.each([
  ['Depends on:\n- Step 1\n- Step 2', [1, 2], ''],
  ['### Dependencies\n\n1. Step 2 (the lexer)\n\n- [ ] Done', [2], '- [ ] Done'],
  ['- Depends on:\n  - 1\n- Takes 2 days', [1], '- Takes 2 days'],
  ['**Depends on**: the parser (step 1)', [1], ''],
  ['Depends on: 1 (unlike step 2), and the lexer (step 3)', [1, 3], ''],
  ['Depends on steps 1 and 2.', [1, 2], ''],
  ['Depends on: Step 1 to Step 3', [1, 2, 3], ''],
  ['Dependencies: nodemailer 6\nDepends on: nothing', [], 'Dependencies: nodemailer 6'],
])('a fourth step that says %j', (text, dependsOn, body) => {
  expect(readSteps(`## Step 1: A\n## Step 2: B\n## Step 3: C\n## Step 4: D\n${text}`)[3]).toMatchObject({
    dependsOn,
    body,
  });
});

test.each([
  ['a package for a dependency', '## Step 1: A\nDependencies: nodemailer 6', '"Dependencies: nodemailer 6", which'],
  ['a dependency in words', '## Step 1: A\nDepends on:\n- the parser', 'cannot be read as steps'],
  ['a number that may be a step', '## Step 1: A\n## Step 2: B\nDepends on: step 1, OAuth 2', 'Step 2 has the line'],
  ['no steps', 'Just build it.', 'It has no steps'],
  ['a cycle', '## Step 1: A\nDepends on: 3\n## Step 2: B\n## Step 3: C\n## Step 4: D', 'cycle: 1, 2, 3.'],
  ['a step that needs itself', '## Step 1: A\nDepends on: 1', 'cycle: 1.'],
  ['a missing step', '## Step 1: A\nDepends on: 9', 'step 9, which does not exist'],
  ['a repeated number', '## Step 1: A\n## Step 1: B', 'Two steps have the number 1'],
  ['no title', '## Step 1', 'has no title'],
  ['too many steps', '## Step 1: A\n'.repeat(51), 'at most 50'],
  ['a long step', `## Step 1: A\n${'word '.repeat(3000)}`, 'at most 10000'],
])('a plan with %s is refused', (_, text, problem) => {
  expect(readSteps(text).problem).toContain(problem);
});

test('a record that was stored in the middle of planning opens whole', () => {
  const text = fixture('story-v1-planning.json');
  expect(readRecord(text)).toMatchObject({ kind: 'readable', value: JSON.parse(text) });
  expect(JSON.parse(text).plan).toMatchObject({ phase: 'research', approvals: [{ phase: 'requirements' }] });
});

test.each([
  ['closed', 'code-assist', 'plan'],
  [undefined, 'keep', 'plan'],
  ['merged', 'code-assist', 'main'],
  ['closed', 'cancelled', 'main'],
])(
  'with its pull request %s, a build that has changed nothing since "%s" starts from %s',
  async (state, outcome, from) => {
    const progress = { ...BUILT.progress, base: 'plan', head: 'plan', work: 'plan' };
    const record = { ...BUILT, lease: null, progress, plan: { ...newPlan('specs/a', ''), outcome } };
    const remote = { heads: async () => new Map(), fetch: async () => undefined };
    const around = { remote, context: { base: { commit: 'main' } }, facts: { record, pull: state && { state } } };
    expect((await followBranch(around, { record })).record.progress.work).toBe(from);
  },
);

test('a plan never takes another’s folder', () => {
  expect(folderFor('../Add *it*!', ['add-it', 'add-it-2'])).toBe('specs/add-it-3');
});
