import type { GitHub } from '../github/client/connect.ts';
import { ACTIONS_BOT } from '../github/issues/comments.ts';
import { readBaseChecks, readBaseRuns, readChecks, readRequiredChecks, readRuns } from '../github/pulls/checks.ts';
import { readAnnotations } from '../github/pulls/failures.ts';
import { readMergeBase } from '../github/repo/commits.ts';
import { hasAncestor, readRef } from '../github/repo/refs.ts';
import type { PullRequest } from '../story/issue.ts';
import { CHECK_NAME } from '../story/pull-request/check-run.ts';
import { countedCi, type Failure, judgeCi, type WorkflowRun } from '../story/pull-request/ci.ts';
import { judgeHead, settledVerdict } from '../story/pull-request/head-verdict.ts';
import { type CiReading, readingOf } from '../story/pull-request/readiness.ts';
import type { StoryRecord } from '../story/record/record.ts';
import { startsOnBaseBranch } from '../story/record/record.ts';
import type { StoryFacts } from '../story/status.ts';
import { ownWorkflows, type RepoContext } from './context.ts';
import { loadExpectations } from './load-expected.ts';

const FAILURES_LOOKED_AT = 10;

/** Reads CI for the pull request's head, and no more than the verdict needs. */
export async function readCi(
  context: RepoContext,
  pull: PullRequest,
  { record, mergeApproval }: Pick<StoryFacts, 'record' | 'mergeApproval'>,
): Promise<CiReading> {
  const { github } = context;
  const start = record?.progress.base;
  const base =
    pull.baseBranch === context.base.branch
      ? context.base.commit
      : await readRef(github, `refs/heads/${pull.baseBranch}`);
  const [{ verdict, expectsCi, ...coverage }, baseRewritten, movedStart] = await Promise.all([
    verdictOn(context, pull, record?.branch ?? ''),
    // A base that a person chose for the pull request may never have had the start.
    pull.baseBranch === context.base.branch &&
      record?.baseBranch === pull.baseBranch &&
      startsOnBaseBranch(record) &&
      holdsWrongHistory(github, pull, record, base),
    record && base && !record.stack && pull.head !== record.published
      ? readMergeBase(github, base, pull.head)
      : undefined,
  ]);
  if (verdict.kind !== 'red') {
    const { trust_local_gates, merge } = context.policy.config.pull_request;
    const mergesOnGates =
      (verdict.kind === 'none' || (verdict.kind === 'green' && !expectsCi)) &&
      trust_local_gates &&
      (merge !== 'off' || mergeApproval);
    const baseMoved = mergesOnGates ? await lacksBase(github, pull, start, base) : undefined;
    return { ...readingOf(verdict), baseRewritten, baseMoved, movedStart, ...coverage };
  }

  const ids = verdict.checks.flatMap(({ check }) => check?.id ?? []).slice(0, FAILURES_LOOKED_AT);
  const [redOnBase, redOnStart, notes, rerunAlready] = await Promise.all([
    failingOn(context, base, verdict.checks),
    start === base ? [] : failingOn(context, start, verdict.checks),
    Promise.all(ids.map(async (id) => [id, await readAnnotations(github, id)] as const)),
    rerunAmong(
      github,
      verdict.checks.flatMap(({ run }) => run ?? []),
    ),
  ]);
  return { verdict, annotations: Object.fromEntries(notes), redOnBase, redOnStart, rerunAlready, baseRewritten };
}

async function lacksBase(
  github: GitHub,
  pull: PullRequest,
  start: string | undefined,
  base: string | undefined,
): Promise<boolean> {
  return base !== undefined && base !== start && !(await hasAncestor(github, pull.head, base));
}

async function holdsWrongHistory(
  github: GitHub,
  pull: PullRequest,
  record: StoryRecord,
  base: string | undefined,
): Promise<boolean> {
  if (base === undefined || base === record.progress.base) return false;
  return (await wasDropped(github, pull, record.progress.base, base)) || wouldUndo(github, record, base);
}

