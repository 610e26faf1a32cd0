import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { expectedWorkflows } from '../../src/config/workflows/expected.ts';
import { readWorkflows } from '../../src/config/workflows/parse.ts';
import { judgeExpected, usualChecks } from '../../src/story/pull-request/expected-checks.ts';

const CHECKOUT = { steps: [{ uses: 'actions/checkout@v7' }] };
const ALL_TYPES = ['opened', 'synchronize', 'ready_for_review'];
const NOT_DRAFT = '!github.event.pull_request.draft';

test.each([
  ['pull_request', CHECKOUT, 'onEveryHead'],
  ['push', CHECKOUT, 'onEveryHead'],
  ['push', { steps: [{ run: 'notify' }] }, ''],
  [{ push: { branches: ['main'] } }, CHECKOUT, ''],
  [{ push: { tags: ['v*'] } }, CHECKOUT, ''],
  [{ pull_request: { branches: ['release/*'] } }, CHECKOUT, ''],
  [{ pull_request: { 'branches-ignore': ['main'] } }, CHECKOUT, ''],
  [{ pull_request: { paths: ['**/*.js'] } }, CHECKOUT, 'onEveryHead'],
  [{ pull_request: { paths: ['**.js', '!index.js'] } }, CHECKOUT, ''],
  [{ pull_request: { 'paths-ignore': ['docs/**'] } }, CHECKOUT, 'onEveryHead'],
  [{ pull_request: { 'paths-ignore': ['docs/**', '*.js'] } }, CHECKOUT, ''],
  [{ pull_request: { types: ['opened'] } }, CHECKOUT, ''],
  [{ pull_request: { types: ['ready_for_review'] } }, CHECKOUT, 'onReady'],
  [{ pull_request: { types: ALL_TYPES } }, { if: NOT_DRAFT }, 'onEveryHead onReady readsDraft'],
  ['pull_request', { steps: [{ if: NOT_DRAFT, run: 'test' }] }, 'onEveryHead readsDraft skipsSteps hasTests'],
  ['pull_request', { name: 'Preview', if: NOT_DRAFT }, 'onEveryHead'],
  ['pull_request', { name: 'Review', if: NOT_DRAFT, steps: [{ run: 'pytest' }] }, 'onEveryHead readsDraft hasTests'],
  ['pull_request', { if: `${NOT_DRAFT} || github.actor == 'dependabot[bot]'` }, 'onEveryHead readsDraft'],
  ['pull_request', { uses: './.github/workflows/called.yml' }, 'onEveryHead readsDraft'],
  ['pull_request', { if: `${NOT_DRAFT} || startsWith(github.head_ref, 'ralph/')` }, 'onEveryHead'],
  ['pull_request', { if: `github.actor == 'dependabot[bot]' && ${NOT_DRAFT}` }, 'onEveryHead'],
  [['schedule', 'pull_request_target'], CHECKOUT, ''],
])('a workflow on %j with the job %j', (on, job, traits) => {
  const files = { ci: { on, jobs: { job } }, called: { on: 'workflow_call', jobs: { job: { if: NOT_DRAFT } } } };
  const { workflows } = readWorkflows(
    Object.entries(files).map(([name, value]) => ({
      path: `.github/workflows/${name}.yml`,
      bytes: Buffer.from(stringify(value)),
    })),
  );
  const pull = { base: 'main', branch: 'ralph/1-a', changed: ['index.js', 'docs/a.md'], countsPushes: true };
  const [found = {}] = expectedWorkflows(workflows, pull);
  expect(
    Object.keys(found)
      .filter((key) => found[key] === true)
      .join(' '),
  ).toBe(traits);
});

