import pLimit from 'p-limit';
import { isStoryLabel, STATUS_LABELS, STORY_LABEL } from '../backlog/labels.ts';
import type { StoryFacts } from '../backlog/standing.ts';
import { denialOf } from '../github/api.ts';
import { listStories } from '../github/listing.ts';
import { claim, type Granted } from './claims.ts';
import type { Context } from './context.ts';
import { display } from './display.ts';
import { gather } from './gather.ts';
import { missingPosts, type Post } from './posts.ts';
import { syncPull } from './pull-request.ts';

const READS_AT_ONCE = 4;

export interface Reconciled {
  /** The stories to start workers for. */
  workers: number[];
  stories: StoryFacts[];
  /** One story's trouble does not hold up the rest. */
  errors: { story: number; error: unknown }[];
}

/** Looks at one story, or at all of them, and applies the difference. A second pass writes nothing. */
export async function route(context: Context, story: number | undefined): Promise<Reconciled> {
  const { github, overview } = context;
  const errors: Reconciled['errors'] = [];
  const labels = [...new Set([STORY_LABEL, ...overview.labels.filter(isStoryLabel)])];
  const numbers = story === undefined ? await listStories(github, labels, STATUS_LABELS, github.now()) : [story];
  const gathered = await pLimit(READS_AT_ONCE).map(numbers, (number) => each(errors, number, gather(context, number)));
  // An issue and its pull request are one story.
  const stories = new Map(gathered.flat().map((facts) => [facts.issue.number, facts]));
  const result = await reconcile(context, [...stories.values()], { startWorkers: true, editWhileWorking: false });
  return { ...result, errors: [...errors, ...result.errors] };
}

/**
 * A worker shows its own story this way too. It starts no workers, having no matrix to give them to, and it alone
 * edits the status comment while it runs.
 */
export async function reconcile(
  context: Context,
  gathered: readonly StoryFacts[],
  options: { startWorkers: boolean; editWhileWorking: boolean },
): Promise<Reconciled> {
  const errors: Reconciled['errors'] = [];
  const inTurn = async (
    all: readonly StoryFacts[],
    step: (facts: StoryFacts) => Promise<StoryFacts>,
  ): Promise<StoryFacts[]> => {
    const done: StoryFacts[] = [];
    for (const facts of all) done.push(...(await each(errors, facts.issue.number, step(facts))));
    return done;
  };
  const missing = (all: StoryFacts[]): Post[] => all.flatMap((facts) => missingPosts(context, facts));

  let stories = await inTurn(gathered, (facts) => syncPull(context, facts));
  const granted = await claim(context, missing(stories), stories, options).catch((error: unknown): Granted => {
    const accessProblem = denialOf(error);
    if (accessProblem === undefined) throw error;
    // Nothing can be claimed or worked on, yet people must still be told why.
    stories = stories.map((facts) => ({ ...facts, accessProblem }));
    return { posts: new Set(missing(stories).map((post) => post.name)), workers: [], holds: new Map() };
  });
  stories = await inTurn(stories, (facts) => {
    return display(context, { ...facts, queueHold: granted.holds.get(facts.issue.number) }, granted.posts, options);
  });
  return { workers: granted.workers, stories, errors };
}

async function each(
  errors: Reconciled['errors'],
  story: number,
  step: Promise<StoryFacts | undefined>,
): Promise<StoryFacts[]> {
  try {
    const facts = await step;
    return facts ? [facts] : [];
  } catch (error) {
    errors.push({ story, error });
    return [];
  }
}
