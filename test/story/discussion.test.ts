import { expect, test } from 'vitest';
import { parseCommand } from '../../src/story/commands/parse.ts';
import { isAgreement, isQuestion } from '../../src/story/commands/wording.ts';
import { criteriaOf } from '../../src/story/criteria.ts';
import { discussionOf, latestApproval } from '../../src/story/discussion.ts';
import { mentionedBlockers, mentionedIssues } from '../../src/story/links.ts';
import { readChoice } from '../../src/story/plan/machine.ts';
import { sharedContext } from '../../src/story/plan/steps.ts';
import { replyAbout } from '../../src/story/pull-request/review.ts';

const URL = 'https://github.com/acme/app';
const writers = new Set(['ann']);
const label = { label: 'ralph', by: 'ann', at: 5000 };

function heard(comments, { labelEvents = [label], hearsAuthor = true } = {}) {
  const issue = {
    author: 'rex',
    labelEvents,
    comments: comments.map((comment, id) => ({ id, body: 'Words', ...comment })),
  };
  const messages = issue.comments
    .filter(({ by }) => writers.has(by))
    .map((comment) => ({ source: 'issue', comment, command: parseCommand(comment.body, []) }));
  const approved = latestApproval(issue, messages, writers);
  const { said, leftOut } = discussionOf(issue, undefined, { writers, reviewBots: [], hearsAuthor, approved });
  return [...said.map(({ by, text }) => `${by}: ${text}`), ...leftOut];
}

test.each([
  [
    'a writer’s, whenever written',
    [
      { by: 'ann', at: 1000 },
      { by: 'ann', at: 9000 },
    ],
    ['ann: Words', 'ann: Words'],
  ],
  [
    'the author’s, before the label',
    [
      { by: 'rex', at: 1000 },
      { by: 'rex', at: 5000 },
    ],
    ['rex: Words', 'unapproved'],
  ],
  [
    'none edited since',
    [
      { by: 'rex', at: 1000, editedAt: 5000 },
      { by: 'ann', at: 1000, editedAt: 6000 },
    ],
    ['unapproved', 'unapproved'],
  ],
  [
    'no stranger’s, and none that is hidden',
    [
      { by: 'sam', at: 1000 },
      { by: 'ann', at: 1000, hidden: true },
    ],
    ['outsider', 'hidden'],
  ],
  ['no app’s, which is not missed', [{ by: 'cover[bot]', at: 1000 }], []],
  [
    'the author’s, before a command',
    [
      { by: 'rex', at: 7000 },
      { by: 'ann', at: 7000, body: 'Right.\n/ralph do that' },
    ],
    ['rex: Words', 'ann: Right.'],
  ],
  [
    'but not before a mere query',
    [
      { by: 'rex', at: 7000 },
      { by: 'ann', at: 8000, body: '/ralph status' },
    ],
    ['unapproved'],
  ],
  [
    'nor under an epic’s label',
    [{ by: 'rex', at: 1000 }],
    ['unapproved'],
    { labelEvents: [{ ...label, inherited: true }] },
  ],
  ['nor with `trust.comments: writers`', [{ by: 'rex', at: 1000 }], ['outsider'], { hearsAuthor: false }],
])('the comments that arrive: %s', (_, comments, wanted, options = {}) => {
  expect(heard(comments, options)).toEqual(wanted);
});

test.each([
  [
    'a form’s own boxes',
    '### Is there an existing issue?\n\n- [x] I have searched\n\n### Terms\n\n- [x] I agree to the Code of Conduct',
    [],
  ],
  [
    'a form’s choices',
    '### Which browsers are affected?\n\n- [x] Firefox\n- [ ] Safari\n\n### To do\n\n- [ ] It loads',
    ['It loads'],
  ],
  [
    'sub-headings',
    '## Acceptance criteria\n### API\n- a\n### UI\n- b\n### Out of scope\n- c\n## More\n- d',
    ['a', 'b'],
  ],
  ['bold parts', '**Acceptance criteria**\n\n**API**\n- a\n\n**UI:**\n- b\n\n**Notes**\n- c', ['a', 'b']],
  [
    'fenced scenarios',
    '## Acceptance criteria\n```gherkin\nScenario: one\n  Given a\n  Then b\nScenario: two\n  When c\n  Then d\n```',
    ['Scenario: one Given a Then b', 'Scenario: two When c Then d'],
  ],
  ['a fenced scenario with no title', '```\nGiven a\nWhen b\nThen c\nAnd d\n```', ['Given a When b Then c And d']],
  ['lines straight under a label', 'Intro.\n\nAcceptance criteria:\nIt loads\nIt saves', ['It loads', 'It saves']],
  ['a label with no colon', 'Acceptance Criteria\n- a\n- b', ['a', 'b']],
  ['a label in the middle of a paragraph', 'It is slow.\nDone when: it takes a second', ['it takes a second']],
  ['a table', '## AC\n| # | Criterion |\n|-|-|\n| 1 | It loads |', ['It loads']],
  ['blockers', 'Depends on:\n- [x] #1: schema\n- [ ] #2: API', []],
  [
    'a user’s story',
    '- [ ] I can export a CSV\n- [ ] The file has a header',
    ['I can export a CSV', 'The file has a header'],
  ],
])('criteria: %s', (_, body, criteria) => {
  expect(criteriaOf(body)).toEqual(criteria);
});

