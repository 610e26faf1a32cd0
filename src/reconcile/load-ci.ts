import { ACTIONS_BOT } from '../github/issues/comments.ts';
import { readChecks, readRequiredChecks, readRuns } from '../github/pulls/checks.ts';
import { readAnnotations } from '../github/pulls/failures.ts';
import { readRef } from '../github/repo/refs.ts';
import type { PullRequest } from '../story/issue.ts';
import { type CiVerdict, judgeCi } from '../story/pull-request/ci.ts';
import type { CiReading } from '../story/pull-request/readiness.ts';
import { ownWorkflows, type RepoContext } from './context.ts';

const FAILURES_LOOKED_AT = 10;

/** Reads CI for the pull request's head, and no more than the verdict needs. `start` is the commit the work began on. */
export async function readCi(context: RepoContext, pull: PullRequest, start: string | undefined): Promise<CiReading> {
  const { github } = context;
  const verdict = await verdictOn(context, pull);
  if (verdict.kind !== 'red') return { verdict, annotations: {}, redOnBase: [], redOnStart: [] };

  const base =
    pull.baseBranch === context.base.branch
      ? context.base.commit
      : await readRef(github, `refs/heads/${pull.baseBranch}`);
  const ids = verdict.checks.flatMap(({ check }) => check?.id ?? []).slice(0, FAILURES_LOOKED_AT);
  const [redOnBase, redOnStart, notes] = await Promise.all([
    failingOn(context, base),
    start === base ? [] : failingOn(context, start),
    Promise.all(ids.map(async (id) => [id, await readAnnotations(github, id)] as const)),
  ]);
  return { verdict, annotations: Object.fromEntries(notes), redOnBase, redOnStart };
}

/** Undefined unless GitHub is holding CI for approval, as it does at once for the default token's pull requests. */
export async function readHeldCi(context: RepoContext, pull: PullRequest): Promise<CiReading | undefined> {
  if (context.overview.viewer.login !== ACTIONS_BOT) return undefined;
  const runs = await readRuns(context.github, pull.head);
  const verdict = judgeCi({ checks: [], runs, required: [] }, ownWorkflows(context));
  return verdict.kind === 'held' ? { verdict, annotations: {}, redOnBase: [], redOnStart: [] } : undefined;
}

async function verdictOn(context: RepoContext, pull: PullRequest): Promise<CiVerdict> {
  const seen = await readChecks(context.github, pull.head);
  const verdict = judgeCi({ ...seen, required: [] }, ownWorkflows(context));
  const passable =
    verdict.kind === 'green' || (verdict.kind === 'none' && context.policy.config.pull_request.trust_local_gates);
  // Required checks can only hold a pull request back, so they are not read until nothing else does.
  if (!passable) return verdict;
  return judgeCi(
    { ...seen, required: await readRequiredChecks(context.github, pull.baseBranch) },
    ownWorkflows(context),
  );
}

async function failingOn(context: RepoContext, commit: string | undefined): Promise<string[]> {
  if (commit === undefined) return [];
  const verdict = judgeCi({ ...(await readChecks(context.github, commit)), required: [] }, ownWorkflows(context));
  return verdict.kind === 'red'
    ? verdict.checks.filter(({ result }) => result !== 'cancelled').map(({ name }) => name)
    : [];
}
