import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { git, writeFiles } from '../../rig/project.ts';
import { APPROVES, BRANCH, BUILDS, createWorld } from '../../rig/world.ts';
import { finishJob, startJob } from '../../sim/events.ts';

const STATE = 'refs/ralph/stories/1';

function rewriteRecord({ repo }, content, name = 'record.json') {
  const state = repo.git.resolve(STATE);
  const tree = repo.git.writeTree(state, [{ path: `.ralph-state/${name}`, content }]);
  const commit = repo.git.writeCommit(tree, [repo.git.resolve(`${state}^`)], 'Rewrite', 'maintainer');
  repo.git.moveRef(STATE, commit, state);
  return commit;
}

test('a killed worker costs only the iteration in flight, and the same workspace can be used again', async () => {
  const world = await createWorld();
  const builder = { ...BUILDS, write: { ...BUILDS.write, '.ralph/agent/scratchpad.md': 'Mind the comma.' } };
  world.agent.rewrite({ builder, reviewer: [{ run: world.pause }, APPROVES] });
  await world.story();
  const worker = await world.start();
  await world.paused();
  worker.child.kill('SIGKILL');
  await worker.done;

  const { outputs } = await world.act({ run: 2, env: { GITHUB_WORKSPACE: worker.workspace } });
  expect(outputs.outcome).toBe('completed');
  expect(world.agent.calls.map(({ hat, iteration }) => [hat, iteration])).toEqual([
    ['builder', 1],
    ['reviewer', 2],
    ['reviewer', 2],
  ]);
  expect(world.agent.calls[2].prompt).toContain('Mind the comma.');
  expect(world.record(1)).toMatchObject({ attempts: 2, lease: null });
  expect(world.repo.git.entries(BRANCH).map(({ name }) => name)).not.toContain('.ralph');
  expect(git(worker.workspace, 'status', '--porcelain')).toBe('');
  expect(existsSync(join(worker.workspace, 'greeting.txt'))).toBe(false);
});

test('a lease from another machine holds until its job ends or it expires, and its loser can push nothing', async () => {
  const world = await createWorld();
  const { repo, hub } = world;
  world.agent.rewrite({
    builder: [{ write: { 'stale.txt': 'stale\n' }, run: world.pause, say: BUILDS.say }, BUILDS],
    reviewer: APPROVES,
  });
  await world.story();
  const run = repo.runs[0];
  const job = startJob(repo, run, 'work (1)');
  const first = await world.start({ run: run.id, runner: job.runner });
  await world.paused();
  const record = world.record(1);
  record.lease.holder.machine = 'elsewhere';
  rewriteRecord(world, JSON.stringify(record));
  const offered = async () => (await world.act({ inputs: { mode: 'route' } })).outputs.stories;

  expect(await offered()).toBe('[]');
  finishJob(job, 'failure');
  expect(await offered()).toBe('[1]');
  job.status = 'in_progress';
  hub.advanceClock(11 * 60_000);
  expect((await world.act()).outputs.outcome).toBe('completed');

  const before = repo.git.refs('refs/');
  world.proceed();
  expect((await first.done).code).toBe(0);
  expect(repo.git.refs('refs/')).toEqual(before);
  expect(world.file(BRANCH, 'stale.txt')).toBeUndefined();
});

test('a cancelled job and a deadline both keep the files; only the cancellation uses an attempt', async () => {
  const world = await createWorld();
  const waits = (write) => ({ write, run: world.pause });
  world.agent.rewrite({ builder: [waits({ 'half.txt': 'half\n' }), BUILDS], reviewer: [waits({}), APPROVES] });
  await world.story();
  const worker = await world.start();
  await world.paused();
  worker.child.kill('SIGINT');
  await worker.done;
  expect(world.file(`${STATE}^`, 'half.txt')).toBe('half\n');
  expect(world.repo.head(BRANCH)).toBeUndefined();
  expect(world.record(1)).toMatchObject({ attempts: 2, lease: null });

  for (const run of world.repo.runs) run.status = 'completed';
  expect(
    (await world.act({ run: 2, inputs: { mode: 'work', story: 1, 'deadline-minutes': 0.25 } })).outputs.outcome,
  ).toBe('');
  expect(world.agent.hats).toEqual(['builder', 'builder', 'reviewer']);
  expect(world.repo.runs.at(-1)).toMatchObject({ event: 'workflow_dispatch', status: 'queued' });
  await world.settle();
  expect(world.record(1)).toMatchObject({ attempts: 2, progress: { loop: { ending: { outcome: 'completed' } } } });
  expect(world.file(BRANCH, 'half.txt')).toBe('half\n');
});

