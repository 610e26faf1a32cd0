import type { RepoContext } from '../reconcile/context.ts';
import { updateControl } from '../reconcile/update-control.ts';

/**
 * Gives up the slot of a worker that recorded nothing, so that the next story can have it. One that `failed` would
 * otherwise be first in line again. False when this worker had no slot.
 */
export function releaseSlot(context: RepoContext, story: number, { failed }: { failed: boolean }): Promise<boolean> {
  return updateControl(context, (control) => {
    const { [story]: slot, ...slots } = control.slots;
    if (!slot || (slot.run !== null && slot.run !== context.self.job?.run)) return { control, result: false };
    const stumbles = failed ? { ...control.stumbles, [story]: context.github.now() } : control.stumbles;
    return { control: { ...control, slots, stumbles }, result: true };
  });
}
