import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { localProject, startCli } from '../rig/cli.ts';
import { writeFiles } from '../rig/project.ts';
import { APPROVE, BUILD, holdPoint, ownWork, soloProject, subjects } from './scenes.ts';

test('a loop works on a branch of its own, as the person, and leaves their uncommitted work alone', async () => {
  const project = localProject({
    script: { builder: { ...BUILD, run: 'cat README.md gone.txt > seen.txt' }, reviewer: APPROVE },
    files: { 'gone.txt': 'committed\n' },
  });
  writeFiles(project.home, { '.gitconfig': '[user]\nname = Sample User\nemail = sample@users.invalid\n' });
  writeFiles(project.root, { 'README.md': 'edited\n', 'staged.txt': 'staged\n', 'untracked.txt': 'loose\n' });
  project.git('add', 'staged.txt');
  rmSync(join(project.root, 'gone.txt'));
  const [before, head] = [ownWork(project), project.git('rev-parse', 'HEAD')];

  const { code, last, events } = await project.ralph('run', 'feature', 'Greet people', '--json');

  expect(last).toMatchObject({ type: 'loop.ended', outcome: 'completed', iterations: 2 });
  expect(code).toBe(0);
  expect(last.branch).toBe(`ralph/greet-people-${last.id}`);
  expect(project.git('diff', '--name-only', 'HEAD', last.branch)).toBe('greeting.txt\nseen.txt');
  expect(project.git('show', `${last.branch}:seen.txt`)).toBe('# Sample\ncommitted');
  expect(project.git('log', '-1', '--format=%an <%ae> %s', last.branch)).toBe(
    'Sample User <sample@users.invalid> Add a greeting',
  );
  expect([ownWork(project), project.git('rev-parse', 'HEAD')]).toEqual([before, head]);
  expect(events[0]).toMatchObject({ type: 'warning', message: expect.stringContaining('README.md') });
  expect(readdirSync(project.temporary)).toEqual([]);

  const history = await project.ralph('history', '--full');
  expect(history.stdout).toMatch(/1\. builder → build\.done .*\n {3}Add a greeting\n2\. reviewer → review\.approved/);
});

test('stop from another terminal keeps the work, and the resumed loop takes the pending event', async () => {
  const project = localProject();
  const hold = holdPoint(project);
  project.agent.rewrite({ builder: BUILD, reviewer: [{ run: hold.command }, APPROVE] });
  const running = project.start('run', 'Greet people', '--json');
  await hold.reached();

  const status = (await project.ralph('status', '--json')).last;
  expect(status).toMatchObject({ status: 'running', hat: 'reviewer', iterations: 1, title: 'Greet people' });
  expect(await project.ralph('run', '--resume')).toMatchObject({
    code: 64,
    stderr: expect.stringContaining('already running'),
  });
  expect((await project.ralph('stop')).stdout).toContain(`ralph run --resume ${status.id}`);
  expect(await running.done).toMatchObject({ code: 1, last: { outcome: 'stopped', iterations: 1 } });

  const resumed = await project.ralph('run', '--resume', '--json');
  expect(resumed).toMatchObject({ code: 0, last: { id: status.id, outcome: 'completed', iterations: 2 } });
  expect(project.agent.hats).toEqual(['builder', 'reviewer', 'reviewer']);
  expect(project.agent.calls[2].prompt).toContain('Event `build.done` from Builder');
});

test('Ctrl-C keeps the half-done work on the branch, and finishing replaces that draft', async () => {
  const project = soloProject([]);
  const hold = holdPoint(project);
  const finish = { run: 'echo second >> work.txt', say: '>>> EVENT: LOOP_COMPLETE\nWrite both halves' };
  project.agent.rewrite({ ralph: [{ write: { 'work.txt': 'first\n' }, run: hold.command }, finish] });
  const running = project.start('run', 'Write');
  await hold.reached();
  running.child.kill('SIGINT');
  const { code, stdout } = await running.done;
  const [, branch] = /unfinished work is on the branch (\S+)\./.exec(stdout);
  expect(code).toBe(130);
  expect(subjects(project, `HEAD..${branch}`)).toEqual(['Unfinished: Write']);

  expect((await project.ralph('run', 'Write', '--resume')).code).toBe(0);
  expect(project.git('show', `${branch}:work.txt`)).toBe('first\nsecond');
  expect(subjects(project, `HEAD..${branch}`)).toEqual(['Write both halves']);
});

