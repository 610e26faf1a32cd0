import type { QueueItem } from '../story/queue/order.ts';
import type { WaitReason } from '../story/queue/wait-reason.ts';
import type { Queue } from './pass.ts';

// New stories wait while a gate fails on the base. While that is in doubt, they wait for one story to find out.

/** Why the base keeps a story from starting. `active` are the stories that are running or about to. */
export function baseWaitOf(
  queue: Queue,
  item: QueueItem,
  active: readonly number[],
): Extract<WaitReason, { kind: 'red_base' | 'base_check' }> | undefined {
  const { base } = queue;
  if (!needsPassingBase(queue, item)) return undefined;
  if (base.kind === 'failing') return { kind: 'red_base', story: base.story };
  if (base.kind !== 'doubted') return undefined;
  const story = active.find((other) => isAboutToTryBase(queue, other));
  return story === undefined ? undefined : { kind: 'base_check', story };
}

export function needsPassingBase({ entries }: Queue, { story, stage, on }: QueueItem): boolean {
  return stage === 'new' && on.length === 0 && entries.get(story)?.base?.kind !== 'exempt';
}

/** Whether a story that has a slot will run the gates on the base. Once its worker has begun, it has left the queue. */
export function isAboutToTryBase(queue: Queue, story: number): boolean {
  const item = queue.items.find((one) => one.story === story);
  if (item) return needsPassingBase(queue, item);
  const kind = queue.entries.get(story)?.base?.kind;
  return kind === 'untried' || kind === 'doubted';
}
