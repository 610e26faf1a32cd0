import { isDeepStrictEqual } from 'node:util';
import { claimPosts, type Granted, recordsToCount } from '../reconcile/claims.ts';
import type { RepoFacts } from '../reconcile/context.ts';
import { writesToSync } from '../reconcile/issue-changes.ts';
import { missingPosts } from '../reconcile/posts.ts';
import type { BacklogView } from '../report/issue/dashboard.ts';
import type { Control } from '../story/queue/control.ts';
import { spentInAll, withRecords } from '../story/queue/daily-budget.ts';
import { needsOf } from '../story/queue/order.ts';
import { scorecardOf, withReverts } from '../story/queue/scores.ts';
import type { StoryFacts } from '../story/status.ts';
import { candidatesOf, currentPlan, withBacklogJob } from './backlog-job.ts';
import { answeredUpTo, type DashboardPlan, planDashboard, wasDashboardClaimed } from './dashboard.ts';
import type { BacklogListing } from './list-stories.ts';
import type { Liveness } from './load-liveness.ts';
import { type Pass, queueOf } from './pass.ts';
import { withScores } from './score.ts';
import { mayPostFirstComment } from './select-stories.ts';
import { assignSlots } from './slots.ts';
import { needsFirstComment, updateCache } from './update-cache.ts';

/** GitHub allows 80 writes a minute. Claims, the dashboard and pruning take a few more than this. */
const MAX_WRITES = 60;
/** A pass that needed more requests than this stores its index, even if it has nothing else to write. */
const REQUESTS_OF_A_QUIET_PASS = 30;
const PASSES_SHARED = 50;

/** What a decision rests on, besides the pass's stories. */
export interface DecisionInput {
  control: Control;
  liveness: Liveness;
  now: number;
  /** What the pass has cost so far. */
  requests: number;
  writes: number;
}

export interface Decision {
  control: Control;
  workers: number[];
  /** Every story that was loaded, with why it waits. */
  stories: StoryFacts[];
  /** Those to display now, and the posts that may be made. */
  shown: StoryFacts[];
  granted: Granted;
  view: BacklogView;
  dashboard: DashboardPlan | undefined;
}

