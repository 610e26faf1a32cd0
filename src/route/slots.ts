import { isRunActive } from '../github/repo/runs.ts';
import type { RepoContext } from '../reconcile/context.ts';
import { mayBeAlive } from '../reconcile/liveness.ts';
import { loadState } from '../reconcile/load-story.ts';
import { changeControl } from '../reconcile/update-control.ts';
import type { CacheEntry } from '../story/queue/cache.ts';
import { type Control, START_FAILURE_WAIT_MS } from '../story/queue/control.ts';
import { leftToday, spentToday, withRecords } from '../story/queue/daily-budget.ts';
import type { QueueItem } from '../story/queue/order.ts';
import type { WaitReason } from '../story/queue/wait-reason.ts';
import type { StoryRecord } from '../story/record/record.ts';
import { inboxOf, type StoryFacts } from '../story/status.ts';

/** Less than this would not pay for an iteration. */
const MIN_SHARE_USD = 0.01;
/** How long a slot that was not given to a workflow run waits for its worker. */
const UNCLAIMED_MS = 10 * 60_000;

export interface Queue {
  items: readonly QueueItem[];
  entries: ReadonlyMap<number, CacheEntry>;
  /** The stories that were read closely. */
  loaded: ReadonlyMap<number, StoryFacts>;
  /** The story that the event names. */
  focus: StoryFacts | undefined;
}

export interface SlotAllocation {
  /** The stories whose turn it is, with their slots. */
  starting: number[];
  slots: Control['slots'];
  /** Why each of the others waits. */
  waitReasons: Map<number, WaitReason>;
}

/** Frees the slots of workers that have gone, and hands out those that are free. `workers` are to be started. */
export async function assignSlots(
  context: RepoContext,
  before: Control,
  queue: Queue,
): Promise<{ control: Control; workers: number[]; waitReasons: SlotAllocation['waitReasons'] }> {
  const run = context.self.job?.run ?? null;
  const busy = new Set([...queue.loaded].flatMap(([story, { leased }]) => (leased ? story : [])));
  const records: StoryRecord[] = [];
  const kept: Control['slots'] = {};
  const stumbles = { ...before.stumbles };
  for (const [name, slot] of Object.entries(before.slots)) {
    const story = Number(name);
    const facts = queue.loaded.get(story);
    // A slot newer than this pass's reading of its story says nothing about that reading.
    const { state, leased, record } = facts && facts.now > slot.at ? facts : await loadState(context, story);
    const unclaimed = (state ?? null) === slot.state;
    // A run that the app dispatched for a story is the worker that its slot waits for.
    const own = run !== null && (slot.run === run || (slot.run === null && queue.focus?.issue.number === story));
    const awaited = unclaimed && !own && (await isAwaited(context, slot));
    // The app dispatched a run that never got as far as Ralph.
    const expiredAt = slot.at + UNCLAIMED_MS;
    if (unclaimed && slot.by && run === null && expiredAt <= context.github.now()) stumbles[story] = expiredAt;
    if (record) records.push(record);
    if (leased || awaited) busy.add(story);
    if (leased || awaited || (unclaimed && run !== null && slot.run === run)) kept[name] = slot;
  }
  const control = { ...withRecords(before, records, context.github.now()), slots: kept, stumbles };
  const { starting, slots, waitReasons } = allocateSlots(context, control, queue, busy);
  // Only a close look shows that a story may start. One that had none gets its turn in the next pass.
  for (const story of starting) if (!queue.loaded.has(story)) delete slots[story];
  return { control: { ...control, slots }, workers: starting.filter((story) => queue.loaded.has(story)), waitReasons };
}

async function isAwaited(context: RepoContext, { run, at, by }: Control['slots'][string]): Promise<boolean> {
  if (run !== null) return isRunActive(context.github, run);
  return by !== null && context.github.now() - at < UNCLAIMED_MS && mayBeAlive(context, by);
}

/** Goes down the queue, giving each story a slot and a share of the day's budget while there are any. */
export function allocateSlots(
  context: RepoContext,
  before: Control,
  queue: Queue,
  busy: ReadonlySet<number>,
): SlotAllocation {
  const { backlog, budget } = context.policy.config;
  const now = context.github.now();
  const control = { ...before, slots: { ...before.slots } };
  const open = new Set([...busy, ...awaitingReview(queue)]);
  const starting: number[] = [];
  const waitReasons = new Map<number, WaitReason>();
  for (const { story, stage, block } of queue.items) {
    if (busy.has(story)) continue;
    const facts = queue.loaded.get(story);
    const left = leftToday(control, story, budget.daily_usd, now);
    const insisted = facts?.record?.obstacle?.kind === 'quota' && inboxOf(facts).todo.length > 0;
    const failedAt = control.stumbles[story] ?? 0;
    const isBackingOff = now < failedAt + START_FAILURE_WAIT_MS && !(facts && inboxOf(facts).askedAt > failedAt);
    const reasons: (WaitReason | false | undefined)[] = [
      block,
      isBackingOff && { kind: 'stumbled', until: failedAt + START_FAILURE_WAIT_MS },
      control.paused && backlog.dashboard && { kind: 'paused' },
      control.quotaUntil > now && !insisted && { kind: 'quota', until: control.quotaUntil },
      left < MIN_SHARE_USD && { kind: 'daily_budget', dailyUsd: budget.daily_usd },
      stage === 'new' &&
        open.size >= backlog.max_open_pull_requests && { kind: 'open_pulls', limit: backlog.max_open_pull_requests },
      busy.size + starting.length >= backlog.max_parallel && { kind: 'runners', limit: backlog.max_parallel },
    ];
    const reason = reasons.find(Boolean);
    if (reason) {
      waitReasons.set(story, reason);
      continue;
    }
    const share = Math.min(left, budget.story_usd - (facts?.record?.progress.spend.costUsd ?? 0));
    const { job } = context.self;
    control.slots[story] ??= {
      ...{ run: job?.run ?? null, by: job ? null : context.self, at: now, state: facts?.state ?? null },
      upToUsd: spentToday(facts?.record, now) + Math.max(0, share),
    };
    starting.push(story);
    if (stage !== 'plan') open.add(story);
  }
  return { starting, slots: control.slots, waitReasons };
}

/** The stories with work for people to review, now or soon. A parked draft must not hold up the rest. */
function awaitingReview({ entries, items }: Queue): number[] {
  const coming = items.filter(({ stage, block }) => stage === 'pull' || (stage === 'begun' && !block));
  return [
    ...coming.map(({ story }) => story),
    ...[...entries].flatMap(([story, { inReview }]) => (inReview ? story : [])),
  ];
}

/**
 * Gives up the slot of a worker that recorded nothing, so that the next story can have it. One that `failed` would
 * otherwise be first in line again. False when this worker had no slot.
 */
export function releaseSlot(context: RepoContext, story: number, { failed }: { failed: boolean }): Promise<boolean> {
  return changeControl(context, async (control) => {
    const { [story]: slot, ...slots } = control.slots;
    if (!slot || (slot.run !== null && slot.run !== context.self.job?.run)) return { control, result: false };
    const stumbles = failed ? { ...control.stumbles, [story]: context.github.now() } : control.stumbles;
    return { control: { ...control, slots, stumbles }, result: true };
  });
}
