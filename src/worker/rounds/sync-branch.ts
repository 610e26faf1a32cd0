import { mergeIn } from '../../engine/commits.ts';
import type { Remote } from '../../git/remote.ts';
import { SetupError } from '../../process/setup-error.ts';
import { planOf } from '../../story/record/record.ts';
import type { WorkerContext } from '../context.ts';
import type { StoryState } from '../lease.ts';
import { withProgress, withRecord } from '../publish.ts';

// Bringing a story's commits up to date with what has happened on GitHub since it last ran.

/** Takes in what people have pushed to the branch. A story with nothing of its own starts from the base as it is now. */
export async function followBranch(worker: WorkerContext, state: StoryState): Promise<StoryState> {
  const { context, facts, remote } = worker;
  const { branch, published, progress, adopted, lease, plan } = state.record;
  const { pull } = facts;
  if (pull?.state !== 'open') {
    // A build is measured from its plan's commit, and the base branch has that only if it was merged.
    const onPlan = plan && plan.outcome !== 'cancelled' && !planOf(state.record) && pull?.state !== 'merged';
    const fresh =
      !adopted &&
      !onPlan &&
      !lease &&
      (progress.work === progress.base || (pull?.state === 'merged' && progress.head === state.record.proven));
    // The branch may have moved or gone since it was last seen. Pushing it again finds that out.
    const unsure = withRecord(state, { published: pull || facts.record?.progress.loop.ending ? null : published });
    const { commit } = context.base;
    if (!fresh) return unsure;
    return withRecord(withProgress(unsure, { base: commit, head: commit, work: commit, merging: null }), {
      baseBranch: context.base.branch,
    });
  }
  if (pull.head === published) return state;
  // A pull request's head can lag behind its branch.
  const theirs = await tipOf(remote, branch);
  if (theirs === undefined || theirs === published || progress.merging?.commits.includes(theirs)) return state;
  await remote.fetch([theirs]);
  const nothingUnpublished = progress.work === (published ?? progress.base);
  if (!nothingUnpublished) return merge(worker, state, theirs);
  // Whatever they did, a rebase included, their commit is now the work.
  const base = await mergeBase(remote, theirs, await baseTip(worker, state), [theirs]);
  return withRecord(withProgress(state, { base, head: theirs, work: theirs }), { published: theirs });
}

export async function mergeBaseBranch(worker: WorkerContext, state: StoryState): Promise<StoryState> {
  const base = await baseTip(worker, state);
  return base === state.record.progress.base ? state : withProgress(await merge(worker, state, base), { base });
}

async function merge({ remote, spec }: WorkerContext, state: StoryState, theirs: string): Promise<StoryState> {
  const { progress, published } = state.record;
  await mergeBase(remote, progress.head, theirs, [published ?? progress.base]);
  return withRecord(state, { progress: await mergeIn(spec, progress, theirs) });
}

async function mergeBase(remote: Remote, ours: string, theirs: string, onServer: string[]): Promise<string> {
  const found = await remote.connect(ours, theirs, onServer);
  if (found === undefined)
    throw new SetupError(`The commits ${ours} and ${theirs} share no history, so they cannot be merged.`);
  return found;
}

async function baseTip({ context, remote }: WorkerContext, { record }: StoryState): Promise<string> {
  return record.baseBranch === context.base.branch
    ? context.base.commit
    : ((await tipOf(remote, record.baseBranch)) ?? record.progress.base);
}

async function tipOf(remote: Remote, branch: string): Promise<string | undefined> {
  return (await remote.heads(`refs/heads/${branch}`)).get(`refs/heads/${branch}`);
}
