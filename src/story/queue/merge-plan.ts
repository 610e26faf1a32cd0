import * as z from 'zod';
import { sha256 } from '../../text/hash.ts';
import { layerSchema } from '../stack.ts';

// The open pull requests, tried together in the order in which they would be merged.

/** After so many, the rest are left untried. Each costs about twice the logarithm of their number in gate runs. */
const MAX_CLASHES = 3;

/** A story's finished work, with the stories that it stands on. */
export const candidateSchema = layerSchema
  .pick({ story: true, pull: true, start: true, head: true, depth: true })
  .extend({ on: z.array(z.number()) });
export type Candidate = z.infer<typeof candidateSchema>;

const clashSchema = z.object({
  how: z.enum(['conflict', 'failure']),
  /** One that is at odds with the base, or two that are with each other. */
  stories: z.array(z.number()),
  /** The two are fine by themselves, and clash only beside others. */
  needsOthers: z.boolean(),
  /** The files that conflict, or the gate that failed. */
  detail: z.string(),
});
export type Clash = z.infer<typeof clashSchema>;

export const mergePlanSchema = z.object({
  /** Stands for the base and the heads that were tried. */
  key: z.string(),
  at: z.number(),
  /** In order. They pass together. */
  passing: z.array(z.number()),
  clashes: z.array(clashSchema),
  hasGates: z.boolean(),
  /** Why the trial was not made or not finished. */
  problem: z.string().nullable(),
});
export type MergePlan = z.infer<typeof mergePlanSchema>;

/** Each tries these stories on the base, in order, and says what went wrong, if anything did. */
export type Trials = Record<Clash['how'], (stories: readonly Candidate[]) => Promise<string | undefined>>;

export function planKey(base: string, candidates: readonly Candidate[]): string {
  const heads = candidates.map(({ story, head }) => [story, head]);
  return sha256(JSON.stringify([base, heads]), 16);
}

/** Finds the stories that pass together, and by bisection those that do not. Both of a pair are left out, with all that stands on them. */
export async function tryTogether(
  all: readonly Candidate[],
  trials: Trials,
): Promise<Pick<MergePlan, 'passing' | 'clashes' | 'problem'>> {
  const clashes: Clash[] = [];
  let rest = [...all];
  const failedCount = (): number => clashes.filter(({ how }) => how === 'failure').length;
  while (rest.length > 0) {
    const how = (await trials.conflict(rest)) === undefined ? 'failure' : 'conflict';
    if ((await trials[how](rest)) === undefined) break;
    if (how === 'failure' && (await trials.failure([])) !== undefined)
      return { passing: [], clashes, problem: 'The gates fail on the base branch itself.' };
    if (failedCount() >= MAX_CLASHES)
      return { passing: [], clashes, problem: 'The others fail together too, and were not sorted out.' };
    const clash = { how, ...(await findClash(rest, trials[how])) } as const;
    clashes.push(clash);
    rest = rest.filter(({ story, on }) => ![story, ...on].some((one) => clash.stories.includes(one)));
  }
  return { passing: rest.map(({ story }) => story), clashes, problem: null };
}

async function findClash(stories: readonly Candidate[], trial: Trials['failure']): Promise<Omit<Clash, 'how'>> {
  const standingOn = (...tops: readonly Candidate[]): Candidate[] =>
    stories.filter(({ story }) => tops.some((top) => top.story === story || top.on.includes(story)));
  /** The fewest from the front that go wrong beside `others`. All of `among` do, and none do not. */
  const shortest = async (among: readonly Candidate[], others: readonly Candidate[]): Promise<Candidate[]> => {
    let [good, bad] = [0, among.length];
    while (bad - good > 1) {
      const middle = Math.floor((good + bad) / 2);
      if ((await trial(standingOn(...among.slice(0, middle), ...others))) === undefined) good = middle;
      else bad = middle;
    }
    return among.slice(0, bad);
  };
  const front = await shortest(stories, []);
  const later = front.slice(-1);
  const alone = await trial(standingOn(...later));
  const earlier = alone === undefined ? (await shortest(front.slice(0, -1), later)).slice(-1) : [];
  const detail = await trial(standingOn(...earlier, ...later));
  return {
    stories: [...earlier, ...later].map(({ story }) => story),
    needsOthers: detail === undefined,
    detail: detail ?? (await trial(front)) ?? '',
  };
}
