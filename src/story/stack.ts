import * as z from 'zod';
import { isStatusLabel, isStoryLabel } from './labels.ts';
import type { Link } from './links.ts';
import { referenceTo } from './links.ts';

// A story may be built on blockers that are not merged yet. It starts from the base with their changes, and follows them.

/** The finished work of one story, as another may build on it. Its own changes are those from `start` to `head`. */
export const layerSchema = z.object({
  story: z.number(),
  pull: z.number(),
  branch: z.string(),
  start: z.string(),
  head: z.string(),
  /** How many unmerged stories deep it stands itself. */
  depth: z.number(),
  /** Its issue has a story label, so that taking that off withdraws it. */
  labelled: z.boolean(),
  /** Set for a blocker of the story that stands on it: `named` by its own issue, or `inherited` from its epic. */
  link: z.enum(['named', 'inherited']).optional(),
});
export type Layer = z.infer<typeof layerSchema>;

/** What has become of a layer. `head` is what its open pull request has now. */
export type LayerState = { kind: 'open'; head: string } | { kind: 'merged' | 'closed' | 'withdrawn' };

export type StackState =
  { kind: 'current' | 'outdated' } | { kind: 'broken'; layer: Layer; why: 'closed' | 'withdrawn' };

/** `states` are in the order of `layers`, and `blockers` are the issue's own, as they are now. */
export function stackStateOf(
  layers: readonly Layer[],
  states: readonly LayerState[],
  blockers: readonly Link[],
): StackState {
  const all = layers.map((layer, i) => ({ layer, state: states[i] ?? ({ kind: 'withdrawn' } as const) }));
  const isDropped = (layer: Layer): boolean =>
    layer.link === 'named' && !blockers.some(({ to }) => to === referenceTo(layer.story));
  const hasMoved = ({ layer, state }: (typeof all)[number]): boolean =>
    isDropped(layer) || state.kind === 'merged' || (state.kind === 'open' && state.head !== layer.head);
  const gone = all.flatMap(({ layer, state: { kind } }) =>
    (kind === 'closed' || kind === 'withdrawn') && !isDropped(layer) ? { layer, why: kind } : [],
  );
  // A blocker that has moved may no longer stand on what has gone from under it.
  const isRebuilt = all.some((one) => one.layer.link && hasMoved(one));
  const broken = gone.find(({ layer }) => layer.link || !isRebuilt);
  if (broken) return { kind: 'broken', ...broken };
  return { kind: all.some(hasMoved) ? 'outdated' : 'current' };
}

/** Whether an issue with these labels is still being worked on. */
export function isStillWanted({ labelled }: Layer, labels: readonly string[]): boolean {
  return labels.some(labelled ? isStoryLabel : isStatusLabel);
}

export function depthOf(layers: readonly Pick<Layer, 'depth'>[] = []): number {
  return Math.max(0, ...layers.map(({ depth }) => depth + 1));
}

/** Each once, after those that it stands on. */
export function inStackOrder<T extends Pick<Layer, 'story' | 'depth'>>(layers: readonly T[]): T[] {
  return [...new Map(layers.map((layer) => [layer.story, layer])).values()].sort(
    (a, b) => a.depth - b.depth || a.story - b.story,
  );
}
