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
import { hasTrait } from '../story/commands/table.ts';

/** Records a click so that it counts as a command, once. False when its author may not command Ralph. */
export async function recordClick(context: RepoContext, click: ButtonClick): Promise<boolean> {
  if (!(await context.isWriter(click.by))) return false;
  // Stored before the click comment is posted, since a worker looks for it as soon as it sees the click comment.
  const clicks = await updateControl(context, (control) => {
    const result = withClick(control.presses, click);
    return { control: { ...control, presses: result }, result };
  });
  const stored = clicks.find(({ id }) => id === click.id);
  if (stored && !stored.settled && isLatest(clicks, stored)) await postClickComment(context, stored);
  return true;
}

/** Posts the click comments that a crash or a failure left out. Each click is looked at by one sweep. */
export async function settleClicks(context: RepoContext): Promise<void> {
  const { presses: clicks } = (await context.github.controlRef.read()).control;
  const settled = new Set<string>();
  for (const click of clicks.filter((candidate) => !candidate.settled))
    if (!isLatest(clicks, click) || (await postClickComment(context, click))) settled.add(click.id);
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
  // A click comment takes effect where it is posted, so a late one would overrule what has been written since the click.
  const written = messages.filter(({ comment }) => !clickCommentsOn(issue, pull).some(({ id }) => id === comment.id));
  if (written.some(({ command, comment }) => hasTrait(command, 'overrules_click') && comment.at > click.at))
    return true;
  await once(context, `${click.story}/press ${click.id}`, click.id, () =>
    postComment(context.github, pull.number, clickComment(click)),
  );
  return false;
}
