import { type ExpectedWorkflow, mayTest } from '../../story/pull-request/expected-checks.ts';
import { ralphSteps, type Workflow, type WorkflowJob } from './parse.ts';
import { filtersPaths, takesBranch, takesPaths, takesPush } from './triggers.ts';

// What a repository's workflow files say will run on a pull request.

const READS_DRAFT = /pull_request\.draft\b/;
/** A condition that lets Ralph's drafts through, or that is about other pull requests than Ralph's. */
const NOT_ABOUT_RALPH =
  /ralph\/|== *'(dependabot|renovate|pre-commit-ci)|(?<!! *)github\.event\.pull_request\.merged(?! *(== *false|!=))/;

export interface PullFacts {
  base: string;
  branch: string;
  changed: readonly string[];
  /** Whether a `push` workflow can be counted on. */
  countsPushes: boolean;
}

/** The workflows whose triggers and filters match, with how each treats a draft. */
export function expectedWorkflows(workflows: readonly Workflow[], pull: PullFacts): ExpectedWorkflow[] {
  return workflows.flatMap((workflow): ExpectedWorkflow | [] => {
    const { path, name, on, jobs } = workflow;
    const filter = on.pull_request;
    const takesPull = filter && takesBranch(filter, pull.base) && takesPaths(filter, pull.changed);
    const types = takesPull ? (filter.types ?? ['opened', 'synchronize']) : [];
    // A push's path filter looks at that push alone, and one that checks out nothing tests nothing.
    const onPush =
      pull.countsPushes && takesPush(on.push, pull.branch) && !filtersPaths(on.push) && jobs.some(usesCode);
    const onEveryHead = onPush || (types.includes('opened') && types.includes('synchronize'));
    const onReady = mayTest(name) && types.includes('ready_for_review');
    const readsDraft = types.length > 0 && looksAtDraft(workflow, workflows);
    if (ralphSteps(workflow).length > 0 || !(onEveryHead || onReady || readsDraft)) return [];
    return { path, name, onEveryHead, onReady, readsDraft };
  });
}

/** Whether any of its jobs, or of the repository's own workflows that it calls, does less for a draft. */
export function looksAtDraft({ name, jobs }: Workflow, all: readonly Workflow[]): boolean {
  if (!mayTest(name)) return false;
  const called = all.filter(({ path }) => jobs.some(({ uses }) => uses === `./${path}`));
  return [...jobs, ...called.flatMap((workflow) => workflow.jobs)].some(
    (job) => READS_DRAFT.test(JSON.stringify(job)) && !NOT_ABOUT_RALPH.test(job.if),
  );
}

function usesCode({ uses, steps }: WorkflowJob): boolean {
  return uses !== undefined || steps.some((step) => step.uses.startsWith('actions/checkout'));
}
