import { isBot, type Login } from '../act.ts';
import type { PullRequest } from '../issue.ts';
import type { StoryRecord } from '../record/record.ts';
import { planOf } from '../record/record.ts';
import type { Layer } from '../stack.ts';
import type { CiVerdict, Failure, Named, Pending } from './ci.ts';
import { draftedByPerson, type Hold } from './holds.ts';
import { checksTitle } from './title.ts';

const INFRASTRUCTURE_RESULTS = ['cancelled', 'stale', 'startup_failure'];
/** How Actions words it when the machine, and not the code, failed. */
const INFRASTRUCTURE_NOTES =
  /runner has received a shutdown signal|lost communication with the server|job was not acquired by runner|job was not started because/i;

export type MergeMethod = 'merge' | 'squash' | 'rebase';

export interface ReadinessRules {
  trustLocalGates: boolean;
  ciWaitMinutes: number;
  maxRepairs: number;
  merge: MergeMethod | undefined;
  /** Ralph acts with a job's own token, whose events start next to no workflows. */
  defaultToken?: boolean;
  /** The method for a merge that a writer asks for while merging is off. */
  usualMethod?: MergeMethod;
  /** Who Ralph is. */
  login?: Login;
  /** In lower case, with their suffix. */
  reviewBots?: readonly Login[];
}

/** The verdict on a pull request's head, and what is needed to sort the cause when it is red. */
export interface CiReading {
  verdict: CiVerdict;
  /** The annotations of failed check runs, by their id. */
  annotations: Readonly<Record<number, string[]>>;
  /** The checks that fail on the base branch now, and on the commit the work started from. */
  redOnBase: string[];
  redOnStart: string[];
  /** The runs that Ralph has already run again. An attempt's number does not tell, since an approval counts as one. */
  rerunAlready?: number[];
  /** Where the head parts from the base branch. Read only when a person has pushed, and so may have merged that in. */
  movedStart?: string | undefined;
  /** The head holds commits that have since been force-pushed off the base branch, or undoes some that have reached it. */
  baseRewritten?: boolean;
  /** The base branch has commits that the head lacks. Read only where no CI would try the two together. */
  baseMoved?: boolean | undefined;
  /** The head has no check or run at all. */
  isUnchecked?: boolean;
  /** Some of CI starts when a pull request leaves draft. */
  skipsDrafts?: boolean | undefined;
}

/** The reading of a verdict that has no failure to sort. */
export function readingOf(verdict: CiVerdict): CiReading {
  return { verdict, annotations: {}, redOnBase: [], redOnStart: [] };
}

/** What to do about a finished story's pull request. */
export type MergeReadiness =
  /** `local`: there is no CI, and the repository trusts Ralph's own gates. */
  | { kind: 'green'; local: boolean; merge: MergeStep | undefined }
  /** `overdue`: it has been long enough to say why nothing may be coming. */
  | { kind: 'waiting'; checks: Pending[]; overdue: boolean }
  /** CI leaves drafts out. `next` is who takes the pull request out of draft, or what is awaited once it is out. */
  | { kind: 'skipped'; checks: Named[]; next: 'ralph' | 'person' | 'run' | 'overdue' | 'push' }
  /** GitHub has yet to move the pull request's head to what its branch holds. */
  | { kind: 'lagging'; pushed: string }
  /** Nothing is wrong with it, and it stays a draft until these are merged. `isGreen`: CI has passed, and not just skipped it. */
  | { kind: 'stacked'; on: readonly Layer[]; isGreen: boolean }
  /** CI has passed, and these have yet to give their first review. */
  | { kind: 'bots'; bots: Login[] }
  /** The title has changed since this check, which Ralph cannot run again, failed it. */
  | { kind: 'retitled'; checks: Failure[] }
  | { kind: 'held'; checks: Failure[] }
  | { kind: 'rerun'; checks: Failure[]; runs: number[] }
  | { kind: 'red'; why: 'base' | 'infrastructure' | 'no_jobs' | 'unchanged' | 'exhausted' | 'title'; checks: Failure[] }
  | { kind: 'repair'; checks: Failure[] }
  /** The base has to be merged in. */
  | { kind: 'update' };

export type MergeStep =
  | { kind: 'merge'; method: MergeMethod }
  | { kind: 'enqueue' }
  | { kind: 'hold'; holds: Hold[] }
  | { kind: 'wait'; on: 'review' | 'rules' | 'auto_merge' | 'queue' | 'dropped' | 'enqueuer' };