/** Whether the pull request still holds `start`, and its base branch, last seen at `base`, no longer does. */
async function wasDropped(github: GitHub, pull: PullRequest, start: string, base: string): Promise<boolean> {
  if (await hasAncestor(github, base, start)) return false;
  // A worker may have merged a commit that is newer than this reading of the base.
  const latest = (await readRef(github, `refs/heads/${pull.baseBranch}`)) ?? base;
  return !(await hasAncestor(github, latest, start)) && hasAncestor(github, pull.head, start);
}

/** Whether a story that this one no longer builds on has since reached the base, so that a merge would take it out again. */
async function wouldUndo(github: GitHub, { dropped = [], progress }: StoryRecord, base: string): Promise<boolean> {
  for (const { head } of dropped)
    if ((await hasAncestor(github, base, head)) && !(await hasAncestor(github, progress.base, head))) return true;
  return false;
}

/** A re-run is recorded before it is asked for, and has happened once the run has a later attempt. */
async function rerunAmong(github: GitHub, runs: readonly WorkflowRun[]): Promise<number[]> {
  if (runs.length === 0) return [];
  const { reruns } = (await github.controlRef.read()).control;
  const done = runs.filter(({ id, attempt }) => reruns.some((rerun) => rerun.run === id && rerun.attempt < attempt));
  return done.map(({ id }) => id);
}

/** Undefined unless GitHub is holding CI for approval, as it does at once for the default token's pull requests. */
export async function readHeldCi(context: RepoContext, pull: PullRequest): Promise<CiReading | undefined> {
  if (context.overview.viewer.login !== ACTIONS_BOT) return undefined;
  const runs = await readRuns(context.github, pull.head);
  const verdict = judgeCi({ checks: [], runs, required: [] }, ownWorkflows(context));
  return verdict.kind === 'held' ? readingOf(verdict) : undefined;
}

async function verdictOn(
  context: RepoContext,
  pull: PullRequest,
  branch: string,
): Promise<Pick<CiReading, 'verdict' | 'skipsDrafts' | 'isUnchecked'> & { expectsCi?: boolean }> {
  const own = ownWorkflows(context);
  const seen = await readChecks(context.github, pull.head);
  const settled = settledVerdict(seen, own);
  if (settled) return { verdict: settled };
  const counted = countedCi(seen, own);
  const [required, expected] = await Promise.all([
    readRequiredChecks(context.github, pull.baseBranch),
    loadExpectations(context, pull, branch, counted.runs),
  ]);
  const verdict = judgeHead({ ...seen, required }, own, expected, pull);
  if (verdict.kind === 'red') return { verdict };
  const names = required.map(({ name }) => name).filter((name) => name !== CHECK_NAME);
  return {
    verdict,
    expectsCi: [...expected.workflows, ...(expected.configured ?? expected.usual), ...names].length > 0,
    isUnchecked: counted.checks.length + counted.runs.length === 0,
    skipsDrafts: expected.workflows.some(({ onReady }) => onReady),
  };
}

/** It only saves work, so what cannot be read is simply unknown. */
export async function readBaseCi(context: RepoContext, commit: string): Promise<CiReading['verdict']['kind']> {
  const seen = await readBaseRuns(context.github, commit).catch(() => ({ checks: [], runs: [] }));
  return judgeCi({ ...seen, required: [] }, ownWorkflows(context)).kind;
}

async function failingOn(
  context: RepoContext,
  commit: string | undefined,
  failures: readonly Failure[],
): Promise<string[]> {
  if (commit === undefined) return [];
  const verdict = judgeCi(
    { ...(await readBaseChecks(context.github, commit, failures)), required: [] },
    ownWorkflows(context),
  );
  return verdict.kind === 'red'
    ? verdict.checks.filter(({ result }) => result !== 'cancelled').map(({ name }) => name)
    : [];
}
