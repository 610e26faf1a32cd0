import type { CiVerdict, Named } from '../backlog/ci.ts';
import type { PullRequest } from '../backlog/issue.ts';
import type { StoryRecord } from '../backlog/record.ts';
import { stateRef } from '../backlog/refs.ts';
import { currentPull, type Refusal, type Standing, type StoryFacts } from '../backlog/standing.ts';
import type { Ending, Outcome } from '../loop/state.ts';
import { code, codeBlock, inline, link, paragraphs, quotation } from './markdown.ts';
import { hatName } from './timeline.ts';

const REASON_SHOWN = 4000;
const REPORT_SHOWN = 9000;
const RELABEL = 'remove the `ralph` label and add it again';

/** How a story's standing is put to people. */
export interface Situation {
  /** A few words. */
  state: string;
  /** What happens next, or what a person should do. */
  next: string;
  detail?: string | undefined;
  /** Set when a person is needed. A new comment is posted once for each value, since edits notify nobody. */
  moment?: string | undefined;
}

/** `url` is the repository's. */
export function situationOf(standing: Standing, facts: StoryFacts, url: string): Situation {
  switch (standing.kind) {
    case 'withdrawn':
      return facts.issue.open
        ? { state: 'stopped', next: 'The label was removed. The work so far is kept: add the label again to carry on.' }
        : { state: 'stopped', next: 'The issue is closed. The work so far is kept.' };
    case 'refused':
      return refused(standing.refusal, facts.issue.number);
    case 'queued':
      return { state: 'queued', next: 'Work starts when a runner is free.' };
    case 'working': {
      const { loop } = standing.record.progress;
      const hat = hatName(standing.record, loop.pending[0]?.to ?? '');
      return {
        state: 'working',
        next: `**${hat}** is on iteration ${loop.iteration + 1}. A draft pull request follows when the loop ends.`,
      };
    }
    case 'parked':
      return parked(standing.record, standing.ending, facts, url);
    case 'reported':
      return {
        state: 'finished',
        next: 'The report is below. No files were changed.',
        detail: quotation(standing.report, REPORT_SHOWN),
        moment: `report ${standing.record.approval.id}`,
      };
    case 'no_pull':
      return noPull(standing.record, standing.refusal, url);
    case 'in_review':
      return inReview(standing.pull, standing.ci);
    case 'declined':
      return {
        state: 'parked',
        next: `#${standing.pull.number} was closed without merging. To try again, ${RELABEL}.`,
      };
    case 'merged':
      return { state: 'done', next: `#${standing.pull.number} was merged.` };
  }
}

function refused(refusal: Refusal, story: number): Situation {
  const state = 'not started';
  const who = (login: string | undefined): string => (login === undefined ? 'an unknown account' : code(login));
  switch (refusal.kind) {
    case 'not_a_writer':
      return {
        state,
        next: `The label was added by ${who(refusal.by)}, who does not have write permission here. Someone with write access can start the work: read the issue, then ${RELABEL}.`,
        moment: `unauthorised ${refusal.id}`,
      };
    case 'edited':
      return {
        state: 'needs a new approval',
        next: `After it was labelled, this issue was edited by ${who(refusal.by)}, who does not have write permission here. Someone with write access can approve the new text: read it, then ${RELABEL}.`,
        moment: `edited ${refusal.id}`,
      };
    case 'empty':
      return {
        state,
        next: 'This issue is empty apart from its title. Edit it to describe what should change, ideally with a list of acceptance criteria.',
        moment: 'empty',
      };
    case 'config':
      return {
        state,
        next: `Ralph cannot use its configuration. Fix it on the default branch; the next sweep then starts this story, or ${RELABEL} to start it at once.`,
        detail: codeBlock(refusal.detail, REASON_SHOWN),
        moment: `config ${refusal.detail}`,
      };
    case 'access':
      return {
        state,
        next: 'GitHub refused Ralph’s push to `refs/ralph/`, where it keeps its state. Give both jobs of the workflow `contents: write`; the next sweep then starts this story.',
        detail: codeBlock(refusal.detail, REASON_SHOWN),
        moment: 'access',
      };
    case 'damaged':
      return {
        state: 'cannot read its state',
        next: `The record in ${code(stateRef(story))} was left untouched, because ${inline(refusal.detail)}. Use a newer Ralph if one wrote it. To start over, run ${code(`git push origin :${stateRef(story)}`)}.`,
        moment: `damaged ${refusal.detail}`,
      };
  }
}

