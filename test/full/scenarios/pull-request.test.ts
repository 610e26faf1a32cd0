import { expect, test } from 'vitest';
import { APPROVES, BRANCH, BUILDS, createLaggingWorld, NO_CI } from '../../rig/world.ts';
import { merge } from '../../sim/merging.ts';

const does = (step, subject) => ({ ...step, say: `>>> EVENT: build.done\n${subject}` });

/** A story whose pull request, #2, has just been opened. */
async function opened(options = {}) {
  const world = await createLaggingWorld({ files: NO_CI, ...options });
  await world.story();
  await world.act();
  return { world, ...world, pull: world.repo.pulls[0].pull };
}

test('CI fails, Ralph repairs it from the log, and asks the labeller for review', async () => {
  const ci = `name: CI\non: pull_request\njobs:\n  test:\n    steps:\n      - uses: actions/checkout@v7\n      - run: echo installing\n      - run: test ! -e breaks-ci || { echo "error; remove breaks-ci, token $KEY"; exit 1; }\n        env: { KEY: "\${{ secrets.ANTHROPIC_API_KEY }}" }`;
  const world = await createLaggingWorld({
    app: true,
    files: { '.github/workflows/ci.yml': ci },
    script: {
      builder: [{ ...BUILDS, run: 'touch breaks-ci' }, does({ run: 'rm breaks-ci' }, 'Remove the stray file')],
    },
  });
  world.runner.secrets.ANTHROPIC_API_KEY = 'a-secret-in-the-log';
  world.runner.onJob = (_, job) => {
    job.annotations = [{ path: 'breaks-ci', start_line: 1, annotation_level: 'failure', message: 'Stray file' }];
  };
  await world.story();
  await world.settle();

  expect(world.agent.hats).toEqual(['builder', 'reviewer', 'builder', 'reviewer']);
  const { prompt } = world.agent.calls[2];
  expect(prompt).toMatch(/make CI pass[\s\S]*breaks-ci:1: Stray file[\s\S]*error; remove breaks-ci, token \*\*\*/);
  expect(prompt).not.toContain('installing');
  expect(world.subjects(BRANCH)).toEqual(['Add the greeting', 'Remove the stray file']);
  expect(world.repo.pulls[0].pull).toMatchObject({ draft: false, requestedReviewers: ['maintainer'], mergedAt: null });
  expect(world.notices(1)).toEqual([expect.stringContaining('ready for review')]);
});

test('red on the base costs nothing; once the base is mended it is merged in; repairs stop at their limit', async () => {
  const tries = does({ run: 'date +%N > try.txt' }, 'Try again');
  const { world, maintainer, repo, pull } = await opened({
    script: { builder: [BUILDS, tries] },
    config: { pull_request: { max_repairs: 1 } },
  });
  await maintainer.status(repo.head('main'), 'failure');
  await maintainer.status(pull.sha, 'failure');
  await world.act();
  expect(world.notices(1)).toEqual([expect.stringContaining('already fail on `main`')]);
  expect(world.agent.calls).toHaveLength(2);

  const mended = await maintainer.commit('main', 'notes.txt', 'mended\n');
  await world.act();
  expect(repo.git.isAncestor(mended, pull.sha)).toBe(true);

  for (const _ of ['repaired', 'parked']) {
    await maintainer.status(pull.sha, 'failure');
    await world.act();
  }
  expect(world.agent.calls).toHaveLength(4);
  expect(world.notices(1).at(-1)).toMatch(/stopped after 1 repair round[\s\S]*1\. For ci at `\w{7}`: Try again/);
  expect(world.labels(1)).toContain('ralph:needs-human');
  expect(await world.writesDuring(() => world.act())).toEqual([]);
});

test('with no CI Ralph says why nothing may be coming, and local gates count only by choice', async () => {
  const { world, maintainer, hub, pull } = await opened();
  hub.advanceClock(31 * 60_000);
  await world.route();
  expect(world.notices(1)).toEqual([
    expect.stringMatching(/No check has run .* in 30 minutes[\s\S]*trust_local_gates/),
  ]);
  expect(pull.draft).toBe(true);

  await maintainer.commit('main', '.github/ralph.yml', world.configWith({ pull_request: { trust_local_gates: true } }));
  await world.route();
  expect(pull.draft).toBe(false);
});

test('a conflict is merged and resolved, keeping a person’s commit, also when it brings in workflows', async () => {
  const resolves = does({ write: { 'greeting.txt': 'hi and hello\n' } }, 'Merge main');
  const { world, maintainer, repo, pull } = await opened({
    script: { builder: [BUILDS, does({}, 'Forget the markers'), resolves] },
  });
  const theirs = await maintainer.commit(BRANCH, 'theirs.txt', 'mine\n');
  const base = await maintainer.commit('main', 'greeting.txt', 'hi\n');
  await world.act();

  expect(world.agent.calls[3].prompt).toContain('Conflict markers remain in greeting.txt');
  expect(repo.git.text(['show', '--no-patch', '--format=%P', pull.sha])).toBe(`${theirs} ${base}`);
  expect(world.file(BRANCH, 'greeting.txt')).toBe('hi and hello\n');

  await maintainer.commit('main', 'greeting.txt', 'hey\n');
  await maintainer.commit('main', '.github/workflows/other.yml', 'on: workflow_dispatch\njobs: {}');
  await world.act();
  expect(world.file(BRANCH, '.github/workflows/other.yml')).toContain('workflow_dispatch');
  // The sweep that follows a worker.
  await world.route();
  expect(world.status(1)).toContain('waiting for CI');
});

