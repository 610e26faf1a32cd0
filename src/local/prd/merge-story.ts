import { checkTree, mergeIn } from '../../engine/commits.ts';
import type { Job, JobSpec } from '../../engine/job.ts';
import { changesBetween, commitTree, mergeTrees } from '../../git/objects.ts';
import { reopen } from '../../loop/advance.ts';
import { gateFailed } from '../../loop/feedback.ts';
import { gateLabel } from '../../loop/gates/command.ts';
import type { Ending } from '../../loop/state.ts';
import { commitMessage } from '../../text/markdown/commit-message.ts';
import { firstLine } from '../../text/strings.ts';
import type { GateRun } from '../../workspace/gates/runner.ts';
import { removeBranch } from '../branch.ts';
import type { LockedContext } from '../context.ts';
import { withLocalJob } from '../job.ts';
import type { LoopRecord } from '../record.ts';
import { commitFiles } from './commit-files.ts';
import { landedAs, trailer } from './landed.ts';
import type { PrdStore, StoryLoop } from './store.ts';

// Bringing a finished story to the checked-out branch. The code goes first and the status second, so that the PRD never
// claims more than the branch holds, and a trailer in the commit tells a later run how far a crashed one got.

/** Returns an ending when the backlog cannot go on. A story that needs another look is left unsettled. */
export async function landStory(
  context: LockedContext,
  store: PrdStore,
  spec: JobSpec,
  loop: StoryLoop,
): Promise<Ending | undefined> {
  const { repository } = context;
  const { record } = loop;
  const { base, head: finished } = record.progress;
  if ((await repository.currentBranch()) !== store.onto)
    return waitsOnBranch(
      record,
      `Another branch is checked out now. Go back to ${store.onto || 'where you were'}, and run "ralph backlog" again.`,
    );
  const head = await repository.head();
  const landed = await landedAs(context, record);
  // A person may have merged a story that was held.
  const isThere = landed !== undefined || (finished !== base && (await repository.isAncestor(finished, head)));
  if (!isThere && (await discardIfBaseRewritten(context, store, loop))) return undefined;
  const tree = isThere ? await repository.git.treeOf(head) : await mergedTree(context, store, spec, loop, head);
  if (tree === undefined) return undefined;
  return repository.inTurn(async () => {
    const isAsItWas = (await repository.head()) === head && (await repository.currentBranch()) === store.onto;
    return isAsItWas ? commitStory(context, store, loop, { head, tree, landed }) : undefined;
  });
}

/**
 * The story's work merged with `head`, once that has passed the gates. After a conflict or a failure there is none, and the
 * loop is open again.
 */
async function mergedTree(
  context: LockedContext,
  store: PrdStore,
  spec: JobSpec,
  loop: StoryLoop,
  head: string,
): Promise<string | undefined> {
  const { git, signal } = spec;
  const { record } = loop;
  const { progress, task, branch } = record;
  if (head === progress.base) return git.treeOf(progress.head);
  const { tree, conflicts } = await mergeTrees(git, progress.head, head);
  const meanwhile = await changesBetween(git, progress.base, head);
  const isSameCode = meanwhile.every(({ path }) => path === store.files.prd.name || path === store.files.log.name);
  if (conflicts.length === 0 && isSameCode) return tree;

  const runGates = (job: Job): Promise<GateRun> => checkTree(job, { ...progress, head }, tree, signal);
  const run =
    conflicts.length > 0 ? undefined : await withLocalJob(context, spec, { branch, policyCommit: head }, runGates);
  if (signal.aborted) return undefined;
  const [failure] = run?.failures ?? [];
  if (run && !failure) return tree;

  const problem = failure ? `fails the gate "${gateLabel(failure.name)}" with` : 'conflicts with';
  context.report({
    type: 'warning',
    message: `${task.id} ${problem} the branch’s new commits, and goes back to a hat.`,
  });
  const merged = await mergeIn(spec, progress, head);
  const told = failure ? reopen(spec.settings.rules, merged.loop, gateFailed(failure)) : merged.loop;
  await store.saveLoop({ ...loop, record: { ...record, progress: { ...merged, base: head, loop: told } } });
  return undefined;
}

function waitsOnBranch({ task, branch }: LoopRecord, why: string): Ending {
  return { outcome: 'blocked', reason: `${task.id} is finished, and waits on the branch ${branch}. ${why}` };
}

/** Brings the checked-out branch from `head` to `tree`, and marks the story. `landed` is a commit that an earlier run made for it. */
async function commitStory(
  context: LockedContext,
  store: PrdStore,
  loop: StoryLoop,
  { head, tree, landed }: { head: string; tree: string; landed: string | undefined },
): Promise<Ending | undefined> {
  const { repository, author, report } = context;
  const { record } = loop;
  const message = await messageFor(context, record);
  if (tree !== (await repository.git.treeOf(head))) {
    landed = await commitTree(repository.git, { tree, parents: [head], message, author });
    const refusal = await repository.fastForward(landed);
    if (refusal !== undefined)
      return waitsOnBranch(
        record,
        `git would not bring it into the working tree. Commit or move what is in the way, and run "ralph backlog" again.\n${refusal}`,
      );
    head = landed;
  }

  const written = await store.writeVerdict(loop, {
    passed: true,
    at: record.progress.timeline.at(-1)?.at ?? record.updatedAt,
  });
  const commit = await commitFiles(repository, written.files, { head, amend: landed === head, message, author });
  await removeBranch(repository, record.branch, record.progress.head);
  await store.saveLoop(written.loop, { settled: true });
  if (written.marked)
    report({ type: 'story.passed', story: record.task.id, commit: commit === head ? (landed ?? null) : commit });
  else
    report({
      type: 'warning',
      message: `${record.task.id} was edited or removed meanwhile. Its work is committed, and it is not marked as done.`,
    });
  return undefined;
}

/** Gives up a loop whose base was rewritten away, since landing it would bring back what the person removed. */
export async function discardIfBaseRewritten(
  { repository, report }: LockedContext,
  store: PrdStore,
  loop: StoryLoop,
): Promise<boolean> {
  const { task, branch, progress } = loop.record;
  if (await repository.isAncestor(progress.base, await repository.head())) return false;
  const message = `The branch no longer holds the commit that ${task.id} began on, so it starts over. Its earlier work stays on ${branch}.`;
  if (progress.work !== progress.base) report({ type: 'warning', message });
  await store.saveLoop(loop, { settled: true });
  return true;
}

async function messageFor({ repository, secrets }: LockedContext, { id, task, progress }: LoopRecord): Promise<string> {
  const steps = ['log', '-z', '--reverse', '--first-parent', '--format=%B', `${progress.base}..${progress.head}`];
  const said = new Set((await repository.git.fields(steps)).map((text) => text.trim()));
  const body = [...said].filter((text) => text !== task.title && !text.startsWith('Unfinished: ')).join('\n\n');
  const subject = `feat: ${task.id}${task.title === task.id ? '' : ` - ${firstLine(secrets.redact(task.title), 100)}`}`;
  return [commitMessage(subject), body && commitMessage(body), trailer(id)].filter(Boolean).join('\n\n');
}
