import { noticeComment } from '../report/issue/comments.ts';
import { describeStatus } from '../report/issue/status.ts';
import { isSameBody, pullBody } from '../report/pull-request/body.ts';
import type { Login } from '../story/act.ts';
import type { PullRequest } from '../story/issue.ts';
import { isStatusLabel } from '../story/labels.ts';
import type { MergeMethod } from '../story/pull-request/readiness.ts';
import { hasOwnTitle, titleOf } from '../story/pull-request/title.ts';
import { isAsFinished, isPlainUpdate, type StoryRecord } from '../story/record/record.ts';
import { computeStatus, currentPull, holdsOf, objectors, type StoryFacts } from '../story/status.ts';
import { statusLabelFor, workToShow } from '../story/status-label.ts';
import { postsWith } from './posts.ts';

// What should be done to a story's pull request. Each function gives one step, or undefined for none.

export type PullAction =
  | { kind: 'open'; record: StoryRecord; title: string; body: string }
  | { kind: 'back_to_draft'; pull: PullRequest }
  | { kind: 'edit'; pull: PullRequest; draft: boolean; body: string; title: string | undefined }
  | { kind: 'rerun'; runs: { run: number; attempt: number }[] }
  | { kind: 'mark_ready'; pull: PullRequest; reviewers: Login[]; mergesNext: boolean }
  /** So that CI runs, or a bot reviews. Nobody is asked to look yet. */
  | { kind: 'leave_draft'; pull: PullRequest }
  | { kind: 'ask_for_review'; pull: PullRequest; reviewers: Login[] }
  | { kind: 'merge'; pull: PullRequest; method: MergeMethod }
  | { kind: 'enqueue'; pull: PullRequest };

/** Opens the pull request, or keeps its body current. While its work is changing or unfinished, it is a draft. */
export function decideDescription(facts: StoryFacts, url: string): PullAction | undefined {
  const status = computeStatus(facts);
  const pull = currentPull(facts);
  if (pull && pull.state !== 'open') return undefined;
  if (pull && facts.record && isAsFinished(facts.record)) return undefined;
  if (status.kind === 'working' && isChanging(status.record) && pull && !pull.draft)
    return { kind: 'back_to_draft', pull };
  const record = workToShow(status);
  if (!record) return undefined;
  const title = titleOf(record, facts.issue);
  if (!pull) return { kind: 'open', record, title, body: pullBody(record, url) };
  const existing = pull.body.replaceAll('\r\n', '\n');
  const body = pullBody(record, url, existing, status.kind === 'in_review' ? holdsOf(facts, record, pull) : []);
  const retitles = pull.title !== title && hasOwnTitle(record, facts.issue, pull);
  if (isSameBody(body, existing) && !retitles) return undefined;
  const draft = pull.draft || record.progress.loop.ending?.outcome !== 'completed' || status.kind === 'planning';
  return { kind: 'edit', pull, draft, body, title: retitles ? title : undefined };
}

/** Whether a worker with this record is changing the work of Ralph's own pull request. */
export function isChanging(record: StoryRecord): boolean {
  return !record.adopted && !record.reports && !isAsFinished(record) && !isPlainUpdate(record);
}

/** Acts on CI's result: re-runs what its infrastructure failed, or hands a green pull request to its reviewers. */
export function decideReview(facts: StoryFacts, url: string): PullAction | undefined {
  const status = computeStatus(facts);
  if (status.kind !== 'in_review') return undefined;
  const { pull, readiness, record } = status;
  if (readiness.kind === 'rerun') {
    const attempts = new Map(readiness.checks.map(({ run }) => [run?.id, run?.attempt]));
    return { kind: 'rerun', runs: readiness.runs.map((run) => ({ run, attempt: attempts.get(run) ?? 1 })) };
  }
  if (readiness.kind === 'skipped' && readiness.next === 'ralph') return { kind: 'leave_draft', pull };
  // Most review bots pass drafts over.
  if (readiness.kind === 'bots' && pull.draft) return { kind: 'leave_draft', pull };
  if (readiness.kind !== 'green' || !(pull.draft || facts.ci?.skipsDrafts || facts.rules.reviewBots?.length))
    return undefined;
  // Done once for each verdict, so that a person who turns it back into a draft is not overruled.
  const notice = noticeComment(describeStatus(status, facts, url));
  if (notice && postsWith(facts, notice.marker).length > 0) return undefined;
  const { merge } = readiness;
  if (merge?.kind === 'hold' && merge.holds.some(({ kind }) => kind === 'draft')) return undefined;
  // A ruleset's need for a review may show only as a block.
  const waitsForReview = merge?.kind === 'wait' && ['review', 'rules'].includes(merge.on);
  const needsReview = merge === undefined || merge.kind === 'hold' || waitsForReview;
  const reviewers = needsReview ? [...new Set([record.approval.by, ...objectors(facts)])] : [];
  if (pull.draft) return { kind: 'mark_ready', pull, reviewers, mergesNext: merge !== undefined };
  return needsReview ? { kind: 'ask_for_review', pull, reviewers } : undefined;
}

export function decideMerge(facts: StoryFacts): PullAction | undefined {
  const status = computeStatus(facts);
  if (status.kind !== 'in_review' || status.readiness.kind !== 'green' || status.pull.draft) return undefined;
  const { merge } = status.readiness;
  return merge?.kind === 'merge' || merge?.kind === 'enqueue' ? { ...merge, pull: status.pull } : undefined;
}

/** One that a person has reopened stays open, unless it has been taken up again and so shows a status. */
export function shouldCloseIssue(facts: StoryFacts): boolean {
  const { issue } = facts;
  if (!issue.open || issue.source || (issue.isReopened && !issue.labels.some(isStatusLabel))) return false;
  const status = computeStatus(facts);
  return status.kind === 'merged' || (status.kind === 'epic' && statusLabelFor(status) === undefined);
}
