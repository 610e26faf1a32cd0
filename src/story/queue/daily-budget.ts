import type { StoryRecord } from '../record/record.ts';
import type { Control } from './control.ts';

// The daily budget is a running total in the control ref, so checking it costs no requests of its own.

export function dayOf(now: number): string {
  return new Date(now).toISOString().slice(0, 10);
}

export function spentToday(record: StoryRecord | undefined, now: number): number {
  return record?.today.day === dayOf(now) ? record.today.costUsd : 0;
}

/** Whether a record holds something that the control ref has to know. */
export function affectsDailyBudget(record: StoryRecord | undefined, now: number): boolean {
  return spentToday(record, now) > 0 || (record?.obstacle?.until ?? 0) > now;
}

/** Copies the day's spend and any quota pause from these records. */
export function withRecords(control: Control, records: readonly StoryRecord[], now: number): Control {
  const spending = records.filter((record) => spentToday(record, now) > 0);
  const stories = {
    ...spendByStory(control, now),
    ...Object.fromEntries(spending.map((record) => [record.story, record.today.costUsd])),
  };
  const pauses = records.map((record) => record.obstacle?.until ?? 0).filter((until) => until > now);
  return {
    ...control,
    ledger: spending.length > 0 ? { day: dayOf(now), stories } : control.ledger,
    quotaUntil: Math.max(control.quotaUntil, ...pauses),
  };
}

/** What all stories have spent today, as far as their workers have ended. */
export function spentInAll(control: Control, now: number): number {
  return Object.values(spendByStory(control, now)).reduce((sum, cost) => sum + cost, 0);
}

/** What the ledger has under one number, such as the dashboard's for triage. */
export function spentOn(control: Control, number: number, now: number): number {
  return spendByStory(control, now)[number] ?? 0;
}

export function withSpendOn(control: Control, number: number, costUsd: number, now: number): Control {
  const stories = spendByStory(control, now);
  return { ...control, ledger: { day: dayOf(now), stories: { ...stories, [number]: costUsd } } };
}

/** What one story may still spend today. Every other story with a slot is counted at its full share. */
export function leftToday(control: Control, story: number, dailyUsd: number, now: number): number {
  const spent = spendByStory(control, now);
  const names = new Set([...Object.keys(spent), ...Object.keys(control.slots)]);
  const share = (name: string): number => (name === String(story) ? 0 : (control.slots[name]?.upToUsd ?? 0));
  return [...names].reduce((left, name) => left - Math.max(spent[name] ?? 0, share(name)), dailyUsd);
}

/** A ledger of an earlier day counts as empty. */
function spendByStory({ ledger }: Control, now: number): Record<string, number> {
  return ledger.day === dayOf(now) ? ledger.stories : {};
}
