import pLimit from 'p-limit';
import type { RepoContext } from '../reconcile/context.ts';
import { loadStory } from '../reconcile/load-story.ts';
import type { StoryFacts } from '../story/status.ts';
import { loadResolutions, readRefs } from './list-stories.ts';
import { type Pass, recordStory } from './pass.ts';
import { selectStories } from './select-stories.ts';

const READS_AT_ONCE = 8;
const SHORT_LISTING = 100;

/**
 * Loads the stories that have changed or are about to start, and returns those that are new to the pass. It writes
 * nothing. A story may turn out to be unable to start, and so bring others forward.
 */
export async function loadChangedStories(context: RepoContext, pass: Pass): Promise<StoryFacts[]> {
  const before = pass.loaded.size;
  for (;;) {
    const numbers = selectStories(context, pass, context.github.now());
    if (numbers.length === 0) return [...pass.loaded.values()].slice(before);
    await loadStories(context, pass, numbers);
  }
}

async function loadStories(context: RepoContext, pass: Pass, numbers: readonly number[]): Promise<void> {
  const { listing, tried } = pass;
  // Workers move their refs all the time, so a listing's are of use only straight after a short one.
  const isFresh = tried.size === 0 && listing.summaries.size <= SHORT_LISTING;
  const { states } = isFresh ? listing : await readRefs(context);
  const results = await pLimit(READS_AT_ONCE).map(numbers, async (story) => {
    tried.add(story);
    try {
      const announced = story === pass.target ? pass.announced : undefined;
      const facts = await loadStory(context, story, { states, announced });
      if (!facts) pass.gone.add(story);
      if (story === pass.target) pass.focus = facts?.issue.number;
      return facts ?? [];
    } catch (error) {
      pass.errors.push({ story, error });
      return [];
    }
  });
  const found = results.flat().filter(({ issue }) => !pass.loaded.has(issue.number));
  for (const facts of found) {
    tried.add(facts.issue.number);
    recordStory(pass, facts, context.url);
  }
  await loadResolutions(
    context,
    listing,
    found.flatMap(({ issue }) => listing.summaries.get(issue.number) ?? []),
  );
}
