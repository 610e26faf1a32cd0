import type { Request } from '../../story/commands/inbox.ts';
import { type Epic, MAX_BLOCKERS, type Reference } from '../../story/links.ts';
import { isPassing, needsPerson, type QueueHold } from '../../story/queue/wait-reason.ts';
import type { Queued } from '../../story/status.ts';
import { code } from '../../text/markdown/escape.ts';
import { some } from '../../text/strings.ts';
import { moment, plural } from '../format.ts';
import type { Situation } from './status-message.ts';

const REFERENCES_SHOWN = 10;

export function queueSituation({ inbox }: Queued, hold: QueueHold | undefined): Situation {
  if (hold && needsPerson(hold)) {
    const advice: Partial<Record<QueueHold['kind'], string>> = {
      missing: 'Correct the dependency, or remove it.',
      cycle: 'Remove one of the dependencies.',
      dropped: 'Reopen what is still needed, or remove the dependency.',
      too_many_blockers: 'Make them the sub-issues of one issue, and depend on that.',
    };
    return {
      state: 'blocked',
      next: `This cannot start, because it ${reasonFor(hold)}. ${advice[hold.kind]}`,
      moment: `blocked ${JSON.stringify(hold)}`,
    };
  }
  const purposes: Partial<Record<Request['kind'], string>> = {
    repair: 'CI failed, and a repair',
    update: 'The base branch has to be merged in. That',
    threads: 'Work on the review',
  };
  const what = purposes[inbox.todo[0]?.kind ?? 'run'] ?? 'Work';
  return {
    state: 'queued',
    next: `${what} starts ${when(hold)}.`,
    detail: hold && isPassing(hold) ? `It ${reasonFor(hold)}.` : undefined,
  };
}

function when(hold: QueueHold | undefined): string {
  switch (hold?.kind) {
    case 'blocked':
      return `once ${listed(hold.on)} ${hold.on.length === 1 ? 'is' : 'are'} closed as completed`;
    case 'epic_held':
      return `once someone says ${code('/ralph resume')} on its epic, ${listed(hold.on)}`;
    case 'stumbled':
      return `at the first sweep after ${moment(hold.until)}, or on ${code('/ralph retry')}. Its last worker failed before it could begin, and the run’s log says why`;
    case 'paused':
      return `once someone says ${code('/ralph resume')} on the backlog dashboard, where the whole repository is paused`;
    case 'quota':
      return `at the first sweep after ${moment(hold.until)}, when the agent’s quota is back`;
    case 'daily_budget':
      return `once the daily budget of $${hold.dailyUsd} has room: when a running story ends, after midnight UTC, or when ${code('budget.daily_usd')} is raised`;
    default:
      return 'when its turn comes';
  }
}

/** Why a story waits, as words that follow "it". */
export function reasonFor(hold: QueueHold): string {
  switch (hold.kind) {
    case 'blocked':
      return `waits for ${listed(hold.on)}`;
    case 'epic_held':
      return `waits for its epic, ${listed(hold.on)}, to be resumed`;
    case 'stumbled':
      return `waits until ${moment(hold.until)}, since its worker failed to begin`;
    case 'cycle':
      return `is in a cycle of dependencies with ${listed(hold.on)}`;
    case 'missing':
      return `depends on ${listed(hold.on)}, which Ralph cannot find`;
    case 'dropped':
      return `depends on ${listed(hold.on)}, which ${hold.on.length === 1 ? 'was' : 'were'} closed without being completed`;
    case 'too_many_blockers':
      return `names more than ${MAX_BLOCKERS} blockers`;
    case 'paused':
      return 'waits for the repository to be resumed';
    case 'quota':
      return `waits for the agent’s quota, until ${moment(hold.until)}`;
    case 'daily_budget':
      return `waits for room in the daily budget of $${hold.dailyUsd}`;
    case 'open_pulls':
      return `waits for a review: the limit is ${plural(hold.limit, 'open pull request')}`;
    case 'runners':
      return `waits for a runner: the limit is ${hold.limit} at once`;
  }
}

export function epicSituation({ children }: Epic): Situation {
  const having = (fate: string): Reference[] => children.filter((child) => child.fate === fate).map(({ to }) => to);
  const [completed, dropped] = [having('completed'), having('dropped')];
  const left = children.filter(({ fate }) => fate === 'open' || fate === 'missing').map(({ to }) => to);
  const skipped = dropped.length > 0 ? ` Closed without being completed: ${listed(dropped)}.` : '';
  const count = `${completed.length} of ${plural(children.length, 'sub-issue')} completed.${skipped}`;
  if (left.length > 0) return { state: 'epic', next: `${count} This closes after ${listed(left)}.` };
  if (completed.length > 0) return { state: 'done', next: count };
  return { state: 'blocked', next: `${count} Reopen one, or close this.`, moment: `epic ${dropped.join()}` };
}

/** An issue elsewhere is named as code, so that its repository gets no back-link. */
function listed(references: readonly Reference[]): string {
  return some(references, REFERENCES_SHOWN, (to) => (/^#\d+$/.test(to) ? to : code(to.slice(0, 150))));
}
