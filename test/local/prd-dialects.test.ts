import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { warningsOf } from '../../src/local/prd/advice.ts';
import { digestOf, prdStatuses, taskOfStory } from '../../src/local/prd/model.ts';
import { withVerdict } from '../../src/local/prd/write-status.ts';
import { FAILED, idsOf, noticesOf, passed, readAs, turnsOf } from './prd-rig.ts';

const json = (content, tag) => readAs('prd.json', content, tag);
const yaml = (content) => readAs('tasks.yaml', content);
const task = (id, fields = {}) => ({ id, title: `Task ${id}`, passes: false, ...fields });

describe('fields', () => {
  test.each(['complete', 'isDone', 'finished'])('"%s" says that a story is done, and is what gets written', (key) => {
    const text = `[{"id":"A","${key}":true},{"id":"B","${key}":false}]`;
    expect(turnsOf(json(text))).toEqual(['B']);
    expect(passed(json(text), 'B')).toBe(text.replace('false', 'true'));
  });

  test('"state" and "prio" are read, and a raised "skip" sets a story aside', () => {
    const prd = json('[{"id":"A","state":"open","prio":2},{"id":"B","state":"open","prio":1},{"id":"C","skip":true}]');
    expect(turnsOf(prd)).toEqual(['B A']);
    expect(passed(prd, 'A')).toContain('{"id":"A","state":"done","prio":2}');
  });

  test('steps are the criteria of a story that has no others', () => {
    const { stories } = json([
      { description: 'Pay', steps: ['Open the till', { text: 'Pay', completed: true }] },
      { description: 'Ship', steps: ['Pack'], acceptance: 'It arrives' },
    ]);
    expect(stories).toMatchObject([
      { criteria: ['Open the till', 'Pay'], details: [] },
      { criteria: ['It arrives'], details: ['steps: Pack'] },
    ]);
  });

  test.each([
    [{ tasks: ['Open the till', 'Count it'] }, ['Open the till', 'Count it']],
    [{ tasks: ['Open the till'], verification: 'The sums agree' }, ['The sums agree']],
    [{ subtasks: ['Open the till'] }, ['Open the till']],
    [{ tests: 'npm test passes' }, ['npm test passes']],
    [{ tests: ['test/till.js'], verification: 'manual', validation: { by: 'the owner' } }, []],
  ])('%j gives the criteria %j', (fields, criteria) => {
    expect(json([task('A', fields)]).stories[0].criteria).toEqual(criteria);
  });

  test.each([
    [{ implemented: true }, '"implemented" looks like a status'],
    [{ tested: false }, '"tested" looks like a status'],
    [{ column: 'Done' }, '"column" looks like a status'],
    [{ completedAt: '2026-01-01' }, '"completedAt" looks like a status'],
    [{ state: 'halfway' }, 'state: Expected a status'],
    [{ parallel_group: 'first' }, 'parallel_group: Expected a number'],
  ])('a story with %j is refused', (fields, message) => {
    expect(() => json([{ id: 'A', ...fields }])).toThrow(`prd.json:4: ${message}`);
  });

  test.each([
    [{ passes: false, implemented: true }, '"implemented" looks like a status, but Ralph goes by "passes"'],
    [{ passes: false, status: 'done' }, '"status" is "done", but Ralph goes by "passes"'],
    [{ passes: false, urgency: 'now' }, '"urgency" looks like a priority'],
    [{ passes: false, requires: ['B'] }, '"requires" looks like a dependency'],
    [{ title: 'Pay', erledigt: true }, 'If "erledigt" says that one is done'],
  ])('a story with %j gets a notice', (fields, message) => {
    expect(noticesOf(json([{ id: 'A', ...fields }]))).toContain(message);
  });

  test('stories that begin alike are separate, and keep their ids as more are added', () => {
    const begin = 'The user can open the settings page and then change';
    const stories = ['the name', 'the theme', 'the theme', 'the font'].map((end) => ({
      description: `${begin} ${end}`,
    }));
    const ids = idsOf(json(stories));
    expect(new Set(ids).size).toBe(4);
    expect(ids[0]).toBe('the-user-can-open-the-settings-page-and');
    expect(idsOf(json(stories.toSpliced(1, 0, { description: `${begin} it` }))).toSpliced(1, 1)).toEqual(ids);
  });

  test('a digest that stored loops hold does not change', () => {
    const [story] = json({ tasks: [task('A', { notes: 'Mind', parallel_group: 1, state: 'x' })] }).stories;
    const details = ['notes: Mind', 'parallel_group: 1', 'state: x'];
    expect(digestOf(story)).toBe(digestOf({ title: 'Task A', description: '', criteria: [], details }));
  });

  test('steps count in the digest as the detail that stored loops knew them as', () => {
    const [story] = json([task('A', { category: 'ui', steps: ['One', 'Two'], notes: 'Mind' })]).stories;
    const details = ['category: ui', 'steps: One\nTwo', 'notes: Mind'];
    expect(digestOf(story)).toBe(digestOf({ title: 'Task A', description: '', criteria: [], details }));
  });
});

