import { claimPosts, type Granted, recordsToCount } from '../reconcile/claims.ts';
import type { RepoContext } from '../reconcile/context.ts';
import { messagesToAcknowledge, missingPosts } from '../reconcile/posts.ts';
import { desiredLabel, writesToSync } from '../reconcile/sync-issue.ts';
import type { BacklogView } from '../report/issue/dashboard.ts';
import { describeStatus } from '../report/issue/status.ts';
import { isStatusLabel, isStoryLabel } from '../story/labels.ts';
import { OUTCOMES_KEPT, type StoryOutcome } from '../story/queue/cache.ts';
import type { Control } from '../story/queue/control.ts';
import { spentInAll, withRecords } from '../story/queue/daily-budget.ts';
import { needsOf, withAncestors } from '../story/queue/order.ts';
import { computeStatus, currentPull, type StoryFacts } from '../story/status.ts';
import { cacheEntryFor } from './cache-entries.ts';
import { type DashboardPlan, type DashboardState, planDashboard, wasDashboardClaimed } from './dashboard.ts';
import type { BacklogListing } from './list-stories.ts';
import type { Study } from './load-changed.ts';
import { assignSlots } from './slots.ts';

/** GitHub allows 80 writes a minute. Claims, the dashboard and pruning take a few more than this. */
const MAX_WRITES = 60;
/** First comments in an hour, after which stories that are not about to start are shown on the dashboard alone. */
const FIRST_COMMENTS_AN_HOUR = 30;
/** A pass that needed more requests than this stores its index, even if it has nothing else to write. */
const REQUESTS_OF_A_QUIET_PASS = 30;
const PASSES_SHARED = 50;

export interface Pass {
  listing: BacklogListing;
  study: Study;
  dashboard: DashboardState;
  sweep: boolean;
  /** Stories that the cap on writes kept from being taken as far as they can go. */
  postponed: ReadonlySet<number>;
  /** What it has cost so far. */
  requests: number;
  writes: number;
}

export interface Decision {
  control: Control;
  workers: number[];
  /** Every story that was read closely, with what holds it. */
  stories: StoryFacts[];
  /** Those to display now, and the posts that may be made. */
  shown: Set<number>;
  granted: Granted;
  view: BacklogView;
  dashboard: DashboardPlan | undefined;
}

export function mayPostFirstComment({ claims }: Control, now: number): boolean {
  const recent = Object.entries(claims).filter(([name, { at }]) => name.endsWith('/status') && now - at < 3600_000);
  return recent.length < FIRST_COMMENTS_AN_HOUR;
}

