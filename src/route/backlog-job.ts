import type { RepoFacts } from '../reconcile/context.ts';
import type { CacheEntry } from '../story/queue/cache.ts';
import type { BacklogJob, Control } from '../story/queue/control.ts';
import { withJobEnded } from '../story/queue/control.ts';
import { leftToday, spentOn } from '../story/queue/daily-budget.ts';
import type { Candidate, MergePlan } from '../story/queue/merge-plan.ts';
import { planKey } from '../story/queue/merge-plan.ts';
import { inStackOrder } from '../story/stack.ts';
import type { Queue } from './pass.ts';
import { MIN_SHARE_USD, newSlot } from './slots.ts';

// Triage and the merge plan are jobs on the whole backlog. One runs at a time, on a worker, under the dashboard's number.

/** A job whose worker keeps dying is given up, so that it holds nothing for ever. */
const MAX_TRIES = 3;

/** The stories with finished work, in the order in which they would be merged. One whose stack is not all among them is left out. */
export function candidatesOf(entries: ReadonlyMap<number, CacheEntry>): Candidate[] {
  const all = [...entries.values()].flatMap(({ work, stack = [] }) => {
    if (!work || !stack.every(({ story, head }) => entries.get(story)?.work?.head === head)) return [];
    const { story, pull, start, head, depth } = work;
    return { story, pull, start, head, depth, on: stack.map((layer) => layer.story) };
  });
  return inStackOrder(all);
}

/** The plan for the heads and the base as they are. A lone pull request has nothing to be tried with, and goes by its CI. */
export function currentPlan(
  { base }: RepoFacts,
  { mergePlan }: Control,
  entries: Queue['entries'],
): MergePlan | undefined {
  const candidates = candidatesOf(entries);
  const key = planKey(base.commit, candidates);
  if (candidates.length > 1) return mergePlan?.key === key ? mergePlan : undefined;
  const passing = candidates.flatMap(({ story }) => (entries.get(story)?.work?.isGreen ? story : []));
  return { key, at: 0, passing, clashes: [], hasGates: true, problem: null };
}

/** The control with the job that is due, and a slot for it if one is free. `starts` says whether a worker is wanted. */
export function withBacklogJob(
  repo: RepoFacts,
  before: Control,
  queue: Queue,
  now: number,
): { control: Control; starts: boolean } {
  const { backlog, budget } = repo.policy.config;
  const { dashboard } = queue;
  const { job: run } = repo.self;
  const slot = dashboard === undefined ? undefined : before.slots[dashboard];
  if (slot)
    return { control: before, starts: slot.run !== null && slot.run === run?.run && before.backlogJob !== null };
  const wanted = wantedJob(repo, before, queue);
  if (!wanted) return { control: { ...before, backlogJob: null }, starts: false };

  const tries = before.backlogJob?.key === wanted.key ? before.backlogJob.tries : 0;
  const job = { ...wanted, tries };
  if (tries >= MAX_TRIES)
    return {
      control: withJobEnded(before, job, { problem: 'Its worker kept stopping before it had finished.', at: now }),
      starts: false,
    };
  const left = leftToday(before, dashboard ?? 0, budget.daily_usd, now);
  const canPay = job.triage.length === 0 || (left >= MIN_SHARE_USD && before.quotaUntil <= now);
  // Triage holds stories up, so it does not wait for those that are running.
  const hasRoom = job.triage.length > 0 || Object.keys(before.slots).length < backlog.max_parallel;
  if (dashboard === undefined || before.paused || !canPay || !hasRoom)
    return { control: { ...before, backlogJob: job }, starts: false };
  const share = job.triage.length > 0 ? Math.min(left, budget.story_usd) : 0;
  const slots = { ...before.slots, [dashboard]: newSlot(repo, now, null, spentOn(before, dashboard, now) + share) };
  return { control: { ...before, slots, backlogJob: { ...job, tries: tries + 1 } }, starts: true };
}

function wantedJob(
  repo: RepoFacts,
  control: Control,
  { toTriage, entries }: Queue,
): Omit<BacklogJob, 'tries'> | undefined {
  const base = repo.base.commit;
  if (toTriage.length > 0)
    return { key: toTriage.map(({ text }) => text.slice(0, 4)).join(''), triage: toTriage, together: [], base };
  // While heads are moving, a trial would be out of date before it had ended.
  const isSettled = Object.keys(control.slots).length === 0 && [...entries.values()].every(({ landing }) => !landing);
  if (!repo.policy.config.backlog.dashboard || !isSettled || currentPlan(repo, control, entries)) return undefined;
  const together = candidatesOf(entries);
  return { key: planKey(base, together), triage: [], together, base };
}
