import type { PullRequest } from '../issue.ts';
import type { Check, CiVerdict, Named, WorkflowRun } from './ci.ts';

// Green has to mean that the tests ran. These rules say which checks a head must have, beyond passing those it has.

/** Checks of a pull request's paperwork, review bots, scanners and previews. None of them runs the tests. */
const SIDE_CHECK =
  /(?<![a-z])((easy)?cla|clabot|dco|sign(ed)?.?off|(auto.?)?label(s|l?er|l?ing)?|wip|semantic|(pr|request).title|lint.pr|commitlint|conventional|triage|(auto.?)?assign\w*|greet\w*|welcome|stale|mergeable|mergify|coderabbit\w*|release.drafter|auto.?merge|review\w*|notif\w+|slack|gitguardian|snyk|socket.security|vercel|netlify|preview|deploy\w*)(?![a-z])/i;
const OF_TESTS = /(?<![a-z])((py|unit|vi|c)?tests?|specs?|e2e|jest|mocha|rspec|phpunit|tox)(?![a-z])/i;
const SUMS_UP =
  /draft|status|gate|green|all.?(checks|jobs)|success|required|results?\b|summary|conclusion|\bok\b|passed/i;
const OF_A_BRANCH = /deploy|publish|release|pages|production|netlify|vercel|dependabot|renovate/i;
/** With so many merged pull requests to go by, a check that none of them got is the base branch's alone. */
const ENOUGH_PULLS = 3;

export interface ExpectedWorkflow {
  path: string;
  name: string;
  /** It starts for each commit of the pull request. */
  onEveryHead: boolean;
  /** It starts when the pull request leaves draft. */
  onReady: boolean;
  /** It asks whether the pull request is a draft. */
  readsDraft: boolean;
  /** It does so for a step that tests, whose job then passes without it. */
  skipsSteps?: boolean;
  /** Its jobs or commands are named like tests. */
  hasTests?: boolean;
}

export interface Expectations {
  workflows: readonly ExpectedWorkflow[];
  /** Checks from outside Actions that the repository always gets. */
  usual: readonly string[];
  /** `pull_request.expected_checks`, which takes the place of both. */
  configured: readonly string[] | undefined;
  required: readonly string[];
}

/** The names of the checks from outside Actions on recent commits of the base, and on merged pull requests. Newest first. */
export interface CheckHistory {
  commits: string[][];
  pulls: string[][];
}

/** Those that come every time. A commit with none, as in the middle of a push, says nothing. */
export function usualChecks({ commits, pulls }: CheckHistory): string[] {
  const inAll = ([first = [], ...rest]: string[][]): string[] =>
    [...new Set(first)].filter((name) => rest.every((names) => names.includes(name)));
  const checked = (all: string[][]): string[][] => all.filter((names) => names.length > 0);
  const isRegular = (all: string[][]): boolean => checked(all).length > 1 || (all[0]?.length ?? 0) > 0;
  // The newest commit's checks may still be arriving.
  const settled = checked(commits.slice(1)).length > 1 ? commits.slice(1) : commits;
  const ofCommits = isRegular(settled) ? inAll(checked(settled)) : [];
  const comesOnPulls = (name: string): boolean =>
    pulls.some((names) => names.includes(name)) || (pulls.length < ENOUGH_PULLS && !OF_A_BRANCH.test(name));
  const ofPulls = checked(pulls).length * 2 > pulls.length ? inAll(checked(pulls)) : [];
  return [...new Set([...ofCommits.filter(comesOnPulls), ...ofPulls])].filter((name) => mayTest(name));
}

/** Whether a job, check or command with these words in its names may run tests. */
export function mayTest(names: string): boolean {
  return namesTests(names) || /\b(build|CI)\b/.test(names) || !SIDE_CHECK.test(names);
}

export function namesTests(text: string): boolean {
  return OF_TESTS.test(text);
}

/** Whether a failed job may only sum up others, or refuse drafts, so that it fails wherever those were skipped. */
export function sumsUp(name: string): boolean {
  return SUMS_UP.test(name);
}

type Draft = Pick<PullRequest, 'draft' | 'readyAt'>;

