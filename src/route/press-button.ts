import { type Press, receiptMarker, receiptsOn, withPress } from '../backlog/presses.ts';
import { postComment } from '../github/issue-effects.ts';
import { receiptComment } from '../report/check-run.ts';
import type { Context } from './context.ts';
import { changeControl } from './control.ts';
import { gather } from './gather.ts';
import { once } from './once.ts';

/** Records a press so that it counts as a command, once. False when its presser may not command Ralph. */
export async function recordPress(context: Context, given: Omit<Press, 'at'>): Promise<boolean> {
  if (!(await context.isWriter(given.by))) return false;
  const press = { ...given, at: context.github.now() };
  const { issue, pull } = (await gather(context, press.story)) ?? {};
  if (!issue || !pull || receiptsOn(issue, pull).some(({ body }) => body.startsWith(receiptMarker(press)))) return true;
  // Stored before the receipt is posted, since a worker looks for it as soon as it sees the receipt.
  await changeControl(context, async (control) => {
    return { control: { ...control, presses: withPress(control.presses, press) }, result: undefined };
  });
  await once(context, `${press.story}/press ${press.id}`, press.id, () =>
    postComment(context.github, pull.number, receiptComment(press)),
  );
  return true;
}