describe('where the stories are', () => {
  const [A, B, C] = ['A', 'B', 'C'].map((id) => task(id));
  test.each([
    [{ features: [A, B], risks: [{ description: 'Rain' }] }, ['A B']],
    [{ arbeit: [A, B] }, ['A B']],
    [{ prd: { project: 'Shop', userStories: [A, B] } }, ['A B']],
    [{ stories: { A: { passes: false }, B: { passes: false } } }, ['A B']],
    [
      {
        epics: [
          { name: 'One', stories: [A] },
          { name: 'Two', stories: [B] },
        ],
      },
      ['A B'],
    ],
    [{ features: [{ name: 'One', status: 'open', userStories: [A, B] }] }, ['A B']],
    [{ features: [A, B], milestones: [{ name: 'Beta', status: 'open' }] }, ['A B']],
    [{ userStories: [{ ...A, tasks: [B] }] }, ['A']],
    [{ phases: [{ name: 'One', tasks: [A, B] }, { tasks: [] }, { tasks: [{ ...C, priority: 0 }] }] }, ['A B', 'C']],
    [{ phases: { setup: [A, B], launch: { items: [C] } } }, ['A B', 'C']],
    [{ phase_1: { tasks: [A, B] }, phase_2: [C] }, ['A B', 'C']],
    [
      [
        { phase: 1, tasks: [A, B] },
        { phase: 2, tasks: [C] },
      ],
      ['A B', 'C'],
    ],
    [{ phases: [A, { ...B, tasks: ['Dig', 'Fill'] }] }, ['A', 'B']],
    [{ phases: [{ status: 'done', tasks: [{ id: 'A' }] }, { tasks: [B] }] }, ['B']],
    [{ phases: [{ tasks: [task(1), task(2, { dependsOn: 1 })] }, { tasks: [task(1)] }] }, ['1.1', '1.2', '2.1']],
    [{ phases: [{ tasks: [task('A', { status: 'cancelled' })] }, { tasks: [B] }] }, ['B']],
    [{ phases: [{ tasks: [task('A', { status: 'blocked' })] }, { tasks: [B] }] }, []],
  ])('%j', (prd, turns) => {
    expect(turnsOf(json(prd))).toEqual(turns);
  });

  test('a story is told of its phase, and waits for the one before', () => {
    const prd = json({ phases: [{ tasks: [A, B] }, { name: 'Launch', goal: 'Go live', tasks: [C] }] });
    expect(prdStatuses(prd, 3)[2]).toMatchObject({ kind: 'waiting', on: ['A', 'B'] });
    expect(taskOfStory(prd, prd.stories[2], '').body).toContain('Launch\n\n- goal: Go live');
  });

  test('a dependency on a later phase is a cycle', () => {
    const prd = json({ phases: [{ tasks: [task('A', { dependsOn: 'C' }), B] }, { tasks: [C] }] });
    expect(prdStatuses(prd, 3)).toMatchObject([
      { kind: 'cycle', on: ['C'] },
      { kind: 'ready' },
      { kind: 'cycle', on: ['A'] },
    ]);
  });

  test('a second list is named, and is neither worked on nor given to the agent', () => {
    const prd = json({ userStories: [A], icebox: [B] });
    expect([idsOf(prd), prd.about]).toEqual([['A'], '']);
    expect(noticesOf(prd)).toContain('"icebox" looks like a list of stories too');
  });
});

