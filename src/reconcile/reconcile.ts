import { denialOf } from '../github/client/api.ts';
import { withRecords } from '../story/queue/daily-budget.ts';
import type { StoryFacts } from '../story/status.ts';
import { claimPosts, recordsToCount } from './claims.ts';
import type { RepoContext } from './context.ts';
import { missingPosts } from './posts.ts';
import { desiredLabel, syncIssue } from './sync-issue.ts';
import { syncPull } from './sync-pull-request.ts';
import { changeControl } from './update-control.ts';

/**
 * Applies the difference for one story, as its worker does. It starts nothing. A worker alone edits the status comment
 * while it runs.
 */
export async function reconcile(
  context: RepoContext,
  gathered: StoryFacts,
  options: { editWhileWorking: boolean },
): Promise<StoryFacts> {
  const facts = await syncPull(context, gathered);
  const now = context.github.now();
  const missing = missingPosts(context, facts);
  // The next sweep counts what a story with a status label has spent.
  const records = recordsToCount(missing.length > 0 || !desiredLabel(facts) ? [facts] : [], now);
  if (missing.length === 0 && records.length === 0) return syncIssue(context, facts, new Map(), options);
  const claimed = await changeControl(context, async (before) => {
    const { control, granted } = await claimPosts(context, before, missing);
    return { control: withRecords(control, records, now), result: granted };
  }).catch((error: unknown) => denialOf(error) ?? Promise.reject(error));
  return typeof claimed === 'string'
    ? displayDenied(context, facts, claimed)
    : syncIssue(context, facts, claimed, options);
}

/** Nothing can be claimed or worked on, yet people must still be told why. */
export function displayDenied(context: RepoContext, before: StoryFacts, accessProblem: string): Promise<StoryFacts> {
  const facts = { ...before, accessProblem };
  const granted = new Map(missingPosts(context, facts).map((post) => [post.name, 1]));
  return syncIssue(context, facts, granted, { editWhileWorking: false });
}
