import { expect, test } from 'vitest';
import { checksSignOff, detectConventions } from '../../src/config/detect/conventions.ts';
import { pointersFor } from '../../src/loop/conventions.ts';
import { filledIn, withTicksOf } from '../../src/report/pull-request/template.ts';
import { checkGitHooks } from '../../src/setup/doctor/git-hooks.ts';
import { inline, table } from '../../src/text/markdown/escape.ts';
import { renderWords } from '../../src/text/markdown/sanitize.ts';

const filesOf = (files) => ({ paths: Object.keys(files), read: async (path) => files[path] ?? '' });
const TEMPLATE =
  '## Description\n\nSay what.\n\nFixes #(issue)\n\n## Testing\n\nSay how.\n\n## Checklist\n\n- [x] I signed the CLA';

test('the agent’s words go under the template’s headings, and only a person ticks a box', () => {
  const filled = filledIn(TEMPLATE, 'It greets.\n\n### Testing\nBy hand.\n\n### Checklist\n- [x] I signed the CLA');
  expect(filled).toBe(
    '## Description\n\nIt greets.\n\n## Testing\n\nBy hand.\n\n## Checklist\n\n- [ ] I signed the CLA',
  );
  expect(withTicksOf('Old\n- [X] I signed the CLA\r', filled)).toContain('- [x] I signed');
});

test('tables, headings and code are drawn as written, with no mention or keyword', () => {
  const text =
    '## Why\n\n`Record<string, unknown>` or `a | b`, **@ann**. Fixes #1\n\n| a | b |\n| --- | --- |\n| `x \\| y` | `` `z` `` |';
  expect(renderWords(text, 1000)).toBe(text.replace('@', '@&#8203;').replace('#1', '#&#8203;1'));
  expect(table(['a'], [[inline('`Map<A | B>`')]])).toContain('| `Map<A \\| B>` |');
});

test.each([
  ['history', {}, ['fix: a', 'feat(b): c (#2)', 'Release 1.0'], 'fix'],
  ['commitlint', { '.commitlintrc.json': '' }, [], 'fix'],
  ['a title check', { '.github/workflows/pr.yml': 'uses: amannn/action-semantic-pull-request@v5' }, [], 'fix'],
  ['none', { '.github/workflows/pr.yml': '# commitlint, one day' }, ['fix: a', 'Add b', 'Add c'], undefined],
])('the convention is found from %s', async (_, files, subjects, usualType) => {
  expect(await detectConventions(filesOf(files), subjects, { title: 'auto', type: 'fix' })).toMatchObject({
    usualType,
  });
});

test('sign-off, guides, changesets and git hooks are noticed', async () => {
  const found = [
    { '.github/workflows/a.yml': 'uses: tim-actions/dco@v1' },
    { '.github/dco.yml': '' },
    { 'a.md': 'DCO' },
  ];
  expect(await Promise.all(found.map((files) => checksSignOff(filesOf(files))))).toEqual([true, true, false]);
  expect(pointersFor(['.github/CONTRIBUTING.md', '.changeset/config.json', 'CHANGELOG.md'])).toEqual([
    expect.stringContaining('.github/CONTRIBUTING.md'),
    expect.stringContaining('.changeset/'),
  ]);
  const hooks = ['.husky/pre-commit', '.pre-commit-config.yaml'];
  expect(checkGitHooks(hooks, [{ command: 'uvx pre-commit run -a' }])).toMatchObject([
    { status: 'warning', fix: expect.stringMatching(/add `- command: sh \.husky\/pre-commit` to/) },
  ]);
});

test.each([
  ['## Breaking change\n\n## Proposed change', 'It greets.', '## Breaking change\n\n## Proposed change\n\nIt greets.'],
  [
    '**What kind of PR?**\n\n**What this does**:',
    'It greets.',
    '**What kind of PR?**\n\n**What this does**:\n\nIt greets.',
  ],
  ['## ChangeLog\n\n## Changeset', 'It greets.', 'It greets.\n\n## ChangeLog\n\n## Changeset'],
  ['Closes #\n\n## Changes', 'It greets.', '## Changes\n\nIt greets.'],
  ['## Tests', '## Tests\n- [x] ran them\n### Unit\nThree', '## Tests\n\n- ran them\n### Unit\nThree'],
  ['* **Why?** (briefly)', '* **Why?**\nTo greet.', '* **Why?** (briefly)\n\nTo greet.'],
  [
    '| Q | A\n| - | -\n| Bug? | yes/no',
    '| Q | A\n| - | -\n| Bug? | no\n\nIt greets.',
    'It greets.\n\n| Q | A\n| - | -\n| Bug? | no',
  ],
])('the template %j is filled in from %j', (template, account, expected) => {
  expect(filledIn(template, account)).toBe(expected);
});
