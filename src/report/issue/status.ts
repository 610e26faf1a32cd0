import { CONFIG_ADVICE } from '../../loop/gates/base-check.ts';
import type { Ending, Outcome } from '../../loop/state.ts';
import { ANSWER_PRESET } from '../../story/commands/wording.ts';
import { isStoryLabel } from '../../story/labels.ts';
import { isFiling } from '../../story/plan/machine.ts';
import { isAsFinished, planOf, type StoryRecord } from '../../story/record/record.ts';
import { stateRef } from '../../story/refs.ts';
import { causeOfRefusal, type RefusalCause } from '../../story/refusal-cause.ts';
import { currentPull, type Queued, type Refusal, type StoryFacts, type StoryStatus } from '../../story/status.ts';
import { isPullMatter } from '../../story/status-label.ts';
import { code, codeBlock, inline, link, paragraphs } from '../../text/markdown/escape.ts';
import { MAX_BLOCK_MARKS } from '../../text/markdown/parse.ts';
import { quotation } from '../../text/markdown/sanitize.ts';
import { formatTime } from '../format.ts';
import { hatName } from '../timeline.ts';
import { OUTCOME_WORDS, ROUND_WORDS } from '../words.ts';
import { describeAwaitingApproval, describePlanned } from './plan-comments.ts';
import type { StatusMessage } from './status-message.ts';
import { describePullStatus } from './status-pr.ts';
import { describeEpic, describeQueued, describeTriage } from './status-queue.ts';

const REASON_SHOWN = 16_000;
const RETRY = '`/ralph retry`';
const RELABEL = 'remove the `ralph` label and add it again';
const ACCESS_ADVICE: Partial<Record<RefusalCause, string>> = {
  permission: 'Give both jobs of the workflow `contents: write`',
  rule: 'A rule of the repository forbids it, so let Ralph bypass the rule named below',
  workflows: 'It took the push for a change to workflow files, so give Ralph a token that may change those',
};
const PULL_ADVICE: Partial<Record<RefusalCause, string>> = {
  pull_requests_off:
    'To let Ralph do it, turn on **Allow GitHub Actions to create and approve pull requests** under Settings → Actions → General.',
  permission: 'To let Ralph do it, give its token `pull-requests: write`.',
};

/** `url` is the repository's. */
export function describeStatus(status: StoryStatus, facts: StoryFacts, url: string): StatusMessage {
  switch (status.kind) {
    case 'withdrawn':
      return withdrawn(facts);
    case 'fork':
      return {
        state: 'not started',
        next: 'This pull request comes from a fork, so Ralph cannot change it. Someone with write access can say `/ralph review`.',
      };
    case 'refused':
      return refused(status.refusal, facts);
    case 'queued':
      return queued(status, facts);
    case 'epic':
      return describeEpic(status);
    case 'working':
      return working(status.record, facts.rules.maxAttempts);
    case 'held':
      return {
        state: status.hold,
        next: `The work so far is kept. ${code('/ralph resume')} carries on from where it was.`,
      };
    case 'out_of_quota':
      return {
        state: 'paused',
        next: `The agent’s quota is used up. No attempt was spent, and the first sweep after ${formatTime(status.until)} carries on.`,
      };
    case 'parked':
      return parked(status.record, status.ending, facts, url);
    case 'reported':
      return {
        state: 'finished',
        next: `The ${status.record.preset === ANSWER_PRESET ? 'answer' : 'report'} has been posted. No files were changed.`,
      };
    case 'delivered':
      return delivered(status.record);
    case 'planning':
      return describeAwaitingApproval(status.plan);
    case 'planned':
      return describePlanned(status.plan);
    case 'no_pull':
      return noPull(status.record, facts.pullRefusal, url);
    case 'in_review':
      return describePullStatus(status, facts);
    case 'declined':
      return {
        state: 'parked',
        next:
          status.pull.branchHead === null
            ? `#${status.pull.number} was closed without merging, and its branch was deleted. Restore the branch and reopen it to carry on, or say ${RETRY} to have the work pushed again.`
            : `#${status.pull.number} was closed without merging. Reopen it to carry on, or say ${RETRY} for a new one.`,
      };
    case 'merged':
      return { state: 'done', next: `#${status.pull.number} was merged.` };
  }
}

