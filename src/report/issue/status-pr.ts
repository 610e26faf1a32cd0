import { isBot } from '../../story/act.ts';
import type { PullRequest } from '../../story/issue.ts';
import type { Named, Pending } from '../../story/pull-request/ci.ts';
import type { MergeReadiness, MergeStep, ReadinessRules } from '../../story/pull-request/readiness.ts';
import { isAnswered, openThreads } from '../../story/pull-request/review.ts';
import { checksTitle } from '../../story/pull-request/title.ts';
import type { StoryRecord } from '../../story/record/record.ts';
import type { StoryFacts, StoryStatus } from '../../story/status.ts';
import { heardIn } from '../../story/status.ts';
import { code, inline, link, paragraphs } from '../../text/markdown/escape.ts';
import { quotation } from '../../text/markdown/sanitize.ts';
import { formatList } from '../../text/strings.ts';
import { plural, pullsOf } from '../format.ts';
import { describeHold } from '../pull-request/holds.ts';
import type { StatusMessage } from './status-message.ts';

type InReview = Extract<StoryStatus, { kind: 'in_review' }>;

/** How a finished story's pull request stands. */
export function describePullStatus(status: InReview, facts: StoryFacts): StatusMessage {
  const { pull, readiness } = status;
  const head = code(pull.head.slice(0, 7));
  const refusal = facts.pullRefusal && quotation(facts.pullRefusal, 1000);
  switch (readiness.kind) {
    case 'green':
      return {
        ...green(status, readiness, refusal),
        advice:
          paragraphs(
            unansweredBots(status, facts),
            facts.voidedMerge &&
              `It has changed since ${code(facts.voidedMerge)} said ${code('/ralph merge')}, so that no longer holds.`,
          ) || undefined,
      };
    case 'stacked': {
      const then = facts.mergeApproval || facts.rules.merge ? 'Ralph merges it after them' : 'It can be reviewed now';
      const proof = readiness.isGreen ? `CI passed on ${head}.` : 'CI skips drafts.';
      return {
        state: 'waiting for its blockers',
        next: `${proof} #${pull.number} stays a draft until ${pullsOf(readiness.on)} ${readiness.on.length === 1 ? 'is' : 'are'} merged. ${then}.`,
      };
    }
    case 'bots':
      return {
        state: 'waiting for a review',
        next: `CI passed on ${head}. Ralph waits up to ${plural(facts.rules.ciWaitMinutes, 'minute')} for ${formatList(readiness.bots, 5, code)} to review #${pull.number}, before it asks a person to.`,
      };
    case 'retitled':
      return {
        state: 'waiting for CI',
        next: `Ralph has changed the title of #${pull.number}, and waits for ${names(readiness.checks)} to look again.`,
      };
    case 'waiting':
      return waiting(status, readiness, facts);
    case 'skipped':
      return skipped(status, readiness, facts.rules);
    case 'lagging':
      return {
        state: 'waiting for GitHub',
        next: `#${pull.number} does not show ${code(readiness.pushed.slice(0, 7))} yet, which its branch has. Ralph judges CI once it does.`,
      };
    case 'held':
      return {
        state: 'CI needs approval',
        next: readiness.checks.some(({ run }) => run)
          ? `GitHub is holding CI on #${pull.number} until someone with write access approves it: ${names(readiness.checks)}.${wakeAdvice(pull, readiness.checks)}`
          : `These checks on #${pull.number} ask a person to act: ${names(readiness.checks)}.`,
        advice: readiness.checks.some(({ run }) => run)
          ? 'That comes of using the default token. `ralph setup`, or the `app-id` and `private-key` inputs, give Ralph an App instead.'
          : undefined,
        notificationKey: `held ${pull.head}`,
      };
    case 'rerun': {
      const cause = readiness.checks.every(checksTitle)
        ? 'failed the title that Ralph has since changed'
        : `were cancelled or lost their runner on ${head}`;
      const what = `These ${cause}: ${names(readiness.checks)}.`;
      if (!refusal) return { state: 'waiting for CI', next: `${what} Ralph runs them once more.` };
      return {
        state: 'CI needs a re-run',
        next: `${what} GitHub would not let Ralph run them again, so please do.`,
        detail: refusal,
        notificationKey: `rerun ${pull.head}`,
      };
    }
    case 'red':
      return red(status, readiness);
  }
}

