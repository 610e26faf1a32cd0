import fc from 'fast-check';
import { expect, test } from 'vitest';
import { descendants, parseMarkdown } from '../../src/backlog/markdown.ts';
import { commitMessage } from '../../src/report/commit-message.ts';
import { cost } from '../../src/report/figures.ts';
import { inline, quotation, table } from '../../src/report/markdown.ts';
import { Secrets } from '../../src/report/secrets.ts';

const PIECES = [
  '`',
  '```',
  '\n',
  '\r',
  '|',
  '\\',
  '@all',
  'Closes #1',
  '<b>',
  '</details>',
  '<!--',
  '[a](b)',
  '![a](b)',
  '**',
  '_',
  '# ',
  '- ',
  ' ',
  'a',
  '---',
  '=',
];
const hostile = fc.array(fc.constantFrom(...PIECES), { maxLength: 14 }).map((pieces) => pieces.join(''));
const HARMLESS = [
  'root',
  'paragraph',
  'text',
  'inlineCode',
  'code',
  'blockquote',
  'list',
  'listItem',
  'table',
  'tableRow',
  'tableCell',
];

function expectInert(markdown) {
  const nodes = descendants(parseMarkdown(markdown));
  expect(nodes.map(({ type }) => type).filter((type) => !HARMLESS.includes(type))).toEqual([]);
  expect(nodes.filter(({ type, value }) => type === 'text' && /@all|#1/.test(value))).toEqual([]);
  return nodes;
}

test('any text stays text in a table cell', () => {
  const property = fc.property(hostile, (text) => {
    const nodes = expectInert(table(['a', 'b'], [[inline(text), 'end']]));
    expect(nodes.filter(({ type }) => type === 'tableCell')).toHaveLength(4);
  });
  fc.assert(property, { seed: 2, numRuns: 400 });
});

test('any text stays inside its quotation', () => {
  const property = fc.property(hostile, (text) => {
    const [root] = expectInert(`${quotation(text, 1000)}\n\nafter`);
    expect(root.children.map(({ type }) => type)).toEqual(['blockquote', 'paragraph']);
  });
  fc.assert(property, { seed: 3, numRuns: 400 });
});

test('a commit message cannot skip CI or close an issue', () => {
  expect(commitMessage('fix: x [CI Skip]\n\nResolves: org/repo#4\nskip-checks: true')).toBe(
    'fix: x (CI Skip)\n\nResolves: issue org/repo#4\nskip-checks true',
  );
});

test('an unknown cost is never shown as zero', () => {
  const spend = { costUsd: 0, unpriced: 1, inputTokens: 1200, outputTokens: 0 };
  expect(cost(spend)).toBe('cost unknown (1,200 tokens)');
  expect(cost({ ...spend, costUsd: 2 })).toContain('$2.00 plus 1 iteration of unknown cost');
});

test('secrets are masked by value, encoded too', () => {
  const secrets = new Secrets();
  const token = `ghs_1_${'a.b/'.repeat(130)}`;
  secrets.addFrom({ 'INPUT_GITHUB-TOKEN': token, PATH: '/usr/local/bin' });
  expect(secrets.redact(`${token} ${encodeURIComponent(token)} ${btoa(token)} /usr/local/bin`)).toMatch(
    /^\*{3} \*{3} \*{3}=* \/usr\/local\/bin$/,
  );
});
