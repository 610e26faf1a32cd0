import type { RepoFacts } from '../reconcile/context.ts';
import { type Control, START_FAILURE_WAIT_MS } from '../story/queue/control.ts';
import { leftToday, spentToday, withRecords } from '../story/queue/daily-budget.ts';
import type { QueueItem } from '../story/queue/order.ts';
import { overlaps } from '../story/queue/triage.ts';
import type { WaitReason } from '../story/queue/wait-reason.ts';
import { inboxOf, type StoryFacts } from '../story/status.ts';
import { baseWaitOf, needsPassingBase } from './base-wait.ts';
import { landsBefore } from './merge-order.ts';
import { OpenStacks } from './open-stacks.ts';
import type { Queue } from './pass.ts';

/** Less than this would not pay for an iteration. */
export const MIN_SHARE_USD = 0.01;
/** How long a slot that was not given to a workflow run waits for its worker. */
export const UNUSED_SLOT_MS = 10 * 60_000;

export type Slot = Control['slots'][string];

/** Where a slot's story stands now. */
export interface SlotState extends Pick<StoryFacts, 'leased' | 'record'> {
  /** No worker has written the story since the slot was given. */
  isUnused: boolean;
  /** Another run's worker may yet come for it. */
  isAwaited: boolean;
}

export interface SlotAllocation {
  /** The stories whose turn it is, with their slots. */
  starting: number[];
  slots: Control['slots'];
  /** Why each of the others waits. */
  waitReasons: Map<number, WaitReason>;
}

/** Frees the slots of workers that have gone, and hands out those that are free. `workers` are to be started. */
export function assignSlots(
  repo: RepoFacts,
  before: Control,
  queue: Queue,
  states: ReadonlyMap<number, SlotState>,
  now: number,
): { control: Control; workers: number[]; waitReasons: SlotAllocation['waitReasons'] } {
  const run = repo.self.job?.run;
  const busy = leasedStories(queue);
  const kept: Control['slots'] = {};
  const stumbles = { ...before.stumbles };
  for (const [story, { leased, isUnused, isAwaited }] of states) {
    const slot = before.slots[story];
    if (!slot) continue;
    // The app dispatched a run that never got as far as Ralph.
    const expiredAt = slot.at + UNUSED_SLOT_MS;
    if (isUnused && slot.by && run === undefined && expiredAt <= now) stumbles[story] = expiredAt;
    if (leased || isAwaited) busy.add(story);
    if (leased || isAwaited || (isUnused && slot.run === run)) kept[story] = slot;
  }
  const records = [...states.values()].flatMap(({ record }) => record ?? []);
  const control = { ...withRecords(before, records, now), slots: kept, stumbles };
  const { starting, slots, waitReasons } = allocateSlots(repo, control, queue, busy, now);
  // Only a story's full facts show that it may start. One that was not loaded gets its turn in the next pass.
  for (const story of starting) if (!queue.loaded.has(story)) delete slots[story];
  return { control: { ...control, slots }, workers: starting.filter((story) => queue.loaded.has(story)), waitReasons };
}

export function leasedStories({ loaded }: Queue): Set<number> {
  return new Set([...loaded].flatMap(([story, { leased }]) => (leased ? story : [])));
}

/** Goes down the queue, giving each story a slot and a share of the day's budget while there are any. */
export function allocateSlots(
  repo: RepoFacts,
  before: Control,
  queue: Queue,
  busy: ReadonlySet<number>,
  now: number,
): SlotAllocation {
  const { budget } = repo.policy.config;
  const control = { ...before, slots: { ...before.slots } };
  const open = new OpenStacks(queue, busy);
  const starting: number[] = [];
  const waitReasons = new Map<number, WaitReason>();
  for (const item of queue.items) {
    const { story, stage, on } = item;
    if (busy.has(story)) continue;
    const baseWait = baseWaitOf(queue, item, [...busy, ...starting]);
    if (baseWait?.kind === 'base_check') markTriesBase(control.slots, baseWait.story);
    const reason = waitReasonOf(repo, queue, item, { control, busy, starting, open, baseWait, now });
    if (reason) {
      waitReasons.set(story, reason);
      continue;
    }
    const { record, state = null } = queue.loaded.get(story) ?? {};
    const leftOfStory = budget.story_usd - (record?.progress.spend.costUsd ?? 0);
    const share = Math.max(0, Math.min(leftToday(control, story, budget.daily_usd, now), leftOfStory));
    const slot = newSlot(repo, now, state, spentToday(record, now) + share);
    const triesBase = queue.base.kind === 'doubted' && needsPassingBase(queue, item);
    control.slots[story] ??= triesBase ? { ...slot, triesBase } : slot;
    starting.push(story);
    if (stage !== 'plan') open.add(story, on);
  }
  return { starting, slots: control.slots, waitReasons };
}

/** Tells that story's worker that others wait for it. */
function markTriesBase(slots: Control['slots'], story: number): void {
  const slot = slots[story];
  if (slot) slots[story] = { ...slot, triesBase: true };
}

/** How things stand when a story's place in the queue is reached. */
interface Turn {
  control: Control;
  busy: ReadonlySet<number>;
  starting: readonly number[];
  open: OpenStacks;
  baseWait: WaitReason | undefined;
  now: number;
}

/** The first of the reasons that keep a story from starting. */
function waitReasonOf(
  repo: RepoFacts,
  queue: Queue,
  { story, stage, block, on }: QueueItem,
  { control, busy, starting, open, baseWait, now }: Turn,
): WaitReason | undefined {
  const { backlog, budget } = repo.policy.config;
  const facts = queue.loaded.get(story);
  if (block) return block;

  const failedAt = control.stumbles[story] ?? 0;
  const until = failedAt + START_FAILURE_WAIT_MS;
  if (now < until && !(facts && inboxOf(facts).askedAt > failedAt)) return { kind: 'start_failed', until };
  if (control.paused && backlog.dashboard) return { kind: 'paused' };
  const isAskedDespiteQuota = facts?.record?.obstacle?.kind === 'quota' && inboxOf(facts).todo.length > 0;
  if (control.quotaUntil > now && !isAskedDespiteQuota) return { kind: 'quota', until: control.quotaUntil };
  if (leftToday(control, story, budget.daily_usd, now) < MIN_SHARE_USD)
    return { kind: 'daily_budget', dailyUsd: budget.daily_usd };

  const isUntriaged = !control.triaged[story] || queue.toTriage.some((one) => one.story === story);
  if (stage === 'new' && queue.toTriage.length > 0 && isUntriaged) return { kind: 'triage' };
  if (baseWait) return baseWait;
  const ahead = stage === 'land' ? landsBefore(control, queue, story, starting) : undefined;
  if (ahead !== undefined) return { kind: 'turn', story: ahead };
  if (stage === 'new') {
    const limit = backlog.max_open_pull_requests;
    if (on.length === 0 && open.count >= limit) return { kind: 'open_pulls', limit };
    const rival = [...busy, ...starting].find((other) => overlaps(control.triaged[story], control.triaged[other]));
    if (rival !== undefined) return { kind: 'same_files', story: rival };
  }
  const limit = backlog.max_parallel;
  return busy.size + starting.length >= limit ? { kind: 'runners', limit } : undefined;
}

export function newSlot({ self }: RepoFacts, at: number, state: string | null, upToUsd: number): Slot {
  return { run: self.job?.run ?? null, by: self.job ? null : self, at, state, upToUsd };
}