test('each blocker in a list may have a title, and links are found outside code', () => {
  expect(mentionedBlockers('Depends on:\n- [x] #1: schema\n- [ ] #2 - the C# API, see #9\n- #3, #4', URL)).toEqual([
    '#1',
    '#2',
    '#3',
    '#4',
  ]);
  expect(mentionedIssues(`See #1, \`#2\`, other/app#3, Acme/App#4 and ${URL}/pull/5#top.`, URL)).toEqual([1, 4, 5]);
});

test.each([
  ['why is this a Map?', true],
  ['why is this a Map', true],
  ['Does `a.b()` throw? And when?', true],
  ['can you explain the retry?', true],
  ['can you add a test?', false],
  ['why is this here? Remove it.', false],
  ['how about a Set?', false],
  ['explain how it works in the README', false],
  ['why is this needed? It looks redundant.', true],
  ['why did you rename it and change the signature?', true],
  ['I don’t understand this change. Why a Map?', true],
  ['quick question: is this safe, e.g. with null?', true],
  ['what happens if the list is empty', true],
  ['why a Map? It should be a Set.', false],
  ['do the same for the other file?', false],
  ['have a look at the failing test?', false],
  ['do what I said above', false],
  ['when the list is empty, return null', false],
])('%j only asks: %s', (text, asks) => {
  expect(isQuestion(text)).toBe(asks);
});

test('agreement is told from an answer', () => {
  expect(
    ['LGTM', 'Looks good to me, thanks! 👍🏽', 'ok.', 'LGTM, but use tabs', 'Yes', 'goodness'].map(isAgreement),
  ).toEqual([true, true, true, false, false, false]);
});

test.each([
  ['1. Casual.\n\n/ralph approve', { choice: 'keep', rest: '1. Casual.', all: false }],
  ['Casual.\n/ralph approve all', { choice: 'keep', rest: 'Casual.', all: true }],
  ['/ralph approve all issues', { choice: 'issues', rest: '', all: true }],
  ['/ralph approve all of it', { choice: undefined, rest: 'all of it', all: false }],
])('%j approves as %j', (body, wanted) => {
  expect(readChoice(parseCommand(body, []).text)).toEqual(wanted);
});

test('a plan’s shared context is all but its steps', () => {
  const plan =
    '# Plan\n\nUse tabs.\n\n## Steps\n\n### Step 1: A\nDo a.\n\n### Step 2: B\nDo b.\n\n## Testing\nRun make.';
  expect(sharedContext(plan)).toBe('Use tabs.\n\n## Testing\nRun make.');
});

test('a reply to a thread may have several lines', () => {
  const said = ['**Thread 1:** unchanged: No, since:\n- one\n- two\n\nThread 2: fixed: Done.\nLeft undone: nothing'];
  expect([1, 2, 3].map((number) => replyAbout(number, said))).toEqual([
    { fixed: false, text: 'No, since:\n- one\n- two' },
    { fixed: true, text: 'Done.' },
    undefined,
  ]);
});

test.each([
  ['### System Info\nLinux\n### Tasks\n- [ ] An example script\n- [x] My own data\n### Reproduction\nRun it', []],
  ['## Acceptance criteria 1\nIt is sent\n## Acceptance criteria 2\nIt expires', ['It is sent', 'It expires']],
  ['### Acceptance criteria\nIt is sent\n\nExample:\n- a link', ['It is sent']],
])('the criteria of %j are %j', (body, expected) => {
  expect(criteriaOf(body)).toEqual(expected);
});
