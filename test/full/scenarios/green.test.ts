import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { BUILDS, createWorld, NO_CI } from '../../rig/world.ts';

const MERGES = { merge: 'squash' };
const job = (run, more = {}) => ({
  'runs-on': 'ubuntu-latest',
  steps: [{ uses: 'actions/checkout@v7' }, { run }],
  ...more,
});
const workflow = (name, on, jobs) => ({
  [`.github/workflows/${name.toLowerCase()}.yml`]: stringify({ name, on, jobs }),
});
const LABELLER = workflow('Labels', ['pull_request'], { label: job('true') });
const TYPES = { pull_request: { types: ['opened', 'synchronize', 'reopened', 'ready_for_review'] } };
const TESTS = job('test ! -e breaks-ci', { if: '!github.event.pull_request.draft' });
const isMerged = ({ repo }, i = 0) => repo.pulls[i].pull.mergedAt !== null;

test.each([
  ['nothing else is known', undefined, 'No check of the code has run'],
  ['the base always gets another', 'ci/circleci', 'expected checks have not reported: ci/circleci'],
])('a lone license/cla merges nothing when %s, and that is reported after the wait', async (_, usual, report) => {
  const world = await createWorld({ files: NO_CI, config: { pull_request: MERGES } });
  if (usual) await world.maintainer.status(world.repo.head('main'), 'success', usual);
  const pull = await world.openedPull();
  await world.maintainer.status(pull.sha, 'success', 'license/cla');
  await world.route();
  expect([pull.draft, world.notices(1)]).toEqual([true, []]);
  world.hub.advanceClock(31 * 60_000);
  await world.route();
  expect(world.notices(1)).toEqual([expect.stringContaining(report)]);
  await world.maintainer.status(pull.sha, 'success', 'ci/circleci');
  await world.route();
  expect(isMerged(world)).toBe(true);
});

test('a matching workflow is waited for, one that is filtered out or disabled is not, and the config overrides', async () => {
  const files = {
    ...workflow('CI', ['push'], { test: job('true') }),
    ...workflow('Docs', { pull_request: { paths: ['docs/**'] } }, { docs: job('true') }),
    ...workflow('Old', ['pull_request'], { old: job('true') }),
  };
  const world = await createWorld({ files, config: { pull_request: MERGES } });
  world.repo.settings.workflowStates['old.yml'] = 'disabled_manually';
  const pull = await world.openedPull();
  await world.maintainer.status(pull.sha, 'success', 'build');
  await world.route();
  expect(world.status(1)).toMatch(/when these have passed on `\w+`: CI\./);
  const pull_request = { ...MERGES, expected_checks: ['build'] };
  await world.maintainer.commit('main', '.github/ralph.yml', world.configWith({ pull_request }));
  await world.route();
  expect(isMerged(world)).toBe(true);
});

test.each([
  ['a condition', workflow('CI', TYPES, { lint: job('true'), test: TESTS })],
  [
    'a trigger',
    workflow('CI', { pull_request: { types: ['ready_for_review'] } }, { test: job('test ! -e breaks-ci') }),
  ],
])('tests that skip drafts by %s are run, repaired in draft, and run again before the merge', async (_, ci) => {
  const builder = [
    { ...BUILDS, run: 'touch breaks-ci' },
    { ...BUILDS, run: 'rm breaks-ci' },
  ];
  const world = await createWorld({
    app: true,
    files: { ...ci, ...LABELLER },
    script: { builder },
    config: { pull_request: MERGES },
  });
  world.repo.settings.rulesetChecks = [{ context: 'test' }];
  await world.story();
  await world.settle();
  for (let sweeps = 0; sweeps < 3 && !isMerged(world); sweeps++) await world.sweep();
  const moves = world.repo.pulls[0].events.map(({ event }) => event).filter((event) => /draft|ready/.test(event));
  expect(moves).toEqual(['ready_for_review', 'convert_to_draft', 'ready_for_review']);
  expect(world.jobs('test').map(({ conclusion }) => conclusion)).toEqual(['failure', 'success']);
  expect([isMerged(world), world.file('main', 'breaks-ci')]).toEqual([true, undefined]);
});

test('a job that fails on drafts is no reason to repair, and a review bot none to wait', async () => {
  const files = {
    ...workflow('CI', TYPES, { test: TESTS, 'ci-status': job(`! \${{ github.event.pull_request.draft }}`) }),
    ...workflow('Review', ['pull_request'], { bot: job('true', { if: TESTS.if }) }),
  };
  const world = await createWorld({ app: true, files, config: { pull_request: MERGES } });
  await world.story();
  await world.settle();
  expect(world.jobs('ci-status').map(({ conclusion }) => conclusion)).toEqual(['failure', 'success']);
  expect([isMerged(world), world.agent.hats]).toEqual([true, ['builder', 'reviewer']]);
});

