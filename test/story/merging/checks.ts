import { stringify } from 'yaml';
import { expectedWorkflows } from '../../../src/config/workflows/expected.ts';
import { readWorkflows } from '../../../src/config/workflows/parse.ts';
import { usualChecks } from '../../../src/story/pull-request/expected-checks.ts';
import { judgeHead, settledVerdict } from '../../../src/story/pull-request/head-verdict.ts';

// The checks of each commit as GitHub would list them, and Ralph's verdict on those.

const pathOf = (name) => `.github/workflows/${name.toLowerCase()}.yml`;
const NOT_DRAFT = '!github.event.pull_request.draft';
const STATES = { success: 'success', failure: 'failure', cancelled: 'error' };
const RUNS = {
  CI: { name: 'CI', event: 'pull_request', jobs: ['build', 'test (22)'] },
  'CI by hand': { name: 'CI', event: 'workflow_dispatch', jobs: ['build', 'test (22)'] },
  Lint: { name: 'Lint', event: 'pull_request', jobs: ['lint'] },
  Labeler: { name: 'Labeler', event: 'pull_request_target', jobs: ['label'] },
  Ralph: { name: 'Ralph', event: 'pull_request', jobs: ['route'] },
};

const expectations = new Map();

function expectationsOf({ ci, lint, usual = [], listed }) {
  const types = ['opened', 'synchronize', ...(ci === 'nothing' ? [] : ['ready_for_review'])];
  const unlessDraft = (part) => (ci === part ? { if: NOT_DRAFT } : {});
  const test = { ...unlessDraft('the job'), steps: [{ ...unlessDraft('the step'), run: 'npm test' }] };
  const files = [
    ci && { name: 'CI', on: { pull_request: { types } }, jobs: { build: { steps: [{ run: 'make' }] }, test } },
    lint && { name: 'Lint', on: 'pull_request', jobs: { lint: { steps: [{ run: 'make lint' }] } } },
  ].filter(Boolean);
  const sources = files.map((file) => ({ path: pathOf(file.name), bytes: Buffer.from(stringify(file)) }));
  const pull = { base: 'main', branch: 'ralph/1-greet', changed: [], countsPushes: true };
  return {
    workflows: expectedWorkflows(readWorkflows(sources).workflows, pull),
    usual: usualChecks({ commits: [usual, usual], pulls: [] }),
    configured: listed,
  };
}

export class Checks {
  #runs = [];
  #statuses = new Map();

  constructor(repository) {
    this.repository = repository;
    if (!expectations.has(repository)) expectations.set(repository, expectationsOf(repository));
  }

  /** A re-run keeps the event that first started it. Any other report is of a new run. */
  report({ name, result, isRerun }, { sha, at, inDraft }) {
    if (!RUNS[name]) {
      this.#statuses.set(`${sha} ${name}`, { sha, name, result: STATES[result] });
      return;
    }
    const earlier = isRerun && this.#runs.findLast((run) => run.sha === sha && run.source === name);
    if (earlier) Object.assign(earlier, { state: result, attempt: earlier.attempt + 1 });
    else this.#runs.push({ id: at, sha, source: name, state: result, attempt: 1, createdAt: at, inDraft });
  }

  verdictOn(pull) {
    const runs = this.#runs.filter(({ sha }) => sha === pull.head).map((run) => this.#listed(run));
    const statuses = [...this.#statuses.values()].filter(({ sha }) => sha === pull.head);
    const seen = { runs, checks: [...runs.flatMap(({ jobs }) => jobs), ...statuses] };
    const required = (this.repository.required ?? []).map((name) => ({ name }));
    const own = [pathOf('Ralph')];
    return settledVerdict(seen, own) ?? judgeHead({ ...seen, required }, own, expectations.get(this.repository), pull);
  }

  #listed({ source, state, inDraft, ...run }) {
    const { name, event, jobs } = RUNS[source];
    const result = ['queued', 'running'].includes(state) ? undefined : state;
    const resultOf = (job) => {
      if (job.startsWith('test') && inDraft && this.repository.ci === 'the job') return 'skipped';
      return job === 'build' && state === 'running' ? 'success' : result;
    };
    // A run has no jobs until it has a runner.
    const started = ['queued', 'action_required'].includes(state) ? [] : jobs;
    const listed = started.map((job, i) => ({ id: run.id + i, name: job, suite: run.id, result: resultOf(job) }));
    return { ...run, name, event, path: pathOf(name), suite: run.id, result, jobs: listed };
  }
}
