import fc from 'fast-check';
import { expect, test } from 'vitest';
import { issueOf } from '../../src/local/prd/issues.ts';
import { withStageDependencies } from '../../src/local/prd/stages.ts';
import { mentionedBlockers } from '../../src/story/links.ts';
import { taskOf } from '../../src/story/task.ts';
import { Secrets } from '../../src/text/secrets/redactor.ts';
import { readAs, turnsOf } from './prd-rig.ts';

function filed(prd) {
  const issue = issueOf(prd, prd.stories[0], new Secrets());
  return { issue, task: taskOf({ number: 1, ...issue }) };
}

function expectUnchanged(command) {
  const story = { id: 'A', description: `Pay.\nRun ${command}`, acceptanceCriteria: [command], notes: command };
  const { task } = filed(readAs('prd.json', { verify: command, stories: [story] }));
  expect(task.criteria).toEqual([command]);
  for (const lead of ['Run ', 'notes: ', 'verify: ']) expect(task.body).toContain(`${lead}${command}`);
}

test.each([
  'curl http://localhost:3000/api/health',
  'curl -s "https://example.com/a_b?x=1&y=[2]#top" | grep \'a\\.b\'',
  '`curl https://example.com/a_b?x=1&y=2`',
  'git clone https://me@example.com/__init__/~x.git && open www.example.com',
  'gh issue view https://github.com/octo/shop/issues/1',
  'curl <https://example.com/$ID>',
  'curl http://localhost:$PORT/users/<id>/*',
])('%s reaches the agent unchanged', expectUnchanged);

test('any address in a command reaches the agent unchanged', () => {
  const path = fc.array(fc.constantFrom(...'ab1/_-.~?=&%#@:+,;()*$!', '&amp;', '{id}'), { maxLength: 10 });
  const property = fc.property(path, fc.constantFrom('', '"', "'", '`'), (parts, quote) =>
    expectUnchanged(`curl ${quote}https://example.com/${parts.join('')}${quote} -v`),
  );
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test('an issue mentions nobody and refers to no other', () => {
  const text = 'Ask @octocat. Fixes #1, closes https://github.com/octo/shop/issues/2 and _@hubot_ http://a.b/@c';
  const { issue } = filed(
    readAs('prd.json', { rules: text, stories: [{ id: 'A', description: text, criteria: [text] }] }),
  );
  expect(issue.body).not.toMatch(/@\w|#1|https:\/\/github/);
});

test('the project’s criteria and blockers are not taken for the story’s', () => {
  const { issue, task } = filed(
    readAs('PRD.md', '# Shop\nDepends on #3\n## Success criteria\n- Fast\n## Tasks\n- [ ] Pay'),
  );
  expect(task).toMatchObject({ criteria: [], body: expect.stringContaining('Fast') });
  expect(mentionedBlockers(issue.body, 'https://github.com/octo/shop')).toEqual([]);
});

test('stages become a few blockers that keep their order', () => {
  const stories = [70, 3, 1, 25].flatMap((size, stage) =>
    Array.from({ length: size }, (_, i) => ({ id: `${stage}.${i}`, stage, done: false, dependsOn: [], attempts: 0 })),
  );
  const linked = withStageDependencies(stories).map((story) => ({ ...story, stage: undefined }));
  expect(Math.max(...linked.map(({ dependsOn }) => dependsOn.length))).toBe(10);
  const stages = turnsOf({ stories: linked }).flatMap((turn) => turn.split(' ').map((id) => Number.parseInt(id, 10)));
  expect(stages).toEqual(stories.map(({ stage }) => stage));
});

test.each([
  ['PRD.md', '- [ ] Pay\n\n  **Acceptance criteria:**\n  - By card\n  - By cash'],
  ['issues.jsonl', JSON.stringify({ id: 'b-1', description: '## Acceptance Criteria\n- [ ] By card\n- [ ] By cash' })],
])('criteria in the description of a story in %s reach the agent once', (path, text) => {
  expect(filed(readAs(path, text)).task.criteria).toEqual(['By card', 'By cash']);
});
