import { postComment } from '../github/issues/write.ts';
import type { RepoContext } from '../reconcile/context.ts';
import { loadStory } from '../reconcile/load-story.ts';
import { once } from '../reconcile/once.ts';
import { editControl, updateControl } from '../reconcile/update-control.ts';
import { clickComment } from '../report/pull-request/check-run.ts';
import {
  type ButtonClick,
  clickCommentsOn,
  clickMarker,
  isLatest,
  withClick,
} from '../story/commands/button-clicks.ts';
import { specOf } from '../story/commands/table.ts';

/** Records a press so that it counts as a command, once. False when its presser may not command Ralph. */
export async function recordClick(context: RepoContext, click: ButtonClick): Promise<boolean> {
  if (!(await context.isWriter(click.by))) return false;
  // Stored before the receipt is posted, since a worker looks for it as soon as it sees the receipt.
  const presses = await updateControl(context, (control) => {
    const result = withClick(control.presses, click);
    return { control: { ...control, presses: result }, result };
  });
  const stored = presses.find(({ id }) => id === click.id);
  if (stored && !stored.settled && isLatest(presses, stored)) await postClickComment(context, stored);
  return true;
}

/** Posts the receipts that a crash or a failure left out. Each press is looked at by one sweep. */
export async function settleClicks(context: RepoContext): Promise<void> {
  const { presses } = (await context.github.controlRef.read()).control;
  const settled = new Set<string>();
  for (const click of presses.filter((candidate) => !candidate.settled))
    if (!isLatest(presses, click) || (await postClickComment(context, click))) settled.add(click.id);
  if (settled.size === 0) return;
  await editControl(context, (control) => ({
    presses: control.presses.map((click) => (settled.has(click.id) ? { ...click, settled: true } : click)),
  }));
}

/** Returns whether there was nothing left to post. */
async function postClickComment(context: RepoContext, click: ButtonClick): Promise<boolean> {
  const { issue, pull, messages = [] } = (await loadStory(context, click.story)) ?? {};
  if (!issue || !pull || clickCommentsOn(issue, pull).some(({ body }) => body.startsWith(clickMarker(click))))
    return true;
  // A receipt takes effect where it is posted, so a late one would overrule what has been written since the press.
  const written = messages.filter(({ comment }) => !clickCommentsOn(issue, pull).some(({ id }) => id === comment.id));
  if (written.some(({ command, comment }) => specOf(command).overrulesClick && comment.at > click.at)) return true;
  await once(context, `${click.story}/press ${click.id}`, click.id, () =>
    postComment(context.github, pull.number, clickComment(click)),
  );
  return false;
}