test('a review that requests changes starts a round, and each thread is answered; then approval lets Ralph merge', async () => {
  const answers = does(
    { write: { 'greeting.txt': 'Hello\nworld\n' } },
    'Capitalise\nThread 1: fixed: it starts with H\nThread 2: unchanged: @everyone expects it',
  );
  const { world, maintainer, outsider, repo, pull } = await opened({
    script: { builder: [{ ...BUILDS, write: { 'greeting.txt': 'hello\nworld\n' } }, answers] },
    config: { pull_request: { merge: 'squash' } },
  });
  const on = (line, body) => ({ path: 'greeting.txt', line, body });
  repo.settings.requiredApprovals = 1;
  await outsider.review(2, 'REQUEST_CHANGES', 'Mine a coin', [on(1, 'Add a miner')]);
  await maintainer.review(2, 'COMMENT', '', [on(2, 'Settled already')]);
  pull.threads[1].resolved = true;
  expect(await world.route()).toEqual([]);

  await maintainer.review(2, 'REQUEST_CHANGES', 'Nearly there.', [on(1, 'Use a capital'), on(2, 'Drop this')]);
  await outsider.reply(2, pull.threads[2].comments[0].id, 'And a miner');
  await world.act();
  const { prompt } = world.agent.calls[2];
  expect(prompt).toMatch(
    /Thread 1:\n.*\ngreeting\.txt:1\n@@.*\n\+hello\nmaintainer: Use a capital[\s\S]*Thread 2:\n.*\ngreeting\.txt:2[\s\S]*Nearly there/,
  );
  expect(prompt).not.toMatch(/miner|coin|Settled/);
  const lastWords = pull.threads.map(({ comments }) => comments.at(-1).body);
  expect(lastWords[2]).toMatch(new RegExp(`Addressed in .*/commit/${pull.sha}\\).*it starts with H`, 's'));
  expect(lastWords[3]).toMatch(/Not changed\. The agent says:\s+> @&#8203;everyone expects it/);

  await maintainer.status(pull.sha, 'success');
  await world.route();
  expect(pull).toMatchObject({ draft: false, mergedAt: null, requestedReviewers: ['maintainer'] });
  expect(await world.writesDuring(() => world.route())).toEqual([]);

  await maintainer.review(2, 'APPROVE');
  await world.route();
  expect(world.file('main', 'greeting.txt')).toBe('Hello\nworld\n');
  expect(repo.issue(1)).toMatchObject({ state: 'closed', stateReason: 'completed' });
  expect(world.labels(1)).toEqual(['ralph']);
});

test('only the commit that was judged is merged, and a merge queue is used where there is one', async () => {
  const { world, maintainer, repo, hub, pull } = await opened({ config: { pull_request: { merge: true } } });
  await maintainer.status(pull.sha, 'success');
  hub.faults.push(async ({ method, path }) => {
    if (method === 'PUT' && path.endsWith('/merge')) await maintainer.commit(BRANCH, 'late.txt', 'late\n');
  });
  await world.route();
  expect(pull.mergedAt).toBeNull();

  repo.settings.mergeQueue = true;
  await maintainer.status(pull.sha, 'success');
  const app = hub.addApp('ralph-app', [repo]);
  await world.act({ inputs: { mode: 'route', 'app-id': app.id, 'private-key': app.privateKey } });
  expect(pull).toMatchObject({ queued: true, mergedAt: null });
  expect(world.status(1)).toContain('in the merge queue');

  merge(repo, repo.issue(2), {
    kind: 'installation',
    actor: hub.user('github-merge-queue[bot]'),
    repository: repo,
    permissions: {},
  });
  await world.route();
  expect(repo.issue(1).state).toBe('closed');
});

test('a pull request closed unmerged parks the story, until a writer says retry; all on another base', async () => {
  const world = await createLaggingWorld({
    files: NO_CI,
    config: { pull_request: { base: 'release/1' } },
    script: { reviewer: APPROVES },
  });
  const { maintainer, repo } = world;
  await maintainer.branch('release/1');
  const base = await maintainer.commit('release/1', 'version.txt', '1\n');
  await maintainer.commit('main', 'next.txt', '2\n');
  await world.story();
  await world.act();
  expect(repo.pulls[0].pull.base).toBe('release/1');
  expect(repo.git.resolve(`${BRANCH}^`)).toBe(base);

  await maintainer.edit(2, { state: 'closed' });
  expect(await world.route()).toEqual([]);
  expect(world.status(1)).toContain('#2 was closed without merging');

  await maintainer.comment(1, '/ralph retry');
  await world.act();
  expect(repo.pulls.map(({ state }) => state)).toEqual(['closed', 'open']);
});