/** Who starts, what is shown, and what is stored, decided against one version of the control ref. */
export function decide(repo: RepoFacts, pass: Pass, input: DecisionInput): Decision {
  const { listing, dashboard } = pass;
  const { control: before, liveness, now } = input;
  // Another router may have stored triage's findings since the listing.
  const { triaged: found, backlogJob } = before;
  const queue = queueOf(repo, {
    ...pass,
    listing: { ...listing, control: { ...listing.control, triaged: found, backlogJob } },
  });
  // A router that has not read the dashboard's comments goes by one that has.
  const paused = dashboard.issue ? dashboard.paused : before.paused;
  const counted = withRecords({ ...before, paused }, recordsToCount(pass.loaded.values(), now), now);
  const {
    control: assigned,
    workers: storyWorkers,
    waitReasons,
  } = assignSlots(repo, counted, queue, liveness.slots, now);
  const { control: slotted, starts } = withBacklogJob(repo, assigned, queue, now);
  const workers = starts && queue.dashboard !== undefined ? [...storyWorkers, queue.dashboard] : storyWorkers;
  const stories = [...pass.loaded].map(([story, facts]) => ({ ...facts, waitReason: waitReasons.get(story) }));

  const mayPostFirst = mayPostFirstComment(before, now);
  const due = stories.filter((facts) => {
    const story = facts.issue.number;
    return (
      !pass.postponed.has(story) &&
      (mayPostFirst || workers.includes(story) || !needsFirstComment(facts) || facts.triaged?.asks !== undefined)
    );
  });
  const { shown, writes } = withinWriteCap(repo, due, input.writes);
  const { index, outcomes, entries } = updateCache(repo, pass, { before, queue, stories, shown });

  const scores = withReverts(withScores(before.scores, stories, now), pass.reverts ?? []);
  const issues = [...listing.summaries.values(), ...stories.map(({ issue }) => issue)];
  const titles = new Map(issues.map(({ number, title }) => [number, title]));
  const view: BacklogView = {
    paused,
    titles,
    entries,
    outcomes,
    needs: needsOf(listing),
    running: Object.keys(slotted.slots)
      .map(Number)
      .filter((story) => story !== queue.dashboard),
    merging: { order: candidatesOf(entries), plan: currentPlan(repo, slotted, entries), approvals: slotted.merges },
    triage: { waiting: queue.toTriage.length, problem: slotted.triageProblem },
    scorecard: scorecardOf(scores, now),
    queue: [...waitReasons].map(([story, reason]) => ({ story, reason })),
    spend: { todayUsd: spentInAll(slotted, now), dailyUsd: repo.policy.config.budget.daily_usd },
  };
  const isSweep = pass.target === undefined;
  const isIdle = writes === 0 && workers.length === 0;
  // In a flood of labels, the dashboard is left to the next pass that has something else to do.
  const isFlooded = !isSweep && isIdle && !mayPostFirst;
  // A sweep and CI's result race to start a repair, and it must not matter which of them wins.
  const repairs = queue.items.some(({ story, stage }) => stage === 'pull' && workers.includes(story));
  const isWanted =
    titles.size > 1 || repairs || (isSweep && !isIdle && entries.size > 0) || wasDashboardClaimed(before);
  const hasDashboard = repo.policy.config.backlog.dashboard && (dashboard.listed !== undefined || isWanted);
  const plan = hasDashboard && !isFlooded ? planDashboard(dashboard, view) : undefined;

  const missing = [...shown.flatMap((facts) => missingPosts(repo, facts)), ...(plan?.missing ?? [])];
  const { control, granted } = claimPosts(slotted, missing, {
    self: repo.self,
    now,
    abandoned: liveness.abandonedClaims,
  });
  const cache = {
    index,
    outcomes,
    dashboard: answeredUpTo(dashboard) ?? before.dashboard,
    passes: sharedPasses(before, stories),
    scores,
    triaged: withoutClosedStories(listing, slotted.triaged),
    merges: withoutClosedStories(listing, slotted.merges),
  };
  const isWorthCaching = (writes > 0 && titles.size > 1) || input.requests > REQUESTS_OF_A_QUIET_PASS;
  const hasNewRevert = Object.entries(scores).some(
    ([story, { reverted }]) => reverted && !before.scores[story]?.reverted,
  );
  const stores = isWorthCaching || hasNewRevert || mustStore(before, { ...control, outcomes }, workers);
  return {
    control: stores ? { ...control, ...cache } : before,
    workers,
    stories,
    shown,
    granted,
    view,
    dashboard: plan,
  };
}

/** The stories that can be shown within the cap, and the writes of the pass with theirs. */
function withinWriteCap(
  repo: RepoFacts,
  stories: StoryFacts[],
  spent: number,
): { shown: StoryFacts[]; writes: number } {
  let writes = spent;
  const shown = stories.filter((facts) => {
    const needed = writesToSync(repo, facts);
    if (needed > 0 && writes > 0 && writes + needed > MAX_WRITES) return false;
    writes += needed;
    return true;
  });
  return { shown, writes };
}

/** What another run has stored since the listing may be of a story that the listing lacks, and so is kept. */
function withoutClosedStories<T>(
  { summaries, control }: BacklogListing,
  byStory: Record<string, T>,
): Record<string, T> {
  const isClosed = (story: string): boolean =>
    !summaries.has(Number(story)) && (story in control.merges || story in control.triaged);
  return Object.fromEntries(Object.entries(byStory).filter(([story]) => !isClosed(story)));
}

function sharedPasses(before: Control, stories: readonly StoryFacts[]): string[] {
  const all = [...before.passes, ...stories.flatMap(({ record }) => record?.progress.passes ?? [])];
  return [...new Set(all.reverse())].slice(0, PASSES_SHARED).reverse();
}

/** Slots that have fallen free, like the cache, can be worked out again, and so are no reason to write. */
function mustStore(before: Control, after: Control, workers: readonly number[]): boolean {
  const hasNewSlot = workers.some((story) => !isDeepStrictEqual(after.slots[story], before.slots[story]));
  const hasNewBaseTrial = Object.entries(after.slots).some(
    ([story, slot]) => slot.triesBase && !before.slots[story]?.triesBase,
  );
  return hasNewSlot || hasNewBaseTrial || !isDeepStrictEqual({ ...after, slots: before.slots }, before);
}