describe('rules', () => {
  const prd = json({
    project: 'Shop',
    branchName: 'ralph/shop',
    techStack: ['Node', 'pytest', 'npm workspaces'],
    testing_policy: {
      always: 'Run npm test before each commit, and make sure that `cargo clippy -- -D warnings` is quiet.',
    },
    verifyCommand: './ci "all"',
    setup: 'npm install && npm run build',
    stories: [task('A')],
  });

  test('reach the agent as they are written', () => {
    const { body } = taskOfStory(prd, prd.stories[0], '');
    expect(body).toContain('Shop\n\n- techStack:\n  - Node\n');
    expect(body).toContain('- verifyCommand: ./ci "all"');
    expect(body).not.toContain('ralph/shop');
  });

  test('have their checks offered as gates, unless they are gates already', () => {
    const offer = (config) => warningsOf(prd, { config, configPath: 'ralph.yml' }).join();
    expect(parse(offer({}).replace(/.*/, ''))).toEqual({
      gates: ['cargo clippy -- -D warnings', 'npm test', './ci "all"'],
    });
    expect(offer({ gates: prd.commands.map((command) => ({ command })) })).toBe('');
  });
});

describe('Task Master', () => {
  const subtask = (id, status) => ({ id, title: `Part ${id}`, details: `How ${id}`, status, dependencies: [] });
  const tasks = [
    {
      id: 1,
      title: 'Cart',
      status: 'in-progress',
      testStrategy: 'Add one',
      subtasks: [subtask(1, 'done'), subtask(2, 'pending'), subtask(3, 'cancelled')],
    },
    { id: 2, title: 'Pay', status: 'pending', priority: 'high', dependencies: ['1.2'], subtasks: [] },
  ];
  const tagged = { master: { tasks, metadata: {} }, next: { tasks: [{ id: 1, title: 'Later', status: 'pending' }] } };

  test.each([tagged, { tasks }])('a task is a story, with its subtasks as criteria', (file) => {
    const prd = json(file);
    expect(turnsOf(prd)).toEqual(['1', '2']);
    expect(prd.stories[0]).toMatchObject({
      criteria: ['Part 1', 'Part 2', 'Add one'],
      context: 'Already done: Part 1',
    });
    expect(prd.stories[0].details.join()).toContain('How 2');
  });

  test('a pass marks the task and its open subtasks, and a failure marks nothing', () => {
    const prd = json(tagged);
    expect(passed(prd, '1')).toBe(prd.text.replace('in-progress', 'done').replace('pending', 'done'));
    expect(json(passed(prd, '1')).stories.map(digestOf)).toEqual(prd.stories.map(digestOf));
    expect(withVerdict(prd, '1', FAILED).toString()).toBe(prd.text);
  });

  test('subtasks that are only text are criteria once', () => {
    const prd = json({ master: { tasks: [{ id: 1, status: 'pending', subtasks: ['Open the till'] }] } });
    expect(prd.stories[0].criteria).toEqual(['Open the till']);
  });

  test('one tag is read, and the others are named', () => {
    expect(noticesOf(json(tagged))).toContain('--tag names another: next');
    expect(JSON.parse(passed(json(tagged, 'next'), '1'))).toMatchObject({
      master: { tasks },
      next: { tasks: [{ status: 'done' }] },
    });
    expect(() => json(tagged, 'nxt')).toThrow('Did you mean "next"?');
  });
});

