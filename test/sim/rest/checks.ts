import { createCheckRun, updateCheckRun } from '../check-runs.ts';
import { found, Refusal } from '../errors.ts';
import { announce } from '../events.ts';
import * as shape from '../shapes.ts';

const COMMIT = '/repos/{owner}/{repo}/commits/{ref}';

const shaOf = ({ repo, params }) => found(repo.git.commit(params.ref));
const latestBy = (items, key) => [...new Map(items.map((item) => [key(item), item])).values()];
const statusesOf = (call) => {
  const sha = shaOf(call);
  return call.repo.statuses.filter((status) => status.sha === sha);
};

export const checkRoutes = {
  'POST /repos/{owner}/{repo}/statuses/{sha}': [
    'statuses:write',
    ({ hub, repo, grant, params, body, created }) => {
      const { sha } = params;
      if (repo.git.commit(sha) !== sha) throw new Refusal(422, `No commit found for SHA: ${sha}`);
      const status = {
        id: hub.nextId(),
        sha,
        context: 'default',
        description: null,
        target_url: null,
        ...body,
        creator: grant.actor,
        createdAt: hub.now(),
      };
      repo.statuses.push(status);
      const containing = repo.branches.filter((branch) => repo.git.isAncestor(sha, branch.sha)).slice(0, 10);
      const branches = containing.map((branch) => ({ name: branch.name, commit: { sha: branch.sha } }));
      // This webhook's schema allows no brackets in an address, though every bot's has them.
      const commit = JSON.parse(JSON.stringify(shape.listedCommit(repo, sha)).replaceAll('[bot]@', '@'));
      announce(repo, grant, 'status', {
        ...shape.status(status),
        name: repo.fullName,
        commit,
        branches,
      });
      return created(shape.status(status));
    },
  ],
  'POST /repos/{owner}/{repo}/check-runs': ['checks:write', createCheckRun],
  'PATCH /repos/{owner}/{repo}/check-runs/{check_run_id}': ['checks:write', updateCheckRun],
  'GET /repos/{owner}/{repo}/check-runs/{check_run_id}/annotations': [
    'checks:read',
    ({ repo, params, page }) =>
      page(found(repo.checkRuns.find(({ id }) => id === Number(params.check_run_id))).annotations ?? []),
  ],
  [`GET ${COMMIT}/statuses`]: ['statuses:read', (call) => call.page(statusesOf(call).reverse()).map(shape.status)],
  [`GET ${COMMIT}/status`]: [
    'statuses:read',
    (call) => {
      const statuses = latestBy(statusesOf(call), (status) => status.context);
      const any = (...states) => statuses.some((status) => states.includes(status.state));
      const state = any('error', 'failure')
        ? 'failure'
        : any('pending') || statuses.length === 0
          ? 'pending'
          : 'success';
      return {
        state,
        sha: shaOf(call),
        total_count: statuses.length,
        statuses: call.page(statuses).map(shape.status),
        repository: shape.repository(call.repo),
      };
    },
  ],
  [`GET ${COMMIT}/check-runs`]: [
    'checks:read',
    (call) => {
      const sha = shaOf(call);
      const { check_name, app_id } = call.query;
      const onCommit = call.repo.checkRuns.filter((run) => run.sha === sha);
      // Only the latest thousand suites are looked at.
      const suites = new Set([...new Set(onCommit.map(({ suite }) => suite))].slice(-1000));
      const all = onCommit.filter(
        (run) =>
          suites.has(run.suite) && run.name === (check_name ?? run.name) && run.app === Number(app_id ?? run.app),
      );
      const runs = call.query.filter === 'all' ? all : latestBy(all, (run) => `${run.suite} ${run.name}`);
      return { total_count: runs.length, check_runs: call.page(runs).map((run) => shape.checkRun(call.repo, run)) };
    },
  ],
};
