import { closeIssue } from '../github/issues/write.ts';
import { rerunFailedJobs } from '../github/pulls/failures.ts';
import { readPull } from '../github/pulls/read.ts';
import { editPull, enqueuePull, mergePull, openPull, requestReview, setDraft } from '../github/pulls/write.ts';
import { noticeComment } from '../report/issue/comments.ts';
import { PLAN_FOR } from '../report/issue/plan-comments.ts';
import { describeStatus } from '../report/issue/status.ts';
import { planTitle, pullBody, pullTitle } from '../report/pull-request/body.ts';
import type { PullRequest } from '../story/issue.ts';
import { isStatusLabel } from '../story/labels.ts';
import type { MergeStep } from '../story/pull-request/readiness.ts';
import { planOf, type StoryRecord } from '../story/record/record.ts';
import { computeStatus, currentPull, objectors, type StoryFacts } from '../story/status.ts';
import { workToShow } from '../story/status-label.ts';
import { isPaused } from './admission.ts';
import type { RepoContext } from './context.ts';
import { readCi, readHeldCi } from './load-ci.ts';
import { postsWith } from './posts.ts';

/** Takes the story's pull request as far as the facts allow: opened, described, ready, merged, and its issue closed. */
export async function syncPull(context: RepoContext, before: StoryFacts): Promise<StoryFacts> {
  let facts = before;
  for (const step of [describe, judge, merge]) facts = await step(context, facts);
  const { issue } = facts;
  // The status label goes last, so its absence means that a person has reopened the issue since.
  if (computeStatus(facts).kind === 'merged' && !issue.source && issue.open && issue.labels.some(isStatusLabel)) {
    await closeIssue(context.github, issue.number);
  }
  return facts;
}

/** Opens the pull request, or keeps its body current. While its work is changing or unfinished, it is a draft. */
async function describe(context: RepoContext, facts: StoryFacts): Promise<StoryFacts> {
  const { github } = context;
  const status = computeStatus(facts);
  const pull = currentPull(facts);
  const changing = status.kind === 'working' && !status.record.adopted && !status.record.reports;
  if (pull && pull.state !== 'open') return facts;
  if (changing && pull && !pull.draft) {
    await setDraft(github, pull, true);
    return { ...facts, pull: { ...pull, draft: true } };
  }
  const record = workToShow(status);
  if (!record) return facts;
  if (!pull) return open(context, facts, record);

  const existing = pull.body.replaceAll('\r\n', '\n');
  const body = pullBody(record, github.url, existing);
  if (body === existing) return facts;
  const draft = pull.draft || record.progress.loop.ending?.outcome !== 'completed' || status.kind === 'planning';
  if (draft !== pull.draft) await setDraft(github, pull, draft);
  const builds = record.plan && !planOf(record) && existing.includes(`${PLAN_FOR}${record.story},`);
  await editPull(github, pull.number, {
    body,
    ...(builds && { title: pullTitle(record.maskedTitle ?? facts.issue.title) }),
  });
  return { ...facts, pull: { ...pull, draft, body } };
}

async function open(context: RepoContext, facts: StoryFacts, record: StoryRecord): Promise<StoryFacts> {
  const { github } = context;
  const wanted = {
    head: record.branch,
    base: record.baseBranch,
    title: (planOf(record) ? planTitle : pullTitle)(record.maskedTitle ?? facts.issue.title),
    body: pullBody(record, github.url),
  };
  const pull = await openPull(github, wanted, facts.now);
  if ('refusal' in pull) return { ...facts, pullRefusal: pull.refusal };
  if (computeStatus({ ...facts, pull }).kind !== 'in_review') return { ...facts, pull, ci: undefined };
  // CI has had no time for work that has only just ended. The sweep that follows its worker looks.
  if (pull.draft && record.run === context.self.job?.run && !facts.rules.trustLocalGates)
    return { ...facts, pull, ci: await readHeldCi(context, pull) };
  const read = await readPull(github, pull.number);
  return { ...facts, pull: read, ci: await readCi(context, read, record.progress.base) };
}

async function judge({ github }: RepoContext, facts: StoryFacts): Promise<StoryFacts> {
  const status = computeStatus(facts);
  if (status.kind !== 'in_review') return facts;
  const { pull, readiness, record } = status;
  if (readiness.kind === 'rerun') {
    const refusals = await Promise.all(readiness.runs.map((run) => rerunFailedJobs(github, run)));
    return {
      ...facts,
      pullRefusal: refusals.find((reason) => reason !== undefined && !/already running/i.test(reason)),
    };
  }
  if (readiness.kind !== 'green') return facts;
  // Done once for each verdict, so that a person who turns it back into a draft is not overruled.
  const notice = noticeComment(describeStatus(status, facts, github.url));
  if (notice && postsWith(facts, notice.marker).length > 0) return facts;
  const reviews = readiness.merge === undefined || (readiness.merge.kind === 'wait' && readiness.merge.on === 'review');
  // The draft is what says that this is still to do, so it changes last.
  if (pull.draft && reviews)
    await requestReview(github, pull.number, [...new Set([record.approval.by, ...objectors(facts)])]);
  if (pull.draft) await setDraft(github, pull, false);
  // What GitHub says about merging a draft no longer holds.
  return {
    ...facts,
    pull:
      pull.draft && readiness.merge ? sameHead(pull, await readPull(github, pull.number)) : { ...pull, draft: false },
  };
}

/** The newer reading, unless its head is not the one that was judged. */
function sameHead(judged: PullRequest, newer: PullRequest): PullRequest {
  return newer.head === judged.head ? newer : judged;
}

async function merge(context: RepoContext, facts: StoryFacts): Promise<StoryFacts> {
  const { github } = context;
  const status = computeStatus(facts);
  if (status.kind !== 'in_review' || status.readiness.kind !== 'green' || status.pull.draft) return facts;
  const { pull } = status;
  const step: MergeStep | undefined = status.readiness.merge;
  if (step === undefined || step.kind === 'wait' || (await isPaused(context))) return facts;
  const pullRefusal =
    step.kind === 'merge' ? await mergePull(github, pull, step.method) : await enqueuePull(github, pull);
  return { ...facts, pullRefusal, pull: sameHead(pull, await readPull(github, pull.number)) };
}
