import type { Control } from '../backlog/control.ts';
import { leftToday, spentToday, withRecords } from '../backlog/ledger.ts';
import type { QueueHold } from '../backlog/queue.ts';
import type { StoryRecord } from '../backlog/record.ts';
import { type StoryFacts, standingOf } from '../backlog/standing.ts';
import { isRunActive } from '../github/runs.ts';
import type { Context } from './context.ts';
import { readState } from './gather.ts';

/** Less than this would not pay for an iteration. */
const MIN_SHARE_USD = 0.01;

export interface Slots {
  control: Control;
  /** The stories to start workers for. */
  workers: number[];
  /** Why the others wait, where that is not just for a free slot. */
  holds: Map<number, QueueHold>;
}

/** Frees the slots of workers that have gone, and hands out those that are free, each with a share of the day's budget. */
export async function assignSlots(context: Context, before: Control, stories: readonly StoryFacts[]): Promise<Slots> {
  const { backlog, budget } = context.policy.config;
  const now = context.github.now();
  const run = context.self.job?.run ?? null;
  const busy = new Set(stories.filter((facts) => facts.leased).map((facts) => facts.issue.number));
  const records: StoryRecord[] = [];
  const slots: Control['slots'] = {};
  for (const [name, slot] of Object.entries(before.slots)) {
    const story = Number(name);
    const { state, leased, record } =
      stories.find((facts) => facts.issue.number === story) ?? (await readState(context, story));
    const unclaimed = (state ?? null) === slot.state;
    const awaited = unclaimed && slot.run !== null && slot.run !== run && (await isRunActive(context.github, slot.run));
    if (record) records.push(record);
    if (leased || awaited) busy.add(story);
    if (leased || awaited || (unclaimed && slot.run === run)) slots[name] = slot;
  }

  const control = { ...withRecords(before, records, now), slots };
  const workers: number[] = [];
  const holds = new Map<number, QueueHold>();
  for (const facts of stories) {
    const { number } = facts.issue;
    const standing = standingOf(facts);
    if (standing.kind !== 'queued' || busy.has(number)) continue;
    const left = leftToday(control, number, budget.daily_usd, now);
    const insisted = facts.record?.obstacle?.kind === 'quota' && standing.inbox.todo.length > 0;
    if (control.quotaUntil > now && !insisted) holds.set(number, { kind: 'quota', until: control.quotaUntil });
    else if (left < MIN_SHARE_USD) holds.set(number, { kind: 'daily_budget', dailyUsd: budget.daily_usd });
    else if (busy.size + workers.length < backlog.max_parallel) {
      const share = Math.min(left, budget.story_usd - (facts.record?.progress.spend.costUsd ?? 0));
      slots[number] ??= {
        run,
        at: now,
        state: facts.state ?? null,
        upToUsd: spentToday(facts.record, now) + Math.max(0, share),
      };
      workers.push(number);
    }
  }
  return { control, workers, holds };
}
