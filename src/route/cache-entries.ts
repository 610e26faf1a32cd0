import { createHash } from 'node:crypto';
import { wasMade } from '../reconcile/claims.ts';
import type { RepoFacts } from '../reconcile/context.ts';
import { desiredLabel } from '../reconcile/issue-changes.ts';
import { messagesToAcknowledge, missingPosts } from '../reconcile/posts.ts';
import { describeWork } from '../report/issue/merge-plan.ts';
import { describeStatus } from '../report/issue/status.ts';
import { isOnItsWayIn, layerOf } from '../story/finished-work.ts';
import { commentsOn, type PullRequest } from '../story/issue.ts';
import { isStatusLabel, isStoryLabel, statusLabel } from '../story/labels.ts';
import { holdsOn } from '../story/pull-request/holds.ts';
import { ciOverdueAt, type MergeStep } from '../story/pull-request/readiness.ts';
import { baseViewOf } from '../story/queue/base-health.ts';
import type { CacheEntry } from '../story/queue/cache.ts';
import { childrenOf, withAncestors } from '../story/queue/order.ts';
import { stageOf } from '../story/queue/stage.ts';
import { type IssueSummary, type PullSummary, summarizePull } from '../story/queue/summary.ts';
import { isTransient, type WaitReason } from '../story/queue/wait-reason.ts';
import { planOf } from '../story/record/record.ts';
import type { Layer } from '../story/stack.ts';
import { isStillWanted } from '../story/stack.ts';
import { computeStatus, currentPull, holdFactsOf, type StoryFacts, type StoryStatus } from '../story/status.ts';
import { inline } from '../text/markdown/escape.ts';
import { firstLine } from '../text/strings.ts';
import type { BacklogListing } from './list-stories.ts';

// An entry is stored before the story is displayed, and says what a summary will show afterwards. If the display fails,
// the two differ and the story is looked at again.

const ASKS_KEPT = 400;

export function cacheEntryFor(repo: RepoFacts, listing: BacklogListing, facts: StoryFacts): CacheEntry {
  const status = computeStatus(facts);
  const { state, next, notificationKey } = describeStatus(status, facts, repo.url);
  const label = desiredLabel(facts);
  const asks = notificationKey !== undefined || label === 'needs-human' || status.kind === 'withdrawn';
  const question =
    status.kind === 'refused' &&
    status.refusal.kind === 'triage' &&
    inline(firstLine(status.refusal.question, ASKS_KEPT));
  const advice = question || (next.length > ASKS_KEPT ? 'Its status comment says what to do.' : next);
  const { record } = facts;
  const work = workOf(repo, facts, status);
  const base = baseViewOf(facts, status);
  const hasUpdated = status.kind !== 'queued' && record?.rounds.at(-1)?.kind === 'update';
  return {
    status: label ? statusLabel(label) : null,
    stage: stageOf(facts),
    state,
    asks: asks ? advice : null,
    pull: watchedPull(facts)?.number ?? null,
    inReview:
      !planOf(record) && (label === 'in-review' ? currentPull(facts)?.state === 'open' : status.kind === 'no_pull'),
    ...(record?.stack && { stack: record.stack }),
    ...(work && { work }),
    ...(isOnItsWayIn(facts) && { landing: hasUpdated ? 'updated' : 'due' }),
    ...(base && { base }),
    shown: true,
    hold: waitKey(facts.waitReason),
    seen: fingerprintOf(repo, listing, facts, status),
  };
}

function workOf(repo: RepoFacts, facts: StoryFacts, status: StoryStatus): CacheEntry['work'] {
  const layer = layerOf(facts, repo.base.branch);
  if (!layer || status.kind !== 'in_review') return undefined;
  const { record, pull, readiness } = status;
  const holds = holdsOn(holdFactsOf(facts, record, pull));
  const isGreen = readiness.kind === 'green' || (readiness.kind === 'stacked' && readiness.isGreen);
  return { ...layer, ...describeWork(record, holds), isGreen, isApproved: facts.mergeApproval !== undefined };
}

/** The same for two reasons that the status comment words alike. */
export function waitKey(reason: WaitReason | undefined): string {
  return !reason || isTransient(reason) ? '' : hash(reason);
}

/** Whether nothing that matters has happened to the story since its entry was made. */
export function isCurrent(repo: RepoFacts, listing: BacklogListing, story: number, now: number): boolean {
  const [summary, entry] = [listing.summaries.get(story), listing.control.index[story]];
  if (!summary || !entry) return false;
  const { seen } = entry;
  const pull = entry.pull === null ? null : listing.pulls.get(entry.pull);
  const beneath = entry.stack?.map((layer) => listedHead(listing, layer));
  return (
    seen !== null &&
    showsStatus(summary, entry) &&
    seen.comments === summary.comments &&
    seen.labelAt >= labelledAt(listing, summary) &&
    (seen.until === null || seen.until > now) &&
    (seen.commits === null || seen.commits === repo.policyVersion) &&
    seen.digest === digestOf(repo, listing, summary, { state: listing.states.get(summary.number), beneath }, pull)
  );
}

/** The head of a story that another stands on, or null once it is merged, closed or withdrawn. */
function listedHead({ summaries, pulls, control }: BacklogListing, layer: Layer): string | null {
  const pull = pulls.get(control.index[layer.story]?.pull ?? layer.pull);
  return pull?.state === 'open' && isStillWanted(layer, summaries.get(layer.story)?.labels ?? []) ? pull.head : null;
}