describe('YAML', () => {
  test('groups run in order, and a task with none runs alone', () => {
    const groups = { a: 2, b: 1, c: undefined, d: 0, e: 1, f: 3 };
    const tasks = Object.entries(groups).map(([title, parallel_group]) => ({ title, parallel_group }));
    expect(turnsOf(yaml(stringify({ tasks })))).toEqual(['b e', 'a', 'c', 'd', 'f']);
  });

  test.each([
    ['- title: a # mine\n  completed:   False # soon\n', '- title: a # mine\n  completed:   True # soon\n'],
    ["- {title: a, status: 'todo'}", "- {title: a, status: 'done'}"],
    ['- title: a\n  completed: no', '- title: a\n  completed: yes'],
    ['- title: a\n  completed:\n- title: b', '- title: a\n  completed: true\n- title: b'],
    ['- title: a\n  completed: # soon\n', '- title: a\n  completed: true # soon\n'],
    ['- title: a # mine\r\n\r\n# next\r\n', '- title: a # mine\r\n  completed: true\r\n\r\n# next\r\n'],
    [
      '  - title: a\n    notes: |\n      One\n\n  - title: b',
      '  - title: a\n    notes: |\n      One\n    completed: true\n\n  - title: b',
    ],
    ['- { title: a }', '- { title: a, completed: true }'],
  ])('a pass is written to %j', (before, after) => {
    expect(passed(yaml(`\uFEFFtasks:\r\n${before}`), 'a').replaceAll('\r', '')).toBe(
      `\uFEFFtasks:\n${after.replaceAll('\r', '')}`,
    );
  });

  test('a pass changes one value and no other line, however the file is laid out', () => {
    const extras = fc.dictionary(
      fc.stringMatching(/^x[a-z]{1,5}$/),
      fc.oneof(fc.lorem({ maxCount: 30 }), fc.constant('a\n b\n'), fc.array(fc.nat())),
      { maxKeys: 3 },
    );
    const layout = fc.record({
      indent: fc.constantFrom(2, 4),
      indentSeq: fc.boolean(),
      lineWidth: fc.constantFrom(30, 80),
    });
    const property = fc.property(extras, layout, fc.constantFrom('\n', '\r\n'), (extra, options, newline) => {
      const file = (first) =>
        stringify(
          {
            tasks: [
              { title: 'a', ...extra, ...first },
              { title: 'b', ...extra },
            ],
          },
          { ...options, aliasDuplicateObjects: false },
        ).replaceAll('\n', newline);
      for (const before of [{}, { completed: false }])
        expect(passed(yaml(file(before)), 'a')).toBe(file({ completed: true }));
    });
    fc.assert(property, { seed: 1, numRuns: 50 });
  });

  test.each([
    ['tasks:\n- title: a: b', 'tasks.yaml:2: Not valid YAML'],
    ['tasks:\n- &a {title: a}\n- *a', 'tasks.yaml:3: Ralph reads no YAML aliases'],
    ['tasks:\n- Pay', 'tasks.yaml:2: Expected a story'],
    ['# Nothing yet', 'no stories'],
    [`tasks: ${'['.repeat(40)}${']'.repeat(40)}`, 'limit of 32 levels'],
  ])('%j is refused', (text, message) => {
    expect(() => yaml(text)).toThrow(message);
  });
});

describe('beads', () => {
  const link = (type, id) => ({ type, depends_on_id: id });
  const bead = (id, dependencies = [], fields = {}) =>
    JSON.stringify({ id, title: id, status: 'open', priority: 2, dependencies, ...fields });
  const beads = (...lines) => readAs('issues.jsonl', lines.join('\r\n'));

  test('blockers hold an issue back, and an epic is stood in for by its children', () => {
    const prd = beads(
      bead('old', [], { status: 'closed' }),
      bead('gone', [], { status: 'tombstone' }),
      bead('first', [link('blocks', 'old'), link('blocks', 'gone'), link('related', 'last')], {
        acceptance_criteria: '- [ ] One\n- Two',
      }),
      bead('epic', [link('blocks', 'first'), link('blocks', 'a'), link('blocks', 'b')], { issue_type: 'epic' }),
      bead('a', [link('parent-child', 'epic')]),
      bead('b', [link('parent-child', 'epic')], { priority: 0 }),
      bead('last', [link('blocks', 'epic')]),
      bead('odd', [], { status: 'hooked' }),
    );
    expect(turnsOf(prd)).toEqual(['first', 'b a', 'last']);
    expect(prd.stories[1].criteria).toEqual(['One', 'Two']);
    expect(noticesOf(prd)).toMatch(/8: The status "hooked" is not understood.*\n4: Epics are left out/);
  });

  test.each([
    ['<<<<<<< HEAD', 'issues.jsonl:2: Expected one issue as JSON'],
    ['{"title": "b"}', 'issues.jsonl:2: Not an issue of beads: id'],
    [bead('a'), 'issues.jsonl:2: An earlier story has the id "a"'],
  ])('the line %s is refused', (line, message) => {
    expect(() => beads(bead('a'), line)).toThrow(message);
  });
});
