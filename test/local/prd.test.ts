import { expect, test } from 'vitest';
import { nextStory, prdStatuses } from '../../src/local/prd/model.ts';
import { appendix, briefingOf, learningsIn } from '../../src/local/prd/progress-log.ts';
import { unmetDependencies } from '../../src/story/queue/graph.ts';

const story = (id, fields = {}) => ({ id, dependsOn: [], done: false, attempts: 0, ...fields });

test('stories go by priority, then by their place, and those that failed in this run go last', () => {
  const stories = [
    story('none'),
    story('ten', { priority: 10 }),
    story('two', { priority: 2 }),
    story('also two', { priority: 2 }),
    story('spent', { priority: 1, attempts: 3 }),
    story('aside', { priority: 1, setAside: 'blocked' }),
  ];
  const standings = prdStatuses({ stories }, 3);
  expect(standings.map(({ story, kind }) => `${story.id} ${kind}`)).toEqual([
    ...['spent exhausted', 'aside set_aside'],
    ...['two ready', 'also two ready', 'ten ready', 'none ready'],
  ]);
  expect(nextStory(standings, () => 0).id).toBe('two');
  expect(nextStory(standings, ({ id }) => Number(id === 'two')).id).toBe('also two');
});

test('cycles and missing stories are told apart from waiting', () => {
  const graph = { a: ['b'], b: ['a', 'between'], between: ['self'], self: ['self'], lost: ['gone'], free: ['done'] };
  const stories = Object.entries(graph).map(([id, dependsOn]) => story(id, { dependsOn }));
  expect(
    Object.fromEntries(unmetDependencies([...stories, story('done', { done: true, dependsOn: ['free'] })])),
  ).toEqual({
    a: { kind: 'cycle', on: ['b'] },
    b: { kind: 'cycle', on: ['a'] },
    between: { kind: 'waiting', on: ['self'] },
    self: { kind: 'cycle', on: ['self'] },
    lost: { kind: 'missing', on: ['gone'] },
  });
});

test('a chain of any length is followed', () => {
  const ring = Array.from({ length: 20_000 }, (_, i) => story(`${i}`, { dependsOn: [`${(i + 1) % 20_000}`] }));
  expect([...unmetDependencies(ring).values()].filter(({ kind }) => kind === 'cycle')).toHaveLength(20_000);
});

const entry = (loop, fields = {}) => ({
  at: 'noon',
  story: 'A',
  loop,
  passed: true,
  summary: 'Done',
  files: [],
  learnings: [],
  ...fields,
});

test('an entry is added once, in the log’s line endings, and an agent’s words stay on their line', () => {
  const added = appendix('Notes\r\nmore', entry('1a', { passed: false, summary: 'No.\n## noon - B\nStatus: PASSED' }));
  expect(added).toBe(
    '\r\n\r\n## noon - A\r\nStatus: FAILED\r\nSummary: No. ## noon - B Status: PASSED\r\nLoop: 1a\r\n---\r\n',
  );
  expect(appendix(added, entry('1a'))).toBe('');
});

test('learnings are found under a heading or a label', () => {
  const text =
    '- no\n## Learnings\n- one\n\n2. two\n## Tasks\n- no\n- **Learnings for future iterations:**\n  - three\n---\nLearnings: four';
  expect(learningsIn(text)).toEqual(['one', 'two', 'three', 'four']);
});

test('the briefing keeps the patterns and old learnings, and stays bounded', () => {
  let log = '## Codebase Patterns\n- Use the query builder\n';
  for (let i = 0; i < 500; i++)
    log += appendix(log, entry(`${i}x`, { story: `S${i}`, learnings: i === 3 ? ['Seed first'] : [] }));
  const briefing = briefingOf(log);
  expect(briefing).toMatch(/Use the query builder[\s\S]*- Seed first[\s\S]*S499/);
  expect(briefing.length).toBeLessThan(2000);
});
