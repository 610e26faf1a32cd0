import type { Control } from '../backlog/control.ts';
import { concernsLedger } from '../backlog/ledger.ts';
import type { StoryRecord } from '../backlog/record.ts';
import type { StoryFacts } from '../backlog/standing.ts';
import type { Context } from './context.ts';
import { mayBeAlive } from './liveness.ts';
import type { Post } from './posts.ts';

/** Posting takes seconds. A claim older than this was not acted on. */
const CLAIM_LAPSES_MS = 2 * 60_000;
/** A post that is still missing after this many tries has been deleted on purpose. */
const POST_TRIES = 2;

export type Claimable = Pick<Post, 'name' | 'marker' | 'live'>;

/** Claims posts, so that of two routers only one makes each. `granted` has the names of those that this one may make. */
export async function claimPosts(
  context: Context,
  control: Control,
  missing: readonly Claimable[],
): Promise<{ control: Control; granted: Set<string> }> {
  const now = context.github.now();
  const claims = { ...control.claims };
  const granted = new Set<string>();
  for (const { name, marker, live } of missing) {
    const earlier = claims[name]?.key === marker ? claims[name] : undefined;
    if (earlier && !live && earlier.tries >= POST_TRIES) continue;
    if (earlier && now - earlier.at < CLAIM_LAPSES_MS && (await mayBeAlive(context, earlier.by))) continue;
    claims[name] = { key: marker, by: context.self, at: now, tries: (earlier?.tries ?? 0) + 1 };
    granted.add(name);
  }
  return { control: { ...control, claims }, granted };
}

/** The records with spend or a quota pause to copy. A running story's spend is covered by its slot's share until it ends. */
export function recordsToCount(stories: Iterable<StoryFacts>, now: number): StoryRecord[] {
  return [...stories].flatMap(({ record, leased }) => (record && !leased && concernsLedger(record, now) ? record : []));
}
