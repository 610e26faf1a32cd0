import type { GitHub } from '../github/client/connect.ts';
import { repeatWhile } from '../github/client/lag.ts';
import { closeIssue } from '../github/issues/write.ts';
import { rerunFailedJobs } from '../github/pulls/failures.ts';
import { readPull } from '../github/pulls/read.ts';
import { editPull, enqueuePull, mergePull, openPull, requestReview, setDraft } from '../github/pulls/write.ts';
import type { PullRequest } from '../story/issue.ts';
import { causeOfRefusal } from '../story/refusal-cause.ts';
import { computeStatus, type StoryFacts } from '../story/status.ts';
import { claimBase, releaseBase } from './claim-base.ts';
import { openContext, type RepoContext } from './context.ts';
import { readCi, readHeldCi } from './load-ci.ts';
import { loadStory } from './load-story.ts';
import { approvalBy, storeApprovals } from './merge-approvals.ts';
import { hasReply, messagesToAcknowledge } from './posts.ts';
import { decideDescription, decideMerge, decideReview, type PullAction, shouldCloseIssue } from './pull-actions.ts';
import { editControl, isPaused } from './update-control.ts';

/**
 * Takes the story's pull request as far as the facts allow: opened, described, ready, merged, and its issue closed.
 * Returns the facts as that leaves them. `hasTurn` says whether no other story is to be merged first.
 */
export async function syncPull(
  context: RepoContext,
  loaded: StoryFacts,
  hasTurn: (facts: StoryFacts) => boolean,
): Promise<StoryFacts> {
  let facts = await withMergeApproval(context, loaded);
  facts = await apply(context, facts, decideDescription(facts, context.url));
  facts = await apply(context, facts, decideReview(facts, context.url));
  if (decideMerge(facts) && hasTurn(facts) && !(await isPaused(context)))
    facts = await mergeOnFreshFacts(context, facts);
  if (!shouldCloseIssue(facts)) return facts;
  await closeIssue(context.github, facts.issue.number);
  return { ...facts, issue: { ...facts.issue, open: false } };
}

/** Binds and stores a `/ralph merge` on the story that has not been answered yet. */
async function withMergeApproval(context: RepoContext, facts: StoryFacts): Promise<StoryFacts> {
  const story = facts.issue.number;
  const message = messagesToAcknowledge(facts).findLast(({ command }) => command?.kind === 'merge');
  if (
    !message ||
    hasReply(facts, message) ||
    context.github.controlRef.last.control.merges[story]?.comment === message.comment.id
  )
    return facts;
  const approval = await approvalBy(context, facts, message);
  if (!approval) return facts;
  await storeApprovals(context, { [story]: approval });
  return (await reloadStory(context, facts)) ?? facts;
}

/** A pass can be minutes old, and may itself have moved the base. So the config and the story are read once more. */
async function mergeOnFreshFacts(before: RepoContext, old: StoryFacts): Promise<StoryFacts> {
  const context = await openContext(before);
  const fresh = await repeatWhile(
    () => reloadStory(context, old),
    // It may have left draft a moment ago.
    (read) => read?.pull?.draft === true && read.pull.drafted?.at === old.pull?.drafted?.at,
  );
  if (!fresh) return old;
  const facts = await apply(context, fresh, decideDescription(fresh, context.url));
  const merge = decideMerge(facts);
  const needsThisBase = merge?.kind === 'merge' && facts.ci?.baseMoved === false;
  if (needsThisBase && !(await claimBase(context, facts.issue.number))) return facts;
  const merged = await apply(context, facts, merge);
  if (needsThisBase && merged.pullRefusal !== undefined) await releaseBase(context);
  return merged;
}

/** Reads all but its state ref again. */
function reloadStory(context: RepoContext, facts: StoryFacts): Promise<StoryFacts | undefined> {
  const { issue, state, record, damage, leased } = facts;
  return loadStory(context, issue.number, { state: { state, record, damage, leased } });
}

async function apply(context: RepoContext, facts: StoryFacts, action: PullAction | undefined): Promise<StoryFacts> {
  const { github } = context;
  switch (action?.kind) {
    case undefined:
      return facts;
    case 'open':
      return open(context, facts, action);
    case 'back_to_draft':
      await setDraft(github, action.pull, true);
      return { ...facts, pull: { ...action.pull, draft: true } };
    case 'edit': {
      const { pull, draft, body, title } = action;
      if (draft !== pull.draft) await setDraft(github, pull, draft);
      await editPull(github, pull.number, { body, title });
      return { ...facts, pull: { ...pull, draft, body, title: title ?? pull.title } };
    }
    case 'rerun': {
      await editControl(context, ({ reruns }) => ({
        reruns: [...reruns, ...action.runs.filter(({ run }) => !reruns.some((known) => known.run === run))],
      }));
      const refusals = await Promise.all(action.runs.map(({ run }) => rerunFailedJobs(github, run)));
      return { ...facts, pullRefusal: refusals.find((why) => why !== undefined && !/already running/i.test(why)) };
    }
    case 'mark_ready': {
      const { pull, reviewers, mergesNext } = action;
      // The draft is what says that this is still to do, so it changes last.
      if (reviewers.length > 0) await requestReview(github, pull.number, reviewers);
      await setDraft(github, pull, false);
      // What GitHub says about merging a draft no longer holds.
      return { ...facts, pull: mergesNext ? await reloadReady(github, pull) : { ...pull, draft: false } };
    }
    case 'leave_draft':
      await setDraft(github, action.pull, false);
      return { ...facts, pull: { ...action.pull, draft: false, readyAt: github.now() } };
    case 'ask_for_review':
      await requestReview(github, action.pull.number, action.reviewers);
      return facts;
    case 'merge':
    case 'enqueue': {
      const { pull } = action;
      const refusal = action.kind === 'merge' ? mergePull(github, pull, action.method) : enqueuePull(github, pull);
      return { ...facts, pullRefusal: await refusal, pull: await reload(github, pull) };
    }
  }
}

async function open(
  context: RepoContext,
  facts: StoryFacts,
  { record, title, body }: PullAction & { kind: 'open' },
): Promise<StoryFacts> {
  const { github } = context;
  const openInto = (base: string): ReturnType<typeof openPull> =>
    openPull(github, { head: record.branch, base, title, body }, facts.now);
  let pull = await openInto(record.baseBranch);
  // The base was renamed or deleted, perhaps since this run began.
  if ('refusal' in pull && causeOfRefusal(pull.refusal) === 'no_base')
    pull = await openInto((await openContext(context)).base.branch);
  if ('refusal' in pull) return { ...facts, pullRefusal: pull.refusal };
  const opened = { ...facts, pull, ci: undefined };
  if (computeStatus(opened).kind !== 'in_review') return opened;
  // CI has had no time for work that has only just ended. The sweep that follows its worker reads it.
  if (pull.draft && record.run === context.self.job?.run && !facts.rules.trustLocalGates)
    return { ...opened, ci: await readHeldCi(context, pull) };
  return { ...opened, ci: await readCi(context, pull, facts) };
}

/** For a moment, GitHub may still answer as it did for the draft. */
function reloadReady(github: GitHub, judged: PullRequest): Promise<PullRequest> {
  return repeatWhile(
    () => reload(github, judged),
    ({ draft, merging }) => draft || (merging.blocked && !merging.needsApproval),
  );
}

/** A newer reading, unless its head is not the one that was judged. */
async function reload(github: GitHub, judged: PullRequest): Promise<PullRequest> {
  const newer = await readPull(github, judged.number);
  return newer.head === judged.head ? newer : judged;
}
