import { type ExpectedWorkflow, mayTest, namesTests } from '../../story/pull-request/expected-checks.ts';
import { ralphSteps, type Workflow, type WorkflowJob } from './parse.ts';
import { filtersPaths, takesBranch, takesPaths, takesPush } from './triggers.ts';

// What a repository's workflow files say will run on a pull request.

const READS_DRAFT = /pull_request\.draft\b/;
const OF_OTHERS =
  /== *'(dependabot|renovate|pre-commit-ci)|(?<!! *)github\.event\.pull_request\.merged(?! *(== *false|!=))/;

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
    const testing = testingJobs(workflow, workflows);
    const onReady = testing.length > 0 && types.includes('ready_for_review');
    const readsDraft = types.length > 0 && looksAtDraft(workflow, workflows);
    if (ralphSteps(workflow).length > 0 || !(onEveryHead || onReady || readsDraft)) return [];
    const steps = testing.flatMap((job) => job.steps);
    const skipsSteps = readsDraft && steps.some((step) => READS_DRAFT.test(step.if) && namesTests(step.run));
    return { path, name, onEveryHead, onReady, readsDraft, skipsSteps, hasTests: testing.some(runsTests) };
  });
}

/** Whether any of its jobs that may test does less for a draft. Review bots and previews skip drafts too. */
export function looksAtDraft(workflow: Workflow, all: readonly Workflow[]): boolean {
  return testingJobs(workflow, all).some((job) => READS_DRAFT.test(JSON.stringify(job)) && !isAboutOthers(job.if));
}

/** With those of the repository's own workflows that it calls, and those that they wait for. */
function testingJobs({ name, jobs }: Workflow, all: readonly Workflow[]): WorkflowJob[] {
  const called = all.filter(({ path }) => jobs.some(({ uses }) => uses === `./${path}`));
  const every = [...jobs, ...called.flatMap((workflow) => workflow.jobs)];
  const testing = every.filter((job) => runsTests(job) || (mayTest(name) && mayTest(`${job.id} ${job.name ?? ''}`)));
  return every.filter((job) => testing.includes(job) || testing.some(({ needs }) => needs.includes(job.id)));
}

function runsTests({ id, name, steps }: WorkflowJob): boolean {
  return namesTests([id, name, ...steps.map(({ run }) => run)].join(' '));
}

/** A condition that lets Ralph's drafts through, or that only other pull requests than Ralph's can meet. */
function isAboutOthers(condition: string): boolean {
  return condition.includes('ralph/') || (!condition.includes('||') && OF_OTHERS.test(condition));
}

function usesCode({ uses, steps }: WorkflowJob): boolean {
  return uses !== undefined || steps.some((step) => step.uses.startsWith('actions/checkout'));
}