function green(
  { pull, record }: InReview,
  readiness: Extract<MergeReadiness, { kind: 'green' }>,
  refusal: string | undefined,
): StatusMessage {
  const head = code(pull.head.slice(0, 7));
  const local =
    record.progress.gates.length > 0
      ? `Ralph’s own gates passed on ${head}, and this repository trusts them in place of CI.`
      : `Nothing has checked ${head}: this repository trusts Ralph’s own gates in place of CI, and has none.`;
  const proof = readiness.local ? local : `CI passed on ${head}.`;
  const notificationKey = `ready ${pull.head} ${record.endedAt}`;
  const state = 'ready for review';
  if (!readiness.merge) return { state, next: `${proof} Review and merge #${pull.number}.`, notificationKey };
  if (readiness.merge.kind === 'hold') {
    const { holds } = readiness.merge;
    const isOutdated = holds.some(({ kind }) => ['text', 'base', 'config'].includes(kind));
    const again = isOutdated ? ` ${code('/ralph retry')} has the work judged again.` : '';
    return {
      state: 'held for a person',
      next: `${proof} Ralph does not merge #${pull.number}. ${holds.map(describeHold).join(' ')} Review it, and if it is right, merge it or say ${code('/ralph merge')}.${again}`,
      notificationKey: `${notificationKey} held`,
    };
  }
  if (refusal)
    return {
      state,
      next: `${proof} GitHub would not let Ralph merge #${pull.number}, so please do.`,
      detail: refusal,
      notificationKey: `${notificationKey} refused`,
    };
  const waits: Record<Extract<MergeStep, { kind: 'wait' }>['on'], StatusMessage> = {
    review: { state, next: `${proof} Ralph merges #${pull.number} once it is approved.`, notificationKey },
    rules: {
      state,
      next: `${proof} The branch’s rules do not yet allow #${pull.number} to be merged; its merge box says why. Ralph merges it when they do.`,
      notificationKey,
    },
    auto_merge: { state: 'ready', next: `${proof} Auto-merge is on for #${pull.number}, so GitHub merges it.` },
    queue: { state: 'in the merge queue', next: `${proof} GitHub merges #${pull.number} when its turn comes.` },
    enqueuer: {
      state,
      next: `${proof} Press **Merge when ready** on #${pull.number}. If Ralph queued it with the default token, the queue’s checks would never start.`,
      notificationKey: `${notificationKey} enqueue`,
    },
    dropped: {
      state: 'out of the merge queue',
      next: `${proof} #${pull.number} was taken out of the merge queue. Its timeline says why; queue it again when that is settled.`,
      notificationKey: `${notificationKey} dropped`,
    },
  };
  return readiness.merge.kind === 'wait'
    ? waits[readiness.merge.on]
    : { state: 'ready', next: `${proof} Ralph merges #${pull.number} unless it is a draft.` };
}

function unansweredBots({ pull, record }: InReview, facts: StoryFacts): string | undefined {
  const open = openThreads(pull, heardIn(facts)).filter(
    (thread) => !isAnswered(thread) && !thread.comments[0].own && isBot(thread.comments[0].by),
  );
  if (open.length === 0 || record.repairs < facts.rules.maxRepairs) return undefined;
  return `Ralph has used its ${plural(record.repairs, 'repair round')}, and has not answered ${plural(open.length, 'thread')} of a review bot’s. ${code('/ralph fix')} has it do so.`;
}

function skipped(
  { pull }: InReview,
  { checks, next }: Extract<MergeReadiness, { kind: 'skipped' }>,
  { ciWaitMinutes, defaultToken }: ReadinessRules,
): StatusMessage {
  const what = `CI skips drafts, so ${names(checks)} has not tested ${code(pull.head.slice(0, 7))} yet.`;
  const ask = (text: string): StatusMessage => ({
    state: 'CI has not run',
    next: `${what} ${text}`,
    notificationKey: `skipped ${pull.head} ${next}`,
  });
  switch (next) {
    case 'ralph':
    case 'run':
      return {
        state: 'waiting for CI',
        next: `${what} #${pull.number} has left draft so that CI runs, and is not ready for review until that has passed. If it fails, Ralph makes it a draft again and repairs it.`,
      };
    case 'person':
      return ask(
        `Press **Ready for review** on #${pull.number} to start it, and Ralph judges the result.${defaultToken ? ' If Ralph did that with the default token, no run would start.' : ''}`,
      );
    case 'overdue':
      return ask(
        `No run has come in the ${plural(ciWaitMinutes, 'minute')} since #${pull.number} left draft. Convert it to a draft and mark it ready again.`,
      );
    case 'push':
      return ask(
        `Leaving draft does not start it either. ${pull.draft ? `Mark #${pull.number} ready, then close and reopen it` : `Close and reopen #${pull.number}`}. To have Ralph see to this, add \`ready_for_review\` to the workflow’s \`pull_request\` types.`,
      );
  }
}

