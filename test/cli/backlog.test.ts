import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { localProject } from '../rig/cli.ts';
import { writeFiles } from '../rig/project.ts';
import { scratchFolder } from '../rig/scratch.ts';
import { holdPoint, ownWork, PASS, passing, prdOf, soloProject, story, subjects } from './scenes.ts';

const stories = (project) => project.agent.calls.map((call) => call.story);

test('stories land by priority and dependency, one commit each, around uncommitted work', async () => {
  const prd = prdOf(
    story('A', { priority: 2, acceptanceCriteria: ['A.txt exists'], owner: 'web' }),
    story('B', { priority: 1, dependsOn: ['A'] }),
    story('C', { priority: 0, passes: true }),
  );
  const project = soloProject(
    { ...PASS, write: { '.ralph/agent/scratchpad.md': '## Learnings\n- Files end in .txt' } },
    { files: { 'prd.json': prd } },
  );
  writeFiles(project.root, { 'README.md': 'edited\n', 'staged.txt': 'staged\n', 'untracked.txt': 'loose\n' });
  project.git('add', 'staged.txt');
  const before = ownWork(project);

  expect(await project.ralph('backlog')).toMatchObject({ code: 0, lastLine: 'PROMISE_COMPLETE' });

  expect(subjects(project).slice(1)).toEqual(['feat: A - Story A', 'feat: B - Story B']);
  expect(project.git('show', '--name-only', '--format=', 'HEAD')).toBe('B.txt\nprd.json\nprogress.txt');
  expect(project.read('prd.json')).toBe(prd.replaceAll('false', 'true'));
  expect(project.read('progress.txt')).toMatch(/^# Ralph Progress Log\n[\s\S]* - A\nStatus: PASSED\n[\s\S]* - B\n/);
  expect(ownWork(project)).toEqual(before);
  expect(project.git('branch', '--list', 'ralph/*')).toBe('');
  const [first, second] = project.agent.calls.map(({ prompt }) => prompt);
  expect(first).toMatch(/owner: web[\s\S]*1\. A\.txt exists/);
  expect(second).toContain('- Files end in .txt');
});

test('a failed story gets attempts and lastError, the next is tried, and the retry is told why', async () => {
  const project = soloProject(
    {
      run: '[ "$RALPH_STORY" = A ] || echo done > B.txt; [ "$RALPH_STORY" = B ] || exit 1',
      say: '<promise>COMPLETE</promise>',
    },
    {
      config: { backlog: { max_attempts: 2 }, event_loop: { max_consecutive_failures: 1 } },
      files: { 'prd.json': prdOf(story('A'), story('B'), story('C', { dependsOn: 'A' })) },
    },
  );
  const { code, stdout } = await project.ralph('backlog');
  expect(code).toBe(1);
  expect(stories(project)).toEqual(['A', 'B', 'A']);
  expect(project.agent.calls[2].prompt).toContain('Why the last attempt failed');
  expect(JSON.parse(project.read('prd.json')).userStories).toEqual([
    story('A', { attempts: 2, lastError: expect.stringContaining('exited with code 1') }),
    story('B', { passes: true }),
    story('C', { dependsOn: 'A' }),
  ]);
  expect(JSON.parse(project.git('show', 'HEAD:prd.json')).userStories[1].passes).toBe(true);
  expect(stdout).toMatch(/1 of 3 stories pass\.\n {2}A: given up after 2 attempts.*\n {2}C: waits for A\n$/);
});

test.each([
  ['changes nothing', { say: 'TASK_PASSED' }, 'no file has changed'],
  ['only asks a question', { say: 'Which database?' }, 'needs_input: Which database?'],
  ['gives up', { write: { 'a.txt': 'a' }, say: 'There is no database.\nTASK_FAILED' }, 'failed: There is no database.'],
  [
    'marks the PRD and writes the log itself',
    { write: { 'prd.json': prdOf(story('A', { passes: true })), 'progress.txt': 'All done' }, say: 'TASK_PASSED' },
    'no file has changed',
  ],
])('an agent that %s has not finished its story', async (_, step, error) => {
  const options = { config: { backlog: { max_attempts: 1 } }, files: { 'prd.json': prdOf(story('A')) } };
  const project = soloProject(step, options);
  const { code, last } = await project.ralph('backlog', '--json');
  expect({ code, ...last }).toMatchObject({ code: 1, type: 'backlog.ended', passed: 0, marker: null });
  expect(JSON.parse(project.read('prd.json')).userStories).toEqual([
    story('A', { attempts: 1, lastError: expect.stringContaining(error) }),
  ]);
  expect(project.read('progress.txt')).toContain('Status: FAILED');
  expect(project.read('progress.txt')).not.toContain('All done');
  expect(subjects(project)).toHaveLength(1);
});

test('the iteration limit ends with RALPH_TIMEOUT and uses no attempt; an ignored PRD stays out of git', async () => {
  const project = soloProject([{ write: { 'half.txt': 'half' } }, PASS], { files: { '.gitignore': '.deep/\n' } });
  const prd = '[{"id": "A", "story": "Make A", "priority": "high", "passes": false, "attempts": 0}]';
  writeFiles(project.root, { '.deep/prd.json': prd });

  expect(await project.ralph('backlog', '--max-iterations', '1')).toMatchObject({ code: 2, lastLine: 'RALPH_TIMEOUT' });
  expect(project.read('.deep/prd.json')).toBe(prd);

  expect(await project.ralph('backlog', '--quiet')).toMatchObject({ code: 0, lastLine: 'PROMISE_COMPLETE' });
  expect(project.agent.calls.map(({ iteration }) => iteration)).toEqual([1, 2]);
  expect(project.git('show', '--name-only', '--format=', 'HEAD')).toBe('A.txt\nhalf.txt');
  expect(JSON.parse(project.read('.deep/prd.json'))).toMatchObject([{ passes: true, completedAt: expect.any(String) }]);
  expect(project.read('.deep/progress.txt')).toContain('Status: PASSED');
});

test('a missing agent stops the backlog at once, with no attempt used', async () => {
  const prd = prdOf(story('A'), story('B'));
  const cli = { backend: 'custom', command: 'no-such-agent' };
  const project = soloProject(PASS, { config: { cli }, files: { 'scripts/ralph/prd.json': prd } });
  const { code, events } = await project.ralph('backlog', '--json');
  expect(code).toBe(1);
  expect(events.filter(({ type }) => type === 'loop.ended')).toMatchObject([
    { story: 'A', cause: 'setup', iterations: 0, reason: expect.stringContaining('no-such-agent') },
  ]);
  expect(project.git('status', '--porcelain')).toBe('');
});

test('a story that would overwrite an uncommitted edit waits, and lands later without running again', async () => {
  const project = soloProject(
    { write: { 'README.md': 'By the agent\n' }, say: 'TASK_PASSED' },
    { files: { 'prd.json': prdOf(story('A')) } },
  );
  writeFiles(project.root, { 'README.md': 'By the person\n' });
  const held = await project.ralph('backlog');
  expect(held).toMatchObject({ code: 1, stdout: expect.stringContaining('A is finished, and waits on the branch') });
  expect([project.read('README.md'), passing(project)]).toEqual(['By the person\n', []]);

  project.git('stash');
  expect((await project.ralph('backlog')).code).toBe(0);
  expect([project.read('README.md'), passing(project), stories(project)]).toEqual(['By the agent\n', ['A'], ['A']]);
});

test('a story that a person adds meanwhile is worked on, and their edit of the PRD is not committed', async () => {
  const project = soloProject([], { files: { 'prd.json': prdOf(story('A')) } });
  const hold = holdPoint(project);
  project.agent.rewrite({ ralph: { ...PASS, run: `${hold.command}; ${PASS.run}` } });
  const running = project.start('backlog');
  await hold.reached();
  writeFiles(project.root, { 'prd.json': prdOf(story('B'), story('A')) });
  hold.release();
  expect((await running.done).code).toBe(0);
  expect(passing(project)).toEqual(['B', 'A']);
  expect(project.git('diff', '--name-only', 'HEAD~2', 'HEAD')).toBe('A.txt\nB.txt');
});

test('a PRD with no stories is an error that names the file', async () => {
  const project = soloProject(PASS, { files: { 'plans/empty.json': prdOf() } });
  expect(await project.ralph('backlog', '--prd', 'plans/empty.json')).toMatchObject({
    code: 64,
    stdout: '',
    stderr: 'ralph: plans/empty.json:3: The PRD has no stories.\n',
  });
});

test('with the default preset, a builder’s TASK_PASSED goes to the reviewer, who decides', async () => {
  const script = { builder: PASS, reviewer: { say: '>>> EVENT: review.approved' } };
  const project = localProject({ script, files: { 'prd.json': prdOf(story('A')) } });
  expect(await project.ralph('backlog')).toMatchObject({ code: 0, lastLine: 'PROMISE_COMPLETE' });
  expect(project.agent.hats).toEqual(['builder', 'reviewer']);
});

test('a dependency that one story adds is installed for the next, though the working tree lacks it', async () => {
  const bin = scratchFolder();
  const npm = '#!/bin/sh\n! grep -q left-pad package-lock.json || touch node_modules/left-pad\n';
  writeFileSync(join(bin, 'npm'), npm, { mode: 0o755 });
  const project = soloProject(
    { ...PASS, run: `echo left-pad >package-lock.json; ${PASS.run}` },
    {
      config: { gates: ['! grep -q left-pad package-lock.json || test -e node_modules/left-pad'] },
      files: {
        '.gitignore': 'node_modules/\n',
        'package.json': '{}',
        'package-lock.json': '{}',
        'prd.json': prdOf(story('A'), story('B')),
      },
      env: { PATH: `${bin}:${process.env.PATH}` },
    },
  );
  writeFiles(project.root, { 'node_modules/other': '' });
  await project.ralph('backlog', '--max-iterations', '2');
  expect(passing(project)).toEqual(['A', 'B']);
});

test('a story that is retried lands with its PRD, as any other does', async () => {
  const config = { backlog: { max_attempts: 1 } };
  const project = soloProject([{ say: 'TASK_FAILED' }, PASS], { config, files: { 'prd.json': prdOf(story('A')) } });
  expect((await project.ralph('backlog')).code).toBe(1);
  expect((await project.ralph('backlog', '--retry', 'A')).code).toBe(0);
  expect(project.git('status', '--porcelain')).toBe('');
});