export interface ReadinessFacts {
  record: StoryRecord;
  pull: PullRequest;
  ci: CiReading;
  /** A writer's latest review requests changes. */
  objected: boolean;
  holds: Hold[];
  /** A person has given the pull request its title. */
  isRetitled?: boolean;
  /** What it is built on has changed, or has been merged. */
  isStackOutdated?: boolean;
  now: number;
}

/** The one decision about a pull request, for its exact head. */
export function decideReadiness(facts: ReadinessFacts, rules: ReadinessRules): MergeReadiness {
  const { record, pull, now } = facts;
  const { verdict } = facts.ci;
  if (pull.branchHead && pull.branchHead !== pull.head) return { kind: 'lagging', pushed: pull.branchHead };
  if (facts.ci.baseRewritten || facts.isStackOutdated) return { kind: 'update' };
  // GitHub starts no CI on a conflicted pull request, so there is nothing to wait for.
  if (pull.merging.conflicted && !triedOnHead(facts, 'update')) return { kind: 'update' };
  const overdue = now >= ciOverdueAt(record, pull, rules);
  switch (verdict.kind) {
    case 'green':
      return green(facts, rules);
    case 'none':
      // Ralph's gates ran on its own commit, and say nothing about one that a person pushed after it.
      if (rules.trustLocalGates && pull.head === record.proven) return green(facts, rules);
      return { kind: 'waiting', checks: [], overdue };
    case 'missing':
    case 'waiting':
      return { kind: 'waiting', checks: verdict.checks, overdue: overdue && verdict.kind === 'missing' };
    case 'skipped':
      if (record.stack) return { kind: 'stacked', on: record.stack, isGreen: false };
      return { kind: 'skipped', checks: verdict.checks, next: afterSkip(facts, rules, verdict.startsWhenReady) };
    case 'held':
      return { kind: 'held', checks: verdict.checks };
    case 'red':
      return red(facts, rules, verdict.checks);
  }
}

export function ciOverdueAt(record: StoryRecord, pull: PullRequest, { ciWaitMinutes }: ReadinessRules): number {
  return Math.max(record.endedAt, pull.createdAt, pull.readyAt ?? 0) + ciWaitMinutes * 60_000;
}

function afterSkip(
  { record, pull, now }: ReadinessFacts,
  rules: ReadinessRules,
  startsWhenReady: boolean,
): Extract<MergeReadiness, { kind: 'skipped' }>['next'] {
  if (!startsWhenReady) return 'push';
  if (!pull.draft) return now >= ciOverdueAt(record, pull, rules) ? 'overdue' : 'run';
  // Ralph makes it a draft only while it works, so a later one is someone's wish, even under Ralph's own login.
  const { by, at = 0 } = pull.drafted ?? {};
  const isWished = at >= record.endedAt && !(by === rules.login && isBot(by));
  return rules.defaultToken || isWished || draftedByPerson(pull, rules.login) ? 'person' : 'ralph';
}

function red(facts: ReadinessFacts, rules: ReadinessRules, all: Failure[]): MergeReadiness {
  const { annotations, redOnBase, redOnStart, rerunAlready = [] } = facts.ci;
  // A run that failed with no job has no log to repair from, and did not look at the code.
  const failures = all.filter(({ check, result }) => check !== undefined || result !== 'failure');
  if (failures.length === 0) return { kind: 'red', why: 'no_jobs', checks: all };

  const isInfrastructure = ({ result, check }: Failure): boolean =>
    INFRASTRUCTURE_RESULTS.includes(result) ||
    (annotations[check?.id ?? 0] ?? []).some((note) => INFRASTRUCTURE_NOTES.test(note));
  const own = failures.filter(({ name }) => !redOnBase.includes(name));
  const real = own.filter((failure) => !isInfrastructure(failure));
  // One failed job cancels the rest of its matrix, so cancellations beside a failure are not a cause.
  if (own.length === 0 || (real.length === 0 && failures.some((failure) => !isInfrastructure(failure)))) {
    return { kind: 'red', why: 'base', checks: failures.filter((failure) => !own.includes(failure)) };
  }
  if (real.length === 0) {
    const runs = [...new Set(own.flatMap(({ run }) => run ?? []))];
    const again = runs.filter((run) => !rerunAlready.includes(run.id) && run.result !== undefined).map((run) => run.id);
    const mayYetPass = again.length > 0 || runs.some((run) => run.result === undefined);
    return mayYetPass
      ? { kind: 'rerun', checks: own, runs: again }
      : { kind: 'red', why: 'infrastructure', checks: own };
  }
  const forTitle = real.every(checksTitle) ? redTitle(facts, rules, real) : undefined;
  if (forTitle) return forTitle;
  const fixedOnBase = real.every(({ name }) => redOnStart.includes(name));
  if (fixedOnBase && !triedOnHead(facts, 'update')) return { kind: 'update' };
  if (facts.record.repairs >= rules.maxRepairs) return { kind: 'red', why: 'exhausted', checks: real };
  if (triedOnHead(facts, 'repair') || triedOnHead(facts, 'fix')) return { kind: 'red', why: 'unchanged', checks: real };
  return { kind: 'repair', checks: real };
}

