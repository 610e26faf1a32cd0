import type { Request } from '../backlog/inbox.ts';
import type { QueueHold } from '../backlog/queue.ts';
import type { Queued } from '../backlog/standing.ts';
import { moment } from './figures.ts';
import { code } from './markdown.ts';
import type { Situation } from './situation.ts';

export function queueSituation({ inbox }: Queued, hold: QueueHold | undefined): Situation {
  const purposes: Partial<Record<Request['kind'], string>> = {
    repair: 'CI failed, and a repair',
    update: 'The base branch has to be merged in. That',
    threads: 'Work on the review',
  };
  const what = purposes[inbox.todo[0]?.kind ?? 'run'] ?? 'Work';
  if (!hold) return { state: 'queued', next: `${what} starts when a runner is free.` };
  const why =
    hold.kind === 'quota'
      ? `at the first sweep after ${moment(hold.until)}, when the agent’s quota is back`
      : `once the daily budget of $${hold.dailyUsd} has room: when a running story ends, after midnight UTC, or when ${code('budget.daily_usd')} is raised`;
  return { state: 'queued', next: `${what} starts ${why}.` };
}
