import type { Task } from '../../loop/prompt.ts';
import type { UnmetDependency } from '../../story/queue/graph.ts';
import { sha256 } from '../../text/hash.ts';
import { type Staged, unmetOf } from './stages.ts';

export const TITLE_CHARACTERS = 200;

/** A story of a PRD file, whatever its format. */
export interface PrdStory extends Staged {
  title: string;
  description: string;
  criteria: string[];
  /** Notes, and fields that Ralph does not know, as `name: value` lines. They may describe the work. */
  details: string[];
  /** What the digest counts in place of those two, where a detail such as `steps` serves as the criteria. Stored loops hold digests. */
  digested?: Pick<PrdStory, 'criteria' | 'details'> | undefined;
  /** Lower comes first. Undefined comes last. */
  priority: number | undefined;
  /** The priority to order it by when it has none. */
  rank?: number;
  /** What its phase or section says, and which of its parts are done. It changes as work goes on, so the digest leaves it out. */
  context?: string;
  attempts: number;
  lastError: string;
  /** Where those two are kept. */
  attemptsIn?: 'file' | 'loops';
}

export interface Prd {
  /** What the file says of the whole project. */
  about: string;
  stories: PrdStory[];
}

export type PrdStatus = { story: PrdStory } & (
  | { kind: 'done' | 'ready' | 'set_aside' | 'exhausted' }
  | UnmetDependency
);

/** Where each story stands, by stage, by priority and then as the file has them. */
export function prdStatuses({ stories }: Prd, maxAttempts: number): PrdStatus[] {
  const unmetById = unmetOf(stories);
  const rank = (story: PrdStory): number => story.priority ?? story.rank ?? Number.MAX_VALUE;
  return stories
    .toSorted((a, b) => (a.stage ?? 0) - (b.stage ?? 0) || rank(a) - rank(b))
    .map((story) => {
      if (story.done) return { story, kind: 'done' };
      if (story.setAside !== undefined) return { story, kind: 'set_aside' };
      if (story.attempts >= maxAttempts) return { story, kind: 'exhausted' };
      return { story, ...(unmetById.get(story.id) ?? { kind: 'ready' }) };
    });
}

/** The story to work on. `failures` counts those of this run, so that the others get a turn before a retry. */
export function nextStory(statuses: readonly PrdStatus[], failures: (story: PrdStory) => number): PrdStory | undefined {
  const ready = statuses.flatMap(({ kind, story }) => (kind === 'ready' ? story : []));
  return ready.toSorted((a, b) => failures(a) - failures(b))[0];
}

/** Identifies what the story asks for. Its status and priority are no part of that. */
export function digestOf(story: PrdStory): string {
  const { title, description } = story;
  const { criteria, details } = story.digested ?? story;
  return sha256(JSON.stringify([title, description, criteria, details]));
}

/** `briefing` is what the progress log has to tell. */
export function taskOfStory(prd: Prd, story: PrdStory, briefing: string): Task {
  const titled = (title: string, text: string): string => text && `### ${title}\n${text}`;
  const parts = [
    story.description,
    story.details.join('\n'),
    titled('Where the story stands in the plan', story.context ?? ''),
    titled('Why the last attempt failed (its changes are not in the tree)', story.lastError),
    titled(`The project that story ${story.id} is a part of`, prd.about),
    titled('From the progress log', briefing),
  ];
  return { id: story.id, title: story.title, body: parts.filter(Boolean).join('\n\n'), criteria: story.criteria };
}
