import { expired, type Granted } from '../reconcile/claims.ts';
import type { RepoContext } from '../reconcile/context.ts';
import { reportDenial } from '../reconcile/reconcile.ts';
import { syncIssue } from '../reconcile/sync-issue.ts';
import { syncPull } from '../reconcile/sync-pull-request.ts';
import { editControl } from '../reconcile/update-control.ts';
import type { Control } from '../story/queue/control.ts';
import type { StoryFacts } from '../story/status.ts';
import { syncDashboard } from './dashboard.ts';
import type { Decision } from './decide.ts';
import { mergedBefore } from './merge-order.ts';
import { forget, type Pass, queueOf, recordStory, type StoryError } from './pass.ts';
import { prune } from './prune.ts';

// The writes of a pass. An error in one story is recorded, and the others go on.

const TOLD_OF_DENIAL = 15;

/** Opens, readies and merges pull requests and closes finished issues, until the client has made `maxWrites`. */
export async function applyToPulls(
  context: RepoContext,
  pass: Pass,
  stories: StoryFacts[],
  maxWrites: number,
): Promise<void> {
  const rankOf = ({ mergeApproval }: StoryFacts): number => mergeApproval?.rank ?? -1;
  const hasTurn = ({ issue }: StoryFacts): boolean =>
    mergedBefore(pass.listing.control, queueOf(context, pass).entries, issue.number) === undefined;
  for (const facts of stories.toSorted((a, b) => rankOf(a) - rankOf(b))) {
    const story = facts.issue.number;
    try {
      if (!pass.loaded.has(story)) continue;
      if (context.github.api.writes >= maxWrites) pass.postponed.add(story);
      else recordStory(pass, await syncPull(context, facts, hasTurn), context.url);
      if (facts.pull?.state === 'open' && pass.loaded.get(story)?.pull?.state === 'merged')
        forgetDependants(context, pass, story);
      // An epic that this pass has already read still counts the story as open.
      const { parent = 0 } = facts.issue.links;
      if (facts.issue.open && !pass.loaded.get(story)?.issue.open && pass.loaded.has(parent)) forget(pass, parent);
    } catch (error) {
      // Its facts may no longer be true.
      pass.loaded.delete(story);
      pass.errors.push({ story, error });
    }
  }
}

function forgetDependants(context: RepoContext, pass: Pass, merged: number): void {
  for (const [story, { stack }] of queueOf(context, pass).entries)
    if (stack?.some((layer) => layer.story === merged)) forget(pass, story);
}

/** Brings labels, comments and the dashboard up to date. Returns warnings. */
export async function applyDecision(context: RepoContext, pass: Pass, decision: Decision): Promise<string[]> {
  const { granted } = decision;
  for (const facts of decision.stories) pass.loaded.set(facts.issue.number, facts);
  await showEach(pass, decision.shown, (facts) => syncIssue(context, facts, granted, { editWhileWorking: false }));

  const warnings: string[] = [];
  const warn = (what: string) => (error: Error) => warnings.push(`Could not ${what}: ${error.message}`);
  if (pass.errors.length > 0)
    await editControl(context, (control) => markForReload(control, pass.errors, granted)).catch(
      warn('update the cache'),
    );
  if (decision.dashboard)
    await syncDashboard(context, pass.dashboard, decision.dashboard, granted).catch(warn('update the dashboard'));
  if (pass.target === undefined) await prune(context, pass.listing).catch(warn('prune the state of closed stories'));
  return warnings;
}

export function applyDenial(context: RepoContext, pass: Pass, reason: string): Promise<void> {
  const stories = [...pass.loaded.values()].slice(0, TOLD_OF_DENIAL);
  return showEach(pass, stories, (facts) => reportDenial(context, facts, reason));
}

async function showEach(
  pass: Pass,
  stories: StoryFacts[],
  show: (facts: StoryFacts) => Promise<StoryFacts>,
): Promise<void> {
  for (const facts of stories) {
    const story = facts.issue.number;
    try {
      pass.loaded.set(story, await show(facts));
    } catch (error) {
      pass.errors.push({ story, error });
    }
  }
}

/** Makes the next pass load these stories, whatever their summaries show, and lets it make their posts at once. */
function markForReload(control: Control, errors: readonly StoryError[], granted: Granted): Partial<Control> {
  const index = { ...control.index };
  for (const { story } of errors) if (index[story]) index[story] = { ...index[story], seen: null };
  const claims = { ...control.claims };
  for (const name of granted.keys()) {
    const claim = claims[name];
    if (claim && errors.some(({ story }) => name.startsWith(`${story}/`))) claims[name] = expired(claim);
  }
  return { index, claims };
}
