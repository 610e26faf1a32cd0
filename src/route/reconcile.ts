import pLimit from 'p-limit';
import { isStatusLabel, isStoryLabel, STORY_LABEL } from '../backlog/labels.ts';
import type { StoryFacts } from '../backlog/standing.ts';
import { denialOf } from '../github/api.ts';
import { listLabelled } from '../github/issues.ts';
import { claim, type Granted } from './claims.ts';
import type { Context } from './context.ts';
import { display, missingComments } from './display.ts';
import { gather } from './gather.ts';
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
  const errors: Reconciled['errors'] = [];
  const numbers = story === undefined ? await listStories(context) : [story];
  const gathered = await pLimit(READS_AT_ONCE).map(numbers, (number) => each(errors, number, gather(context, number)));
  const result = await reconcile(context, gathered.flat(), { asWorker: false });
  return { ...result, errors: [...errors, ...result.errors] };
}

/** A worker shows its own story this way too, but hands out no slots: it has no matrix to give them to. */
export async function reconcile(
  context: Context,
  gathered: readonly StoryFacts[],
  options: { asWorker: boolean },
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
  const wants = (all: StoryFacts[]): Granted['comments'] => all.flatMap((facts) => missingComments(context, facts));

  let stories = await inTurn(gathered, (facts) => syncPull(context, facts));
  const granted = await claim(context, wants(stories), options.asWorker ? [] : stories).catch(
    (error: unknown): Granted => {
      const accessProblem = denialOf(error);
      if (accessProblem === undefined) throw error;
      // Nothing can be claimed or worked on, yet people must still be told why.
      stories = stories.map((facts) => ({ ...facts, accessProblem }));
      return { comments: wants(stories), workers: [] };
    },
  );
  stories = await inTurn(stories, (facts) => display(context, facts, granted.comments, options));
  return { workers: granted.workers, stories, errors };
}

/** Open issues with any of Ralph's labels, and closed ones that still show a status. */
async function listStories({ github, overview }: Context): Promise<number[]> {
  const statuses = overview.labels.filter(isStatusLabel);
  const all = [...new Set([STORY_LABEL, ...overview.labels.filter(isStoryLabel), ...statuses])];
  return (await Promise.all([listLabelled(github, all, 'OPEN'), listLabelled(github, statuses, 'CLOSED')])).flat();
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
