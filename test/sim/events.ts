import { basename } from 'node:path';
import picomatch from 'picomatch';
import { parse } from 'yaml';
import { checkWebhook } from './contract.ts';
import * as shape from './shapes.ts';

// Which events start which workflows, for which token.

export const ACTIONS_APP_ID = 15368;
const PULL_REQUEST_DEFAULT_TYPES = ['opened', 'synchronize', 'reopened'];
const MAX_WORKFLOW_RUN_CHAIN = 3;
const SKIP_CI = /\[(skip ci|ci skip|no ci|skip actions|actions skip)\]/i;

const parsed = new Map();

export function workflowsAt(repo, commit) {
  if (!parsed.has(commit)) {
    const files = repo.git.entries(`${commit}:.github/workflows`).filter(({ name }) => /\.ya?ml$/.test(name));
    const workflows = files.map(({ name, sha }) => {
      const text = repo.git.object(sha).bytes.toString();
      const definition = parse(text);
      const { on } = definition;
      const triggers =
        typeof on === 'object' && !Array.isArray(on)
          ? on
          : Object.fromEntries([on].flat().map((event) => [event, null]));
      return {
        path: `.github/workflows/${name}`,
        name: definition.name ?? `.github/workflows/${name}`,
        text,
        definition,
        triggers,
      };
    });
    parsed.set(commit, workflows);
  }
  return parsed.get(commit);
}

/** The payload of a webhook, checked against its schema. */
export function webhookPayload(repo, grant, event, fields) {
  const whole = { ...fields, repository: shape.repository(repo), sender: shape.user(grant.actor) };
  if (event === 'schedule') return whole;
  const { body, errors } = checkWebhook(event, whole);
  repo.hub.violations.push(...errors.map((error) => `webhook ${event}: ${error}`));
  return body;
}

/** Sends the webhook to the Apps that are installed here and subscribed, or to `only` that one. Returns the deliveries. */
export function deliver(repo, grant, event, fields, only = undefined) {
  return repo.hub.apps.flatMap(({ id, webhooks, installations }) => {
    const found = installations.find(({ repositories, suspendedAt }) => repositories.includes(repo) && !suspendedAt);
    if (!found || !webhooks.events.includes(event) || (only ?? id) !== id) return [];
    const installation = { id: found.id, node_id: `MDI_${found.id}` };
    return webhooks.send(event, webhookPayload(repo, grant, event, { ...fields, installation }));
  });
}

/** Tells Apps of an event, and queues the runs that it starts. `where` is `{ branch, sha, pull?, only?, depth? }`, and defaults to the default branch. */
export function announce(repo, grant, event, fields, where = {}) {
  const { hub } = repo;
  deliver(repo, grant, event, fields);
  const byJob = grant.kind === 'actions';
  const held = byJob && event === 'pull_request' && PULL_REQUEST_DEFAULT_TYPES.includes(fields.action);
  if (!hub.startsWorkflows || (byJob && !held && event !== 'workflow_dispatch')) return;

  const { branch = repo.defaultBranch, sha = repo.head(branch), pull, only, depth = 0 } = where;
  if (
    ['push', 'pull_request'].includes(event) &&
    SKIP_CI.test(repo.git.text(['show', '--no-patch', '--format=%B', sha]))
  )
    return;
  const source = pull ? repo.git.mergedTree(repo.head(pull.pull.base), sha) : sha;
  if (source === undefined || depth > MAX_WORKFLOW_RUN_CHAIN) return;

  for (const workflow of workflowsAt(repo, source)) {
    if (!(event in workflow.triggers) || (only && workflow.path !== only)) continue;
    if (isDisabled(repo, workflow)) continue;
    const filter = workflow.triggers[event] ?? {};
    const matches = (patterns, value) => !patterns || picomatch([patterns].flat())(value);
    const types = filter.types ?? (event === 'pull_request' ? PULL_REQUEST_DEFAULT_TYPES : undefined);
    const filteredBranch = fields.workflow_run?.head_branch ?? pull?.pull.base ?? branch;
    if (
      !matches(types, fields.action) ||
      !matches(filter.branches, filteredBranch) ||
      (filter['branches-ignore'] && matches(filter['branches-ignore'], filteredBranch)) ||
      (event === 'push' && filter.tags && !filter.branches && !filter['branches-ignore']) ||
      (pull && !takesPaths(repo, filter, pull.pull)) ||
      !matches(filter.workflows, fields.workflow_run?.name)
    )
      continue;
    repo.runs.push({
      id: hub.nextId(),
      suite: hub.nextId(),
      attempt: 1,
      jobs: [],
      // The times of people's acts can be ahead of the clock, and a run is never older than its cause.
      createdAt: Math.max(hub.now(), repo.lastActAt),
      workflow,
      event,
      branch,
      sha,
      depth,
      actor: grant.actor,
      startedByJob: byJob,
      ref: pull ? `refs/pull/${pull.number}/merge` : `refs/heads/${branch}`,
      payload: webhookPayload(repo, grant, event, fields),
      ...(held ? { status: 'completed', conclusion: 'action_required' } : { status: 'queued', conclusion: null }),
    });
  }
}

