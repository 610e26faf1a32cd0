import fc from 'fast-check';
import { expect, test } from 'vitest';
import { digestOf, nextStory, prdStatuses } from '../../src/local/prd/model.ts';
import { withVerdict } from '../../src/local/prd/write-status.ts';
import { FAILED, idsOf, noticesOf, PASSED, passed, readAs, turnsOf } from './prd-rig.ts';

const read = (...lines) => readAs('plan.md', lines.join('\n'));

test('boxes are stories, in the order of their headings’ priorities, and the rest is for the agent', () => {
  const prd = read(
    ...['---', 'owner: me', '---', '# Shop', 'Use pence.', '## Low Priority', '- [ ] Polish'],
    ...['## High Priority', 'Customers wait.', '', '1. [x] Set up', '2. [ ] Add a', '   basket'],
    ...['## Notes', 'Run `npm test`.', '```', '- [ ] An example', '```', '<!--', '- [ ] Hidden', '-->'],
    ...['## Legend', '- [ ] To do', '## Deferred', '- [ ] Fly'],
  );
  expect(turnsOf(prd)).toEqual(['add-a-basket polish']);
  expect(prd.stories[2]).toMatchObject({
    title: 'Add a basket',
    priority: 1,
    context: 'High Priority\n\nCustomers wait.',
  });
  expect(prd.about).toMatch(/^# Shop\n\nUse pence\.\n\n## Notes\n\nRun `npm test`/);
  expect([prd.commands, prd.notices]).toEqual([['npm test'], []]);
});

test('nested boxes are criteria, and are ticked with their story', () => {
  const prd = read(
    '- Backend',
    '  - [ ] **US-1**: Pay',
    '    - [X] By card',
    '    - [ ] By cash',
    '    - Mind the change',
    '  - [ ] Ship',
  );
  expect(prd.stories).toMatchObject([
    { id: 'US-1', title: 'Pay', criteria: ['By card', 'By cash'], context: 'Backend\n\nAlready done: By card' },
    { id: 'ship' },
  ]);
  expect(prd.stories[0].description).toContain('Mind the change');
  expect(passed(prd, 'US-1')).toBe(prd.text.replace('[ ]', '[X]').replace('[ ]', '[X]'));
  expect(withVerdict(prd, 'US-1', FAILED).toString()).toBe(prd.text);
});

test.each([
  ['a label', '### US-1: Pay\nAs a buyer.\n\n**Acceptance Criteria:**\n- [ ] By card\n- [ ] By cash'],
  ['a subheading', '## US-1: Pay\nAs a buyer.\n### Acceptance criteria\n- [ ] By card\n- [ ] By cash'],
  ['a box of its own', '## [ ] US-1: Pay\nAs a buyer.\n- [ ] By card\n- [ ] By cash'],
])('a heading with %s is one story', (_, section) => {
  const prd = read('# Shop', section);
  expect(prd.stories).toMatchObject([
    { id: 'US-1', title: 'Pay', description: 'As a buyer.', criteria: ['By card', 'By cash'] },
  ]);
  expect(passed(prd, 'US-1')).toBe(prd.text.replaceAll('[ ]', '[x]'));
  expect(read(passed(prd, 'US-1')).stories[0].done).toBe(true);
});

test('the prose or the section after an item that stands alone describes it', () => {
  const prd = read('- [ ] Pay', 'By card.', '', 'Or cash.', '', '- [ ] Ship', '# Ship', 'By sea.', '', '- [ ] Wrap');
  expect(prd.stories.map(({ title, description }) => [title, description])).toEqual([
    ['Pay', 'By card.\n\nOr cash.'],
    ['Ship', 'By sea.'],
    ['Wrap', ''],
  ]);
});

test('phases run in order', () => {
  const prd = read(
    '## Phase 1',
    '### Web',
    '- [ ] a',
    '### API',
    '- [ ] b',
    '## Phase 2 (P0)',
    '- [ ] c',
    '## Later on',
    '- [ ] d',
  );
  expect(turnsOf(prd)).toEqual(['a b', 'c', 'd']);
});

test('spec-kit’s tasks run one after another, except neighbours marked [P]', () => {
  const prd = read(
    ...['## Phase 1: Setup', '- [ ] T001 One', '- [ ] T002 Two', '- [ ] T003 [P] Three', '- [ ] T004 [P] Four'],
    ...[
      '## Phase 2',
      '- [ ] T005 [P] [US1] Five',
      '- [ ] T006 [US1] [P] Six',
      '- [ ] T007 [P] Seven (depends on T005-T006)',
    ],
    ...[
      '- [ ] T008 Eight, which requires 3.11',
      '- [ ] T009 Nine (depends on T001, T099)',
      '## Notes',
      '- [P] tasks = different files',
    ],
  );
  expect(turnsOf(prd)).toEqual(['T001', 'T002', 'T003 T004', 'T005 T006', 'T007', 'T008']);
  expect(prd.stories[4].title).toBe('[US1] Five');
  expect(prdStatuses(prd, 3).at(-1)).toMatchObject({ kind: 'missing', on: ['T099'] });
});

test('a checklist for reviewing spec-kit’s tasks is shown to the agent, and is not worked on', () => {
  const prd = read(
    ...['## Task checklist', '- [ ] T001 Pay', '- [ ] T002 Ship', '- [ ] Wrap'],
    ...[
      '## Validation checklist',
      '### The plan',
      '- [x] Tasks name files',
      '- [ ] Tests come first',
      '- [ ] All is well',
    ],
  );
  expect(turnsOf(prd)).toEqual(['T001', 'T002', 'wrap']);
  expect(prd.about).toContain('- Tests come first');
  expect(noticesOf(prd)).toContain('8: This checklist has no task ids');
  expect(idsOf(read('## Tasks', '- [ ] Pay', '## Validation', '- [ ] Check the input'))).toHaveLength(2);
});

test.each([
  '- [ ] A-1 Pay\n  - Depends on:\n    - A-2 (the till)\n    - A-3\n\n  Acceptance criteria: It pays',
  '- [ ] A-1 Pay\n# A-1 Pay\n## Acceptance criteria\n- It pays\n## Dependencies\n- A-2\n- A-3\n\n---',
])('dependencies and criteria may be plain lists in a task’s text (%#)', (task) => {
  const [story] = read('- [ ] A-2 Till', '- [ ] A-3 Coins', '', '# Next', task).stories.slice(2);
  expect(story.dependsOn).toEqual(['A-2', 'A-3']);
  expect(story.criteria).toEqual(['It pays']);
});

test.each(['~', '-', '/', '?', 'WIP'])('an item with the box [%s] is left alone, with a notice', (mark) => {
  const prd = read('- [x] a', `- [${mark}] b`, '- [ ] c', '- [d](https://example.com)');
  expect(turnsOf(prd)).toEqual(['c']);
  expect(noticesOf(prd)).toContain(`2: The box [${mark}] is not understood`);
});

test.each([
  ['- [ ] a\n\n| Task | Done |\n|---|---|\n| b | [ ] |', '5: A box that begins no list item'],
  ['- [ ] a\n\n-[ ] b', '3: A box that begins no list item'],
  ['- [ ] a\n-[ ] b', '2: A box that begins no list item'],
  ['• [ ] a\n- [ ] b', '1: A box that begins no list item'],
  ['\u001B[32m- [ ] a\n- [ ] b', '1: A box that begins no list item'],
  ['- [x] a\n  - [ ] b', '2: This box is under one that is ticked'],
  ['- [ ] a (priority: soon)', '1: The priority "soon" is not understood'],
])('%j gets a notice', (text, notice) => {
  expect(noticesOf(read(text))).toContain(notice);
});

test('no-break spaces hide no item, and stay in the file', () => {
  const prd = read('- [ ] Pay by card'.replaceAll(' ', '\u00A0'));
  expect(prd.stories).toMatchObject([{ title: 'Pay by card', done: false }]);
  expect(passed(prd, 'pay-by-card')).toBe('- [x] Pay by card'.replaceAll(' ', '\u00A0'));
});

test('an item’s own priority counts', () => {
  const prd = read('- [ ] a', '- [ ] b (P2)', '- [ ] c', '  - Priority: high');
  expect(nextStory(prdStatuses(prd, 3), () => 0).id).toBe('c');
});

test('an item with no priority comes before one that is marked low', () => {
  expect(turnsOf(read('- [ ] A-1 Polish (low)', '- [ ] A-2 Pay', '- [ ] A-3 Fix (high)'))).toEqual(['A-3 A-2 A-1']);
});

test('an id depends on neither the ticks nor the other items', () => {
  const [a, b] = ['name', 'theme'].map((end) => `Let the user open the settings page and change the ${end}`);
  const [id] = idsOf(read(`- [ ] ${b}`));
  expect(idsOf(read('## New', `- [ ] ${a}`, '## Done', `- [x] ${b}`))[1]).toBe(id);
  expect(
    new Set(idsOf(read('- [ ] Test', '- [ ] Test', '## More', '- [ ] Test', '- [ ] T001 a', '- [ ] T001 b'))).size,
  ).toBe(5);
});

test('a pass ticks one story’s boxes and changes no other byte, id or digest', () => {
  const words = fc.array(fc.constantFrom('Pay', 'café', '☕', '`[ ]`', '**now**', '<b>', 'a_b'), {
    minLength: 1,
    maxLength: 3,
  });
  const item = fc.record({
    words,
    done: fc.boolean(),
    nested: fc.boolean(),
    before: fc.constantFrom('', '\n', '\n## Phase 2\n\n'),
  });
  const layout = fc.record({
    bullet: fc.constantFrom('- ', '* ', '+   ', '1. ', '-\t'),
    newline: fc.constantFrom('\n', '\r\n', '\r'),
    mark: fc.constantFrom('', '\uFEFF'),
    encoding: fc.constantFrom('utf8', 'utf16le'),
  });
  const property = fc.property(
    fc.array(item, { minLength: 1, maxLength: 5 }),
    layout,
    fc.nat(),
    (items, form, pick) => {
      const chosen = pick % items.length;
      const file = (ticked) => {
        const lines = items.map(({ words, done, nested, before }, i) => {
          const box = done || i === ticked ? '[x]' : '[ ]';
          return `${before}${form.bullet}${box} ${words.join(' ')}\n${nested ? `    - ${box} Part\n` : ''}`;
        });
        return Buffer.from(`${form.mark}${lines.join('').replaceAll('\n', form.newline)}`, form.encoding);
      };
      const [prd, after] = [file(-1), file(chosen)].map((bytes) => readAs('plan.md', bytes));
      expect(withVerdict(prd, prd.stories[chosen].id, PASSED)).toEqual(file(chosen));
      expect([idsOf(after), after.stories.map(digestOf)]).toEqual([idsOf(prd), prd.stories.map(digestOf)]);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test.each([
  ['# Only prose', 'plan.md:1: The PRD has no stories. Expected a checklist'],
  ['- '.repeat(50_000), 'limit of 32 levels'],
  [Array.from({ length: 100 }, (_, i) => `${'  '.repeat(i)}- [ ] a`).join('\n'), 'limit of 32 levels'],
  ['- [ ] a\n'.repeat(5001), 'limit of 5000 list items'],
  ['a'.repeat(600_000), 'limit of 512 KB'],
])('a file with no stories, or past a limit, is refused (%#)', (text, message) => {
  expect(() => read(text)).toThrow(message);
});