export function showsStatus({ labels }: IssueSummary, { status }: Pick<CacheEntry, 'status'>): boolean {
  return labels.filter(isStatusLabel).join().toLowerCase() === (status ?? '');
}

/** A closed one can be reopened. */
function watchedPull(facts: StoryFacts): PullRequest | undefined {
  const pull = currentPull(facts);
  return pull?.state === 'merged' ? undefined : pull;
}

function labelledAt(listing: BacklogListing, { number }: IssueSummary): number {
  return Math.max(...withAncestors(listing, number).map(({ labelAt }) => labelAt));
}

function fingerprintOf(
  repo: RepoFacts,
  listing: BacklogListing,
  facts: StoryFacts,
  status: StoryStatus,
): CacheEntry['seen'] {
  const { issue, record } = facts;
  const summary = listing.summaries.get(issue.number);
  const current = watchedPull(facts);
  const until = changesAt(facts, status);
  const beneath = record?.stack?.map((layer, i) => {
    const read = facts.layers?.[i];
    if (!read) return listedHead(listing, layer);
    return read.kind === 'open' ? read.head : null;
  });
  // One that was made and then deleted is not made again.
  const missing = missingPosts(repo, facts).filter((post) => !wasMade(listing.control, post));
  const countable = missing.every(({ place }) => place.kind === 'comment');
  const coming = (on: number): number =>
    missing.filter(({ place }) => place.kind === 'comment' && place.on === on).length;
  const pull = current
    ? {
        ...summarizePull(current, listing.pulls.get(current.number)?.checks),
        comments: current.comments.length + coming(current.number),
      }
    : null;
  const digest = summary && digestOf(repo, listing, summary, { state: facts.state, beneath }, pull);
  if (!summary || !digest || until === 0 || !countable || messagesToAcknowledge(facts).length > 0) return null;
  return {
    digest,
    comments: issue.comments.length + coming(issue.number),
    writtenAt: commentsOn(facts).reduce((latest, { own, at }) => (own ? latest : Math.max(latest, at)), 0),
    labelAt: labelledAt(listing, summary),
    until,
    commits: record?.obstacle ? repo.policyVersion : null,
  };
}

/** When a status may change with no sign on the issue or its pull request: never, at a time, or 0 for any moment. */
function changesAt({ issue, rules, pullRefusal, accessProblem }: StoryFacts, status: StoryStatus): number | null {
  if (issue.source || pullRefusal !== undefined || accessProblem !== undefined) return 0;
  switch (status.kind) {
    case 'working':
    case 'no_pull':
    // A sub-issue that its epic's label does not cover may be added to it again.
    case 'withdrawn':
      return 0;
    case 'refused':
      return ['damaged', 'config', 'broken'].includes(status.refusal.kind) ? 0 : null;
    case 'out_of_quota':
      return status.until;
    case 'in_review': {
      const { readiness, record, pull } = status;
      if (
        readiness.kind === 'bots' ||
        (readiness.kind === 'waiting' && !readiness.overdue && readiness.checks.length === 0)
      )
        return ciOverdueAt(record, pull, rules);
      // A workflow run that has no jobs yet, or never gets any, is not among the checks of a summary.
      if (readiness.kind === 'waiting') return readiness.checks.length > 0 ? 0 : null;
      if (readiness.kind === 'stacked') return null;
      // What it has dropped may reach the base at any time.
      if (record.dropped) return 0;
      if (readiness.kind === 'green') return waitsOnSummary(readiness.merge) ? null : 0;
      return readiness.kind === 'held' || (readiness.kind === 'red' && readiness.why !== 'base') ? null : 0;
    }
    default:
      return null;
  }
}

/** A summary does not show a pull request's labels, title or base, nor its threads. */
function waitsOnSummary(merge: MergeStep | undefined): boolean {
  if (merge?.kind === 'hold') return merge.holds.every(({ kind }) => ['warning', 'text', 'config'].includes(kind));
  return merge === undefined || merge.kind === 'wait';
}

/** All that Ralph's own display does not change. `pull` is null for none; undefined is returned when it is not known. */
function digestOf(
  { policy, overview }: RepoFacts,
  listing: BacklogListing,
  summary: IssueSummary,
  { state, beneath }: { state: string | undefined; beneath: (string | null)[] | undefined },
  pull: PullSummary | null | undefined,
): string | undefined {
  if (pull === undefined || (pull?.state === 'open' && pull.checks === undefined)) return undefined;
  const approvals = withAncestors(listing, summary.number).map(({ labels }) => labels.filter(isStoryLabel));
  const [approval, asks] = [listing.control.merges[summary.number], listing.control.triaged[summary.number]?.asks];
  const merging = policy.config.pull_request.merge === 'off' && !approval ? pull?.merging.conflicted : pull?.merging;
  const pullState =
    pull?.state !== 'open'
      ? [pull?.state, pull?.comments]
      : [pull.head, pull.draft, merging, pull.comments, pull.verdicts, pull.checks];
  const config = [policy.config, overview.presets.map(({ path }) => path)];
  return hash([
    summary.text,
    approvals,
    childrenOf(listing, summary),
    state,
    pullState,
    config,
    beneath,
    approval,
    asks,
  ]);
}

function hash(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('base64url').slice(0, 12);
}
