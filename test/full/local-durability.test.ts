import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { APPROVE, BUILD, holdPoint, PASS, passing, prdOf, soloProject, story, subjects } from '../cli/scenes.ts';
import { localProject } from '../rig/cli.ts';
import { writeFiles } from '../rig/project.ts';

/** Runs `ralph backlog` with a git that kills it once, just after its first call with `argument` that follows the agent. */
async function backlogKilledAfter(project, argument) {
  const real = execFileSync('sh', ['-c', 'command -v git'], { encoding: 'utf8' }).trim();
  const [bin, pidFile, calls] = ['bin', 'pid', 'script.json.calls'].map((name) => join(project.folder, name));
  const script = `#!/bin/sh
after() { case " $1 " in *" ${argument} "*) [ -e ${calls} ] && [ -e ${pidFile} ] && kill -9 "$(cat ${pidFile})" && rm ${pidFile};; esac; }
${real} "$@"; code=$?
after "$*"
exit $code`;
  mkdirSync(bin);
  writeFileSync(join(bin, 'git'), script, { mode: 0o755 });
  project.environment.PATH = `${bin}:${project.environment.PATH}`;
  const running = project.start('backlog');
  writeFileSync(pidFile, String(running.child.pid));
  return running.done;
}

test.each([
  ['the loop is stored', 'fast-import'],
  ['the code is on the branch', '--ff-only'],
  ['the PRD is written', '--index-info'],
  ['the PRD is staged', 'update-index --add'],
  ['the PRD is committed', 'ralph: record the story'],
])('a backlog killed once %s ends as if it had not been', async (_, argument) => {
  const project = soloProject(PASS, { files: { 'prd.json': prdOf(story('A')) } });
  expect((await backlogKilledAfter(project, argument)).code).toBeNull();
  if (passing(project).length > 0) expect(project.git('show', 'HEAD:A.txt')).toBe('done');

  expect(await project.ralph('backlog')).toMatchObject({ code: 0, lastLine: 'PROMISE_COMPLETE' });
  expect(project.agent.calls).toHaveLength(1);
  expect(subjects(project).slice(1)).toEqual(['feat: A - Story A']);
  expect(project.git('show', '--name-only', '--format=', 'HEAD')).toBe('A.txt\nprd.json\nprogress.txt');
  expect(project.read('progress.txt').match(/PASSED/g)).toHaveLength(1);
  expect(project.git('status', '--porcelain')).toBe('');
  expect(readdirSync(project.temporary)).toEqual([]);
});

test('a failure that a killed backlog had not yet written counts once', async () => {
  const options = { config: { backlog: { max_attempts: 1 } }, files: { 'prd.json': prdOf(story('A')) } };
  const project = soloProject({ say: 'TASK_FAILED' }, options);
  expect((await backlogKilledAfter(project, 'hash-object')).code).toBeNull();
  expect((await project.ralph('backlog')).code).toBe(1);
  expect(JSON.parse(project.read('prd.json')).userStories[0].attempts).toBe(1);
  expect(project.agent.calls).toHaveLength(1);
});

test('a killed run shows as interrupted, survives git gc, and repeats only the iteration in flight', async () => {
  const project = localProject();
  const hold = holdPoint(project);
  project.agent.rewrite({ builder: BUILD, reviewer: [{ run: hold.command }, APPROVE] });
  const running = project.start('run', 'Greet');
  await hold.reached();
  running.child.kill('SIGKILL');
  await running.done;
  hold.release();
  project.git('gc', '--quiet', '--prune=now');

  expect((await project.ralph('loops')).stdout).toMatch(/interrupted +feature +1 .* Greet/);
  expect((await project.ralph('stop')).stdout).toBe('No loop is running.\n');
  expect((await project.ralph('run', '--resume')).code).toBe(0);
  expect(project.agent.hats).toEqual(['builder', 'reviewer', 'reviewer']);
  expect((await project.ralph('loops', '--prune')).stderr).toBe('Forgot 1 completed loop.\n');
  expect(project.git('for-each-ref', '--format=%(refname)', 'refs/ralph', 'refs/heads/ralph')).toMatch(
    /^refs\/heads\/ralph\/greet-\w+$/,
  );
});

test('a loop that ends unfinished twice shows only its latest draft', async () => {
  const project = soloProject([{ write: { 'a.txt': 'one' } }, { write: { 'a.txt': 'two' } }]);
  await project.ralph('run', 'Count', '--max-iterations', '1');
  const { last } = await project.ralph('run', '--resume', '--max-iterations', '2', '--json');
  expect(subjects(project, `HEAD..${last.branch}`)).toEqual(['Unfinished: Count']);
  expect(project.git('show', `${last.branch}:a.txt`)).toBe('two');
});

test('what a person commits on the loop’s branch is kept, and their checkout of it follows', async () => {
  const project = soloProject([{ write: { 'a.txt': 'a' } }, { run: 'cp mine.txt b.txt', say: 'LOOP_COMPLETE' }]);
  const { branch } = (await project.ralph('run', 'Write', '--max-iterations', '1', '--json')).last;
  project.git('switch', '--quiet', branch);
  writeFiles(project.root, { 'mine.txt': 'mine', 'README.md': 'uncommitted' });
  project.git('add', 'mine.txt');
  project.git('commit', '--quiet', '--message=Mine');

  const { last } = await project.ralph('run', '--resume', '--max-iterations', '5', '--json');
  expect(last).toMatchObject({ outcome: 'completed', branch });
  expect(subjects(project)).toContain('Mine');
  expect([project.read('b.txt'), project.git('status', '--porcelain')]).toEqual(['mine', 'M README.md']);
});