test('an agent that deletes the loop’s folder and its own .git loses the loop nothing', async () => {
  const project = soloProject([
    { write: { '.ralph/agent/scratchpad.md': 'The key is under the mat.', 'a.txt': 'a' } },
    { run: 'rm -rf .ralph .git' },
    { say: 'LOOP_COMPLETE' },
  ]);
  const { last } = await project.ralph('run', 'Tidy', '--json');
  expect(last).toMatchObject({ outcome: 'completed', iterations: 3 });
  expect(project.agent.calls[2].prompt).toContain('The key is under the mat.');
  expect(project.git('ls-tree', '--name-only', last.branch)).toBe('.github\nREADME.md\na.txt');
});

test('a question ends the loop, and the answer reaches the hat; a loop that changed nothing says so', async () => {
  const project = soloProject([{ say: 'Tabs or spaces?' }, { say: 'LOOP_COMPLETE' }]);
  const asked = await project.ralph('run', 'Indent', '--quiet');
  expect(asked.code).toBe(1);
  expect(asked.stdout).toMatch(
    /^Not completed \(needs_input\).*\nTabs or spaces\?\n.*\nTo go on: .* "<your answer>"\n$/,
  );

  const answered = await project.ralph('run', '--resume', 'Tabs, please');
  expect(project.agent.calls[1].prompt).toContain('You asked: Tabs or spaces?\n\nThe answer: Tabs, please');
  expect(answered).toMatchObject({ code: 0, lastLine: 'No file was changed.' });
  expect(project.git('branch', '--list', 'ralph/*')).toBe('');
});

test('a limit exits 2; a failing base and an unknown cost are warned of; secrets are not shown', async () => {
  const project = soloProject(
    { write: { 'a.txt': 'a' }, say: 'The key is s3cr3t-value-123.\x1b]0;title\x07' },
    { config: { gates: [{ name: 'lint', command: 'false' }] }, env: { SAMPLE_TOKEN: 's3cr3t-value-123' } },
  );
  const { code, stdout, stderr } = await project.ralph('run', 'Go', '--max-iterations', '1', '--max-cost', '2');
  expect(code).toBe(2);
  expect(stderr).toContain('The gate "lint" fails before any change');
  expect(stderr).toMatch(/no cost, so the .*limit/);
  expect(stdout).toContain('  The key is ***.\n');
  expect(stdout).toContain('--max-iterations <more>');
});

test('the prompt can come from standard input, or from the config', async () => {
  const project = soloProject(
    { say: 'LOOP_COMPLETE' },
    { config: { event_loop: { prompt_file: 'TASK.md' } }, files: { 'TASK.md': '\uFEFF# From the file\r\nDetail' } },
  );
  const where = { cwd: project.root, env: project.environment };
  await startCli(['run', 'solo', '--prompt-file', '-'], { ...where, input: 'From a pipe: $(date) `x`' }).done;
  await project.ralph('run');
  const [piped, status] = project.agent.calls.map(({ prompt }) => prompt);
  expect(piped).toContain('From a pipe: $(date) `x`');
  expect(status).toContain('# From the file\nDetail');
});

test('bad usage exits 64 with the cause, and starts no agent', async () => {
  const project = localProject();
  const refused = (message) => ({ code: 64, stdout: '', stderr: expect.stringContaining(message) });
  expect(await project.ralph('run')).toMatchObject(refused('Say what to do'));
  expect(await project.ralph('run', 'featur', 'Do it')).toMatchObject(refused('Did you mean "feature"?'));
  expect(await project.ralph('run', 'Do it', '--max-iterations', '0')).toMatchObject(refused('1 or more'));
  const outside = await startCli(['run', 'Do it'], { cwd: project.home, env: project.environment }).done;
  expect(outside).toMatchObject(refused('not in a git working tree'));
  writeFiles(project.root, { '.github/ralph.yml': 'gates: []\npresett: feature\n' });
  expect(await project.ralph('run', 'Do it')).toMatchObject(refused('.github/ralph.yml:2'));
  expect(project.agent.calls).toEqual([]);
});