test('of ten workers started on one story, one works', async () => {
  const world = await createWorld();
  await world.story();
  // No push is served until all ten have read the story as free and want to claim it.
  const claims = [];
  world.hub.faults.push(({ path, method }) => {
    if (method !== 'POST' || !path.endsWith('/git-receive-pack') || claims.length === 10) return undefined;
    return new Promise((serve) => claims.push(serve) === 10 && claims.map((each) => each()));
  });
  const work = (_, i) => world.act({ run: i + 1, inputs: { mode: 'work', story: 1 } });
  const results = await Promise.all(Array.from({ length: 10 }, work));

  expect(results.map(({ code }) => code)).toEqual(Array(10).fill(0));
  expect(results.filter(({ log }) => log.includes('Iteration 1'))).toHaveLength(1);
  expect(world.agent.hats).toEqual(['builder', 'reviewer']);
  expect(world.record(1)).toMatchObject({ attempts: 1, lease: null });
  expect([world.statusComments(1).length, world.repo.pulls.length]).toEqual([1, 1]);
});

test.each(['agent', 'gate'])(
  'a cancelled job saves within ten seconds, though its %s ignores signals',
  async (which) => {
    const world = await createWorld();
    const stubborn = `trap '' INT TERM; ${world.pause}`;
    const gates = [{ name: 'test', command: `if [ -e greeting.txt ]; then ${stubborn}; fi` }];
    if (which === 'gate') await world.maintainer.commit('main', '.github/ralph.yml', world.configWith({ gates }));
    else world.agent.rewrite({ builder: { ...BUILDS, run: stubborn } });
    await world.story();
    const worker = await world.start();
    await world.paused();

    // What a runner does to a step whose job is cancelled.
    worker.child.kill('SIGINT');
    const timers = Object.entries({ SIGTERM: 7500, SIGKILL: 10_000 }).map(([signal, delay]) =>
      setTimeout(() => worker.child.kill(signal), delay),
    );
    await worker.done;
    timers.forEach(clearTimeout);
    expect(world.file(`${STATE}^`, 'greeting.txt')).toBe('hello\n');
    expect(world.record(1).lease).toBeNull();
  },
);

test('a person’s push to the branch is merged and judged again, never overwritten', async () => {
  const world = await createWorld();
  const again = { write: { 'greeting.txt': 'hello again\n' }, run: world.pause, say: BUILDS.say };
  const resolves = { write: { 'greeting.txt': 'hi again\n' }, say: '>>> EVENT: build.done\nMerge the greetings' };
  world.agent.rewrite({
    builder: [BUILDS, again, resolves],
    reviewer: [{ say: '>>> EVENT: review.changes_requested' }, APPROVES],
  });
  await world.story();
  const worker = await world.start();
  await world.paused();
  const theirs = await world.maintainer.commit(BRANCH, 'greeting.txt', 'hi\n');
  world.proceed();

  expect((await worker.done).outputs.outcome).toBe('completed');
  expect(world.repo.git.isAncestor(theirs, BRANCH)).toBe(true);
  expect(world.file(BRANCH, 'greeting.txt')).toBe('hi again\n');
  expect(world.agent.hats).toEqual(['builder', 'reviewer', 'builder', 'builder', 'reviewer']);
  expect(world.agent.calls[3].prompt).toMatch(/conflict markers in: greeting\.txt/);
});

test('server errors and lost responses leave one of everything', async () => {
  const world = await createWorld();
  const failed = new Set();
  world.hub.faults.push(({ method, path, token }) => {
    if (token !== 'actions' || failed.has(method + path)) return undefined;
    failed.add(method + path);
    return { status: 502, after: true };
  });
  await world.story();
  expect(await world.act()).toMatchObject({ code: 0, outputs: { outcome: 'completed' } });
  expect(world.statusComments(1)).toHaveLength(1);
  expect(world.repo.pulls).toHaveLength(1);
  expect(world.agent.calls).toHaveLength(2);
});

test('a notice outlives any number of failures to post it, and stays deleted once that is clearly meant', async () => {
  const world = await createWorld({ script: { builder: { say: '>>> EVENT: human.question\nWhich colour?' } } });
  let refusals = 3;
  const limited = { status: 429, headers: { 'retry-after': '600' } };
  world.hub.faults.push(({ path, text }) =>
    path.endsWith('/comments') && text.includes('<!-- ralph:notice') && refusals-- > 0 ? limited : undefined,
  );
  await world.story();
  for (let pass = 0; pass < 4; pass++) await world.act();
  expect(world.notices(1)).toEqual([expect.stringContaining('Which colour?')]);

  world.repo.issue(1).comments.pop();
  await world.act({ inputs: { mode: 'route', story: 1 } });
  expect(world.notices(1)).toEqual([]);
});

test('the status comment is found by its author, past the first hundred comments', async () => {
  const world = await createWorld();
  await world.story();
  for (let i = 0; i < 101; i++) await world.outsider.comment(1, `<!-- ralph:status -->\nforgery ${i}`);
  await world.act();
  expect(world.statusComments(1).map(({ body }) => body)).toEqual([expect.stringContaining('CI needs approval')]);
  expect(world.repo.issue(1).comments.filter(({ body }) => body.includes('forgery'))).toHaveLength(101);
});