export const OUTCOME_WORDS: Record<Outcome, string> = {
  completed: 'completed',
  blocked: 'blocked',
  needs_input: 'has a question',
  stalled: 'stalled',
  failed: 'failed',
  stopped: 'stopped',
  max_iterations: 'out of iterations',
  max_runtime: 'out of time',
  max_cost: 'out of budget',
};

function parked(record: StoryRecord, ending: Ending, facts: StoryFacts, url: string): Situation {
  const { obstacle } = record;
  const pull = currentPull(facts);
  const draft = pull ? `the draft #${pull.number}` : link(record.branch, compareUrl(record, url));
  const kept = record.published !== null && !obstacle ? ` The unfinished work is in ${draft}.` : '';
  const advice = {
    setup: `Fix this, then ${RELABEL}. Ralph carries on from where it was.`,
    base: `Nothing was spent. Ralph tries again once ${code(record.baseBranch)} has changed. To have it work on the failure itself, add the label \`ralph:debug\`.`,
    push: `The work is safe in ${code(stateRef(record.story))}. Let Ralph push to ${code(record.branch)}, then ${RELABEL}.`,
  };
  const question = `Answer by editing the issue’s description, and Ralph carries on.${kept}`;
  const general = `Edit the issue to give more direction, or ${RELABEL}, and Ralph tries again.${kept}`;
  return {
    state: OUTCOME_WORDS[ending.outcome],
    next: obstacle ? advice[obstacle.kind] : ending.outcome === 'needs_input' ? question : general,
    detail: paragraphs(
      quotation(ending.reason, REASON_SHOWN),
      obstacle?.detail && codeBlock(obstacle.detail, REASON_SHOWN),
    ),
    moment: `parked ${record.approval.id} ${record.approval.hash} ${ending.outcome} ${ending.reason}`,
  };
}

function noPull(record: StoryRecord, refusal: string | undefined, url: string): Situation {
  return {
    state: 'could not open the pull request',
    next: `The finished work is on ${code(record.branch)}: ${link('open the pull request yourself', compareUrl(record, url))}. To let Ralph do it, turn on **Allow GitHub Actions to create and approve pull requests** under Settings → Actions → General, and give the workflow \`pull-requests: write\`.`,
    detail: refusal && quotation(refusal, REASON_SHOWN),
    moment: `no pull ${record.published}`,
  };
}

function inReview(pull: PullRequest, ci: CiVerdict): Situation {
  const head = code(pull.head.slice(0, 7));
  switch (ci.kind) {
    case 'green':
      return {
        state: 'ready for review',
        next: `CI passed on ${head}. Review and merge #${pull.number}.`,
        moment: `ready ${pull.head}`,
      };
    case 'none':
      return {
        state: 'waiting for CI',
        next: `No check has run on ${head} yet. #${pull.number} turns ready when CI has passed.`,
      };
    case 'waiting':
      return {
        state: 'waiting for CI',
        next: `#${pull.number} turns ready when these have passed on ${head}: ${names(ci.checks)}.`,
      };
    case 'held':
      return {
        state: 'CI needs approval',
        next: `GitHub is holding CI on #${pull.number} until someone with write access approves it: ${names(ci.checks)}. It does this for pull requests made with the default token; with the \`app-id\` and \`private-key\` inputs, CI starts by itself.`,
        moment: `held ${pull.head}`,
      };
    case 'red':
      return {
        state: 'CI failed',
        next: `#${pull.number} is not ready, because these failed on ${head}: ${names(ci.checks)}. Re-run them or push a fix, and Ralph looks again.`,
        moment: `red ${pull.head}`,
      };
  }
}

function names(checks: readonly Named[]): string {
  const shown = checks.slice(0, 10).map(({ name, url }) => link(name.slice(0, 100), url?.slice(0, 500)));
  return checks.length > 10 ? `${shown.join(', ')} and ${checks.length - 10} more` : shown.join(', ');
}

function compareUrl({ baseBranch, branch }: StoryRecord, url: string): string {
  const path = (name: string): string => name.split('/').map(encodeURIComponent).join('/');
  return `${url}/compare/${path(baseBranch)}...${path(branch)}?expand=1`;
}
