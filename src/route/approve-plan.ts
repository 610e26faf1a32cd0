import type { RepoContext } from '../reconcile/context.ts';
import { loadStory } from '../reconcile/load-story.ts';
import { approvalBy, storeApprovals } from '../reconcile/merge-approvals.ts';
import type { Control } from '../story/queue/control.ts';
import { currentPlan } from './backlog-job.ts';
import type { Pass } from './pass.ts';
import { forget, queueOf } from './pass.ts';

/** Approves, for a `/ralph merge` on the dashboard, what the merge plan lists as passing with no warning. Says whether it did. */
export async function approvePlan(context: RepoContext, pass: Pass): Promise<boolean> {
  const { listing, dashboard } = pass;
  const message = dashboard.unanswered.findLast(({ command }) => command?.kind === 'merge');
  const isBound = Object.values(listing.control.merges).some(({ comment }) => comment === message?.comment.id);
  if (!message || isBound) return false;
  const { entries } = queueOf(context, pass);
  const plan = currentPlan(context, listing.control, entries);
  // Comments are timed in whole seconds.
  if (!plan || plan.at >= message.comment.at + 1000) return false;

  const approvals: Control['merges'] = {};
  for (const [rank, story] of plan.passing.entries()) {
    const { work } = entries.get(story) ?? {};
    const facts =
      work?.warnings.length === 0 ? (pass.loaded.get(story) ?? (await loadStory(context, story))) : undefined;
    const approval = facts && (await approvalBy(context, facts, message));
    if (approval && approval.head === work?.head && approval.released.length === 0)
      approvals[story] = { ...approval, rank };
  }
  if (Object.keys(approvals).length === 0) return false;
  await storeApprovals(context, approvals);
  listing.control = { ...listing.control, merges: context.github.controlRef.last.control.merges };
  for (const story of Object.keys(approvals)) forget(pass, Number(story));
  return true;
}
