import { isRunActive } from '../github/repo/runs.ts';
import { loadAbandonedClaims } from '../reconcile/claims.ts';
import type { RepoContext } from '../reconcile/context.ts';
import { mayBeAlive } from '../reconcile/liveness.ts';
import { loadState } from '../reconcile/load-story.ts';
import { postsWith } from '../reconcile/posts.ts';
import { MARKER_START } from '../story/issue.ts';
import type { Control } from '../story/queue/control.ts';
import { isDashboardPostMissing } from './dashboard.ts';
import type { Pass } from './pass.ts';
import { type Slot, type SlotState, UNUSED_SLOT_MS } from './slots.ts';

/** What has become of the workers and routers that one version of the control ref names. */
export interface Liveness {
  slots: ReadonlyMap<number, SlotState>;
  abandonedClaims: ReadonlySet<string>;
}

export async function loadLiveness(context: RepoContext, pass: Pass, control: Control): Promise<Liveness> {
  const slots = new Map<number, SlotState>();
  for (const [story, slot] of Object.entries(control.slots))
    slots.set(Number(story), await loadSlot(context, pass, Number(story), slot));
  const isMissing = (name: string, marker: string): boolean => {
    const facts = pass.loaded.get(Number.parseInt(name, 10));
    if (!facts) return isDashboardPostMissing(pass.dashboard, name);
    return marker.startsWith(MARKER_START) && postsWith(facts, marker).length === 0;
  };
  return { slots, abandonedClaims: await loadAbandonedClaims(context, control, isMissing) };
}

async function loadSlot(context: RepoContext, pass: Pass, story: number, slot: Slot): Promise<SlotState> {
  const facts = pass.loaded.get(story);
  // A slot newer than this pass's reading of its story says nothing about that reading.
  const { state, leased, record } = facts && facts.now > slot.at ? facts : await loadState(context, story);
  const isUnused = (state ?? null) === slot.state;
  const run = context.self.job?.run;
  // A run that the app dispatched for a story is the worker that its slot waits for.
  const isOwn = run !== undefined && (slot.run === run || (slot.run === null && pass.focus === story));
  return { leased, record, isUnused, isAwaited: isUnused && !isOwn && (await isWorkerComing(context, slot)) };
}

async function isWorkerComing(context: RepoContext, { run, at, by }: Slot): Promise<boolean> {
  if (run !== null) return isRunActive(context.github, run);
  return by !== null && context.github.now() - at < UNUSED_SLOT_MS && mayBeAlive(context, by);
}