/** All that a pass does, decided against one version of the control ref. */
export async function decide(context: RepoContext, pass: Pass, before: Control): Promise<Decision> {
  const { listing, study, dashboard } = pass;
  const now = context.github.now();
  // A router that has not read the dashboard's comments goes by one that has.
  const paused = dashboard.issue ? dashboard.paused : before.paused;
  const counted = withRecords({ ...before, paused }, recordsToCount(study.loaded.values(), now), now);
  const { control: slotted, workers, waitReasons } = await assignSlots(context, counted, study);
  const stories = [...study.loaded].map(
    ([story, facts]): StoryFacts => ({ ...facts, waitReason: waitReasons.get(story) }),
  );

  let writes = pass.writes;
  const shown = stories.filter((facts) => {
    if (pass.postponed.has(facts.issue.number)) return false;
    if (needsFirstComment(facts) && !workers.includes(facts.issue.number) && !mayPostFirstComment(before, now))
      return false;
    const needed = writesToSync(context, facts);
    if (needed > 0 && writes > 0 && writes + needed > MAX_WRITES) return false;
    writes += needed;
    return true;
  });

  const entries = new Map(study.entries);
  const index = { ...before.index };
  let { outcomes } = before;
  for (const story of study.gone) delete index[story];
  for (const facts of stories) {
    const story = facts.issue.number;
    const entry = cacheEntryFor(context, listing, facts);
    if (isOpenStory(listing, facts)) {
      entries.set(story, entry);
      index[story] = shown.includes(facts) ? entry : { ...entry, seen: null, shown: !needsFirstComment(facts) };
      continue;
    }
    entries.delete(story);
    if (!shown.includes(facts)) continue;
    const outcome = outcomeOf(context, facts, story in before.index);
    if (outcome) outcomes = [outcome, ...outcomes.filter((other) => other.story !== story)].slice(0, OUTCOMES_KEPT);
    delete index[story];
  }

  const titles = new Map(
    [...listing.summaries.values(), ...stories.map(({ issue }) => issue)].map((one) => [one.number, one.title]),
  );
  const view: BacklogView = {
    ...{ paused, titles, entries, outcomes, needs: needsOf(listing) },
    running: Object.keys(slotted.slots).map(Number),
    queue: study.items.flatMap(({ story }) => {
      const reason = waitReasons.get(story);
      return reason ? { story, hold: reason } : [];
    }),
    spend: { todayUsd: spentInAll(slotted, now), dailyUsd: context.policy.config.budget.daily_usd },
  };
  // In a flood of labels, the dashboard is left to the next pass that has something else to do.
  const idle = writes === 0 && workers.length === 0;
  const flooded = !pass.sweep && idle && !mayPostFirstComment(before, now);
  // A sweep and CI's result race to start a repair, and it must not matter which of them wins.
  const reworks = study.items.some(({ story, stage }) => stage === 'pull' && workers.includes(story));
  const wanted = titles.size > 1 || reworks || (pass.sweep && !idle && entries.size > 0) || wasDashboardClaimed(before);
  const plan = flooded ? undefined : planDashboard(context, dashboard, view, wanted);

  const missing = [...shown.flatMap((facts) => missingPosts(context, facts)), ...(plan?.missing ?? [])];
  const { control, granted } = await claimPosts(context, slotted, missing);
  const answered = dashboard.issue && dashboard.unanswered.length === 0;
  const answeredDashboard =
    answered && dashboard.issue
      ? { number: dashboard.issue.number, comments: dashboard.issue.comments.length }
      : before.dashboard;
  const passed = stories.flatMap(({ record }) => record?.progress.passes ?? []);
  const passes = [...new Set([...before.passes, ...passed].reverse())].slice(0, PASSES_SHARED).reverse();
  // Slots that have fallen free, like the index, can be worked out again, and so are no reason to write.
  const { slots, ...rest } = control;
  const must =
    workers.some((story) => JSON.stringify(slots[story]) !== JSON.stringify(before.slots[story])) ||
    JSON.stringify({ ...before, ...rest, outcomes }) !== JSON.stringify(before);
  const worthIt = (writes > 0 && titles.size > 1) || pass.requests > REQUESTS_OF_A_QUIET_PASS;
  return {
    control: must || worthIt ? { ...control, index, outcomes, dashboard: answeredDashboard, passes } : before,
    ...{ workers, stories, granted, view, dashboard: plan },
    shown: new Set(shown.map(({ issue }) => issue.number)),
  };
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

function outcomeOf(context: RepoContext, facts: StoryFacts, indexed: boolean): StoryOutcome | undefined {
  const { issue, record } = facts;
  const status = computeStatus(facts);
  if (!(indexed || issue.labels.some(isStatusLabel)) || !(record || status.kind === 'epic')) return undefined;
  const spend = record?.progress.spend;
  return {
    story: issue.number,
    title: issue.title.slice(0, 200),
    state: status.kind === 'merged' ? 'merged' : describeStatus(status, facts, context.github.url).state,
    pull: currentPull(facts)?.number ?? null,
    costUsd: !spend || (spend.unpriced > 0 && spend.costUsd === 0) ? null : spend.costUsd,
    at: facts.now,
  };
}
