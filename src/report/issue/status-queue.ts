import type { WorkRequest } from '../../story/commands/inbox.ts';
import { type Epic, MAX_BLOCKERS, type Reference } from '../../story/links.ts';
import type { Concern, Triaged } from '../../story/queue/triage.ts';
import { isTransient, needsPerson, type WaitReason } from '../../story/queue/wait-reason.ts';
import type { Queued } from '../../story/status.ts';
import { code } from '../../text/markdown/escape.ts';
import { quotation } from '../../text/markdown/sanitize.ts';
import { formatList } from '../../text/strings.ts';
import { formatTime, plural } from '../format.ts';
import { OUTCOME_WORDS } from '../words.ts';
import type { StatusMessage } from './status-message.ts';

const REFERENCES_SHOWN = 10;
const QUESTION_SHOWN = 2000;

export function describeQueued({ inbox }: Queued, reason: WaitReason | undefined): StatusMessage {
  if (reason && needsPerson(reason)) {
    const advice: Partial<Record<WaitReason['kind'], string>> = {
      missing: 'Correct the dependency, or remove it.',
      cycle: 'Remove one of the dependencies.',
      dropped: 'Reopen what is still needed, or remove the dependency.',
      too_many_blockers: 'Make them the sub-issues of one issue, and depend on that.',
    };
    return {
      state: 'blocked',
      next: `This cannot start, because it ${reasonFor(reason)}. ${advice[reason.kind]}`,
      notificationKey: `blocked ${JSON.stringify(reason)}`,
    };
  }
  const purposes: Partial<Record<WorkRequest['kind'], string>> = {
    repair: 'CI failed, and a repair',
    update: 'The base branch has to be merged in. That',
    threads: 'Work on the review',
  };
  const what = purposes[inbox.todo[0]?.kind ?? 'run'] ?? 'Work';
  return {
    state: 'queued',
    next: `${what} starts ${when(reason)}.`,
    detail: reason && isTransient(reason) ? `It ${reasonFor(reason)}.` : undefined,
  };
}

function when(reason: WaitReason | undefined): string {
  switch (reason?.kind) {
    case 'blocked':
      if (reason.stacks)
        return `once ${listed(reason.on)} can be built on or ${reason.on.length === 1 ? 'is' : 'are'} closed as completed`;
      return `once ${listed(reason.on)} ${reason.on.length === 1 ? 'is' : 'are'} closed as completed`;
    case 'epic_held':
      return `once someone says ${code('/ralph resume')} on its epic, ${listed(reason.on)}`;
    case 'start_failed':
      return `at the first sweep after ${formatTime(reason.until)}, or on ${code('/ralph retry')}. Its last worker failed before it could begin, and the run’s log says why`;
    case 'paused':
      return `once someone says ${code('/ralph resume')} on the backlog dashboard, where the whole repository is paused`;
    case 'quota':
      return `at the first sweep after ${formatTime(reason.until)}, when the agent’s quota is back`;
    case 'daily_budget':
      return `once the daily budget of $${reason.dailyUsd} has room: when a running story ends, after midnight UTC, or when ${code('budget.daily_usd')} is raised`;
    case 'red_base':
      return `once the gates pass on the base branch. #${reason.story} found that one fails there, and is tried again after the next push. ${code('/ralph retry')} here starts this one all the same`;
    default:
      return 'when its turn comes';
  }
}

/** Why a story waits, as words that follow "it". */
export function reasonFor(reason: WaitReason): string {
  switch (reason.kind) {
    case 'blocked':
      return `waits for ${listed(reason.on)}`;
    case 'epic_held':
      return `waits for its epic, ${listed(reason.on)}, to be resumed`;
    case 'start_failed':
      return `waits until ${formatTime(reason.until)}, since its worker failed to begin`;
    case 'cycle':
      return `is in a cycle of dependencies with ${listed(reason.on)}`;
    case 'missing':
      return `depends on ${listed(reason.on)}, which Ralph cannot find`;
    case 'dropped':
      return `depends on ${listed(reason.on)}, which ${reason.on.length === 1 ? 'was' : 'were'} closed without being completed`;
    case 'too_many_blockers':
      return `names more than ${MAX_BLOCKERS} blockers`;
    case 'paused':
      return 'waits for the repository to be resumed';
    case 'quota':
      return `waits for the agent’s quota, until ${formatTime(reason.until)}`;
    case 'daily_budget':
      return `waits for room in the daily budget of $${reason.dailyUsd}`;
    case 'triage':
      return 'waits for triage';
    case 'turn':
      return `waits for #${reason.story} to be merged first`;
    case 'red_base':
      return `waits for the base branch, where a gate fails: see #${reason.story}`;
    case 'base_check':
      return `waits for #${reason.story} to try the gates on the base branch`;
    case 'same_files':
      return `waits for #${reason.story}, which touches the same files`;
    case 'open_pulls':
      return `waits for a review: the limit is ${plural(reason.limit, 'open pull request')}`;
    case 'runners':
      return `waits for a runner: the limit is ${reason.limit} at once`;
  }
}

export function describeTriage({ concern, question, other }: NonNullable<Triaged['asks']>): StatusMessage {
  const named = other === null ? 'another issue' : `#${other}`;
  const build = `${code('/ralph retry')} to have it built as it is`;
  const words: Record<Concern, string> = {
    unclear: 'Before it builds this, Ralph needs an answer. Reply here, with write access, or edit the issue.',
    done: `This seems to be done already. Close it, or say ${build}.`,
    duplicate: `This seems to be a duplicate of ${named}. Close it, or say ${build}.`,
    too_large: `This seems too large for one pull request. Say ${code('/plan')} to have it split, or ${build}.`,
    protected: `This seems to need a file that the agent may not change. Make that change yourself, or reword the issue, and then say ${code('/ralph retry')}.`,
    depends: `This seems to need ${named} first. Add ${code(`Depends on #${other ?? '…'}`)} to its text, or say ${build}.`,
  };
  return {
    state: OUTCOME_WORDS.needs_input,
    next: words[concern],
    detail: question && quotation(question, QUESTION_SHOWN),
    notificationKey: `triage ${concern} ${question}`,
  };
}

export function describeEpic({ children }: Epic): StatusMessage {
  const having = (resolution: string): Reference[] =>
    children.filter((child) => child.resolution === resolution).map(({ to }) => to);
  const [completed, dropped] = [having('completed'), having('dropped')];
  const left = children
    .filter(({ resolution }) => resolution === 'open' || resolution === 'missing')
    .map(({ to }) => to);
  const skipped = dropped.length > 0 ? ` Closed without being completed: ${listed(dropped)}.` : '';
  const count = `${completed.length} of ${plural(children.length, 'sub-issue')} completed.${skipped}`;
  if (left.length > 0) return { state: 'epic', next: `${count} This closes after ${listed(left)}.` };
  if (completed.length > 0) return { state: 'done', next: count };
  return { state: 'blocked', next: `${count} Reopen one, or close this.`, notificationKey: `epic ${dropped.join()}` };
}

/** An issue elsewhere is named as code, so that its repository gets no back-link. */
function listed(references: readonly Reference[]): string {
  return formatList(references, REFERENCES_SHOWN, (to) => (/^#\d+$/.test(to) ? to : code(to.slice(0, 150))));
}
