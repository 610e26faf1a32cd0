import type { Issue, PullRequest } from '../backlog/issue.ts';
import type { Order } from '../backlog/orders.ts';
import { pressedOrders, receiptsOn } from '../backlog/presses.ts';
import { currentControl } from '../github/control.ts';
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
