import { createHash } from 'node:crypto';
import { wasMade } from '../reconcile/claims.ts';
import type { RepoFacts } from '../reconcile/context.ts';
import { desiredLabel } from '../reconcile/issue-changes.ts';
import { commentsOn, messagesToAcknowledge, missingPosts } from '../reconcile/posts.ts';
import { describeStatus } from '../report/issue/status.ts';
import type { PullRequest } from '../story/issue.ts';
import { isStatusLabel, isStoryLabel, statusLabel } from '../story/labels.ts';
import { ciOverdueAt, type MergeStep } from '../story/pull-request/readiness.ts';
import type { CacheEntry } from '../story/queue/cache.ts';
import { childrenOf, withAncestors } from '../story/queue/order.ts';
import { stageOf } from '../story/queue/stage.ts';
import { type IssueSummary, type PullSummary, summarizePull } from '../story/queue/summary.ts';
import { isTransient, type WaitReason } from '../story/queue/wait-reason.ts';
import { computeStatus, currentPull, type StoryFacts, type StoryStatus } from '../story/status.ts';
import type { BacklogListing } from './list-stories.ts';

// An entry is stored before the story is displayed, and says what a summary will show afterwards. If the display fails,
// the two differ and the story is looked at again.

const ASKS_KEPT = 400;

export function cacheEntryFor(repo: RepoFacts, listing: BacklogListing, facts: StoryFacts): CacheEntry {
  const status = computeStatus(facts);
  const { state, next, notificationKey } = describeStatus(status, facts, repo.url);
  const label = desiredLabel(facts);
  const asks = notificationKey !== undefined || label === 'needs-human' || status.kind === 'withdrawn';
  const advice = next.length > ASKS_KEPT ? 'Its status comment says what to do.' : next;
  return {
    status: label ? statusLabel(label) : null,
    stage: stageOf(facts),
    state,
    asks: asks ? advice : null,
    pull: watchedPull(facts)?.number ?? null,
    inReview: label === 'in-review' ? currentPull(facts)?.state === 'open' : status.kind === 'no_pull',
    shown: true,
    hold: waitKey(facts.waitReason),
    seen: fingerprintOf(repo, listing, facts, status),
  };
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
  return (
    seen !== null &&
    showsStatus(summary, entry) &&
    seen.comments === summary.comments &&
    seen.labelAt >= labelledAt(listing, summary) &&
    (seen.until === null || seen.until > now) &&
    (seen.commits === null || seen.commits === repo.policyVersion) &&
    seen.digest === digestOf(repo, listing, summary, listing.states.get(summary.number), pull)
  );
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
  const digest = summary && digestOf(repo, listing, summary, facts.state, pull);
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
      return status.refusal.kind === 'damaged' || status.refusal.kind === 'config' ? 0 : null;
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
  state: string | undefined,
  pull: PullSummary | null | undefined,
): string | undefined {
  if (pull === undefined || (pull?.state === 'open' && pull.checks === undefined)) return undefined;
  const approvals = withAncestors(listing, summary.number).map(({ labels }) => labels.filter(isStoryLabel));
  const merging = policy.config.pull_request.merge === 'off' ? pull?.merging.conflicted : pull?.merging;
  const pullState =
    pull?.state !== 'open'
      ? [pull?.state, pull?.comments]
      : [pull.head, pull.draft, merging, pull.comments, pull.verdicts, pull.checks];
  const config = [policy.config, overview.presets.map(({ path }) => path)];
  return hash([summary.text, approvals, childrenOf(listing, summary), state, pullState, config]);
}

function hash(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('base64url').slice(0, 12);
}
