import type { Control } from '../backlog/control.ts';
import { concernsLedger, withRecords } from '../backlog/ledger.ts';
import { type StoryFacts, standingOf } from '../backlog/standing.ts';
import type { Context } from './context.ts';
import { changeControl } from './control.ts';
import { mayBeAlive } from './liveness.ts';
import type { Post } from './posts.ts';
import { assignSlots, type Slots } from './slots.ts';

/** Posting takes seconds. A claim older than this was not acted on. */
const CLAIM_LAPSES_MS = 2 * 60_000;
/** A post that is still missing after this many tries has been deleted on purpose. */
const POST_TRIES = 2;

export interface Granted extends Omit<Slots, 'control'> {
  /** The names of the posts that this router may make. */
  posts: Set<string>;
}

/**
 * Claims posts and worker slots in the control ref, so that of two routers only one acts on each, and brings the day's
 * spend up to date there.
 */
export async function claim(
  context: Context,
  missing: readonly Post[],
  stories: readonly StoryFacts[],
  options: { startWorkers: boolean },
): Promise<Granted> {
  const now = context.github.now();
  const queued = options.startWorkers && stories.some((facts) => standingOf(facts).kind === 'queued');
  // A running story's spend is covered by its slot's share until it ends.
  const records = stories.flatMap(({ record, leased }) =>
    record && !leased && concernsLedger(record, now) ? record : [],
  );
  if (missing.length === 0 && records.length === 0 && !queued)
    return { posts: new Set(), workers: [], holds: new Map() };

  return changeControl(context, async (before) => {
    const { claims, posts } = await claimPosts(context, before, missing);
    const counted = withRecords({ ...before, claims }, records, now);
    const { control, ...slots }: Slots = queued
      ? await assignSlots(context, counted, stories)
      : { control: counted, workers: [], holds: new Map() };
    return { control, result: { posts, ...slots } };
  });
}

async function claimPosts(
  context: Context,
  control: Control,
  missing: readonly Post[],
): Promise<{ claims: Control['claims']; posts: Set<string> }> {
  const now = context.github.now();
  const claims = { ...control.claims };
  const posts = new Set<string>();
  for (const { name, marker, live } of missing) {
    const earlier = claims[name]?.key === marker ? claims[name] : undefined;
    if (earlier && !live && earlier.tries >= POST_TRIES) continue;
    if (earlier && now - earlier.at < CLAIM_LAPSES_MS && (await mayBeAlive(context, earlier.by))) continue;
    claims[name] = { key: marker, by: context.self, at: now, tries: (earlier?.tries ?? 0) + 1 };
    posts.add(name);
  }
  return { claims, posts };
}