/** The verdict on a head whose checks and runs, which are those that count, have all ended and not failed. */
export function judgeExpected(
  {
    checks,
    runs,
    replaced,
  }: { checks: readonly Check[]; runs: readonly WorkflowRun[]; replaced: readonly WorkflowRun[] },
  { workflows, usual, configured, required }: Expectations,
  pull: Draft,
): CiVerdict {
  const runsOf = ({ path }: ExpectedWorkflow): WorkflowRun[] => runs.filter((run) => run.path === path);
  const jobsOf = ({ suite }: WorkflowRun): Check[] => checks.filter((check) => check.suite === suite);
  const skips = (run: WorkflowRun): boolean => [run, ...jobsOf(run)].some(({ result }) => result === 'skipped');
  const resultsOf = (name: string): (string | undefined)[] =>
    [...checks, ...runs].flatMap((one) => (isCalled(name, one.name) ? [one.result] : []));
  const hasRun = (name: string): boolean => resultsOf(name).some((result) => result !== 'skipped');
  const named = (names: readonly string[]): Named[] => [...new Set(names)].map((name) => ({ name, url: undefined }));

  // GitHub's times are whole seconds, so a run of that same second counts only if it shows no sign of a draft.
  const sawItReady = (run: WorkflowRun): boolean => {
    const [at, readyAt] = [run.createdAt ?? 0, pull.readyAt ?? 0];
    if (pull.draft || run.event !== 'pull_request' || at < readyAt) return false;
    return at > readyAt || !skips(run) || replaced.some((other) => other.path === run.path);
  };
  const awaitsReady = (workflow: ExpectedWorkflow): boolean => {
    const own = runsOf(workflow);
    const heldBack = workflow.onReady
      ? workflow.readsDraft || own.length === 0 || own.some(skips)
      : workflow.skipsSteps || (workflow.readsDraft && own.some(skips));
    return heldBack && !own.some(sawItReady);
  };
  const waiting = workflows.filter(awaitsReady);
  const skipped = (names: readonly string[]): CiVerdict => ({
    kind: 'skipped',
    checks: named(names),
    startsWhenReady: waiting.every(({ onReady }) => onReady),
  });

  if (configured) {
    const absent = [
      ...configured.filter((name) => !hasRun(name)),
      ...required.filter((name) => !hasRun(name) && waiting.length > 0),
    ];
    if (absent.length > 0) return waiting.length > 0 ? skipped(absent) : { kind: 'missing', checks: named(absent) };
    // A workflow passes without its skipped jobs, and a job without its skipped steps.
    const wanted = [...configured, ...required];
    const isNamed = ({ name }: { name: string }): boolean => wanted.some((one) => isCalled(one, name));
    const hollow = waiting.filter(
      (workflow) => isNamed(workflow) || (workflow.skipsSteps && runsOf(workflow).flatMap(jobsOf).some(isNamed)),
    );
    if (hollow.length > 0) return skipped(hollow.map(({ name }) => name));
    if (configured.length > 0) return { kind: 'green' };
  } else {
    const unstarted = workflows.filter((workflow) => workflow.onEveryHead && runsOf(workflow).length === 0);
    if (unstarted.length > 0) return { kind: 'missing', checks: named(unstarted.map(({ name }) => name)) };
    if (waiting.length > 0) return skipped(waiting.map(({ name }) => name));
    const absent = usual.filter((name) => resultsOf(name).length === 0);
    if (absent.length > 0) return { kind: 'missing', checks: named(absent) };
    // One workflow may sit a change out. If all do, as when they skip bots, an app's check is no stand-in.
    const testing = workflows.filter(({ hasTests, onEveryHead }) => hasTests && onEveryHead);
    const satOut = testing.every((workflow) => runsOf(workflow).every(({ result }) => result === 'skipped'));
    if (testing.length > 0 && satOut) return { kind: 'missing', checks: named(testing.map(({ name }) => name)) };
  }
  const nameOf = (check: Check): string =>
    `${runs.find((run) => run.suite === check.suite && run.suite !== undefined)?.name ?? ''} ${check.name}`;
  const passed = [
    ...checks.filter(({ result }) => result === 'success').map(nameOf),
    ...runs.filter((run) => run.result === 'success' && jobsOf(run).length === 0).map(({ name }) => name),
  ];
  return { kind: passed.some((name) => mayTest(name)) ? 'green' : 'none' };
}

/** A name stands for the jobs of its matrix too, such as `test (22)`, and for those of a workflow that it calls. */
function isCalled(wanted: string, name: string): boolean {
  return name === wanted || name.startsWith(`${wanted} (`) || name.startsWith(`${wanted} / `);
}
