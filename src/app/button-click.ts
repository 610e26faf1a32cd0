import { postComment } from '../github/issues/write.ts';
import { currentControl } from '../github/repo/control.ts';
import type { Context } from '../reconcile/context.ts';
import { gather } from '../reconcile/load-story.ts';
import { once } from '../reconcile/once.ts';
import { changeControl } from '../reconcile/update-control.ts';
import { receiptComment } from '../report/pull-request/check-run.ts';
import { isLatest, type Press, receiptMarker, receiptsOn, withPress } from '../story/commands/button-clicks.ts';

/** Records a press so that it counts as a command, once. False when its presser may not command Ralph. */
export async function recordPress(context: Context, press: Press): Promise<boolean> {
  if (!(await context.isWriter(press.by))) return false;
  // Stored before the receipt is posted, since a worker looks for it as soon as it sees the receipt.
  const presses = await changeControl(context, async (control) => {
    const result = withPress(control.presses, press);
    return { control: { ...control, presses: result }, result };
  });
  const stored = presses.find(({ id }) => id === press.id);
  if (stored && !stored.settled && isLatest(presses, stored)) await postReceipt(context, stored);
  return true;
}

/** Posts the receipts that a crash or a failure left out. Each press is looked at by one sweep. */
export async function settlePresses(context: Context): Promise<void> {
  const { presses } = (await currentControl(context.github)).control;
  const settled = new Set<string>();
  for (const press of presses.filter((candidate) => !candidate.settled))
    if (!isLatest(presses, press) || (await postReceipt(context, press))) settled.add(press.id);
  if (settled.size === 0) return;
  await changeControl(context, async (control) => {
    const marked = control.presses.map((press) => (settled.has(press.id) ? { ...press, settled: true } : press));
    return { control: { ...control, presses: marked }, result: undefined };
  });
}

/** Returns whether there was nothing left to post. */
async function postReceipt(context: Context, press: Press): Promise<boolean> {
  const { issue, pull, orders = [] } = (await gather(context, press.story)) ?? {};
  if (!issue || !pull || receiptsOn(issue, pull).some(({ body }) => body.startsWith(receiptMarker(press)))) return true;
  // A receipt takes effect where it is posted, so a late one would overrule what has been written since the press.
  const steers = ['run', 'fix', 'retry', 'resume', 'stop', 'pause'];
  const written = orders.filter(({ comment }) => !receiptsOn(issue, pull).some(({ id }) => id === comment.id));
  if (written.some(({ command, comment }) => steers.includes(command?.kind ?? '') && comment.at > press.at))
    return true;
  await once(context, `${press.story}/press ${press.id}`, press.id, () =>
    postComment(context.github, pull.number, receiptComment(press)),
  );
  return false;
}
