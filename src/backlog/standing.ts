import type { Ending } from '../loop/state.ts';
import type { Approval, Authority } from './approval.ts';
import type { CiVerdict } from './ci.ts';
import type { Issue, PullRequest } from './issue.ts';
import type { StatusName } from './labels.ts';
import { endingOf, type StoryRecord } from './record.ts';
import { isEmpty } from './story.ts';

/** What is true of one story right now. */
export interface StoryFacts {
  issue: Issue;
  authority: Authority;
  /** The commit its state ref holds. */
  state: string | undefined;
  record: StoryRecord | undefined;
  /** Why the state ref cannot be read, if it cannot. */
  damage: string | undefined;
  /** Whether a worker that still runs holds the lease. */
  leased: boolean;
  /** The newest pull request from its branch. */
  pull: PullRequest | undefined;
  /** The verdict on that pull request's head; undefined when it was not needed. */
  ci: CiVerdict | undefined;
  /** Why GitHub would not open the pull request. */
  pullRefusal: string | undefined;
  /** What is wrong with the config, or with the preset this story needs. */
  configProblem: string | undefined;
  /** Why GitHub would not let Ralph write its refs. */
  accessProblem: string | undefined;
  /** The default branch's commit. */
  policyCommit: string;
}

export type Refusal =
  | Exclude<Authority, { kind: 'approved' | 'unlabelled' }>
  | { kind: 'empty' }
  | { kind: 'config' | 'access' | 'damaged'; detail: string };

/** `again` is a new loop on top of the work so far. `takeover` continues after a worker that died. */
export type Start = 'new' | 'again' | 'continue' | 'takeover';

export type Standing =
  | { kind: 'withdrawn' }
  | { kind: 'refused'; refusal: Refusal }
  | { kind: 'queued'; start: Start; approval: Approval }
  | { kind: 'working'; record: StoryRecord }
  | { kind: 'parked'; record: StoryRecord; ending: Ending }
  | { kind: 'reported'; record: StoryRecord; report: string }
  | { kind: 'no_pull'; record: StoryRecord; refusal: string | undefined }
  | { kind: 'in_review'; record: StoryRecord; pull: PullRequest; ci: CiVerdict }
  | { kind: 'declined' | 'merged'; pull: PullRequest };

/** Where a story stands. Everything Ralph shows and does follows from this. */
export function standingOf(facts: StoryFacts): Standing {
  const { issue, authority, record } = facts;
  const pull = currentPull(facts);
  if (pull?.state === 'merged') return { kind: 'merged', pull };
  if (!issue.open || authority.kind === 'unlabelled') return { kind: 'withdrawn' };
  if (authority.kind !== 'approved') return refused(authority);
  if (facts.damage !== undefined) return refused({ kind: 'damaged', detail: facts.damage });
  if (record && facts.leased) return { kind: 'working', record };
  if (pull?.state === 'closed') return { kind: 'declined', pull };

  const { approval } = authority;
  const queue = (start: Start): Standing => {
    if (facts.configProblem !== undefined) return refused({ kind: 'config', detail: facts.configProblem });
    if (facts.accessProblem !== undefined) return refused({ kind: 'access', detail: facts.accessProblem });
    return isEmpty(issue) ? refused({ kind: 'empty' }) : { kind: 'queued', start, approval };
  };
  if (!record) return queue('new');
  if (record.lease) return queue('takeover');
  const ending = endingOf(record);
  if (!ending) return queue('continue');
  if (record.approval.id !== approval.id) return queue('again');
  if (ending.outcome !== 'completed') {
    const mayBeMended =
      record.obstacle && record.obstacle.kind !== 'push' && record.obstacle.policyCommit !== facts.policyCommit;
    return mayBeMended || record.approval.hash !== approval.hash ? queue('again') : { kind: 'parked', record, ending };
  }
  if (record.published === null) return { kind: 'reported', record, report: ending.reason };
  if (!pull) return { kind: 'no_pull', record, refusal: facts.pullRefusal };
  return { kind: 'in_review', record, pull, ci: facts.ci ?? { kind: 'none' } };
}

/** The story's pull request, unless it was closed before the label was last applied. */
export function currentPull({ pull, authority, record }: StoryFacts): PullRequest | undefined {
  const approvedAt = authority.kind === 'approved' ? authority.approval.at : (record?.approval.at ?? 0);
  return pull?.closedAt !== undefined && pull.closedAt < approvedAt ? undefined : pull;
}

/** The record whose published work should have a pull request, finished or not. */
export function workToShow(standing: Standing): StoryRecord | undefined {
  const ended = standing.kind === 'parked' || standing.kind === 'no_pull' || standing.kind === 'in_review';
  return ended && standing.record.published !== null && !standing.record.obstacle ? standing.record : undefined;
}

export function statusOf(standing: Standing): StatusName | undefined {
  switch (standing.kind) {
    case 'withdrawn':
    case 'merged':
      return undefined;
    case 'queued':
    case 'working':
      return standing.kind;
    case 'refused':
      return standing.refusal.kind === 'not_a_writer' ? undefined : 'needs-human';
    case 'in_review':
      return standing.ci.kind === 'red' ? 'needs-human' : 'in-review';
    case 'reported':
      return 'in-review';
    case 'parked':
    case 'no_pull':
    case 'declined':
      return 'needs-human';
  }
}

function refused(refusal: Refusal): Standing {
  return { kind: 'refused', refusal };
}
