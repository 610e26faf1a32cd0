import type { PullRequest } from '../issue.ts';
import { CHECK_NAME } from './check-run.ts';
import { type CiFacts, type CiVerdict, countedCi, judgeCi } from './ci.ts';
import { type Expectations, judgeExpected, sumsUp } from './expected-checks.ts';

/**
 * The verdict on a head, if the checks that it has settle that. What is required or expected can only hold a pull
 * request back, so it need not be read until nothing else does.
 */
export function settledVerdict(
  seen: Omit<CiFacts, 'required'>,
  ownWorkflows: readonly string[],
): CiVerdict | undefined {
  const present = judgeCi({ ...seen, required: [] }, ownWorkflows);
  const mayBeDraftsDoing = present.kind === 'red' && present.checks.every(({ name, run }) => run && sumsUp(name));
  return present.kind === 'green' || present.kind === 'none' || mayBeDraftsDoing ? undefined : present;
}

/** The verdict on a head whose checks do not settle it. */
export function judgeHead(
  facts: CiFacts,
  ownWorkflows: readonly string[],
  expected: Omit<Expectations, 'required'>,
  pull: Pick<PullRequest, 'draft' | 'readyAt'>,
): CiVerdict {
  const ruled = judgeCi(facts, ownWorkflows);
  const required = facts.required.map(({ name }) => name).filter((name) => name !== CHECK_NAME);
  const verdict = judgeExpected(countedCi(facts, ownWorkflows), { ...expected, required }, pull);
  // A check that is missing, or that only sums up others, may be waiting for the pull request to leave draft.
  if (verdict.kind === 'skipped') return verdict;
  return ruled.kind === 'red' || ruled.kind === 'missing' ? ruled : verdict;
}
