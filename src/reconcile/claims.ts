import type { Control } from '../story/queue/control.ts';
import { affectsDailyBudget } from '../story/queue/daily-budget.ts';
import type { Holder, StoryRecord } from '../story/record/record.ts';
import type { StoryFacts } from '../story/status.ts';
import type { RepoContext } from './context.ts';
import { mayBeAlive } from './liveness.ts';
import type { Post } from './posts.ts';
import { editControl } from './update-control.ts';

/** What is claimed takes seconds to make. A claim older than this was not acted on. */
export const CLAIM_EXPIRES_MS = 2 * 60_000;

/** The posts that a router may make, by name, each with the number of times that it has been claimed. */
export type Granted = ReadonlyMap<string, number>;

export type Claimable = Pick<Post, 'name' | 'marker' | 'live'>;

/** The names of the recent claims whose post is missing, and whose router has ended without making it. */
export async function loadAbandonedClaims(
  context: RepoContext,
  { claims }: Control,
  isMissing: (name: string, marker: string) => boolean,
): Promise<Set<string>> {
  const abandoned = new Set<string>();
  for (const [name, { key, at, by }] of Object.entries(claims)) {
    const isRecent = context.github.now() - at < CLAIM_EXPIRES_MS;
    if (isRecent && isMissing(name, key) && !(await mayBeAlive(context, by))) abandoned.add(name);
  }
  return abandoned;
}

/** Claims posts, so that of two routers only one makes each. */
export function claimPosts(
  control: Control,
  missing: readonly Claimable[],
  { self, now, abandoned }: { self: Holder; now: number; abandoned: ReadonlySet<string> },
): { control: Control; granted: Granted } {
  const claims = { ...control.claims };
  const granted = new Map<string, number>();
  for (const { name, marker, live } of missing) {
    const earlier = claims[name]?.key === marker ? claims[name] : undefined;
    if (wasMade(control, { name, marker, live })) continue;
    if (earlier && now - earlier.at < CLAIM_EXPIRES_MS && !abandoned.has(name)) continue;
    const tries = (earlier?.tries ?? 0) + 1;
    claims[name] = { key: marker, by: self, at: now, tries };
    granted.set(name, tries);
  }
  return { control: { ...control, claims }, granted };
}

export function wasMade({ claims }: Control, { name, marker, live }: Claimable): boolean {
  return !live && claims[name]?.key === marker && claims[name].made === true;
}

export function expired(claim: Control['claims'][string]): Control['claims'][string] {
  return { ...claim, at: claim.at - CLAIM_EXPIRES_MS };
}

/**
 * Call once a post has been made. One that is missing was either deleted, or never made because its router died. From
 * the second try on the control ref is told which, so that a deletion is respected and no number of deaths loses a post.
 */
export async function confirmPost(
  context: RepoContext,
  { name, marker, live }: Claimable,
  granted: Granted,
): Promise<void> {
  if (live || (granted.get(name) ?? 0) < 2) return;
  await editControl(context, ({ claims }) => {
    const claim = claims[name];
    return claim?.key === marker ? { claims: { ...claims, [name]: { ...claim, made: true } } } : {};
  });
}

/** The records with spend or a quota pause to copy. A running story's spend is covered by its slot's share until it ends. */
export function recordsToCount(stories: Iterable<StoryFacts>, now: number): StoryRecord[] {
  return [...stories].flatMap(({ record, leased }) =>
    record && !leased && affectsDailyBudget(record, now) ? record : [],
  );
}