function waiting(
  { pull }: InReview,
  { checks, overdue }: Extract<MergeReadiness, { kind: 'waiting' }>,
  { rules, ci }: StoryFacts,
): StatusMessage {
  const { ciWaitMinutes: minutes, defaultToken } = rules;
  const head = code(pull.head.slice(0, 7));
  const state = 'waiting for CI';
  if (!overdue && (checks.length === 0 || ci?.isUnchecked))
    return { state, next: `No check has run on ${head} yet. #${pull.number} turns ready when CI has passed.` };
  if (!overdue && !pull.draft && checks.some(({ run }) => run && (run.createdAt ?? 0) >= (pull.readyAt ?? Infinity)))
    return {
      state,
      next: `#${pull.number} has left draft so that CI runs, and is not ready for review until these have passed on ${head}: ${names(checks)}.`,
    };
  if (!overdue)
    return {
      state,
      next: `#${pull.number} turns ready when these have passed on ${head}: ${names(checks)}.${wakeAdvice(pull, checks, defaultToken)}`,
    };
  const what =
    checks.length === 0
      ? `No check ${ci?.isUnchecked === false ? 'of the code ' : ''}has run`
      : `These expected checks have not reported: ${names(checks)}. Nothing came`;
  const causes = pull.merging.conflicted
    ? ['The pull request has conflicts, and GitHub starts no CI until they are resolved.']
    : [
        'No workflow runs on `pull_request`, or its path or branch filters leave this change out.',
        'CI skips draft pull requests.',
        'CI runs only on `push`, which the default token does not set off. The `app-id` and `private-key` inputs fix that.',
        checks.length === 0
          ? 'The repository has no CI. Set `pull_request.trust_local_gates: true` to go by Ralph’s own gates, or name the check that counts in `pull_request.expected_checks`.'
          : 'They do not run on such a pull request. List those that do in `pull_request.expected_checks`.',
      ];
  return {
    state,
    next: `${what} on ${head} in ${plural(minutes, 'minute')}, so #${pull.number} ${pull.draft ? 'stays a draft' : 'is not proven'}.`,
    detail: `The cause may be:\n\n${causes.map((cause) => `- ${cause}`).join('\n')}`,
    notificationKey: `overdue ${pull.head}`,
  };
}

function red({ pull, record }: InReview, { why, checks }: Extract<MergeReadiness, { kind: 'red' }>): StatusMessage {
  const failed = `These failed on #${pull.number} at ${code(pull.head.slice(0, 7))}: ${names(checks)}.`;
  const again = `Push a fix, or say ${code('/ralph fix <a hint>')} to have Ralph try again.`;
  const causes = {
    base: `They already fail on ${code(pull.baseBranch)}, so Ralph spends nothing on them. It carries on once they pass there.`,
    infrastructure:
      'They were cancelled or lost their runner, and Ralph cannot run them again, or already has. Re-run them once CI is working again.',
    no_jobs:
      'They failed before any job started, as when an approval expires or a workflow file is invalid, so there is nothing to repair. Open them to see why, and run them again.',
    title:
      'They check the title. Ralph leaves alone one that a person has written, and cannot make a check look again. Please edit the title.',
    unchanged: `The last repair found nothing to change. ${again}`,
    exhausted: `Ralph has stopped after ${plural(record.repairs, 'repair round')}. ${again}`,
  };
  const detail = why === 'unchanged' || why === 'exhausted' ? whatWasTried(record) : undefined;
  return {
    state: 'CI failed',
    next: `${failed} ${causes[why]}`,
    detail,
    notificationKey: `red ${pull.head} ${why} ${record.endedAt}`,
  };
}

function wakeAdvice(pull: PullRequest, checks: readonly Pending[], defaultToken = false): string {
  // Another app's check suite starts no workflow on a commit that Actions pushed. A commit status does.
  const isSilent = ({ run, check }: Pending): boolean =>
    run?.unannounced ?? (defaultToken && check?.suite !== undefined);
  if (!checks.some(isSilent)) return '';
  const step = pull.draft ? 'press **Ready for review** or say' : 'say';
  return ` GitHub will not tell Ralph when that ends, so then ${step} ${code('/ralph status')}, or wait for the next sweep.`;
}

function whatWasTried({ rounds }: StoryRecord): string {
  const tried = rounds.filter(({ kind }) => kind === 'repair' || kind === 'fix');
  return tried
    .map(
      ({ from, about, summary }, i) =>
        `${i + 1}. For ${inline(about)} at ${code(from.slice(0, 7))}: ${inline(summary)}`,
    )
    .join('\n');
}

function names(checks: readonly Named[]): string {
  return formatList(checks, 10, ({ name, url }) => link(name.slice(0, 100), url?.slice(0, 500)));
}