test.each([
  ['on every commit', { commits: [['ci'], ['ci', 'once'], ['ci']] }, ['ci']],
  ['on the only commit', { commits: [['ci']] }, ['ci']],
  ['not on commits in the middle of a push', { commits: [['ci'], [], ['ci'], []] }, ['ci']],
  ['still arriving on the newest', { commits: [['lint'], ['lint', 'ci'], ['lint', 'ci']] }, ['lint', 'ci']],
  ['once, long ago', { commits: [[], [], ['ci']] }, []],
  ['a deploy', { commits: [['ci', 'deploy/site']] }, ['ci']],
  ['on the base alone', { commits: [['nightly']], pulls: [[], [], []] }, []],
  [
    'on pull requests alone',
    {
      pulls: [
        ['ci', 'license/cla'],
        ['ci', 'license/cla'],
      ],
    },
    ['ci'],
  ],
])('the usual checks: %s', (_, history, names) => {
  expect(usualChecks({ commits: [], pulls: [], ...history })).toEqual(names);
});

const check = (name, result = 'success', suite = undefined) => ({ name, result, suite });
const run = (createdAt, result = 'success') => ({
  path: 'ci',
  name: 'CI',
  event: 'pull_request',
  suite: 1,
  result,
  createdAt,
});
const CI = { path: 'ci', name: 'CI', onEveryHead: true };
const SHY = { ...CI, onReady: true, readsDraft: true };
const ON_DRAFT = { checks: [check('lint', 'success', 1), check('test', 'skipped', 1)], runs: [run(1000)] };
const READY = { draft: false, readyAt: 5000 };

test.each([
  [
    'paperwork alone',
    { checks: ['license/cla', 'DCO', 'labeler', 'CodeRabbit', 'Vercel'].map((name) => check(name)) },
    'none',
  ],
  ['any other check', { checks: [check('ci/circleci: build')] }, 'green'],
  ['tests of labels', { checks: [check('test labels')] }, 'green'],
  ['a workflow that has not started', { checks: [check('other')], workflows: [CI] }, 'missing CI'],
  ['a usual check that has not come', { checks: [check('other')], usual: ['ci'] }, 'missing ci'],
  [
    'the config overrides both',
    { checks: [check('e2e (22)')], workflows: [CI], usual: ['ci'], configured: ['e2e'] },
    'green',
  ],
  [
    'a configured check that was skipped',
    { checks: [check('a'), check('e2e', 'skipped')], configured: ['e2e'] },
    'missing e2e',
  ],
  ['a job that skips for its own reasons', { ...ON_DRAFT, workflows: [CI] }, 'green'],
  [
    'tests that were all skipped',
    { checks: [check('scan')], runs: [run(1, 'skipped')], workflows: [{ ...CI, hasTests: true }] },
    'missing CI',
  ],
  [
    'a step that skips drafts, and no run when ready',
    {
      checks: [check('test', 'success', 1)],
      runs: [run(1)],
      workflows: [{ ...CI, readsDraft: true, skipsSteps: true }],
    },
    'skipped CI',
  ],
  ['a job that skips drafts', { ...ON_DRAFT, workflows: [SHY] }, 'skipped CI'],
  ['a step that does', { checks: [check('test', 'success', 1)], runs: [run(1000)], workflows: [SHY] }, 'skipped CI'],
  [
    'a required one, whatever the config',
    { ...ON_DRAFT, workflows: [SHY], configured: ['lint'], required: ['test'] },
    'skipped test',
  ],
  ['the draft’s run, after leaving draft', { ...ON_DRAFT, workflows: [SHY], pull: READY }, 'skipped CI'],
  ['even of the same second', { ...ON_DRAFT, runs: [run(5000)], workflows: [SHY], pull: READY }, 'skipped CI'],
  ['a later run', { ...ON_DRAFT, runs: [run(6000)], workflows: [SHY], pull: READY }, 'green'],
  [
    'a workflow that waits for ready',
    { checks: [check('a')], workflows: [{ ...SHY, onEveryHead: false }] },
    'skipped CI',
  ],
  [
    'one that only runs again then',
    { checks: [check('test', 'success', 1)], runs: [run(1)], workflows: [{ ...CI, onReady: true }] },
    'green',
  ],
])('%s', (_, { checks, runs = [], pull = { draft: true }, ...expected }, verdict) => {
  const judged = judgeExpected(
    { checks, runs, replaced: [] },
    { workflows: [], usual: [], required: [], ...expected },
    pull,
  );
  expect([judged.kind, ...(judged.checks ?? []).map(({ name }) => name)].join(' ')).toBe(verdict);
});
