import { withRecords } from '../backlog/ledger.ts';
import type { StoryFacts } from '../backlog/standing.ts';
import { denialOf } from '../github/api.ts';
import { claimPosts, recordsToCount } from './claims.ts';
import type { Context } from './context.ts';
import { changeControl } from './control.ts';
import { display } from './display.ts';
import { missingPosts } from './posts.ts';
import { syncPull } from './pull-request.ts';

/**
 * Applies the difference for one story, as its worker does. It starts nothing. A worker alone edits the status comment
 * while it runs.
 */
async function reconcileOne(
  context: Context,
  gathered: StoryFacts,
  options: { editWhileWorking: boolean },
): Promise<StoryFacts> {
  const facts = await syncPull(context, gathered);
  const now = context.github.now();
  const missing = missingPosts(context, facts);
  const records = recordsToCount([facts], now);
  if (missing.length === 0 && records.length === 0) return display(context, facts, new Set(), options);
  const claimed = await changeControl(context, async (before) => {
    const { control, granted } = await claimPosts(context, before, missing);
    return { control: withRecords(control, records, now), result: granted };
  }).catch((error: unknown) => denialOf(error) ?? Promise.reject(error));
  return typeof claimed === 'string'
    ? displayDenied(context, facts, claimed)
    : display(context, facts, claimed, options);
}

/** Nothing can be claimed or worked on, yet people must still be told why. */
export function displayDenied(context: Context, before: StoryFacts, accessProblem: string): Promise<StoryFacts> {
  const facts = { ...before, accessProblem };
  const granted = new Set(missingPosts(context, facts).map((post) => post.name));
  return display(context, facts, granted, { editWhileWorking: false });
}

export async function reconcile(
  context: Context,
  gathered: readonly StoryFacts[],
  options: { startWorkers: boolean; editWhileWorking: boolean },
): Promise<{ stories: StoryFacts[]; errors: { story: number; error: unknown }[] }> {
  const result: Awaited<ReturnType<typeof reconcile>> = { stories: [], errors: [] };
  for (const facts of gathered)
    await reconcileOne(context, facts, options).then(
      (shown) => result.stories.push(shown),
      (error: unknown) => result.errors.push({ story: facts.issue.number, error }),
    );
  return result;
}
