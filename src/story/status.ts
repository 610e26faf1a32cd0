import type { Ending } from '../loop/state.ts';
import { isTooComplex } from '../text/markdown/parse.ts';
import type { Login } from './act.ts';
import type { Approval, Authority } from './approval.ts';
import {
  type Awaiting,
  applyMessages,
  asksToPlan,
  EMPTY_INBOX,
  type Inbox,
  textsOf,
  type WorkRequest,
  withTodo,
} from './commands/inbox.ts';
import type { UserMessage } from './commands/messages.ts';
import type { Issue, PullRequest } from './issue.ts';
import type { Epic, Link } from './links.ts';
import { planAfter } from './plan/commands.ts';
import { isFiling, type Plan } from './plan/machine.ts';
import type { HoldFacts } from './pull-request/holds.ts';
import { changesSinceJudged, type Hold, holdsOn } from './pull-request/holds.ts';
import type { MergeApproval } from './pull-request/merge-approval.ts';
import {
  type CiReading,
  decideReadiness,
  type MergeReadiness,
  type ReadinessRules,
  readingOf,
} from './pull-request/readiness.ts';
import { hasOwnTitle } from './pull-request/title.ts';
import type { Triaged } from './queue/triage.ts';
import { isAnsweredSince } from './queue/triage.ts';
import type { WaitReason } from './queue/wait-reason.ts';
import { endingOf, type ParkReason, planOf, type StoryRecord } from './record/record.ts';
import type { LayerState, StackState } from './stack.ts';
import { stackStateOf } from './stack.ts';
import { isEmpty } from './task.ts';
import { HELD_BY_DEFAULT, type WarningKind } from './warnings.ts';

/** What is true of one story right now. */
export interface StoryFacts {
  issue: Issue;
  authority: Authority;
  /** Those of the people who matter here that have write permission. */
  writers: ReadonlySet<Login>;
  /** What they have written, oldest first. */
  messages: UserMessage[];
  /** The commit its state ref holds. */
  state: string | undefined;
  record: StoryRecord | undefined;
  /** Why the state ref cannot be read, if it cannot. */
  damage: string | undefined;
  /** Whether a worker that still runs holds the lease. */
  leased: boolean;
  /** The newest pull request from its branch. */
  pull: PullRequest | undefined;
  /** Undefined when it was not needed. */
  ci: CiReading | undefined;
  /** The issue's blockers, with those that its text names. Undefined when that was not needed. */
  blockers?: Link[];
  /** What has become of each layer of the record's stack. */
  layers?: LayerState[];
  /** A writer's `/ralph merge`, if it still holds. */
  mergeApproval?: MergeApproval | undefined;
  /** Who gave one that a later change has voided. */
  voidedMerge?: Login | undefined;
  /** What triage found of the issue's present text. */
  triaged?: Triaged | undefined;
  /** Its preset only reads, or is there to fix gates, so gates that fail on the base do not stop it. */
  worksOnRedBase?: boolean;
  /** Stands for the config as it is now. Undefined when that cannot be used. */
  configDigest?: string | undefined;
  /** Why GitHub would not open the pull request, or merge it. */
  pullRefusal: string | undefined;
  /** What is wrong with the config, or with the preset this story needs. */
  configProblem: string | undefined;
  /** Why GitHub would not let Ralph write its refs. */
  accessProblem: string | undefined;
  /** What holds the whole queue. */
  waitReason: WaitReason | undefined;
  /** The commits that policy and new work come from. */
  policyCommits: string;
  rules: ReadinessRules & { storyBudgetUsd: number; maxAttempts: number; holdOn?: readonly WarningKind[] };
  now: number;
}

export type Refusal =
  | Exclude<Authority, { kind: 'approved' | 'unasked' }>
  | { kind: 'empty' | 'too_complex' }
  | { kind: 'fork_moved'; at: number }
  | ({ kind: 'triage' } & NonNullable<Triaged['asks']>)
  | Extract<StackState, { kind: 'broken' }>
  | { kind: 'budget'; budgetUsd: number; at: number }
  | { kind: 'config' | 'access' | 'damaged'; detail: string };

/** A story that wants a worker. `inbox.todo` says what for; when it is empty, the loop simply goes on. */
export interface Queued {
  kind: 'queued';
  approval: Approval;
  inbox: Inbox;
}