test('a review is asked for only after those tests', async () => {
  const world = await createWorld({ app: true, files: workflow('CI', TYPES, { test: TESTS }) });
  const asked = () => world.hub.requests.filter(({ path }) => path.endsWith('/requested_reviewers')).length;
  await world.story();
  await world.runner.drain((run) => run.payload.action !== 'ready_for_review');
  expect([world.repo.pulls[0].pull.draft, asked()]).toEqual([false, 0]);
  expect(world.status(1)).toContain('has left draft so that CI runs');
  await world.settle();
  await world.sweep();
  expect([asked(), world.status(1)]).toEqual([1, expect.stringContaining('ready for review')]);
});

test.each([
  ['the default token', false, TYPES, 'Press **Ready for review**', true],
  ['a workflow that leaving draft does not start', true, ['pull_request'], 'add `ready_for_review`', false],
])('with %s a person is asked', async (_, app, on, advice, thenMerges) => {
  const files = { ...workflow('CI', on, { lint: job('true'), test: TESTS }) };
  const world = await createWorld({ app, files, config: { pull_request: MERGES } });
  await world.story();
  await world.settle();
  world.approveCi();
  await world.settle();
  await world.sweep();
  expect([world.repo.pulls[0].pull.draft, world.notices(1).at(-1)]).toEqual([true, expect.stringContaining(advice)]);
  await world.maintainer.markReady(2);
  await world.settle();
  expect(isMerged(world), world.status(1)).toBe(thenMerges);
});

const LOCAL = { ...MERGES, trust_local_gates: true };

test.each([
  ['none', 'mkdir -p ignored; touch ignored/needed.bin'],
  ['required', 'mkdir -p ignored; touch ignored/needed.bin'],
  ['required', 'touch ~/needed.bin'],
])('with no CI and sandbox %s, work that leans on `%s` is sent back', async (sandbox, run) => {
  const uses = { ...BUILDS, write: { uses: '' }, run };
  const gates = [
    {
      name: 'test',
      command: 'test -e installed && { test ! -e uses || ls ignored/needed.bin || ls ~/needed.bin || ls needed.bin; }',
    },
  ];
  const world = await createWorld({
    files: { ...NO_CI, '.gitignore': 'ignored/\ninstalled\n' },
    config: { pull_request: LOCAL, gates, setup: 'touch installed' },
    script: { builder: [uses, { ...BUILDS, run: 'touch needed.bin' }] },
  });
  await world.story();
  const { outputs, log } = await world.act({ inputs: { sandbox } });
  expect(outputs.outcome, log).toBe('completed');
  expect(world.record(1).progress.timeline.map(({ hat }) => hat)).toEqual([
    'builder',
    'reviewer',
    'builder',
    'reviewer',
  ]);
  expect([isMerged(world), world.file('main', 'needed.bin')], world.status(1)).toEqual([true, '']);
});

test('with no CI, stories that pass alone are tried together, and only a clash calls an agent', async () => {
  const gates = [{ name: 'test', command: 'test $(ls | grep -c "^[123].txt") != 2 -o -e peace' }];
  const builder = [
    { ...BUILDS, write: {}, run: 'touch $RALPH_STORY.txt' },
    { ...BUILDS, write: { peace: '' } },
  ];
  const off = { trust_local_gates: true };
  const world = await createWorld({
    files: NO_CI,
    script: { builder },
    config: { gates, pull_request: off, backlog: { max_parallel: 3 } },
    jobSeconds: 30,
  });
  for (const title of ['One', 'Two', 'Three']) await world.story(title);
  await world.settle();
  expect(world.repo.pulls.map(({ pull }) => pull.draft)).toEqual([false, false, false]);
  await world.maintainer.commit('main', '.github/ralph.yml', world.configWith({ gates, pull_request: LOCAL }));
  // A slow merge lets two workers judge their stories on the same base.
  world.hub.faults.push(({ path }) => (path.endsWith('/merge') ? sleep(4000) : undefined));
  await world.sweep();
  expect(
    [0, 1, 2].map((i) => isMerged(world, i)),
    world.status(1),
  ).toEqual([true, true, true]);
  const repairs = world.agent.calls.slice(3 * 2).filter(({ hat }) => hat === 'builder');
  expect(new Set(repairs.map(({ prompt }) => prompt.includes('clean checkout')))).toEqual(new Set([true]));
  expect(world.file('main', 'peace')).toBe('');
});

test('with no CI, a base that moves during the work is merged before the last run', async () => {
  const world = await createWorld({ files: NO_CI, config: { pull_request: { trust_local_gates: true } } });
  world.agent.rewrite({ ...world.script, builder: { ...BUILDS, run: world.pause } });
  await world.story();
  const { done } = await world.start();
  await world.paused();
  await world.maintainer.commit('main', 'later.txt', 'later\n');
  world.proceed();
  await done;
  const [{ pull, body }] = world.repo.pulls;
  expect([world.file(pull.sha, 'later.txt'), world.agent.hats]).toEqual(['later\n', ['builder', 'reviewer']]);
  expect(body).toContain('1 of 1 criteria claimed met · no warnings');
});