function withdrawn({ issue, record }: StoryFacts): StatusMessage {
  const kept = record ? ' The work so far is kept.' : '';
  if (!issue.open)
    return { state: 'stopped', next: `This is closed, so Ralph does nothing here until it is reopened.${kept}` };
  if (record && !issue.source)
    return { state: 'stopped', next: `The label was removed.${kept} Add the label again to carry on.` };
  const start = issue.source ? 'Say' : 'Add the `ralph` label, or say';
  return {
    state: 'not started',
    next: `Nobody has asked Ralph to work on this. ${start} ${code('/ralph <what to do>')}.`,
  };
}

function queued(status: Queued, { record, rules, waitReason }: StoryFacts): StatusMessage {
  const statusMessage = describeQueued(status, waitReason);
  const ending = record?.progress.loop.ending;
  if (!record || !ending || status.inbox.todo[0]?.kind !== 'again') return statusMessage;
  const failure = `Attempt ${record.attempts} of ${rules.maxAttempts} ${OUTCOME_WORDS[ending.outcome]}, so Ralph tries again.`;
  return { ...statusMessage, next: `${failure} ${statusMessage.next}`, detail: quotation(ending.reason, REASON_SHOWN) };
}

function working(record: StoryRecord, maxAttempts: number): StatusMessage {
  if (record.plan && isFiling(record.plan))
    return { state: 'working', next: 'Ralph is filing the plan’s steps as sub-issues.' };
  const { loop } = record.progress;
  const kind = record.rounds.at(-1)?.kind ?? 'build';
  const attempt = record.attempts > 1 ? ` (attempt ${record.attempts} of ${maxAttempts})` : '';
  const doing = `**${hatName(record, loop.pending[0]?.to ?? '')}** is on iteration ${loop.iteration + 1}${attempt}`;
  const then =
    record.rounds.length === 1 && kind === 'build' && !record.adopted
      ? '. A draft pull request follows when the loop ends'
      : `, ${record.preset === ANSWER_PRESET ? 'answering a question' : ROUND_WORDS[kind]}`;
  return {
    state: 'working',
    next: `${doing}${then}. ${code('/ralph steer <text>')} and ${code('/ralph stop')} reach it.`,
  };
}

function delivered(record: StoryRecord): StatusMessage {
  const { loop } = record.progress;
  const pushed = record.proven !== record.rounds.findLast((round) => round.kind !== 'report')?.from && record.proven;
  return {
    state: 'finished',
    next: pushed
      ? `The work passed the gates and is on this branch, as ${code(pushed.slice(0, 7))}.`
      : 'No change was made.',
    detail: loop.ending?.reason && quotation(loop.ending.reason, REASON_SHOWN),
    notificationKey: pushed ? `delivered ${record.endedAt}` : undefined,
  };
}

