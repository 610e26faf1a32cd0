import { currentControl } from '../github/repo/control.ts';
import { pressedOrders, receiptsOn } from '../story/commands/button-clicks.ts';
import type { Order } from '../story/commands/messages.ts';
import type { Issue, PullRequest } from '../story/issue.ts';
import type { Context } from './context.ts';

/** The written orders and the pressed buttons, oldest first. A story with no receipt costs no request. */
export async function withPresses(
  context: Context,
  issue: Issue,
  pull: PullRequest | undefined,
  written: Order[],
): Promise<Order[]> {
  const receipts = receiptsOn(issue, pull);
  if (receipts.length === 0) return written;
  const pressed = pressedOrders(issue, pull, (await currentControl(context.github)).control.presses);
  return [...written, ...pressed].sort((a, b) => a.comment.at - b.comment.at || a.comment.id - b.comment.id);
}
