export type QueueHold = { kind: 'daily_budget'; dailyUsd: number } | { kind: 'quota'; until: number };