function refused(refusal: Refusal, { issue, record }: StoryFacts): StatusMessage {
  const story = issue.number;
  const plans = planOf(record)?.outcome === null;
  const state = record ? 'blocked' : 'not started';
  const labelled = !issue.source && issue.labels.some(isStoryLabel);
  const approved = labelled ? 'it was labelled' : 'Ralph was asked to work on it';
  const again = labelled ? RELABEL : `say ${RETRY}`;
  const sweep = `the next sweep then ${record ? 'carries on' : 'starts this story'}`;
  const who = (login: string | undefined): string => (login === undefined ? 'an unknown account' : code(login));
  switch (refusal.kind) {
    case 'not_a_writer':
      return {
        state,
        next: `The label was added by ${who(refusal.by)}, who does not have write permission here. Someone with write access can start the work: read the issue, then ${RELABEL}.`,
        notificationKey: `unauthorised ${refusal.at}`,
      };
    case 'edited':
      return {
        state: 'needs a new approval',
        next: `After ${plans ? 'planning began' : approved}, this ${issue.source ? 'pull request' : 'issue'} was edited by ${who(refusal.by)}, who does not have write permission here. Someone with write access can approve the new text: read it, then ${plans ? 'say `/plan`' : again}.`,
        notificationKey: `edited ${refusal.at}`,
      };
    case 'empty':
      return {
        state,
        next: 'This issue is empty apart from its title. Edit it to describe what should change, ideally with a list of acceptance criteria.',
        notificationKey: 'empty',
      };
    case 'too_complex':
      return {
        state,
        next: `This issue has more than ${MAX_BLOCK_MARKS.toLocaleString('en-US')} lines, table cells and list or quotation marks, which is past what Ralph reads. Shorten it, or attach the long part as a file.`,
        notificationKey: 'too complex',
      };
    case 'fork_moved':
      return {
        state,
        next: 'The fork has been pushed to since Ralph was asked, so this may not be what you saw. Look at it as it is now, and ask again.',
        notificationKey: `fork ${refusal.at}`,
      };
    case 'triage':
      return describeTriage(refusal);
    case 'broken': {
      const { layer, why } = refusal;
      const what =
        why === 'closed'
          ? `whose pull request #${layer.pull} was closed without merging`
          : 'which has been closed or has lost its label';
      const instead = layer.link ? ', or remove the dependency and Ralph takes its changes out of this one' : '';
      return {
        state: 'blocked',
        next: `This is built on #${layer.story}, ${what}. Bring that back${instead}.`,
        notificationKey: `stack ${layer.story} ${why}`,
      };
    }
    case 'budget':
      return {
        state: 'out of budget',
        next: `This story has used its budget of $${refusal.budgetUsd}. Raise ${code('budget.story_usd')} in the config, and the next sweep carries on.`,
        notificationKey: `budget ${refusal.budgetUsd} ${refusal.at}`,
      };
    case 'config':
      return {
        state,
        next: `Ralph cannot use its configuration. Fix it on the default branch; ${sweep}. To do without the wait, ${again}.`,
        detail: codeBlock(refusal.detail, REASON_SHOWN),
        notificationKey: `config ${refusal.detail}`,
      };
    case 'access':
      return {
        state,
        next: `GitHub refused Ralph’s push to ${code('refs/ralph/')}, where it keeps its state. ${ACCESS_ADVICE[causeOfRefusal(refusal.detail)] ?? 'Deal with the reason that it gives below'}; ${sweep}.`,
        detail: codeBlock(refusal.detail, REASON_SHOWN),
        notificationKey: 'access',
      };
    case 'damaged':
      return {
        state: 'cannot read its state',
        next: `The record in ${code(stateRef(story))} was left untouched, because ${inline(refusal.detail)}. Use a newer Ralph if one wrote it. To start over, run ${code(`git push origin :${stateRef(story)}`)}.`,
        notificationKey: `damaged ${refusal.detail}`,
      };
  }
}

