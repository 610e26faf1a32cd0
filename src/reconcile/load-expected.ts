import { expectedWorkflows } from '../config/workflows/expected.ts';
import { readWorkflows } from '../config/workflows/parse.ts';
import { filtersPaths } from '../config/workflows/triggers.ts';
import { ACTIONS_BOT } from '../github/issues/comments.ts';
import { readExpectedSources } from '../github/pulls/expected.ts';
import { readPatches } from '../github/pulls/read.ts';
import { readDisabledWorkflows } from '../github/repo/runs.ts';
import type { PullRequest } from '../story/issue.ts';
import { CHECK_NAME } from '../story/pull-request/check-run.ts';
import type { WorkflowRun } from '../story/pull-request/ci.ts';
import { type Expectations, usualChecks } from '../story/pull-request/expected-checks.ts';
import { ownWorkflows, type RepoContext } from './context.ts';

/** GitHub's path filters look no further. */
const FILES_FILTERED = 300;

/** Which checks the pull request's head should get. `runs` are those that it has. */
export async function loadExpectations(
  context: RepoContext,
  pull: PullRequest,
  branch: string,
  runs: readonly WorkflowRun[],
): Promise<Omit<Expectations, 'required'>> {
  const { github } = context;
  const { expected_checks, trust_local_gates } = context.policy.config.pull_request;
  const sources = await readExpectedSources(github, pull.baseBranch, pull.head);
  const { workflows } = readWorkflows(sources.workflows.filter(({ path }) => !ownWorkflows(context).includes(path)));
  const filtered = workflows.some(({ on }) => filtersPaths(on.pull_request));
  const changed = filtered ? [...(await readPatches(github, pull.number)).keys()].slice(0, FILES_FILTERED) : [];
  // The default token's pushes start nothing, which is one reason to trust the gates.
  const countsPushes = !(trust_local_gates && context.overview.viewer.login === ACTIONS_BOT);
  const matching = expectedWorkflows(workflows, { base: pull.baseBranch, branch, changed, countsPushes });
  const unstarted = matching.filter(({ path }) => !runs.some((run) => run.path === path));
  const disabled = unstarted.length > 0 ? await readDisabledWorkflows(github) : [];
  return {
    workflows: matching
      .filter(({ path }) => !disabled.includes(path))
      .map((workflow) => ({
        ...workflow,
        onEveryHead: workflow.onEveryHead && sources.onHead.includes(workflow.path),
      })),
    usual: usualChecks(sources.history).filter((name) => name !== CHECK_NAME),
    configured: expected_checks,
  };
}
