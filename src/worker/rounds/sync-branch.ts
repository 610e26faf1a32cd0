import { keepWork, mergeIn } from '../../engine/commits.ts';
import type { JobSpec } from '../../engine/job.ts';
import { commitTree } from '../../git/objects.ts';
import type { Remote } from '../../git/remote.ts';
import { findPull } from '../../github/pulls/read.ts';
import { NOTHING_OBSERVED } from '../../loop/observed.ts';
import type { Progress } from '../../loop/progress.ts';
import { SetupError } from '../../process/setup-error.ts';
import type { PullRequest } from '../../story/issue.ts';
import { planOf, type StoryRecord, startsOnBaseBranch } from '../../story/record/record.ts';
import { withProgress, withRecord } from '../change-state.ts';
import type { WorkerContext } from '../context.ts';
import type { StoryState } from '../lease.ts';
import { followStack, startOnStack } from './stack.ts';

// Bringing a story's commits up to date with what has happened on GitHub. What a person removed is never brought back.

/** Takes in what people have done to the branch. A story with nothing of its own starts from the base as it is now. */
export async function followBranch(worker: WorkerContext, state: StoryState): Promise<StoryState> {
  const { pull } = worker.facts;
  const { published, fork } = state.record;
  if (fork) return state;
  if (pull?.state === 'open') return pull.branchHead === published ? state : takeInBranch(worker, state);
  if (!startsClean(worker.facts.record ?? state.record, pull))
    return published === null ? state : takeInBranch(worker, state);
  const { branch, commit } = worker.context.base;
  const clean = withProgress(state, {
    base: commit,
    head: commit,
    work: commit,
    merging: null,
    observed: NOTHING_OBSERVED,
  });
  return startOnStack(worker, withRecord(clean, { baseBranch: branch, published: null }));
}

/** Makes the work a fork's pull request, at the head that was read with the request. It follows no later push. */
export async function takeInFork(worker: WorkerContext, state: StoryState, { head }: PullRequest): Promise<StoryState> {
  const { baseTip } = await readTips(worker, state.record);
  await worker.remote.fetch([head]);
  const base = await mergeBase(worker.remote, head, baseTip, [head]);
  return withRecord(withProgress(state, { base, head, work: head }), { published: head });
}

/** `record` is as it was stored, without the request that is being taken up. */
function startsClean(record: StoryRecord, pull: PullRequest | undefined): boolean {
  const { progress, plan } = record;
  if (record.adopted || record.lease) return false;
  if (pull?.state === 'merged') {
    if (progress.work === progress.base) return true;
    if (planOf(record)) return progress.head === record.proven;
    // Work from before the merge has had its turn. A build on the merged plan, or one begun since, has not.
    const predatesMerge = progress.head === pull.head || record.inbox.askedAt <= (pull.closedAt ?? 0);
    return predatesMerge && pull.head !== plan?.draft?.commit;
  }
  // A build is measured from its plan's commit, and the base branch has that only if it was merged.
  const onPlan = plan && plan.outcome !== 'cancelled' && !planOf(record);
  return !onPlan && progress.work === progress.base;
}

/** Makes the work follow what the story's branch holds now. One that is gone is pushed again. */
export async function takeInBranch(worker: WorkerContext, before: StoryState): Promise<StoryState> {
  const { remote, spec } = worker;
  const { progress, published } = before.record;
  const { theirs, baseTip } = await readTips(worker, before.record);
  const isTheirs = published !== null && theirs !== undefined && theirs !== published && theirs !== progress.work;
  const state = withRecord(before, { published: theirs ?? null, ...(isTheirs && { touched: true }) });
  if (theirs === undefined || theirs === progress.work || progress.merging?.commits.includes(theirs)) return state;
  await remote.fetch([theirs]);

  const holds = async (commit: string, ancestor: string): Promise<boolean> =>
    (await remote.connect(ancestor, commit, [published ?? progress.base])) === ancestor;
  // They may have merged the base branch in, or rebased, and its changes are not the story's.
  const follow = async (next: Progress, keepsBase: boolean): Promise<StoryState> => {
    // A stack's start is on no branch, and following it takes in the base.
    if (before.record.stack) return withProgress(state, next);
    const theirBase = await mergeBase(remote, theirs, baseTip, [theirs]);
    const isOursNewer = keepsBase && !(await holds(theirBase, progress.base));
    return isOursNewer
      ? withProgress(state, next)
      : withRecord(withProgress(state, { ...next, base: theirBase }), { planStart: undefined });
  };

  // With nothing unpublished, their commit is now the work, whatever they did.
  if (progress.work === (published ?? progress.base)) {
    const knowsBase = published !== null && startsOnBaseBranch(before.record);
    return follow({ ...progress, head: theirs, work: theirs }, knowsBase && (await holds(theirs, progress.base)));
  }

  if (published !== null && !(await holds(theirs, published))) {
    // Rewritten. Ralph's changes since its last push go on top of theirs, without the old commits.
    const mergedBase = (await holds(published, progress.base)) ? [] : [progress.base];
    const merging = { commits: mergedBase, conflicts: progress.merging?.conflicts ?? [] };
    const carried = await mergeIn(spec, { ...progress, head: theirs, merging }, theirs, published);
    return follow(carried, mergedBase.length > 0 || (await holds(theirs, progress.base)));
  }

  if ((await mergeBase(remote, progress.head, theirs, [published ?? progress.base])) === theirs) return state;
  // What a merged pull request left on the branch has had its turn, and may have been reverted since.
  const pull = published === null ? await findPull(worker.context.github, before.record.branch) : undefined;
  return pull?.state === 'merged'
    ? supersede(spec, state, pull, theirs)
    : follow(await mergeIn(spec, progress, theirs), true);
}