function parked(record: StoryRecord, ending: Ending, facts: StoryFacts, url: string): StatusMessage {
  const { obstacle } = record;
  const pull = currentPull(facts);
  const [resume, base] = [code('/ralph resume'), code(record.baseBranch)];
  const draft = pull ? `the draft #${pull.number}` : link(record.branch, compareUrl(record, url));
  const where =
    pull && isAsFinished(record) ? ` #${pull.number} is as it was.` : ` The unfinished work is in ${draft}.`;
  const kept = record.published !== null && !record.adopted && !planOf(record) ? where : '';
  const isOnPull = pull?.state === 'open' && isPullMatter({ kind: 'parked', record, ending });
  const reply = isOnPull
    ? `Answer with ${code('/ralph <your answer>')}`
    : `Reply on the ${record.adopted ? 'pull request' : 'issue'}`;
  const timedOut = causeOfRefusal(obstacle?.detail ?? '') === 'workflow_timeout';
  const obstacles = {
    setup: `Ralph cannot work until its set-up is fixed. Then say ${RETRY}, and it carries on from where it was.`,
    quota: `Say ${resume} to try again.`,
    stack: `What this is to be built on cannot be merged together. Ralph tries again once ${base} has changed, as when one of them is merged, or on ${RETRY}.`,
    base: `Nothing was spent. ${CONFIG_ADVICE} Ralph tries again once ${base} has changed. Say ${RETRY} to go ahead anyway, or ${code('/ralph debug')} to have it work on the failure itself.`,
    push: `The work is safe in ${code(stateRef(record.story))}. ${timedOut ? `GitHub’s check of workflow files kept timing out, so say ${RETRY} later.` : `Let Ralph push to ${code(record.branch)}, then say ${RETRY}.`}`,
    push_rule: `A push rule refused the last iteration’s files, so only the work before it is saved. Change the rule and say ${RETRY}, or tell Ralph what to avoid with ${code('/ralph <instruction>')}.`,
    workflows: `The work is safe in ${code(stateRef(record.story))}. Ralph’s token may push only workflow files that another branch has. ${pull ? `On #${pull.number}, press **Update branch** or merge ${base} yourself, and Ralph carries on. If the branch is meant to change a workflow, give` : 'Give'} Ralph a token that may change workflows, then say ${RETRY}.`,
  };
  const outcomes: Partial<Record<Outcome, string>> = {
    needs_input: `${reply}, and Ralph carries on. Only someone with write access can answer.`,
    stopped: `Say ${resume} to carry on.`,
    max_cost: `Raise the limit in the config, then say ${resume}.`,
  };
  const general = `Say ${code('/ralph <what to do>')} to give more direction, or ${RETRY} to try again as it is.`;
  const brokenBase =
    ending.baseGate &&
    `Fix ${code('gates')}, ${code('setup')} or ${code('sandbox.env')} in the config on the default branch, then say ${RETRY}. If the failure is in the project’s code, ${code('/ralph debug')} has Ralph work on it.`;
  const { maxAttempts } = facts.rules;
  const last = record.attempts === maxAttempts && maxAttempts > 1 && !outcomes[ending.outcome];
  const spent = last ? `That was attempt ${maxAttempts} of ${maxAttempts}. ` : '';
  return {
    state: OUTCOME_WORDS[ending.outcome],
    next: obstacle ? obstacles[obstacle.kind] : `${spent}${brokenBase ?? outcomes[ending.outcome] ?? general}${kept}`,
    detail: paragraphs(
      quotation(ending.reason, REASON_SHOWN),
      obstacle?.detail && codeBlock(obstacle.detail, REASON_SHOWN),
    ),
    // An obstacle that Ralph meets again by itself is not news.
    notificationKey: `parked ${obstacle ? record.inbox.askedAt : record.endedAt} ${ending.outcome} ${ending.reason}`,
  };
}

function noPull(record: StoryRecord, refusal: string | undefined, url: string): StatusMessage {
  const cause = causeOfRefusal(refusal ?? '');
  const byHand = `The finished work is on ${code(record.branch)}: ${link('open the pull request yourself', compareUrl(record, url))}.`;
  return {
    state: 'could not open the pull request',
    next:
      cause === 'no_head'
        ? `The branch ${code(record.branch)} was deleted. The work is kept: say ${RETRY} to have it pushed again.`
        : `${byHand} ${PULL_ADVICE[cause] ?? ''}`.trim(),
    detail: refusal && quotation(refusal, REASON_SHOWN),
    notificationKey: `no pull ${record.published}`,
  };
}

function compareUrl({ baseBranch, branch }: StoryRecord, url: string): string {
  const path = (name: string): string => name.split('/').map(encodeURIComponent).join('/');
  return `${url}/compare/${path(baseBranch)}...${path(branch)}?expand=1`;
}
