import { createHash } from 'node:crypto';
import { wasMade } from '../reconcile/claims.ts';
import type { Context } from '../reconcile/context.ts';
import { commentsOn, missingPosts, ordersToAcknowledge } from '../reconcile/posts.ts';
import { shownStatus } from '../reconcile/sync-issue.ts';
import { situationOf } from '../report/issue/status.ts';
import type { PullRequest } from '../story/issue.ts';
import { isStatusLabel, isStoryLabel, statusLabel } from '../story/labels.ts';
import { ciOverdueAt } from '../story/pull-request/readiness.ts';
import type { Entry } from '../story/queue/cache.ts';
import { childrenOf, lineOf } from '../story/queue/order.ts';
import { stageOf } from '../story/queue/stage.ts';
import { type Glance, glanceAtPull, type PullGlance } from '../story/queue/summary.ts';
import { isPassing, type QueueHold } from '../story/queue/wait-reason.ts';
import { currentPull, type Standing, type StoryFacts, standingOf } from '../story/status.ts';
import type { Survey } from './list-stories.ts';

// An entry is stored before the story is displayed, and says what a glance will show afterwards. If the display fails,
// the two differ and the story is looked at again.

const ASKS_KEPT = 400;

export function entryOf(context: Context, survey: Survey, facts: StoryFacts): Entry {
  const standing = standingOf(facts);
  const { state, next, moment } = situationOf(standing, facts, context.github.url);
  const status = shownStatus(facts);
  const asks = moment !== undefined || status === 'needs-human' || standing.kind === 'withdrawn';
  return {
    status: status ? statusLabel(status) : null,
    stage: stageOf(facts),
    state,
    asks: !asks ? null : next.length > ASKS_KEPT ? 'Its status comment says what to do.' : next,
    pull: watchedPull(facts)?.number ?? null,
    inReview: status === 'in-review' ? currentPull(facts)?.state === 'open' : standing.kind === 'no_pull',
    shown: true,
    hold: holdKey(facts.queueHold),
    seen: seenOf(context, survey, facts, standing),
  };
}

/** The same for two holds that the status comment words alike. */
export function holdKey(hold: QueueHold | undefined): string {
  return !hold || isPassing(hold) ? '' : hash(hold);
}

/** Whether nothing that matters has happened to the story since its entry was made. */
export function isCurrent(context: Context, survey: Survey, glance: Glance, entry: Entry): boolean {
  const { seen } = entry;
  const pull = entry.pull === null ? null : survey.pulls.get(entry.pull);
  return (
    seen !== null &&
    showsStatus(glance, entry) &&
    seen.comments === glance.comments &&
    seen.labelAt >= labelledAt(survey, glance) &&
    (seen.until === null || seen.until > context.github.now()) &&
    (seen.commits === null || seen.commits === context.policyVersion) &&
    seen.digest === digestOf(context, survey, glance, survey.states.get(glance.number), pull)
  );
}

export function showsStatus({ labels }: Glance, { status }: Pick<Entry, 'status'>): boolean {
  return labels.filter(isStatusLabel).join().toLowerCase() === (status ?? '');
}

/** A closed one can be reopened. */
function watchedPull(facts: StoryFacts): PullRequest | undefined {
  const pull = currentPull(facts);
  return pull?.state === 'merged' ? undefined : pull;
}

function labelledAt(survey: Survey, { number }: Glance): number {
  return Math.max(...lineOf(survey, number).map(({ labelAt }) => labelAt));
}

function seenOf(context: Context, survey: Survey, facts: StoryFacts, standing: Standing): Entry['seen'] {
  const { issue, record } = facts;
  const glance = survey.glances.get(issue.number);
  const current = watchedPull(facts);
  const pull = current ? glanceAtPull(current, survey.pulls.get(current.number)?.checks) : null;
  const digest = glance && digestOf(context, survey, glance, facts.state, pull);
  const until = changesAt(facts, standing);
  // One that was made and then deleted is not made again.
  const missing = missingPosts(context, facts).filter((post) => !wasMade(survey.control, post));
  const countable = missing.every(({ place }) => place.kind === 'comment' && place.on === issue.number);
  if (!glance || !digest || until === 0 || !countable || ordersToAcknowledge(facts).length > 0) return null;
  return {
    digest,
    comments: issue.comments.length + missing.length,
    writtenAt: commentsOn(facts).reduce((latest, { own, at }) => (own ? latest : Math.max(latest, at)), 0),
    labelAt: labelledAt(survey, glance),
    until,
    commits: record?.obstacle ? context.policyVersion : null,
  };
}

/** When a standing may change with no sign on the issue or its pull request: never, at a time, or 0 for any moment. */
function changesAt({ issue, rules, pullRefusal, accessProblem }: StoryFacts, standing: Standing): number | null {
  if (issue.source || pullRefusal !== undefined || accessProblem !== undefined) return 0;
  switch (standing.kind) {
    case 'working':
    case 'no_pull':
    // A sub-issue that its epic's label does not cover may be added to it again.
    case 'withdrawn':
      return 0;
    case 'refused':
      return standing.refusal.kind === 'damaged' || standing.refusal.kind === 'config' ? 0 : null;
    case 'out_of_quota':
      return standing.until;
    case 'in_review': {
      const { gate, record, pull } = standing;
      if (gate.kind === 'waiting' && !gate.overdue && gate.checks.length === 0) return ciOverdueAt(record, pull, rules);
      // A workflow run that has no jobs yet, or never gets any, is not among the checks of a glance.
      if (gate.kind === 'waiting') return gate.checks.length > 0 ? 0 : null;
      if (gate.kind === 'green') return gate.merge && gate.merge.kind !== 'wait' ? 0 : null;
      return gate.kind === 'held' || (gate.kind === 'red' && gate.why !== 'base') ? null : 0;
    }
    default:
      return null;
  }
}

/** All that Ralph's own display does not change. `pull` is null for none; undefined is returned when it is not known. */
function digestOf(
  { policy, overview }: Context,
  survey: Survey,
  glance: Glance,
  state: string | undefined,
  pull: PullGlance | null | undefined,
): string | undefined {
  if (pull === undefined || (pull?.state === 'open' && pull.checks === undefined)) return undefined;
  const approvals = lineOf(survey, glance.number).map(({ labels }) => labels.filter(isStoryLabel));
  const merging = policy.config.pull_request.merge === 'off' ? pull?.merging.conflicted : pull?.merging;
  const pullState =
    pull?.state !== 'open'
      ? [pull?.state, pull?.comments]
      : [pull.head, pull.draft, merging, pull.comments, pull.verdicts, pull.checks];
  const config = [policy.config, overview.presets.map(({ path }) => path)];
  return hash([glance.text, approvals, childrenOf(survey, glance), state, pullState, config]);
}

function hash(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('base64url').slice(0, 12);
}
