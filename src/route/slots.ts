import type { RepoFacts } from '../reconcile/context.ts';
import type { MergeApproval } from '../story/pull-request/merge-approval.ts';
import { type Control, START_FAILURE_WAIT_MS } from '../story/queue/control.ts';
import { leftToday, spentToday, withRecords } from '../story/queue/daily-budget.ts';
import type { QueueItem } from '../story/queue/order.ts';
import { overlaps } from '../story/queue/triage.ts';
import type { WaitReason } from '../story/queue/wait-reason.ts';
import { inboxOf, type StoryFacts } from '../story/status.ts';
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
  const { backlog, budget } = repo.policy.config;
  const control = { ...before, slots: { ...before.slots } };
  const open = new OpenStacks(queue, busy);
  const starting: number[] = [];
  const waitReasons = new Map<number, WaitReason>();
  for (const { story, stage, block, on } of queue.items) {
    if (busy.has(story)) continue;
    const facts = queue.loaded.get(story);
    const left = leftToday(control, story, budget.daily_usd, now);
    const insisted = facts?.record?.obstacle?.kind === 'quota' && inboxOf(facts).todo.length > 0;
    const failedAt = control.stumbles[story] ?? 0;
    const isBackingOff = now < failedAt + START_FAILURE_WAIT_MS && !(facts && inboxOf(facts).askedAt > failedAt);
    const others = [...busy, ...starting];
    const ahead = stage === 'land' ? landsBefore(control, queue, story, starting) : undefined;
    const rival =
      stage === 'new' ? others.find((other) => overlaps(control.triaged[story], control.triaged[other])) : undefined;
    const needsBase = startsOnBase(queue, { story, stage, on });
    const triesBase = needsBase && queue.base.kind === 'doubted';
    const scout = triesBase ? others.find((other) => isAboutToTryBase(queue, other)) : undefined;
    const scoutsSlot = control.slots[scout ?? 0];
    if (scout && scoutsSlot) control.slots[scout] = { ...scoutsSlot, triesBase };
    const reasons: (WaitReason | false | undefined)[] = [
      block,
      isBackingOff && { kind: 'start_failed', until: failedAt + START_FAILURE_WAIT_MS },
      control.paused && backlog.dashboard && { kind: 'paused' },
      control.quotaUntil > now && !insisted && { kind: 'quota', until: control.quotaUntil },
      left < MIN_SHARE_USD && { kind: 'daily_budget', dailyUsd: budget.daily_usd },
      stage === 'new' &&
        queue.toTriage.length > 0 &&
        (!control.triaged[story] || queue.toTriage.some((one) => one.story === story)) && { kind: 'triage' },
      needsBase && queue.base.kind === 'failing' && { kind: 'red_base', story: queue.base.story },
      scout !== undefined && { kind: 'base_check', story: scout },
      ahead !== undefined && { kind: 'turn', story: ahead },
      stage === 'new' &&
        on.length === 0 &&
        open.count >= backlog.max_open_pull_requests && { kind: 'open_pulls', limit: backlog.max_open_pull_requests },
      rival !== undefined && { kind: 'same_files', story: rival },
      busy.size + starting.length >= backlog.max_parallel && { kind: 'runners', limit: backlog.max_parallel },
    ];
    const reason = reasons.find(Boolean);
    if (reason) {
      waitReasons.set(story, reason);
      continue;
    }
    const share = Math.min(left, budget.story_usd - (facts?.record?.progress.spend.costUsd ?? 0));
    const upToUsd = spentToday(facts?.record, now) + Math.max(0, share);
    control.slots[story] ??= { ...newSlot(repo, now, facts?.state ?? null, upToUsd), ...(triesBase && { triesBase }) };
    starting.push(story);
    if (stage !== 'plan') open.add(story, on);
  }
  return { starting, slots: control.slots, waitReasons };
}

function startsOnBase({ entries }: Queue, { story, stage, on }: Omit<QueueItem, 'block'>): boolean {
  return stage === 'new' && on.length === 0 && entries.get(story)?.base?.kind !== 'exempt';
}

/** Of a story that has a slot. */
export function isAboutToTryBase(queue: Queue, story: number): boolean {
  const item = queue.items.find((one) => one.story === story);
  return item ? startsOnBase(queue, item) : ['untried', 'doubted'].includes(queue.entries.get(story)?.base?.kind ?? '');
}

export function newSlot({ self }: RepoFacts, at: number, state: string | null, upToUsd: number): Slot {
  return { run: self.job?.run ?? null, by: self.job ? null : self, at, state, upToUsd };
}

/** Each merge puts every other branch behind again, so only the next to be merged takes in the base. */
function landsBefore(
  control: Control,
  { entries, items }: Queue,
  story: number,
  starting: readonly number[],
): number | undefined {
  const updating = items.find((item) => item.stage === 'land' && starting.includes(item.story))?.story;
  const updated = [...entries].find(([other, { landing }]) => other !== story && landing === 'updated')?.[0];
  const isRanked = control.merges[story]?.rank !== undefined;
  // In a merge plan, one that is further back waits for this one in turn.
  return (
    mergedBefore(control, entries, story) ??
    updating ??
    (isRanked && control.merges[updated ?? 0]?.rank !== undefined ? undefined : updated)
  );
}

/** The story that is ahead of this one in a merge plan that a writer has approved, and is still on its way in. */
export function mergedBefore({ merges }: Control, entries: Queue['entries'], story: number): number | undefined {
  const own = merges[story];
  const isAhead = (other: MergeApproval | undefined): boolean =>
    own?.rank !== undefined && other?.rank !== undefined && other.comment === own.comment && other.rank < own.rank;
  return [...entries].find(([other, { landing }]) => landing && isAhead(merges[other]))?.[0];
}