test('a commit made during a story is merged in, with no further agent call, before it lands', async () => {
  const project = soloProject([], { files: { 'prd.json': prdOf(story('A')) } });
  const hold = holdPoint(project);
  project.agent.rewrite({
    ralph: [
      { ...PASS, run: `${hold.command}; ${PASS.run}` },
      { ...PASS, run: 'test -e mine.txt' },
    ],
  });
  const running = project.start('backlog');
  await hold.reached();
  expect(await project.ralph('backlog')).toMatchObject({
    code: 64,
    stderr: expect.stringContaining('already running'),
  });
  writeFiles(project.root, { 'mine.txt': 'mine' });
  project.git('add', 'mine.txt');
  project.git('commit', '--quiet', '--message=Mine');
  hold.release();

  expect((await running.done).code).toBe(0);
  expect(project.agent.calls).toHaveLength(1);
  expect(subjects(project).slice(1)).toEqual(['Mine', 'feat: A - Story A']);
  expect(project.git('show', '--name-only', '--format=', 'HEAD')).toBe('A.txt\nprd.json\nprogress.txt');
});

test('a story does not land on a branch that was checked out meanwhile, nor bring back a removed commit', async () => {
  const project = soloProject([], { files: { 'prd.json': prdOf(story('A')), 'oops.txt': 'oops' } });
  const hold = holdPoint(project);
  project.agent.rewrite({ ralph: { ...PASS, run: `${hold.command}; ${PASS.run}` } });
  const running = project.start('backlog');
  await hold.reached();
  project.git('switch', '--quiet', '--create', 'other');
  hold.release();
  expect(await running.done).toMatchObject({ code: 1, stdout: expect.stringContaining('Go back to main') });
  expect(subjects(project)).toHaveLength(1);

  project.git('switch', '--quiet', 'main');
  project.git('rm', '--quiet', 'oops.txt');
  project.git('commit', '--quiet', '--amend', '--no-edit');
  expect(await project.ralph('backlog')).toMatchObject({ code: 0, stderr: expect.stringContaining('starts over') });
  expect(project.git('ls-files', '*.txt')).toBe('A.txt\nprogress.txt');
});

test('a PRD in UTF-16, or one that git gives CRLF, is committed and kept as it was saved', async () => {
  const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');
  const files = {
    '.gitattributes': 'prd.json text eol=crlf\n',
    'prd.json': prdOf(story('A')).replaceAll('\n', '\r\n'),
  };
  const project = soloProject(PASS, {
    files: { ...files, 'w [1]/prd.json': utf16(prdOf(story('B'))), 'w [1]/.gitattributes': 'prd.json -text\n' },
  });
  expect((await project.ralph('backlog')).code).toBe(0);
  expect((await project.ralph('backlog', '--prd', 'w [1]/prd.json')).code).toBe(0);
  expect(project.read('prd.json')).toBe(files['prd.json'].replace('false', 'true'));
  expect(project.read('w [1]/prd.json')).toBe(utf16(prdOf(story('B', { passes: true }))).toString());
  expect(project.git('status', '--porcelain')).toBe('');
});

/** A project whose agent speaks Claude Code's stream, and is refused its first call with a quota that returns then. */
function outOfQuota(resetsInSeconds) {
  const lines = (...events) => events.map((event) => JSON.stringify(event)).join('\n');
  const refusal = lines(
    {
      type: 'rate_limit_event',
      rate_limit_info: { status: 'rejected', resetsAt: Date.now() / 1000 + resetsInSeconds },
    },
    { type: 'result', is_error: true, result: 'Usage limit reached', api_error_status: 429 },
  );
  const reply = lines(
    { type: 'assistant', message: { content: [{ type: 'text', text: 'TASK_PASSED' }] } },
    { type: 'result', total_cost_usd: 0.5 },
  );
  const project = soloProject(
    [
      { say: refusal, exit: 1 },
      { ...PASS, say: reply },
    ],
    { files: { 'prd.json': prdOf(story('A'), story('B')) } },
  );
  const command = join(project.folder, 'agent');
  writeFileSync(command, `#!/bin/sh\nexec ${[project.agent.cli.command, ...project.agent.cli.args].join(' ')}\n`, {
    mode: 0o755,
  });
  const config = { preset: 'solo', gates: [], cli: { backend: 'claude', command, retries: 0 } };
  writeFiles(project.root, { '.github/ralph.yml': JSON.stringify(config) });
  return project;
}

test('out of quota, the backlog waits and goes on by itself, within the command’s cost limit', async () => {
  const project = outOfQuota(1);
  const { code, events, last } = await project.ralph('backlog', '--json', '--max-cost', '0.5');
  expect(events.filter(({ type }) => type === 'loop.waiting')).toHaveLength(1);
  expect({ code, ...last }).toMatchObject({ code: 2, outcome: 'max_cost', iterations: 1 });
  expect(JSON.parse(project.read('prd.json')).userStories).toEqual([story('A', { passes: true }), story('B')]);
});

test('a wait for quota shows in the status, and can be interrupted', async () => {
  const project = outOfQuota(3600);
  const running = project.start('backlog');
  await expect.poll(() => running.seen.stdout, { timeout: 60_000 }).toContain('Waiting until');
  expect((await project.ralph('status')).stdout).toContain('waiting for quota until');
  running.child.kill('SIGINT');
  expect((await running.done).code).toBe(130);
  expect(project.git('status', '--porcelain', 'prd.json')).toBe('');
});
