import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cost } from '../../src/report/format.ts';
import { commitMessage } from '../../src/text/markdown/commit-message.ts';
import { code, codeBlock, inline, mermaidLabel, table } from '../../src/text/markdown/escape.ts';
import { descendants, parseMarkdown } from '../../src/text/markdown/parse.ts';
import { quotation } from '../../src/text/markdown/sanitize.ts';
import { logText } from '../../src/text/secrets/log-text.ts';
import { Secrets } from '../../src/text/secrets/redactor.ts';
import { parseDiagrams } from '../rig/mermaid.ts';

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
  ...[
    'www.a.b/',
    'http://a.b/',
    '[skip ci]',
    '[skip',
    ' ci]',
    '\0',
    '\u200B',
    '\u001B[0m',
    '\t',
    '\u0085',
    '::',
    ':',
    'error::',
    '##',
    '[',
  ],
  ...['fixes', '#1', 'GH-1', '"', '%%', ';', '-->', 'end'],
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

const KEYWORDS = /\[skip ci\]|\b(closes|fixes):?\s*(#|\bGH-)\d/i;

function expectInert(markdown, formatting = []) {
  const nodes = descendants(parseMarkdown(markdown));
  expect(nodes.map(({ type }) => type).filter((type) => ![...HARMLESS, ...formatting].includes(type))).toEqual([]);
  expect(nodes.filter(({ type, value }) => type === 'text' && /@all|#1|\bGH-1/.test(value))).toEqual([]);
  expect(markdown).not.toMatch(KEYWORDS);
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
    const [root] = expectInert(`${quotation(text, 1000)}\n\nafter`, [
      'heading',
      'strong',
      'emphasis',
      'thematicBreak',
      'link',
    ]);
    expect(root.children.map(({ type }) => type)).toEqual(['blockquote', 'paragraph']);
  });
  fc.assert(property, { seed: 3, numRuns: 2000 });
});

test('any text stays inside its code', () => {
  const property = fc.property(hostile, (text) => {
    const nodes = expectInert(`a ${code(text)}\n\n${codeBlock(text, 1000)}\n\nafter`);
    expect(nodes.map(({ type }) => type).join()).toBe('root,paragraph,text,inlineCode,code,paragraph,text');
  });
  fc.assert(property, { seed: 4, numRuns: 400 });
});

test('any text stays text in a commit message and in a log', () => {
  const property = fc.property(hostile, (text) => {
    // git drops NUL, and the runner trims a line before it looks at it.
    const message = commitMessage(text).replaceAll('\0', '');
    expect(message).not.toMatch(KEYWORDS);
    expect(message).not.toMatch(/(^|\W)@all/);
    expect(logText(text, new Secrets())).not.toMatch(/(^|[\r\n])[\s\u0085]*::|##\[/);
  });
  fc.assert(property, { seed: 5, numRuns: 3000 });
});

test('any text stays a label in a diagram', async () => {
  const property = fc.asyncProperty(hostile, async (text) => {
    const label = mermaidLabel(text);
    expect(await parseDiagrams(`\`\`\`mermaid\nflowchart LR\na[${label}] -->|${label}| b([${label}])\n\`\`\``)).toBe(1);
  });
  await fc.assert(property, { seed: 6, numRuns: 60, examples: [[''], [' ']] });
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