/** A pull request's path filters look at the three-dot diff. The last pattern that matches a file decides. */
function takesPaths(repo, { paths, 'paths-ignore': ignored }, { base, sha }) {
  if (!paths && !ignored) return true;
  const files = repo.git.text(['diff', '--name-only', `${repo.head(base)}...${sha}`]).split('\n');
  const isListed = (patterns, file) => {
    const last = patterns.findLast((pattern) => picomatch(pattern.replace(/^!/, ''), { dot: true })(file));
    return last !== undefined && !last.startsWith('!');
  };
  return files.some((file) => (paths ? isListed(paths, file) : !isListed(ignored, file)));
}

/** A person lets a held run start, as its second attempt. Its actor stays the same. */
export function approveRun(run) {
  Object.assign(run, { status: 'queued', conclusion: null, attempt: run.attempt + 1 });
}

/** Nobody approved a held run in time. */
export function expireRun(run) {
  run.conclusion = 'failure';
}

/** Runs a workflow run again. Its earlier jobs no longer count. */
export function rerun(repo, run, grant) {
  repo.checkRuns = repo.checkRuns.filter(({ suite }) => suite !== run.suite);
  Object.assign(run, {
    attempt: run.attempt + 1,
    jobs: [],
    status: 'queued',
    conclusion: null,
    startedByJob: run.actor.login === 'github-actions[bot]' || grant.kind === 'actions',
  });
}

export function startJob(repo, run, name) {
  const id = repo.hub.nextId();
  // A job is also a check run.
  const job = {
    id,
    name,
    runner: `runner-${id}`,
    status: 'in_progress',
    conclusion: null,
    log: '',
    sha: run.sha,
    suite: run.suite,
    app: ACTIONS_APP_ID,
  };
  run.status = 'in_progress';
  run.jobs.push(job);
  repo.checkRuns.push(job);
  return job;
}

/** A job whose condition is false gets no runner, and still has a check run. */
export function skipJob(repo, run, name) {
  const done = { status: 'completed', conclusion: 'skipped', log: '' };
  repo.checkRuns.push({ id: repo.hub.nextId(), name, ...done, sha: run.sha, suite: run.suite, app: ACTIONS_APP_ID });
}

export function finishJob(job, conclusion) {
  Object.assign(job, { status: 'completed', conclusion });
}

export function finishRun(repo, run) {
  const results = run.jobs.map((job) => job.conclusion);
  const conclusion = ['failure', 'cancelled', 'success'].find((result) => results.includes(result)) ?? 'skipped';
  Object.assign(run, { status: 'completed', conclusion });
  const grant = { kind: run.startedByJob ? 'actions' : 'user', actor: run.actor };
  // The suites of Actions start no workflow.
  const suite = shape.checkSuite(repo, { ...run, app: ACTIONS_APP_ID });
  deliver(repo, grant, 'check_suite', { action: 'completed', check_suite: suite });
  announce(
    repo,
    grant,
    'workflow_run',
    { action: 'completed', workflow_run: shape.run(repo, run) },
    { depth: run.depth + 1 },
  );
}

/** Queues a run of CodeQL's default set-up, which has no workflow file. */
export function scanPull(repo, { number, pull }) {
  const { hub } = repo;
  repo.runs.push({
    id: hub.nextId(),
    suite: hub.nextId(),
    attempt: 1,
    jobs: [],
    createdAt: hub.now(),
    workflow: { name: 'CodeQL', path: 'dynamic/github-code-scanning/codeql' },
    event: 'dynamic',
    branch: `refs/pull/${number}/head`,
    sha: pull.sha,
    depth: 0,
    actor: hub.user('github-advanced-security[bot]'),
    status: 'in_progress',
    conclusion: null,
  });
  return repo.runs.at(-1);
}

export function isDisabled(repo, { path }) {
  return (repo.settings.workflowStates[basename(path)] ?? 'active') !== 'active';
}

/** Sixty days pass with no activity in a public repository. Each workflow that has a schedule is disabled, whole. */
export function goQuiet(repo) {
  for (const { path, triggers } of workflowsAt(repo, repo.head(repo.defaultBranch)))
    if ('schedule' in triggers) repo.settings.workflowStates[basename(path)] = 'disabled_inactivity';
}

/** The schedule fires. */
export function tick(repo) {
  announce(repo, { kind: 'user', actor: repo.owner }, 'schedule', {});
}
