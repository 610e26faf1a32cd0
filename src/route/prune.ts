import { lookUp } from '../github/issues/links.ts';
import { deleteRef } from '../github/repo/refs.ts';
import type { RepoContext } from '../reconcile/context.ts';
import { referenceTo } from '../story/links.ts';
import { stateRef } from '../story/refs.ts';
import type { BacklogListing } from './list-stories.ts';

const LOOKED_AT = 500;
const DELETED_A_SWEEP = 10;
const DAY_MS = 24 * 3600_000;

/** Deletes the state of stories that have long been closed. Their branches and pull requests stay. */
export async function prune(
  { github, policy }: RepoContext,
  { states, summaries, others }: BacklogListing,
): Promise<void> {
  const now = github.now();
  const unlisted = [...states.keys()].filter((story) => !summaries.has(story) && !others.includes(story));
  // Each day takes another part of them, so that none is left out for ever.
  const start = (Math.floor(now / DAY_MS) % Math.ceil(unlisted.length / LOOKED_AT)) * LOOKED_AT;
  const part = unlisted.sort((a, b) => a - b).slice(start, start + LOOKED_AT);
  const found = await lookUp(
    github,
    part.map((story) => referenceTo(story)),
  );
  const old = part.filter((story) => {
    const { resolution, closedAt, hasOpenChildren } = found.get(referenceTo(story)) ?? {};
    // A plan's record is what authorises the sub-issues that it filed.
    if (resolution === 'open' || closedAt === undefined || hasOpenChildren) return false;
    return now - closedAt > policy.config.backlog.keep_state_days * DAY_MS;
  });
  for (const story of old.slice(0, DELETED_A_SWEEP)) await deleteRef(github, stateRef(story));
}
