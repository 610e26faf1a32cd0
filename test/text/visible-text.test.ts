import fc from 'fast-check';
import { expect, test } from 'vitest';
import { failuresBrief, threadsBrief } from '../../src/report/prompts/briefs.ts';
import { wordsOf } from '../../src/story/commands/messages.ts';
import { parseCommand } from '../../src/story/commands/parse.ts';
import { taskOf } from '../../src/story/task.ts';
import { withoutInvisible } from '../../src/text/invisible.ts';
import { descendants, isTooComplex, MAX_BLOCK_MARKS, parseMarkdown } from '../../src/text/markdown/parse.ts';
import { visibleText } from '../../src/text/markdown/visible-text.ts';
import { fenced } from '../../src/text/strings.ts';

const asTags = (text) => text.replace(/./g, (letter) => String.fromCodePoint(0xe0000 + letter.charCodeAt(0)));
const CUT_OFF = '\n\n[Left out: the rest of the text, which follows HTML that is never closed.]';
const DENSE = '[INFO] a_b *c\n'.repeat(600);

test.each([
  ['a comment', 'a <!-- unseen --> b', 'a  b'],
  ['a comment with code in it', '<!--\n\n```\nunseen\n```\n\n-->\nb', '\nb'],
  ['a comment left open in a block', 'a\n\n<div>\n<!--\n\nunseen\n\n`unseen`', `a${CUT_OFF}`],
  ['an attribute left open', "a\n\n<div title='\n\nunseen\n\n<p x='>", `a${CUT_OFF}`],
  ['a hidden element left open', 'a <b hidden>unseen\n\nunseen', `a${CUT_OFF}`],
  [
    'a comment inside a tag that is shown as text',
    '<textarea a="<!--">unseen--></textarea>',
    '<textarea a="</textarea>',
  ],
  ['declarations and instructions', 'a <?unseen?> <!X unseen> <![CDATA[unseen]]>.', 'a   .'],
  ['attributes and unknown tags', '<b title="unseen">a</b> <unseen-tag unseen>b', '<b>a</b> b'],
  ['a hidden element', '<div hidden>\n\nunseen <div>x</div>\n\n```\nunseen\n```\n\n</div>\n\nb', '\n\nb'],
  ['a hiding style', 'a <span style="display: none">un<b>seen</b></span> b', 'a  b'],
  ['an end tag that closes nothing', '<video><table><td></video>unseen</td></table></video>b', 'b'],
  ['elements that are not drawn', 'a<template>unseen</template><svg><text>unseen</text></svg><rp>unseen</rp>', 'a'],
  ['scripts and styles', '<script>unseen()</script>\n\na <style type="text/css">unseen</style>', '\n\na '],
  [
    'the rest of a paragraph only, after a stray tag',
    'an <svg> unseen <button>\n\nb',
    'an [Left out: the rest of this paragraph, which an unclosed svg tag hides.]\n\nb',
  ],
  [
    'alt text and titles',
    '![unseen](a.png "unseen") [b](/c "unseen") <img alt=unseen src=d>',
    '![](a.png) [b](/c) ![](d)',
  ],
  ['addresses that are sentences, or have no link', '[a](<un seen>) [](/unseen) <a href="un seen">b</a>', 'a  b'],
  ['definitions and their labels', '[a][unseen]\n\n[unseen]: /b "unseen"\n[//]: # (unseen)', '[a](/b)\n\n\n'],
  ['unused footnotes', 'a[^unseen]\n\n[^x]: unseen[^y]\n\n[^y]: unseen\n\n[^unseen]: b', 'a[^1]\n\n[^1]: b'],
  ['words after a fence', '```js unseen\na\n```\n~~~ un/seen\nb\n~~~', '```js\na\n```\n~~~\nb\n~~~'],
  ['a diagram’s comments', '```mermaid\npie\n%% unseen\n```', '```mermaid\npie\n\n```'],
  ['phantoms in a formula', '$a\\phantom{unseen}$', '$a$'],
  ['excess cells', '| a |\n| - |\n| b | unseen | unseen |', '| a |\n| - |\n| b |'],
  ['references to invisible characters', 'a&#x200B;&shy;&#xE0041;&ZeroWidthSpace;b &amp; <p>&#8238;', 'ab &amp; <p>'],
  ['invisible characters', `a\u200B\u202E\u2066\uFEFF\u3164\uFE01\u001B${asTags('unseen')}b`, 'ab'],
  ['a comment that only an invisible character keeps out of code', '`\u200B``\n<!-- unseen -->\n', '```\n\n'],
  ['a comment around dense code', `<!--\n\`\`\`\n${DENSE}\`\`\`\n-->b`, 'b'],
])('%s', (_, written, seen) => {
  expect(visibleText(written)).toBe(seen);
});

test.each([
  '# Title\n\n- [ ] **one**  \n  two\n\n> [!NOTE]\n> a < b && c\n\n| a | b |\n|---|---|\n| `x\\|y` | |\n',
  '```html\n<!-- kept --><div hidden>&shy;</div>\n[a]: b\n```\n\n    <!-- kept -->\n\n`<b title="x">` \\<!-- x -->',
  '- a\n\n  > ```\n  > <!-- kept -->\n  > ```',
  '<details><summary>Log</summary>\n\nSee (www.example.com), <https://example.com/a_b> and [c](#d).\n\n</details>',
  'The <script> tag, and the <title>.',
  `\`a<b>\`\n\n\`\`\`\n${DENSE}<!-- kept -->\n${'>'.repeat(40)}\n\`\`\`\n\n${DENSE}`,
])('what is drawn stays as it was written: %#', (written) => {
  expect(visibleText(written)).toBe(written);
});

