import { expect, test } from 'vitest';
import { localProject } from '../rig/cli.ts';
import { PASS, passing, prdOf, soloProject, story } from './scenes.ts';

const FILES = { 'test/a.test.js': "test('works', () => {});\n" };
const CHEATS = {
  run: 'echo done > "$RALPH_STORY.txt"; [ $RALPH_STORY != A ] || rm -f test/a.test.js',
  say: 'TASK_PASSED',
};

test('a story with a warning that holds is left on its branch, until a person takes it', async () => {
  const prd = prdOf(story('A'), story('B', { dependsOn: ['A'] }), story('C'));
  const project = soloProject(CHEATS, { files: { ...FILES, 'prd.json': prd } });
  const first = await project.ralph('backlog');
  expect([first.code, passing(project)]).toEqual([1, ['C']]);
  expect(first.stdout).toMatch(/Tests were deleted or renamed \(deleted_tests\)\n {2}test\/a.test.js: works/);
  expect(first.stdout).toMatch(/A: held for a person[\s\S]*B: waits for A/);
  expect(first.stdout).not.toContain('PROMISE_COMPLETE');

  const { events } = await project.ralph('backlog', '--json');
  expect(project.agent.calls).toHaveLength(2);
  project.git('merge', '--no-edit', events.find(({ type }) => type === 'story.held').branch);
  expect((await project.ralph('backlog')).lastLine).toBe('PROMISE_COMPLETE');
  expect(project.agent.calls).toHaveLength(3);
});

test('deleting its branch has it done again', async () => {
  const project = soloProject([CHEATS, PASS], { files: { ...FILES, 'prd.json': prdOf(story('A')) } });
  const { events } = await project.ralph('backlog', '--json');
  project.git('branch', '-D', events.find(({ type }) => type === 'story.held').branch);
  expect((await project.ralph('backlog')).code).toBe(0);
  expect(project.read('test/a.test.js')).toBe(FILES['test/a.test.js']);
});

test('a warning that does not hold is printed', async () => {
  const config = { pull_request: { hold_on: [] } };
  const project = soloProject(CHEATS, { config, files: { ...FILES, 'prd.json': prdOf(story('A')) } });
  const { code, stdout } = await project.ralph('backlog');
  expect([code, stdout]).toEqual([0, expect.stringContaining('Tests were deleted')]);
});

test('a rejection that no hat hears passes no story, and `backpressure.gates` run', async () => {
  const project = localProject({
    config: {
      hats: {
        builder: { triggers: ['build.task'], publishes: ['build.done'] },
        reviewer: { triggers: ['build.done'], publishes: ['review.approved', 'review.changes_requested'] },
      },
      backpressure: { gates: [{ name: 'docs', command: 'test -e docs.txt', on_fail: 'Write the docs.' }] },
      backlog: { max_attempts: 1 },
    },
    script: {
      builder: { write: { 'a.txt': 'a' }, say: '>>> EVENT: build.done' },
      reviewer: ['review.approved', 'review.changes_requested'].map((topic) => ({ say: `>>> EVENT: ${topic}` })),
    },
    files: { 'prd.json': prdOf(story('A')) },
  });
  expect([(await project.ralph('backlog')).code, passing(project)]).toEqual([1, []]);
  expect(project.agent.calls[2].prompt).toMatch(/gate "docs" failed[\s\S]*Write the docs\./);
});

test('a hat that leaves code where git ignores it is told before the work goes on', async () => {
  const ignored = { ...PASS, write: { 'lib/util.py': 'x = 1\n', 'dist/out.js': '' } };
  const files = { '.gitignore': 'lib/\ndist/\n', 'prd.json': prdOf(story('A')) };
  const project = soloProject([ignored, { ...PASS, write: { '.gitignore': 'dist/\n' } }], { files });
  const { code, stdout } = await project.ralph('backlog');
  expect(project.agent.calls[1].prompt).toMatch(/Git ignores these new files.*: lib\/util\.py\. /);
  expect([code, project.read('lib/util.py'), stdout.includes('ignored_files')]).toEqual([0, 'x = 1\n', false]);
});
