import { catchDenial } from '../github/client/api.ts';
import { withRecords } from '../story/queue/daily-budget.ts';
import type { StoryFacts } from '../story/status.ts';
import { claimPosts, loadAbandonedClaims, recordsToCount } from './claims.ts';
import type { RepoContext } from './context.ts';
import { desiredLabel } from './issue-changes.ts';
import { missingPosts } from './posts.ts';
import { syncIssue } from './sync-issue.ts';
import { syncPull } from './sync-pull-request.ts';
import { updateControl } from './update-control.ts';

/**
 * Applies the difference for one story, as its worker does. It starts nothing. A worker alone edits the status comment
 * while it runs.
 */
export async function reconcile(
  context: RepoContext,
  loaded: StoryFacts,
  options: { editWhileWorking: boolean },
): Promise<StoryFacts> {
  // Only a pass over the backlog knows whose turn it is in the merge plan.
  const facts = await syncPull(context, loaded, ({ mergeApproval }) => mergeApproval?.rank === undefined);
  const now = context.github.now();
  const missing = missingPosts(context, facts);
  // The next sweep counts what a story with a status label has spent.
  const records = recordsToCount(missing.length > 0 || !desiredLabel(facts) ? [facts] : [], now);
  if (missing.length === 0 && records.length === 0) return syncIssue(context, facts, new Map(), options);
  const isMissing = (name: string, marker: string): boolean =>
    missing.some((post) => post.name === name && post.marker === marker);
  const claimed = await catchDenial(
    updateControl(context, async (before) => {
      const abandoned = await loadAbandonedClaims(context, before, isMissing);
      const { control, granted } = claimPosts(before, missing, { self: context.self, now, abandoned });
      return { control: withRecords(control, records, now), result: granted };
    }),
  );
  if (claimed.kind === 'denied') return reportDenial(context, facts, claimed.reason);
  return syncIssue(context, facts, claimed.value, options);
}

/** Nothing can be claimed or worked on, yet people must still be told why. */
export function reportDenial(context: RepoContext, before: StoryFacts, accessProblem: string): Promise<StoryFacts> {
  const facts = { ...before, accessProblem };
  const granted = new Map(missingPosts(context, facts).map((post) => [post.name, 1]));
  return syncIssue(context, facts, granted, { editWhileWorking: false });
}
