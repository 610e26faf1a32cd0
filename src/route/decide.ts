import { isDeepStrictEqual } from 'node:util';
import { claimPosts, type Granted, recordsToCount } from '../reconcile/claims.ts';
import type { RepoFacts } from '../reconcile/context.ts';
import { desiredLabel, writesToSync } from '../reconcile/issue-changes.ts';
import { messagesToAcknowledge, missingPosts } from '../reconcile/posts.ts';
import type { BacklogView } from '../report/issue/dashboard.ts';
import { describeStatus } from '../report/issue/status.ts';
import { isStatusLabel, isStoryLabel } from '../story/labels.ts';
import { OUTCOMES_KEPT, type StoryOutcome } from '../story/queue/cache.ts';
import type { Control } from '../story/queue/control.ts';
import { spentInAll, withRecords } from '../story/queue/daily-budget.ts';
import { needsOf, withAncestors } from '../story/queue/order.ts';
import { scorecardOf, withReverts } from '../story/queue/scores.ts';
import { computeStatus, currentPull, type StoryFacts } from '../story/status.ts';
import { candidatesOf, currentPlan, withBacklogJob } from './backlog-job.ts';
import { cacheEntryFor } from './cache-entries.ts';
import { answeredUpTo, type DashboardPlan, planDashboard, wasDashboardClaimed } from './dashboard.ts';
import type { BacklogListing } from './list-stories.ts';
import type { Liveness } from './load-liveness.ts';
import { type Pass, type Queue, queueOf } from './pass.ts';
import { withScores } from './score.ts';
import { mayPostFirstComment } from './select-stories.ts';
import { assignSlots } from './slots.ts';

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
  const plan = isFlooded ? undefined : planDashboard(repo, dashboard, view, isWanted);

  const missing = [...shown.flatMap((facts) => missingPosts(repo, facts)), ...(plan?.missing ?? [])];
  const { control, granted } = claimPosts(slotted, missing, {
    self: repo.self,
    now,
    abandoned: liveness.abandonedClaims,
  });
  // What another run has stored since the listing may be of a story that the listing lacks.
  const ofOpenStories = <T>(byStory: Record<string, T>): Record<string, T> =>
    Object.fromEntries(
      Object.entries(byStory).filter(
        ([story]) =>
          listing.summaries.has(Number(story)) ||
          !(story in listing.control.merges || story in listing.control.triaged),
      ),
    );
  const cache = {
    index,
    outcomes,
    dashboard: answeredUpTo(dashboard) ?? before.dashboard,
    passes: sharedPasses(before, stories),
    scores,
    triaged: ofOpenStories(slotted.triaged),
    merges: ofOpenStories(slotted.merges),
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

function updateCache(
  repo: RepoFacts,
  { listing, gone }: Pass,
  { before, queue, stories, shown }: { before: Control; queue: Queue } & Pick<Decision, 'stories' | 'shown'>,
): Pick<Control, 'index' | 'outcomes'> & Pick<Queue, 'entries'> {
  const entries = new Map(queue.entries);
  const index = { ...before.index };
  let { outcomes } = before;
  for (const story of gone) delete index[story];
  for (const facts of stories) {
    const story = facts.issue.number;
    const entry = cacheEntryFor(repo, listing, facts);
    if (isOpenStory(listing, facts)) {
      entries.set(story, entry);
      index[story] = shown.includes(facts) ? entry : { ...entry, seen: null, shown: !needsFirstComment(facts) };
      continue;
    }
    entries.delete(story);
    if (!shown.includes(facts)) continue;
    const outcome = outcomeOf(repo, facts, story in before.index);
    if (outcome) outcomes = [outcome, ...outcomes.filter((other) => other.story !== story)].slice(0, OUTCOMES_KEPT);
    delete index[story];
  }
  return { index, outcomes, entries };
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

/** A story that has only been labelled, and that Ralph has not yet said anything on. */
function needsFirstComment(facts: StoryFacts): boolean {
  return !facts.record && !facts.issue.comments.some(({ own }) => own) && messagesToAcknowledge(facts).length === 0;
}

/** Whether the next listing of the backlog has it. */
function isOpenStory(listing: BacklogListing, facts: StoryFacts): boolean {
  const { issue } = facts;
  const labelled = withAncestors(listing, issue.number).some(({ labels }) => labels.some(isStoryLabel));
  return desiredLabel(facts) !== undefined || (issue.open && labelled);
}

function outcomeOf(repo: RepoFacts, facts: StoryFacts, indexed: boolean): StoryOutcome | undefined {
  const { issue, record } = facts;
  const status = computeStatus(facts);
  if (!(indexed || issue.labels.some(isStatusLabel)) || !(record || status.kind === 'epic')) return undefined;
  const spend = record?.progress.spend;
  return {
    story: issue.number,
    title: issue.title.slice(0, 200),
    state: status.kind === 'merged' ? 'merged' : describeStatus(status, facts, repo.url).state,
    pull: currentPull(facts)?.number ?? null,
    costUsd: !spend || (spend.unpriced > 0 && spend.costUsd === 0) ? null : spend.costUsd,
    at: facts.now,
  };
}
