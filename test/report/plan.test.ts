import fc from 'fast-check';
import { expect, test } from 'vitest';
import { documentComment, shortened } from '../../src/report/issue/plan-comments.ts';
import { stepBody } from '../../src/report/prompts/plan.ts';
import { mentionedBlockers } from '../../src/story/links.ts';
import { newPlan, withDocument } from '../../src/story/plan/machine.ts';
import { taskOf } from '../../src/story/task.ts';
import { descendants, parseMarkdown, sourceOf } from '../../src/text/markdown/parse.ts';
import { renderDocument } from '../../src/text/markdown/sanitize.ts';
import { DESIGN } from '../rig/planner.ts';

const URL = 'https://example.com/a/b';

test('a document keeps its structure, and hides nothing', () => {
  const kept = `${DESIGN}\n1. **Bold** and \`a_b\`\n\n   - [x] [docs](https://example.com/x)\n\n| a | b |\n| --- | --- |\n| 1 | 2 |`;
  expect(renderDocument(kept, 1000)).toEqual({ text: kept, whole: true });
  expect(renderDocument('<!-- one -->\n\n[a]: b "two"\n\n![three](c)\n\n| a |\n|-|\n| b | four |', 1000).text).toMatch(
    /&lt;!-- one[\s\S]*two[\s\S]*!\\\[three[\s\S]*\| {2}\|\n[\s\S]*four/,
  );
});

test.each([
  ['```js and drop the table\na\n```', 'and drop the table\n\n```js\na\n```'],
  ['```drop/it\na\n```', 'drop/it\n\n```text\na\n```'],
  ['```math\n% drop it\n```', 'math\n\n```text\n% drop it\n```'],
  ...['%% drop it', 'accDescr: drop it'].map((line) => [
    `\`\`\`mermaid\npie\n${line}\n\`\`\``,
    `\`\`\`mermaid\npie\n${line}\n\`\`\`\n\n\`\`\`text\npie\n${line}\n\`\`\``,
  ]),
])('what GitHub would not show of %j is spelled out', (written, text) => {
  expect(renderDocument(written, 1000)).toEqual({ text, whole: true });
});

test('whatever an agent writes, a document has no mention, reference, HTML, image or marker', () => {
  const piece = fc.constantFrom(
    ...['@octocat', 'Fixes #9', '&#64;all', '<!-- ralph:plan 9 -->', '</details>', '<img src=x>', '![a](http://b)'],
    ...[
      `${URL}/issues/1`,
      `[a](${URL}/pull/1)`,
      `[a](${URL})`,
      '`',
      '``',
      '```',
      '~~~',
      '\\',
      '|',
      '|-|',
      '*',
      '**',
      '!',
    ],
    ...['\n', '\n\n', '> ', '- ', '1. ', '    ', '# ', ' ', '[', ']', 'a'],
  );
  const holds = fc.property(fc.array(piece, { minLength: 8, maxLength: 30 }), (pieces) => {
    const { text } = renderDocument(pieces.join(''), 10_000);
    expect(text).not.toContain('<!-- ralph:');
    for (const node of descendants(parseMarkdown(text))) {
      expect(['html', 'image']).not.toContain(node.type);
      if (node.type === 'text') expect(node.value, sourceOf(text, node)).not.toMatch(/@\w|#\d/);
      if (node.type === 'link') expect(node.url).not.toMatch(/issues|pull/);
    }
  });
  fc.assert(holds, { seed: 6, numRuns: 150 });
});

test.each([
  ['paragraphs', 'Some words.\n\n'.repeat(4000)],
  ['one line', 'word '.repeat(30_000)],
  ['text that grows when escaped', `${'@ '.repeat(200)}\n\n`.repeat(300)],
])('a long draft of %s fits in a comment, and says that it was cut', (_, text) => {
  const files = [1, 2].map((n) => ({ path: `specs/a/${n}.md`, text }));
  const steps = Array.from({ length: 50 }, (_, number) => ({ number, title: '@'.repeat(200), dependsOn: [] }));
  const draft = shortened({ commit: 'abc', files, steps });
  const { body } = documentComment(withDocument(newPlan('specs/a', ''), draft, text.slice(0, 30_000)), draft, URL);
  expect(body.length).toBeLessThan(60_000);
  expect(body).toMatch(/tree\/abc\/specs\/a[\s\S]*The rest does not fit[\s\S]*starts the research\.$/);
});

test('a filed step is judged by its own criteria, and can name no blocker', () => {
  const body = stepBody(
    { number: 1, title: 'Wave', body: 'Blocked by #7' },
    { design: DESIGN, shared: '- [ ] Use tabs. Depends on #8' },
    { parent: 1, files: URL },
  );
  expect([taskOf({ number: 2, title: 'Wave', body }).criteria, mentionedBlockers(body, URL)]).toEqual([['Wave'], []]);
});