export type StoryStatus =
  | { kind: 'withdrawn' }
  | { kind: 'fork' }
  | { kind: 'refused'; refusal: Refusal }
  | Queued
  | Epic
  | { kind: 'working'; record: StoryRecord }
  | { kind: 'held'; hold: 'paused' | 'stopped'; record: StoryRecord | undefined }
  | { kind: 'out_of_quota'; record: StoryRecord; until: number }
  | { kind: 'parked'; record: StoryRecord; ending: Ending }
  | { kind: 'reported' | 'delivered'; record: StoryRecord }
  /** `planning`: a draft awaits approval. `planned`: nothing more is to be done for the plan, unless someone asks. */
  | { kind: 'planning' | 'planned'; record: StoryRecord; plan: Plan }
  | { kind: 'no_pull'; record: StoryRecord }
  | {
      kind: 'in_review';
      record: StoryRecord;
      pull: PullRequest;
      readiness: Exclude<MergeReadiness, { kind: 'repair' | 'update' }>;
    }
  | { kind: 'declined' | 'merged'; pull: PullRequest };

const UNREAD_CI = readingOf({ kind: 'waiting', checks: [] });

/**
 * Where a story stands. Everything Ralph shows and does follows from this. With `retrySetup`, a story that is parked on
 * its set-up is queued although no commit has changed, since a secret may have been added.
 */
export function computeStatus(facts: StoryFacts, { retrySetup = false } = {}): StoryStatus {
  const approved = approvalToWork(facts);
  if (approved.kind !== 'approved') return approved;
  const { issue, record } = facts;
  const { children } = issue.links;
  const inbox = withinRepairCap(inboxOf(facts), facts);
  if (record && facts.leased) return { kind: 'working', record };
  if (inbox.hold) return { kind: 'held', hold: inbox.hold, record };
  if (!record && children.length > 0 && !asksToPlan(inbox)) return { kind: 'epic', children };

  const stack = stackState(facts);
  if (stack.kind === 'broken') return refused(stack);
  const asks = record ? undefined : facts.triaged?.asks;
  if (asks && !isAnsweredSince(asks, approved.approval, facts.messages, facts.writers))
    return refused({ kind: 'triage', ...asks });
  const queue: Enqueue = (kind) => {
    const refusal = refusalToStart(facts, inbox);
    if (refusal) return refused(refusal);
    return { kind: 'queued', approval: approved.approval, inbox: kind ? withTodo(inbox, kind, facts.now) : inbox };
  };
  const ending = record && endingOf(record);
  if (!record || record.lease || !ending) return queue();
  const { obstacle } = record;
  // Only a new request can have removed an obstacle, and a review is not about that.
  const asked = obstacle
    ? inbox.todo.filter((request) => !record.inbox.todo.includes(request) && request.kind !== 'threads')
    : inbox.todo;
  if (asked.length > 0) return queue();
  if (obstacle?.until)
    return obstacle.until <= facts.now ? queue() : { kind: 'out_of_quota', record, until: obstacle.until };
  if (obstacle && obstacle.seenWith !== retryWhenChanged(obstacle.kind, facts)) return queue();
  if (obstacle?.kind === 'setup' && retrySetup) return queue();
  if (ending.outcome === 'completed') return statusOfCompleted(facts, record, queue);

  // A story that proved too large has been split.
  if (children.length > 0 && !planOf(record)) return { kind: 'epic', children };
  // A loop that is open behind an obstacle only goes on: an edit is no word to go ahead on a failing base.
  if (record.approval.hash !== approved.approval.hash && !record.adopted)
    return queue(record.progress.loop.ending ? 'retry' : undefined);
  const triesAgain = !obstacle && record.triesAgain && record.attempts < facts.rules.maxAttempts;
  return triesAgain ? queue('again') : { kind: 'parked', record, ending };
}

function stackState({ record, layers, blockers = [] }: StoryFacts): StackState {
  return record?.stack && layers ? stackStateOf(record.stack, layers, blockers) : { kind: 'current' };
}

/** A bot's review counts as a repair, and wakes no story that is parked. */
function withinRepairCap(inbox: Inbox, { record, rules }: StoryFacts): Inbox {
  const isOpenToBots = record && record.repairs < rules.maxRepairs && awaitedInput(record) === 'nothing';
  return isOpenToBots ? inbox : { ...inbox, todo: inbox.todo.filter(({ byBot }) => !byBot) };
}

