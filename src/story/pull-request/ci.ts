/** A check run or a commit status. */
export interface Check {
  name: string;
  /** A check run's conclusion or a status's state; undefined while it has none. */
  result: string | undefined;
  url: string | undefined;
  /** The check suite it belongs to. Statuses have none. */
  suite: number | undefined;
  app: number | undefined;
  /** A check run's id, which for Actions is its job's. Statuses have none. */
  id: number | undefined;
  /** What it says of itself. */
  summary: string;
  /** It is the check run of Ralph's app. */
  own?: boolean;
}

export interface WorkflowRun {
  id: number;
  attempt: number;
  name: string;
  path: string;
  event: string;
  createdAt?: number;
  /** The default token caused it, so its end fires no `workflow_run`. */
  unannounced: boolean;
  suite: number | undefined;
  /** Its conclusion; undefined while it has none. */
  result: string | undefined;
  url: string;
}

export interface RequiredCheck {
  name: string;
  /** The app that must report it, if the rule names one. */
  app: number | undefined;
}

/** Everything that GitHub has for one commit. */
export interface CiFacts {
  checks: Check[];
  runs: WorkflowRun[];
  required: RequiredCheck[];
}

export interface Named {
  name: string;
  url: string | undefined;
}

export interface Pending extends Named {
  check?: Check | undefined;
  run?: WorkflowRun | undefined;
}

/** A check that failed, or a run that failed with no job to show for it. */
export interface Failure extends Named {
  result: string;
  check: Check | undefined;
  run: WorkflowRun | undefined;
}

export type CiVerdict =
  | { kind: 'green' }
  /** Nothing has run. That is never green. */
  | { kind: 'none' }
  /** `missing`: required or expected checks that have not reported. */
  | { kind: 'waiting' | 'missing'; checks: Pending[] }
  /** These leave drafts out, and have not run on the pull request as a ready one. */
  | { kind: 'skipped'; checks: Named[]; startsWhenReady: boolean }
  | { kind: 'held'; checks: Failure[] }
  | { kind: 'red'; checks: Failure[] };

const PASSING = ['success', 'neutral', 'skipped'];
/** Runs for other events can share the commit without saying anything about it. */
const UNRELATED_EVENTS = [
  'workflow_dispatch',
  'repository_dispatch',
  'schedule',
  'issues',
  'issue_comment',
  'workflow_run',
];

/**
 * What counts of a commit's checks and runs. `ownWorkflows` are the paths of Ralph's workflow, whose jobs never do. Nor
 * does its check run, which is among those `reported`. `replaced` are runs that a later one stands in for.
 */
export function countedCi(
  facts: Omit<CiFacts, 'required'>,
  ownWorkflows: readonly string[],
): { checks: Check[]; reported: Check[]; runs: WorkflowRun[]; replaced: WorkflowRun[] } {
  const replaced = facts.runs.filter((run) =>
    facts.runs.some((other) => other.path === run.path && other.event === run.event && other.id > run.id),
  );
  const ignored = facts.runs.filter(
    (run) => ownWorkflows.includes(run.path) || UNRELATED_EVENTS.includes(run.event) || replaced.includes(run),
  );
  const reported = facts.checks.filter(
    ({ suite }) => suite === undefined || !ignored.some((run) => run.suite === suite),
  );
  const runs = facts.runs.filter((run) => !ignored.includes(run));
  return { checks: reported.filter(({ own }) => !own), reported, runs, replaced };
}

/** Judges one commit by the checks that it has, and those that the branch's rules require. */
export function judgeCi(facts: CiFacts, ownWorkflows: readonly string[]): CiVerdict {
  const { checks, reported, runs } = countedCi(facts, ownWorkflows);
  /** A run speaks only where none of its jobs says the same. */
  const where = (test: (result: string | undefined) => boolean): Failure[] => {
    const jobs = checks.filter((check) => test(check.result));
    const silent = runs.filter((run) => test(run.result) && !jobs.some((job) => job.suite === run.suite));
    const sources = [
      ...jobs.map((check) => ({ of: check, check, run: runs.find((run) => run.suite === check.suite) })),
      ...silent.map((run) => ({ of: run, check: undefined, run })),
    ];
    return sources.map(({ of, ...rest }) => ({ name: of.name, url: of.url, result: of.result ?? '', ...rest }));
  };

  const red = where((result) => result !== undefined && result !== 'action_required' && !PASSING.includes(result));
  if (red.length > 0) return { kind: 'red', checks: red };
  const held = where((result) => result === 'action_required');
  if (held.length > 0) return { kind: 'held', checks: held };
  const pending = where((result) => result === undefined);
  if (pending.length > 0) return { kind: 'waiting', checks: pending };
  // A rule may require Ralph's own check, which follows this verdict and so only has to be there.
  const absent = facts.required.filter(
    ({ name, app }) => !reported.some((check) => check.name === name && (check.app ?? app) === (app ?? check.app)),
  );
  if (absent.length > 0) return { kind: 'missing', checks: absent.map(({ name }) => ({ name, url: undefined })) };
  return { kind: where((result) => result === 'success').length > 0 ? 'green' : 'none' };
}
