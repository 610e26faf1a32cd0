import { found, Refusal } from '../errors.ts';
import { announce, isDisabled, rerun, workflowsAt } from '../events.ts';
import * as shape from '../shapes.ts';

const RUN = '/repos/{owner}/{repo}/actions/runs/{run_id}';

const MAX_FILTERED_RUNS = 1000;
const runOf = ({ repo, params }) => found(repo.runs.find((run) => run.id === Number(params.run_id)));

function dispatch({ repo, grant, params, body }) {
  const path = `.github/workflows/${params.workflow_id}`;
  found(workflowsAt(repo, repo.head(repo.defaultBranch)).find((workflow) => workflow.path === path));
  if (isDisabled(repo, { path })) throw new Refusal(422, "Cannot trigger a 'workflow_dispatch' on a disabled workflow");
  const branch = body.ref.replace(/^refs\/heads\//, '');
  if (!repo.head(branch)) throw new Refusal(422, `No ref found for: ${body.ref}`);
  const triggers = workflowsAt(repo, repo.head(branch)).find((workflow) => workflow.path === path)?.triggers ?? {};
  if (!('workflow_dispatch' in triggers)) throw new Refusal(422, "Workflow does not have 'workflow_dispatch' trigger");
  const unexpected = Object.keys(body.inputs ?? {}).filter(
    (name) => !(name in (triggers.workflow_dispatch?.inputs ?? {})),
  );
  if (unexpected.length > 0) throw new Refusal(422, `Unexpected inputs provided: ${JSON.stringify(unexpected)}`);
  announce(
    repo,
    grant,
    'workflow_dispatch',
    { inputs: body.inputs ?? null, ref: `refs/heads/${branch}`, workflow: path },
    { branch, only: path },
  );
}

export const actionRoutes = {
  'GET /repos/{owner}/{repo}/actions/runs': [
    'actions:read',
    ({ repo, query, page }) => {
      const { head_sha, event } = query;
      const runs = repo.runs
        .filter((run) => (head_sha ?? run.sha) === run.sha && (event ?? run.event) === run.event)
        .reverse();
      const listed = head_sha || event ? runs.slice(0, MAX_FILTERED_RUNS) : runs;
      return { total_count: runs.length, workflow_runs: page(listed).map((run) => shape.run(repo, run)) };
    },
  ],
  [`GET ${RUN}`]: ['actions:read', (call) => shape.run(call.repo, runOf(call))],
  [`GET ${RUN}/attempts/{attempt_number}/jobs`]: [
    'actions:read',
    (call) => {
      const run = runOf(call);
      found(Number(call.params.attempt_number) === run.attempt ? run : undefined);
      return { total_count: run.jobs.length, jobs: call.page(run.jobs).map((job) => shape.job(run, job)) };
    },
  ],
  [`POST ${RUN}/rerun-failed-jobs`]: [
    'actions:write',
    (call) => {
      if (runOf(call).status !== 'completed') throw new Refusal(403, 'This workflow is already running');
      rerun(call.repo, runOf(call), call.grant);
      return call.created({});
    },
  ],
  'GET /repos/{owner}/{repo}/actions/jobs/{job_id}/logs': [
    'actions:read',
    ({ hub, repo, params, redirect }) =>
      redirect(hub.download(found(repo.checkRuns.find(({ id }) => id === Number(params.job_id))?.log))),
  ],
  'POST /repos/{owner}/{repo}/actions/workflows/{workflow_id}/dispatches': ['actions:write', dispatch],
};