/** Whose words in review threads an agent reads. */
export function heardIn({ writers, pull, rules }: StoryFacts): Set<Login> {
  const bots = pull?.reviews.flatMap(({ by }) => (by && rules.reviewBots?.includes(by.toLowerCase()) ? by : [])) ?? [];
  return new Set([...writers, ...bots]);
}

/** Queues the story, with a request of Ralph's own if one is given, unless it may not start. */
type Enqueue = (kind?: WorkRequest['kind']) => StoryStatus;

/** The approval that work goes on under, or else the status of a story that nobody may work on. */
function approvalToWork(facts: StoryFacts): StoryStatus | (Authority & { kind: 'approved' }) {
  const { issue, authority, damage } = facts;
  if (issue.source?.fork && authority.kind === 'unasked') return { kind: 'fork' };
  // A plan's pull request is not the story's work, so neither merging nor closing it ends the story.
  const pull = planOf(facts.record) ? undefined : currentPull(facts);
  if (pull?.state === 'merged') return { kind: 'merged', pull };
  const { children } = issue.links;
  const resolutions = children.map(({ resolution }) => resolution);
  if (!issue.open && resolutions.includes('completed') && !resolutions.includes('open'))
    return { kind: 'epic', children };
  if (!issue.open || authority.kind === 'unasked') return { kind: 'withdrawn' };
  if (authority.kind !== 'approved') return refused(authority);
  if (damage !== undefined) return refused({ kind: 'damaged', detail: damage });
  return pull?.state === 'closed' ? { kind: 'declined', pull } : authority;
}

function statusOfCompleted(facts: StoryFacts, record: StoryRecord, queue: Enqueue): StoryStatus {
  const { children } = facts.issue.links;
  const pull = currentPull(facts);
  const plan = planOf(record);
  if (plan) {
    if (isFiling(plan)) return queue();
    if (plan.outcome === null) return { kind: 'planning', record, plan };
    const inReview = plan.outcome !== 'cancelled' && (!pull || pull.state === 'open');
    const hasOpenSteps = children.some(({ resolution }) => resolution === 'open');
    // The last step closes the epic, whether or not the plan's own pull request has been seen to.
    if (children.length > 0 && !(inReview && hasOpenSteps)) return { kind: 'epic', children };
    if (!inReview) return { kind: 'planned', record, plan };
  }
  if (record.reports) return { kind: 'reported', record };
  if (record.adopted) return { kind: 'delivered', record };
  if (!pull) return { kind: 'no_pull', record };
  const readiness = readinessOf(facts, record, pull);
  if (readiness.kind === 'repair' || readiness.kind === 'update') return queue(readiness.kind);
  return { kind: 'in_review', record, pull, readiness };
}

/** Whether a worker has to end its agent now. */
export function mustStop(facts: StoryFacts): boolean {
  return approvalToWork(facts).kind !== 'approved' || inboxOf(facts).hold === 'stopped';
}

export function readinessOf(facts: StoryFacts, record: StoryRecord, pull: PullRequest): MergeReadiness {
  const { mergeApproval: approval, rules, now } = facts;
  // Whoever says to merge takes back their own earlier request for changes.
  const isTakenBack = (by: Login): boolean =>
    by === approval?.by &&
    !pull.reviews.some(
      (review) => review.by === by && review.verdict === 'changes_requested' && review.at > approval.at,
    );
  const known = {
    record,
    pull,
    now,
    ci: facts.ci ?? UNREAD_CI,
    objected: !objectors(facts).every(isTakenBack),
    holds: holdsOf(facts, record, pull),
    isRetitled: !hasOwnTitle(record, facts.issue, pull),
    isStackOutdated: stackState(facts).kind === 'outdated',
  };
  return decideReadiness(known, { ...rules, merge: rules.merge ?? (approval && rules.usualMethod) });
}

/** What keeps Ralph from merging. Where it does not merge, only what the person who does may not have noticed. */
export function holdsOf(facts: StoryFacts, record: StoryRecord, pull: PullRequest): Hold[] {
  const known = holdFactsOf(facts, record, pull);
  return facts.rules.merge === undefined && !known.approval ? changesSinceJudged(known) : holdsOn(known);
}