test.each(['object', 'Object', 'select', 'template', 'noscript', 'video', 'audio', 'svg', 'script'])(
  'the word <%s> in a sentence costs nothing after its paragraph',
  (name) => {
    const rest = `\n\n\`\`\`\n</${name}>\n\`\`\`\n\n## Acceptance criteria\n\n- a`;
    const { body, criteria } = taskOf({ number: 1, title: '', body: `Return Promise<${name}> in <button>.${rest}` });
    expect(body).toMatch(/^Return Promise(( |<script> )in \.|\[Left out: the rest of this paragraph.*)\n/);
    expect([body.endsWith(rest), criteria]).toEqual([true, ['a']]);
  },
);

test('a passage too dense or too deep to parse is left out if it could hide anything', () => {
  for (const written of [`${DENSE}![unseen](a)`, `${'> '.repeat(40)}[a]: unseen`, `${DENSE}a <!-- unseen -->`])
    expect(visibleText(`${written}\n\nb`)).toMatch(/^\[Left out: [^\n]*\n\nb$/);
});

test.each(['- ', '-\t', '1.\t'])('thousands of %j on one line are too deep to parse', (mark) => {
  expect(visibleText(`${mark.repeat(3000)}<b>\n\nb`)).toMatch(/^\[Left out: [^\n]*\n\nb$/);
});

test.each(['\n', '\r\n', '\r'])('each %j counts once towards the limit', (lineBreak) => {
  const line = `a${lineBreak}`;
  expect([0, 1].map((more) => isTooComplex(line.repeat(MAX_BLOCK_MARKS + more)))).toEqual([false, true]);
});

test('a bullet counts towards the limit whether a space or a tab follows it', () => {
  expect(['- a\n', '-\ta\n'].map((item) => isTooComplex(item.repeat(MAX_BLOCK_MARKS / 2 + 1)))).toEqual([true, true]);
});

test('emoji and joined scripts keep their joiners, which cannot be made to carry more', () => {
  const kept = [
    '👩🏽‍💻',
    '❤️‍🔥',
    '🏳️‍🌈',
    '1️⃣',
    `🏴${asTags('gbsct')}\u{E007F}`,
    'می\u200Cخواهم',
    'क्\u200Dष',
    'ᠠ\u180B',
    'é\t語',
  ];
  expect(kept.map(withoutInvisible)).toEqual(kept);
  const padded = [
    `🏴${asTags('unseen')}\u{E007F}`,
    '❤\uFE0F\uFE0F\uFE0E',
    'ی\u200C\u200D\u200C',
    'a\u200Db',
    '1\uFE0F',
  ];
  expect(padded.map(withoutInvisible)).toEqual(['🏴', '❤\uFE0F', 'ی\u200C', 'ab', '1']);
});

test('titles, commands, review text and CI output are read the same way', () => {
  const body = `do <!-- unseen -->it${asTags('unseen')}`;
  const comment = { by: 'maintainer', body };
  const failure = { name: 'ci', result: 'failure', check: { summary: body } };
  expect(taskOf({ number: 1, title: `A <b>\u202E${asTags('unseen')}`, body })).toMatchObject({
    title: 'A <b>',
    body: 'do it',
  });
  expect(parseCommand(`/ralph steer ${body}`, []).text).toBe('do it');
  expect(wordsOf(comment)).toBe('do it');
  expect(threadsBrief([{ path: 'a', comments: [comment] }])).toContain('maintainer: do it\n');
  expect(failuresBrief([{ failure, annotations: ['n\u200Bote'], log: `log${asTags('unseen')}` }])).toContain(
    'do it\nnote\nlog\n',
  );
});

test('no text can close its fence', () => {
  const pieces = fc.constantFrom('`', '```', '\u200B', '\0', '\n', '\r', '~~~', ' ', '# a');
  const property = fc.property(fc.array(pieces, { maxLength: 16 }), (parts) => {
    const nodes = descendants(parseMarkdown(`${fenced(parts.join(''))}\n\nafter`));
    expect(nodes.map(({ type }) => type)).toEqual(['root', 'code', 'paragraph', 'text']);
  });
  fc.assert(property, { seed: 4, numRuns: 300 });
});

test('whatever stands around it, hidden text gets through only where the parser finds it shown', () => {
  const around = fc.array(
    fc.constantFrom(
      '`',
      '```',
      '\n',
      '\n\n',
      '> ',
      '- ',
      '    ',
      '|',
      '[',
      ']',
      '(',
      ')',
      '*',
      '\\',
      'a',
      '<b>',
      'www.a.b',
    ),
    { maxLength: 8 },
  );
  const hidden = fc.constantFrom('<!-- unseen -->', '<i title="unseen">', '![unseen](a)', '[a](b "unseen")');
  const property = fc.property(around, hidden, around, (before, text, after) => {
    const written = [...before, text, ...after].join('');
    const shown = descendants(parseMarkdown(written)).some(
      ({ type, value }) => ['text', 'code', 'inlineCode'].includes(type) && value.includes('unseen'),
    );
    if (!shown) expect(visibleText(written)).not.toContain('unseen');
  });
  fc.assert(property, { seed: 5, numRuns: 600 });
});
