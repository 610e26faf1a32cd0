import fc from 'fast-check';
import { expect, test } from 'vitest';
import { branchName, storyOfBranch } from '../../src/story/refs.ts';
import { isEmpty, taskOf, textHash } from '../../src/story/task.ts';
import { git, ROOT } from '../rig/project.ts';

const issue = (body) => ({ number: 1, title: 'Title', body });

test.each([
  ['a task list', 'Intro\n\n- [ ] one\n- [x] two\n- plain', ['one', 'two']],
  [
    'a section, in place of any task list',
    '- [ ] chore\n\n## Acceptance Criteria\n1. one\n   more\n2. two\n\n## Notes\n- no',
    ['one more', 'two'],
  ],
  ['a bold title and CRLF', '**Acceptance criteria:**\r\n* one\r\n* `two`\r\n', ['one', '`two`']],
  [
    'an issue form',
    '### What\n\nA thing\n\n### Acceptance criteria\n\none\ntwo\n\n### Else\n\n_No response_',
    ['one', 'two'],
  ],
  ['an issue form left blank', '### What\n\nA thing\n\n### Acceptance criteria\n\n_No response_', []],
  ['not code, quotations or comments', '```\n- [ ] code\n```\n> - [ ] quoted\n\n<!--\n- [ ] hidden\n-->', []],
])('criteria come from %s', (_, body, criteria) => {
  expect(taskOf(issue(body)).criteria).toEqual(criteria);
});

test('HTML comments are dropped, except in code', () => {
  expect(taskOf(issue('a <!-- hidden --> b `<!-- code -->`')).body).toBe('a  b `<!-- code -->`');
});

test('escapes and references are spelt as they are read, except in code', () => {
  const task = taskOf(issue('- [ ] Ask @&#8203;all for a List&lt;a\\_b&gt; in C:\\dir, `&lt;\\_`'));
  const read = 'Ask @all for a List<a_b> in C:\\dir, `&lt;\\_`';
  expect(task).toMatchObject({ body: `- [ ] ${read}`, criteria: [read] });
});

test('an untouched template is empty', () => {
  expect(['', '## Goal\n\n- [ ]\n<!-- say -->', '## Goal\nSpeed'].map((body) => isEmpty(issue(body)))).toEqual([
    true,
    true,
    false,
  ]);
});

test('ticking a box keeps the approved hash, and changing a word does not', () => {
  expect(textHash(issue('- [x] one\r\n'))).toBe(textHash(issue('- [ ] one')));
  expect(textHash(issue('1. [X] one'))).toBe(textHash(issue('1. [ ] one')));
  expect(textHash(issue('- [ ] two'))).not.toBe(textHash(issue('- [ ] one')));
});

test.each(['> ', '- ', '[', '*a ', '[a](', '`a` <!-- ', '<b a=1>', '~a ', '\\phantom{', '[^a]'])(
  'a body of 65,000 characters of "%s" is read in good time',
  (unit) => {
    const started = performance.now();
    taskOf(issue(unit.repeat(65_000 / unit.length)));
    expect(performance.now() - started).toBeLessThan(10_000);
  },
);

test('any title makes a branch that git accepts and that leads back to the story', () => {
  expect(branchName(7, 'Fix #12, @team: 日本語 & Ünïcode..lock')).toBe('ralph/7-fix-12-team-日本語-ünïcode-lock');
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 80 }), (title) => {
      expect(git(ROOT, 'check-ref-format', '--branch', branchName(7, title))).toBe(branchName(7, title));
      expect(storyOfBranch(branchName(7, title))).toBe(7);
    }),
    { seed: 1, numRuns: 30 },
  );
});
