import type { Settings } from '../config/settings.ts';
import type { Progress } from '../loop/progress.ts';
import type { Control } from '../story/queue/control.ts';
import { dayOf, leftToday, spentToday, withRecords } from '../story/queue/daily-budget.ts';
import type { StoryRecord } from '../story/record/record.ts';

/** The tightest of the loop's own cost limit, the story's budget and the day's. */
export interface CostLimit {
  /** The settings, with that as the loop's cost limit. */
  settings: Settings;
  boundBy: 'loop' | 'story' | 'day';
}

export function costLimitFor(settings: Settings, record: StoryRecord, control: Control, now: number): CostLimit {
  const { budget } = settings.config;
  const { rules } = settings;
  const { loop, spend } = record.progress;
  const left = {
    loop: (rules.limits.maxCostUsd ?? Number.POSITIVE_INFINITY) - loop.costUsd,
    story: budget.story_usd - spend.costUsd,
    day: leftToday(withRecords(control, [record], now), record.story, budget.daily_usd, now),
  };
  const least = Math.min(left.loop, left.story, left.day);
  if (least === left.loop) return { settings, boundBy: 'loop' };
  return {
    settings: { ...settings, rules: { ...rules, limits: { ...rules.limits, maxCostUsd: loop.costUsd + least } } },
    boundBy: least === left.story ? 'story' : 'day',
  };
}

/** The record with this progress, and what it cost since counted against today. */
export function withCostOf(record: StoryRecord, progress: Progress, now: number): StoryRecord {
  const added = progress.spend.costUsd - record.progress.spend.costUsd;
  return {
    ...record,
    progress,
    today: added > 0 ? { day: dayOf(now), costUsd: spentToday(record, now) + added } : record.today,
  };
}