/** Joins the old commits to the work's history, so that the push is a fast-forward, and takes none of their changes. */
async function supersede(spec: JobSpec, state: StoryState, pull: PullRequest, old: string): Promise<StoryState> {
  const { git, author } = spec;
  const { progress, proven } = state.record;
  const message = `Start again after #${pull.number}\n\nThis takes none of the changes that were left on the branch.`;
  const tree = await git.treeOf(progress.head);
  const head = await commitTree(git, { tree, parents: [progress.head, old], message, author });
  const joined = { ...progress, head, work: head };
  return withRecord(state, {
    progress: progress.work === progress.head ? joined : await keepWork(spec, joined, await git.treeOf(progress.work)),
    proven: proven === progress.head ? head : proven,
  });
}

/** Returns the same state when the work already has the base branch as it is now. */
export async function mergeBaseBranch(worker: WorkerContext, state: StoryState): Promise<StoryState> {
  const { remote, spec } = worker;
  const { progress, published } = state.record;
  const { baseTip } = await readTips(worker, state.record);
  if (state.record.stack) return followStack(worker, state, baseTip);
  if (baseTip === progress.base) return state;
  await mergeBase(remote, progress.head, baseTip, [published ?? progress.base]);
  // After a force-push, git's own merge base would count the dropped commits as the story's. A base that a person chose
  // for the pull request never had them.
  const wasRewritten =
    state.record.baseBranch === worker.context.base.branch &&
    startsOnBaseBranch(state.record) &&
    (await remote.connect(progress.base, baseTip, [progress.base])) !== progress.base;
  // Nor may it be a dropped story's head, since the work would then undo that story.
  const merged = await mergeIn(
    spec,
    progress,
    baseTip,
    wasRewritten || state.record.dropped ? progress.base : undefined,
  );
  return withRecord(withProgress(state, { ...merged, base: baseTip }), { planStart: undefined });
}

/** Merges the base branch if its workflow files have changed since the work last had it. Else returns the same state. */
export async function mergeBaseWorkflows(worker: WorkerContext, state: StoryState): Promise<StoryState> {
  const { baseTip } = await readTips(worker, state.record);
  await worker.remote.fetch([baseTip]);
  const workflowsAt = (commit: string): Promise<string | undefined> =>
    worker.spec.git.resolve(`${commit}:.github/workflows`);
  const isSame = (await workflowsAt(baseTip)) === (await workflowsAt(state.record.progress.base));
  return isSame ? state : mergeBaseBranch(worker, state);
}

async function mergeBase(remote: Remote, ours: string, theirs: string, onServer: string[]): Promise<string> {
  const found = await remote.connect(ours, theirs, onServer);
  if (found === undefined)
    throw new SetupError(`The commits ${ours} and ${theirs} share no history, so they cannot be merged.`);
  return found;
}

/** What the story's branch and its base hold now. A base that is gone was renamed or deleted, so the default stands in. */
async function readTips(
  { remote }: WorkerContext,
  record: StoryRecord,
): Promise<{ theirs: string | undefined; baseTip: string }> {
  const [branch, base] = [`refs/heads/${record.branch}`, `refs/heads/${record.baseBranch}`];
  const tips = await remote.heads(branch, base, 'HEAD');
  return { theirs: tips.get(branch), baseTip: tips.get(base) ?? tips.get('HEAD') ?? record.progress.base };
}