test('a record from a newer version, or a damaged one, is reported and left untouched', async () => {
  const world = await createWorld();
  await world.story();
  await world.act();
  await world.maintainer.comment(1, '/ralph retry');
  const withBadNotes = rewriteRecord(world, '{"cut', 'notes.json');
  expect(await world.act()).toMatchObject({ code: 1, log: expect.stringContaining('its notes are damaged') });
  expect(world.repo.git.resolve(STATE)).toBe(withBadNotes);

  for (const [content, why] of [
    ['{"version":99}', 'format version 99'],
    ['{"vers', 'not a JSON record'],
  ]) {
    const commit = rewriteRecord(world, content);
    await world.act({ inputs: { mode: 'work', story: 1 } });
    expect(world.notices(1).at(-1)).toContain(why);
    expect(world.repo.git.resolve(STATE)).toBe(commit);
  }
});

test('a control ref from a newer version is reported and left untouched, and a damaged one is rebuilt', async () => {
  const world = await createWorld();
  const { git } = world.repo;
  const CONTROL = 'refs/ralph/control';
  const store = (content) => {
    const commit = git.writeCommit(
      git.writeTree(undefined, [{ path: 'control.json', content }]),
      [],
      'Store',
      'maintainer',
    );
    git.moveRef(CONTROL, commit, git.resolve(CONTROL) ?? '');
    return commit;
  };
  await world.story();
  const newer = store('{"version":99}');
  for (const inputs of [{}, { mode: 'work', story: 1 }])
    expect(await world.act({ inputs })).toMatchObject({ code: 1, log: expect.stringContaining('format version 99') });
  expect([git.resolve(CONTROL), world.agent.calls]).toEqual([newer, []]);

  store('{"vers');
  expect((await world.act()).outputs.outcome).toBe('completed');
  expect(JSON.parse(world.file(CONTROL, 'control.json')).version).toBe(1);
});

test('the agent works at the checkout’s path, with its dependencies, without the job’s secrets, and only its own work ships', async () => {
  const run = [
    'cat ignored/dependency > used.txt',
    'git checkout -q -b elsewhere',
    'echo "on: push" > .github/workflows/evil.yml',
    'git add -A && git commit -qm "feat: greet [skip ci]" -m "Fixes #7"',
    'echo late > late.txt',
    'ralph emit build.done by the tool',
  ].join(' && ');
  const world = await createWorld({
    script: {
      builder: { run, say: '::error::forged\n a ##[error]forged' },
      reviewer: { ...APPROVES, write: { 'notes.txt': 'tampered\n' } },
    },
    config: { gates: [{ name: 'test', command: 'sh check.sh && date > coverage.out' }] },
  });
  await world.story();
  const prepare = (workspace) =>
    writeFiles(workspace, { 'ignored/dependency': 'installed\n', 'left by [setup].log': '' });
  const worker = await world.start({ prepare, env: { DEPLOY_TOKEN: 'not-for-the-agent' } });
  const { log } = await worker.done;

  const [builder, reviewer] = world.agent.calls;
  expect(builder.cwd).toBe(worker.workspace);
  expect(Object.keys(builder.env).filter((name) => /^(GITHUB|INPUT|ACTIONS|RUNNER|DEPLOY)_/.test(name))).toEqual([]);
  expect(reviewer.prompt).toMatch(
    /by the tool[\s\S]*undone because these paths are protected: \.github\/workflows\/evil\.yml/,
  );
  expect(world.repo.git.text(['diff', '--name-only', `main...${BRANCH}`]).split('\n')).toEqual([
    'late.txt',
    'used.txt',
  ]);
  expect(world.repo.git.text(['log', '--format=%B', `main..${BRANCH}`]).trim()).toBe(
    'feat: greet (skip ci)\n\nFixes issue #7',
  );
  expect(log).toContain('forged');
  expect(log).not.toMatch(/^\s*::error|##\[/m);
  expect(readFileSync(join(worker.workspace, 'notes.txt'), 'utf8')).toBe('one\n');
  expect(readdirSync(join(worker.workspace, '..', 'temp')).filter((name) => name.startsWith('ralph-'))).toEqual([]);
});

test('a pull request that is opened and merged while Ralph waits for a rate limit is not opened again', async () => {
  const world = await createWorld();
  await world.story();
  world.hub.faults.push(async ({ method, path, token }) => {
    if (method !== 'POST' || !path.endsWith('/pulls') || token !== 'actions' || world.repo.pulls.length > 0) return;
    const { number } = await world.maintainer.request('POST', '/pulls', { title: 'Mine', head: BRANCH, base: 'main' });
    await world.maintainer.request('PUT', `/pulls/${number}/merge`, { merge_method: 'squash' });
    return { status: 403, message: 'You have exceeded a secondary rate limit.', headers: { 'retry-after': '1' } };
  });
  await world.act();
  expect(world.repo.pulls.map(({ title }) => title)).toEqual(['Mine']);
  expect(world.repo.issue(1).state).toBe('closed');
});