export function holdFactsOf(facts: StoryFacts, record: StoryRecord, pull: PullRequest): HoldFacts {
  const { issue, writers, blockers = issue.links.blockers, configDigest: config, mergeApproval: approval } = facts;
  const { login, holdOn = HELD_BY_DEFAULT, merge, usualMethod } = facts.rules;
  return { issue, pull, record, writers, blockers, config, login, holdOn, approval, method: merge ?? usualMethod };
}

/** The writers whose latest verdict on the pull request is a request for changes. */
export function objectors({ pull, writers }: StoryFacts): Login[] {
  const verdicts = new Map(
    pull?.reviews.filter(({ verdict }) => verdict !== 'commented').map(({ by, verdict }) => [by, verdict]),
  );
  return [...verdicts].flatMap(([by, verdict]) => (verdict === 'changes_requested' && by && writers.has(by) ? by : []));
}

function refusalToStart(facts: StoryFacts, inbox: Inbox): Refusal | undefined {
  const { issue, record, configProblem, accessProblem } = facts;
  const budgetUsd = facts.rules.storyBudgetUsd;
  if (configProblem !== undefined) return { kind: 'config', detail: configProblem };
  if (accessProblem !== undefined) return { kind: 'access', detail: accessProblem };
  const askedAt = inbox.todo.findLast(({ kind }) => kind === 'run')?.at;
  if (issue.source?.fork && askedAt !== undefined && (issue.source.pushedAt ?? 0) > askedAt)
    return { kind: 'fork_moved', at: askedAt };
  const plan = planOf(record);
  const settles = plan && (isFiling(plan) || (asksToPlan(inbox) && planAfter(plan, inbox.todo)?.outcome !== null));
  // What a dead worker left is still published, whatever it cost, and settling a plan runs no agent.
  if (!record?.lease && !settles && (record?.progress.spend.costUsd ?? 0) >= budgetUsd)
    return { kind: 'budget', budgetUsd, at: inbox.askedAt };
  if (!record?.lease && !issue.source && isTooComplex(issue.body)) return { kind: 'too_complex' };
  const told = textsOf(inbox.todo).length > 0 || asksToPlan(inbox);
  return !record && !issue.source && isEmpty(issue) && !told ? { kind: 'empty' } : undefined;
}

/** The record's inbox, with all that has been written since. */
export function inboxOf({ record, messages, authority }: Pick<StoryFacts, 'record' | 'messages' | 'authority'>): Inbox {
  const label = authority.kind === 'approved' ? authority.approval.label : undefined;
  const inbox = applyMessages(record?.inbox ?? EMPTY_INBOX, messages, label, awaitedInput(record));
  // A label builds nothing that is being planned, or whose steps are stories of their own.
  const outcome = planAfter(planOf(record), inbox.todo)?.outcome;
  const ignores = outcome === null || outcome === 'issues';
  return ignores ? { ...inbox, todo: inbox.todo.filter(({ kind }) => kind !== 'label') } : inbox;
}

export function awaitedInput(record: StoryRecord | undefined): Awaiting {
  const outcome = record && endingOf(record)?.outcome;
  if (outcome === undefined || outcome === 'completed') return 'nothing';
  return outcome === 'needs_input' ? 'answer' : 'resume';
}

/** The commits whose change may remove an obstacle of this kind. */
export function retryWhenChanged(kind: ParkReason['kind'], facts: StoryFacts): string {
  if (kind === 'workflows') return facts.pull?.head ?? '';
  if (facts.layers && (kind === 'stack' || kind === 'base'))
    return `${facts.policyCommits} ${JSON.stringify(facts.layers)}`;
  return kind === 'setup' || kind === 'base' || kind === 'stack' ? facts.policyCommits : '';
}

/** The story's pull request, unless it was closed before a person last asked for work. */
export function currentPull(facts: StoryFacts): PullRequest | undefined {
  const { pull, issue, record } = facts;
  if (pull?.closedAt === undefined || issue.source) return pull;
  // A plan needs a new pull request once it has changed again, and what is built from it needs its own.
  if (record && planOf(record)) return pull.closedAt + 1000 <= record.endedAt ? undefined : pull;
  if (pull.head === record?.plan?.draft?.commit) return undefined;
  if (!issue.open) return pull;
  return pull.closedAt < inboxOf(facts).askedAt ? undefined : pull;
}

function refused(refusal: Refusal): StoryStatus {
  return { kind: 'refused', refusal };
}
