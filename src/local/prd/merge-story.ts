import { mergeIn } from '../../engine/commits.ts';
import type { JobSpec } from '../../engine/job.ts';
import { changesBetween, commitTree, mergeTrees } from '../../git/objects.ts';
import type { Ending } from '../../loop/state.ts';
import { commitMessage } from '../../text/markdown/commit-message.ts';
import { firstLine } from '../../text/strings.ts';
import { removeBranch } from '../branch.ts';
import type { LoopRecord } from '../record.ts';
import type { LockedContext } from '../session.ts';
import { commitFiles } from './commit-files.ts';
import type { PrdStore, StoryLoop } from './store.ts';

// Bringing a finished story to the checked-out branch. The code goes first and the status second, so that the PRD never
// claims more than the branch holds, and a trailer in the commit tells a later run how far a crashed one got.

/** Returns an ending when the backlog cannot go on. A story that must be judged again is left unsettled. */
export async function landStory(
  context: LockedContext,
  store: PrdStore,
  spec: JobSpec,
  loop: StoryLoop,
): Promise<Ending | undefined> {
  const { repository, author, report } = context;
  const { record } = loop;
  const { base, head: finished } = record.progress;
  const held = (why: string): Ending => ({
    outcome: 'blocked',
    reason: `${record.task.id} is finished, and waits on the branch ${record.branch}. ${why}`,
  });
  if ((await repository.currentBranch()) !== store.onto)
    return held(
      `Another branch is checked out now. Go back to ${store.onto || 'where you were'}, and run "ralph backlog" again.`,
    );

  const message = await messageFor(context, record);
  let head = await repository.head();
  let landed = await landedAs(context, record);
  // A person may have merged a story that was held.
  if (landed === undefined && !(finished !== base && (await repository.isAncestor(finished, head)))) {
    if (await discardIfBaseRewritten(context, store, loop)) return undefined;
    const meanwhile = head === base ? [] : await changesBetween(repository.git, base, head);
    if (meanwhile.some(({ path }) => path !== store.files.prd.name && path !== store.files.log.name)) {
      report({
        type: 'warning',
        message: `The branch has new commits. ${record.task.id} takes them in, and is checked again.`,
      });
      const progress = { ...(await mergeIn(spec, record.progress, head)), base: head };
      return void (await store.store({ ...loop, record: { ...record, progress } }));
    }
    const tree =
      head === base ? await repository.git.treeOf(finished) : (await mergeTrees(repository.git, finished, head)).tree;
    if (tree !== (await repository.git.treeOf(head))) {
      landed = await commitTree(repository.git, { tree, parents: [head], message, author });
      const refusal = await repository.fastForward(landed);
      if (refusal !== undefined)
        return held(
          `git would not bring it into the working tree. Commit or move what is in the way, and run "ralph backlog" again.\n${refusal}`,
        );
      head = landed;
    }
  }

  const written = await store.write(loop, {
    passed: true,
    at: record.progress.timeline.at(-1)?.at ?? record.updatedAt,
  });
  const commit = await commitFiles(repository, written.files, { head, amend: landed === head, message, author });
  await removeBranch(repository, record.branch, finished);
  await store.store(written.loop, { settled: true });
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
  await store.store(loop, { settled: true });
  return true;
}

/** The commit with which the story reached the checked-out branch, if it has. */
export async function landedAs(
  { repository }: LockedContext,
  { id, progress }: LoopRecord,
): Promise<string | undefined> {
  const search = [
    'rev-list',
    '--max-count=1',
    '--fixed-strings',
    `--grep=${trailer(id)}`,
    `${progress.base}..HEAD`,
    '--',
  ];
  return (await repository.text(search)) || undefined;
}

async function messageFor({ repository, secrets }: LockedContext, { id, task, progress }: LoopRecord): Promise<string> {
  const steps = ['log', '-z', '--reverse', '--first-parent', '--format=%B', `${progress.base}..${progress.head}`];
  const said = new Set((await repository.git.fields(steps)).map((text) => text.trim()));
  const body = [...said].filter((text) => text !== task.title && !text.startsWith('Unfinished: ')).join('\n\n');
  const subject = `feat: ${task.id}${task.title === task.id ? '' : ` - ${firstLine(secrets.redact(task.title), 100)}`}`;
  return [commitMessage(subject), body && commitMessage(body), trailer(id)].filter(Boolean).join('\n\n');
}

function trailer(id: string): string {
  return `Ralph-Loop: ${id}`;
}
