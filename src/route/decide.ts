import { claimPosts, type Granted, recordsToCount } from '../reconcile/claims.ts';
import type { Context } from '../reconcile/context.ts';
import { missingPosts, ordersToAcknowledge } from '../reconcile/posts.ts';
import { shownStatus, writesToDisplay } from '../reconcile/sync-issue.ts';
import type { BacklogView } from '../report/issue/dashboard.ts';
import { situationOf } from '../report/issue/status.ts';
import { isStatusLabel, isStoryLabel } from '../story/labels.ts';
import { OUTCOMES_KEPT, type StoryOutcome } from '../story/queue/cache.ts';
import type { Control } from '../story/queue/control.ts';
import { spentInAll, withRecords } from '../story/queue/daily-budget.ts';
import { lineOf, needsOf } from '../story/queue/order.ts';
import { currentPull, type StoryFacts, standingOf } from '../story/status.ts';
import { entryOf } from './cache-entries.ts';
import { type Board, type BoardPlan, planBoard, wasBoardClaimed } from './dashboard.ts';
import type { Survey } from './list-stories.ts';
import type { Study } from './load-changed.ts';
import { assignSlots } from './slots.ts';

/** GitHub allows 80 writes a minute. Claims, the dashboard and pruning take a few more than this. */
const MAX_WRITES = 60;
/** First comments in an hour, after which stories that are not about to start are shown on the dashboard alone. */
const GREETINGS_AN_HOUR = 30;
/** A pass that needed more requests than this stores its index, even if it has nothing else to write. */
const REQUESTS_OF_A_QUIET_PASS = 30;
const PASSES_SHARED = 50;

export interface Pass {
  survey: Survey;
  study: Study;
  board: Board;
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
  board: BoardPlan | undefined;
}

export function mayGreet({ claims }: Control, now: number): boolean {
  const recent = Object.entries(claims).filter(([name, { at }]) => name.endsWith('/status') && now - at < 3600_000);
  return recent.length < GREETINGS_AN_HOUR;
}

/** All that a pass does, decided against one version of the control ref. */
export async function decide(context: Context, pass: Pass, before: Control): Promise<Decision> {
  const { survey, study, board } = pass;
  const now = context.github.now();
  // A router that has not read the dashboard's comments goes by one that has.
  const paused = board.issue ? board.paused : before.paused;
  const counted = withRecords({ ...before, paused }, recordsToCount(study.looked.values(), now), now);
  const { control: slotted, workers, holds } = await assignSlots(context, counted, study);
  const stories = [...study.looked].map(([story, facts]): StoryFacts => ({ ...facts, queueHold: holds.get(story) }));

  let writes = pass.writes;
  const shown = stories.filter((facts) => {
    if (pass.postponed.has(facts.issue.number)) return false;
    if (isGreeting(facts) && !workers.includes(facts.issue.number) && !mayGreet(before, now)) return false;
    const needed = writesToDisplay(context, facts);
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
    const entry = entryOf(context, survey, facts);
    if (isOpenStory(survey, facts)) {
      entries.set(story, entry);
      index[story] = shown.includes(facts) ? entry : { ...entry, seen: null, shown: !isGreeting(facts) };
      continue;
    }
    entries.delete(story);
    if (!shown.includes(facts)) continue;
    const outcome = outcomeOf(context, facts, story in before.index);
    if (outcome) outcomes = [outcome, ...outcomes.filter((other) => other.story !== story)].slice(0, OUTCOMES_KEPT);
    delete index[story];
  }

  const titles = new Map(
    [...survey.glances.values(), ...stories.map(({ issue }) => issue)].map((one) => [one.number, one.title]),
  );
  const view: BacklogView = {
    ...{ paused, titles, entries, outcomes, needs: needsOf(survey) },
    running: Object.keys(slotted.slots).map(Number),
    queue: study.places.flatMap(({ story }) => {
      const hold = holds.get(story);
      return hold ? { story, hold } : [];
    }),
    spend: { todayUsd: spentInAll(slotted, now), dailyUsd: context.policy.config.budget.daily_usd },
  };
  // In a flood of labels, the dashboard is left to the next pass that has something else to do.
  const idle = writes === 0 && workers.length === 0;
  const flooded = !pass.sweep && idle && !mayGreet(before, now);
  // A sweep and CI's result race to start a repair, and it must not matter which of them wins.
  const reworks = study.places.some(({ story, stage }) => stage === 'pull' && workers.includes(story));
  const wanted = titles.size > 1 || reworks || (pass.sweep && !idle && entries.size > 0) || wasBoardClaimed(before);
  const plan = flooded ? undefined : planBoard(context, board, view, wanted);

  const missing = [...shown.flatMap((facts) => missingPosts(context, facts)), ...(plan?.missing ?? [])];
  const { control, granted } = await claimPosts(context, slotted, missing);
  const answered = board.issue && board.unanswered.length === 0;
  const dashboard =
    answered && board.issue ? { number: board.issue.number, comments: board.issue.comments.length } : before.dashboard;
  const passed = stories.flatMap(({ record }) => record?.progress.passes ?? []);
  const passes = [...new Set([...before.passes, ...passed].reverse())].slice(0, PASSES_SHARED).reverse();
  // Slots that have fallen free, like the index, can be worked out again, and so are no reason to write.
  const { slots, ...rest } = control;
  const must =
    workers.some((story) => JSON.stringify(slots[story]) !== JSON.stringify(before.slots[story])) ||
    JSON.stringify({ ...before, ...rest, outcomes }) !== JSON.stringify(before);
  const worthIt = (writes > 0 && titles.size > 1) || pass.requests > REQUESTS_OF_A_QUIET_PASS;
  return {
    control: must || worthIt ? { ...control, index, outcomes, dashboard, passes } : before,
    ...{ workers, stories, granted, view, board: plan },
    shown: new Set(shown.map(({ issue }) => issue.number)),
  };
}

/** A story that has only been labelled, and that Ralph has not yet said anything on. */
function isGreeting(facts: StoryFacts): boolean {
  return !facts.record && !facts.issue.comments.some(({ own }) => own) && ordersToAcknowledge(facts).length === 0;
}

/** Whether the next listing of the backlog has it. */
function isOpenStory(survey: Survey, facts: StoryFacts): boolean {
  const { issue } = facts;
  const labelled = lineOf(survey, issue.number).some(({ labels }) => labels.some(isStoryLabel));
  return shownStatus(facts) !== undefined || (issue.open && labelled);
}

function outcomeOf(context: Context, facts: StoryFacts, indexed: boolean): StoryOutcome | undefined {
  const { issue, record } = facts;
  const standing = standingOf(facts);
  if (!(indexed || issue.labels.some(isStatusLabel)) || !(record || standing.kind === 'epic')) return undefined;
  const spend = record?.progress.spend;
  return {
    story: issue.number,
    title: issue.title.slice(0, 200),
    state: standing.kind === 'merged' ? 'merged' : situationOf(standing, facts, context.github.url).state,
    pull: currentPull(facts)?.number ?? null,
    costUsd: !spend || (spend.unpriced > 0 && spend.costUsd === 0) ? null : spend.costUsd,
    at: facts.now,
  };
}
