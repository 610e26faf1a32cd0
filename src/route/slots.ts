import { isRunActive } from '../github/repo/runs.ts';
import type { Context } from '../reconcile/context.ts';
import { mayBeAlive } from '../reconcile/liveness.ts';
import { readState } from '../reconcile/load-story.ts';
import { changeControl } from '../reconcile/update-control.ts';
import type { Entry } from '../story/queue/cache.ts';
import { type Control, STUMBLE_MS } from '../story/queue/control.ts';
import { leftToday, spentToday, withRecords } from '../story/queue/daily-budget.ts';
import type { Place } from '../story/queue/order.ts';
import type { QueueHold } from '../story/queue/wait-reason.ts';
import type { StoryRecord } from '../story/record/record.ts';
import { inboxOf, type StoryFacts } from '../story/status.ts';

/** Less than this would not pay for an iteration. */
const MIN_SHARE_USD = 0.01;
/** How long a slot that was not given to a workflow run waits for its worker. */
const UNCLAIMED_MS = 10 * 60_000;

export interface Queue {
  places: readonly Place[];
  entries: ReadonlyMap<number, Entry>;
  /** The stories that were read closely. */
  looked: ReadonlyMap<number, StoryFacts>;
  /** The story that the event names. */
  focus: StoryFacts | undefined;
}

export interface Allotment {
  /** The stories whose turn it is, with their slots. */
  starting: number[];
  slots: Control['slots'];
  /** Why each of the others waits. */
  holds: Map<number, QueueHold>;
}

/** Frees the slots of workers that have gone, and hands out those that are free. `workers` are to be started. */
export async function assignSlots(
  context: Context,
  before: Control,
  queue: Queue,
): Promise<{ control: Control; workers: number[]; holds: Allotment['holds'] }> {
  const run = context.self.job?.run ?? null;
  const busy = new Set([...queue.looked].flatMap(([story, { leased }]) => (leased ? story : [])));
  const records: StoryRecord[] = [];
  const kept: Control['slots'] = {};
  const stumbles = { ...before.stumbles };
  for (const [name, slot] of Object.entries(before.slots)) {
    const story = Number(name);
    const facts = queue.looked.get(story);
    // A slot newer than this pass's reading of its story says nothing about that reading.
    const { state, leased, record } = facts && facts.now > slot.at ? facts : await readState(context, story);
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
  const { starting, slots, holds } = allot(context, control, queue, busy);
  // Only a close look shows that a story may start. One that had none gets its turn in the next pass.
  for (const story of starting) if (!queue.looked.has(story)) delete slots[story];
  return { control: { ...control, slots }, workers: starting.filter((story) => queue.looked.has(story)), holds };
}

async function isAwaited(context: Context, { run, at, by }: Control['slots'][string]): Promise<boolean> {
  if (run !== null) return isRunActive(context.github, run);
  return by !== null && context.github.now() - at < UNCLAIMED_MS && mayBeAlive(context, by);
}

/** Goes down the queue, giving each story a slot and a share of the day's budget while there are any. */
export function allot(context: Context, before: Control, queue: Queue, busy: ReadonlySet<number>): Allotment {
  const { backlog, budget } = context.policy.config;
  const now = context.github.now();
  const control = { ...before, slots: { ...before.slots } };
  const open = new Set([...busy, ...awaitingReview(queue)]);
  const starting: number[] = [];
  const holds = new Map<number, QueueHold>();
  for (const { story, stage, blockage } of queue.places) {
    if (busy.has(story)) continue;
    const facts = queue.looked.get(story);
    const left = leftToday(control, story, budget.daily_usd, now);
    const insisted = facts?.record?.obstacle?.kind === 'quota' && inboxOf(facts).todo.length > 0;
    const stumbled = control.stumbles[story] ?? 0;
    const rests = now < stumbled + STUMBLE_MS && !(facts && inboxOf(facts).askedAt > stumbled);
    const reasons: (QueueHold | false | undefined)[] = [
      blockage,
      rests && { kind: 'stumbled', until: stumbled + STUMBLE_MS },
      control.paused && backlog.dashboard && { kind: 'paused' },
      control.quotaUntil > now && !insisted && { kind: 'quota', until: control.quotaUntil },
      left < MIN_SHARE_USD && { kind: 'daily_budget', dailyUsd: budget.daily_usd },
      stage === 'new' &&
        open.size >= backlog.max_open_pull_requests && { kind: 'open_pulls', limit: backlog.max_open_pull_requests },
      busy.size + starting.length >= backlog.max_parallel && { kind: 'runners', limit: backlog.max_parallel },
    ];
    const hold = reasons.find(Boolean);
    if (hold) {
      holds.set(story, hold);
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
  return { starting, slots: control.slots, holds };
}

/** The stories with work for people to review, now or soon. A parked draft must not hold up the rest. */
function awaitingReview({ entries, places }: Queue): number[] {
  const coming = places.filter(({ stage, blockage }) => stage === 'pull' || (stage === 'begun' && !blockage));
  return [
    ...coming.map(({ story }) => story),
    ...[...entries].flatMap(([story, { inReview }]) => (inReview ? story : [])),
  ];
}

/**
 * Gives up the slot of a worker that recorded nothing, so that the next story can have it. One that `failed` would
 * otherwise be first in line again. False when this worker had no slot.
 */
export function giveBack(context: Context, story: number, { failed }: { failed: boolean }): Promise<boolean> {
  return changeControl(context, async (control) => {
    const { [story]: slot, ...slots } = control.slots;
    if (!slot || (slot.run !== null && slot.run !== context.self.job?.run)) return { control, result: false };
    const stumbles = failed ? { ...control.stumbles, [story]: context.github.now() } : control.stumbles;
    return { control: { ...control, slots, stumbles }, result: true };
  });
}
