import picomatch from 'picomatch';
import { found, Refusal } from '../errors.ts';
import { workflowsAt } from '../events.ts';

const REPO = '/repos/{owner}/{repo}';

/** Unlike most of a public repository, its settings cannot be read by just anyone. */
export const forRole = (role, handler) => (call) => {
  if (call.grant.kind === 'anonymous') throw new Refusal(401, 'Requires authentication');
  if (!call.hub.access.hasRole(call.grant, call.repo, role))
    throw new Refusal(403, `Must have ${role} rights to Repository.`);
  return handler(call);
};

export function rulesOn(repo, branch) {
  const required_status_checks = branch === repo.defaultBranch ? repo.settings.rulesetChecks : [];
  const checks = { type: 'required_status_checks', parameters: { required_status_checks } };
  const others = repo.settings.rulesets
    .filter(({ branches }) => picomatch(branches)(branch))
    .flatMap(({ id, rules }) => rules.map((rule) => ({ ...rule, ruleset_id: id })));
  return [...(required_status_checks.length > 0 ? [checks] : []), ...others];
}

const runOf = ({ repo, params }) => found(repo.runs.find((run) => run.id === Number(params.run_id)));

export const settingRoutes = {
  [`POST ${REPO}/actions/runs/{run_id}/cancel`]: [
    'actions:write',
    (call) => {
      const run = runOf(call);
      if (run.status === 'completed') throw new Refusal(409, 'Cannot cancel a workflow run that is completed.');
      if (run.status === 'queued') Object.assign(run, { status: 'completed', conclusion: 'cancelled' });
      for (const job of run.jobs) job.process?.kill('SIGINT');
      return call.accepted({});
    },
  ],
  [`DELETE ${REPO}/actions/runs/{run_id}`]: [
    'actions:write',
    (call) => {
      if (runOf(call).status !== 'completed') throw new Refusal(403, 'Could not delete the workflow run');
      call.repo.runs.splice(call.repo.runs.indexOf(runOf(call)), 1);
    },
  ],
  [`DELETE ${REPO}/labels/{name}`]: [
    'issues:write',
    forRole('write', ({ repo, params }) => {
      const label = found(repo.label(params.name));
      for (const holder of [repo, ...repo.issues]) holder.labels = holder.labels.filter((other) => other !== label);
    }),
  ],
  [`GET ${REPO}/actions/permissions`]: ['administration:read', forRole('admin', ({ repo }) => repo.settings.actions)],
  [`GET ${REPO}/actions/permissions/selected-actions`]: [
    'administration:read',
    forRole('admin', ({ repo }) => {
      if (repo.settings.actions.allowed_actions !== 'selected') throw new Refusal(409, 'Conflict');
      return repo.settings.selectedActions;
    }),
  ],
  [`GET ${REPO}/actions/permissions/workflow`]: [
    'administration:read',
    forRole('admin', ({ repo }) => ({
      default_workflow_permissions: repo.settings.defaultPermissions,
      can_approve_pull_request_reviews: repo.settings.actionsMayCreatePullRequests,
    })),
  ],
  [`PUT ${REPO}/actions/permissions/workflow`]: [
    'administration:write',
    forRole('admin', ({ repo: { settings }, body }) => {
      if (body.can_approve_pull_request_reviews && !settings.organizationAllowsPullRequests)
        throw new Refusal(409, 'The organization does not allow GitHub Actions to create or approve pull requests');
      settings.defaultPermissions = body.default_workflow_permissions ?? settings.defaultPermissions;
      settings.actionsMayCreatePullRequests =
        body.can_approve_pull_request_reviews ?? settings.actionsMayCreatePullRequests;
    }),
  ],
  [`GET ${REPO}/actions/workflows`]: [
    'actions:read',
    ({ repo, page }) => {
      const all = workflowsAt(repo, repo.head(repo.defaultBranch)).map(({ name, path }) => ({
        name,
        path,
        state: repo.settings.workflowStates[path.split('/').at(-1)] ?? 'active',
      }));
      return { total_count: all.length, workflows: page(all) };
    },
  ],
  [`GET ${REPO}/actions/workflows/{workflow_id}`]: [
    'actions:read',
    ({ repo, params: { workflow_id } }) => {
      const all = workflowsAt(repo, repo.head(repo.defaultBranch));
      const { name, path } = found(all.find((workflow) => workflow.path === `.github/workflows/${workflow_id}`));
      return { name, path, state: repo.settings.workflowStates[workflow_id] ?? 'active' };
    },
  ],
  [`GET ${REPO}/rules/branches/{branch}`]: [
    'metadata:read',
    ({ repo, params, page }) => page(rulesOn(repo, params.branch)),
  ],
  [`GET ${REPO}/rulesets/{ruleset_id}`]: [
    'metadata:read',
    ({ hub, grant, repo, params }) => {
      const { id, bypass_actors = [] } = found(repo.settings.rulesets.find(({ id }) => `${id}` === params.ruleset_id));
      // Who may bypass it is shown only to those who may edit it.
      const isAdmin = grant.kind === 'user' && hub.access.hasRole(grant, repo, 'admin');
      return { id, enforcement: 'active', bypass_actors: isAdmin ? bypass_actors : undefined };
    },
  ],
};