/** When only checks of the title fail. Undefined when the usual rules for a repair apply. */
function redTitle(
  { record, pull, ci, isRetitled, now }: ReadinessFacts,
  rules: ReadinessRules,
  checks: Failure[],
): MergeReadiness | undefined {
  const forPerson = { kind: 'red', why: 'title', checks } as const;
  if (isRetitled) return forPerson;
  const failedRuns = record.title?.failedRuns ?? [];
  if (failedRuns.length === 0) return undefined;
  // The head is the same, but the last repair changed the title.
  if (!checks.every(({ run }) => failedRuns.includes(run?.id ?? 0)))
    return record.repairs < rules.maxRepairs ? { kind: 'repair', checks } : forPerson;
  // Not every workflow starts on an edit, and none does on the default token's.
  const runs = checks.flatMap(({ run }) => (run && !ci.rerunAlready?.includes(run.id) ? run.id : []));
  if (runs.length > 0) return { kind: 'rerun', checks, runs };
  const isAwaited = checks.some(({ run }) => !run) && now < ciOverdueAt(record, pull, rules);
  return isAwaited ? { kind: 'retitled', checks } : forPerson;
}

function green(facts: ReadinessFacts, rules: ReadinessRules): MergeReadiness {
  const { record, pull, now } = facts;
  const { merging } = pull;
  const local = facts.ci.verdict.kind === 'none';
  const then = (merge: MergeStep | undefined): MergeReadiness => ({ kind: 'green', local, merge });
  if (record.stack) return { kind: 'stacked', on: record.stack, isGreen: true };
  const bots = planOf(record)
    ? []
    : (rules.reviewBots ?? []).filter((bot) => !pull.reviews.some(({ by }) => by?.toLowerCase() === bot));
  if (bots.length > 0 && now < ciOverdueAt(record, pull, rules) && !draftedByPerson(pull, rules.login))
    return { kind: 'bots', bots };
  if (rules.merge === undefined) return then(undefined);
  const isUnderWay = merging.queue?.queued || merging.automatic;
  if (facts.holds.length > 0 && !isUnderWay) return then({ kind: 'hold', holds: facts.holds });
  if (facts.objected || merging.needsApproval) return then({ kind: 'wait', on: 'review' });
  if (merging.queue?.queued) return then({ kind: 'wait', on: 'queue' });
  if (merging.automatic) return then({ kind: 'wait', on: 'auto_merge' });
  const behind = merging.behind || facts.ci.baseMoved;
  if (behind && !triedOnHead(facts, 'update')) return { kind: 'update' };
  if (merging.blocked || behind || merging.conflicted) return then({ kind: 'wait', on: 'rules' });
  if (!merging.queue) return then({ kind: 'merge', method: rules.merge });
  if ((merging.queue.removedAt ?? 0) >= facts.record.endedAt) return then({ kind: 'wait', on: 'dropped' });
  // The default token starts no `merge_group` run, so its entry would hold up the queue until it is thrown out.
  return then(rules.defaultToken ? { kind: 'wait', on: 'enqueuer' } : { kind: 'enqueue' });
}

/** Whether a round of this kind started from the present head, and so left it as it was. */
function triedOnHead({ record, pull }: ReadinessFacts, kind: 'update' | 'repair' | 'fix'): boolean {
  return record.rounds.some((round) => round.kind === kind && round.from === pull.head);
}
