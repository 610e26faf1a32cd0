import { type Dependent, inDependencyOrder, type UnmetDependency, unmetDependencies } from '../../story/queue/graph.ts';
import { DROPPED_STATUSES, plainWord } from './formats/words.ts';

// Phases, parallel groups and tasks that run one after another are all stages: each waits for the one before it.

/** On GitHub, the most issues of one stage that the next is linked to. */
const LANES = 10;

export interface Staged extends Dependent {
  /** It waits for every story of a lower stage. With none, it waits only for its dependencies. */
  stage?: number | undefined;
  /** The status, such as "blocked", with which a person has set it aside. */
  setAside: string | undefined;
}

/** The unfinished stories that a dependency or an earlier stage holds back, by id. */
export function unmetOf(stories: readonly Staged[]): Map<string, UnmetDependency> {
  const stages = openStages(stories);
  // One node for the end of each stage keeps the graph small. No id has a control character.
  const ends = new Map(stages.map((stage, i) => [`\0${i}`, stage.map(({ id }) => id)]));
  const previous = new Map(stages.flatMap((stage, i) => (i === 0 ? [] : stage.map(({ id }) => [id, `\0${i - 1}`]))));
  const unmet = unmetDependencies([
    ...stories.map(({ id, done, dependsOn }) => ({ id, done, dependsOn: dependsOn.concat(previous.get(id) ?? []) })),
    ...[...ends].map(([id, dependsOn]) => ({ id, dependsOn, done: false })),
  ]);
  const withStoryIds = ({ kind, on }: UnmetDependency): UnmetDependency => {
    const members = (id: string): string[] => {
      if (!ends.has(id)) return [id];
      return (kind === 'cycle' ? unmet.get(id)?.on : ends.get(id)) ?? [id];
    };
    // Thousands of stories may wait for one stage, so they share its list.
    const [only] = on;
    if (only !== undefined && on.length === 1) return { kind, on: members(only) };
    return { kind, on: [...new Set(on.flatMap(members))] };
  };
  return new Map([...unmet].flatMap(([id, why]) => (ends.has(id) ? [] : [[id, withStoryIds(why)]])));
}

/**
 * The stories with their stages as dependencies, and few of them. A long stage is laid out in lanes, so that the next
 * need wait only for the last story of each. There must be no cycle.
 */
export function withStageDependencies<T extends Staged>(stories: readonly T[]): T[] {
  const stages = openStages(stories);
  const added = new Map<string, string[]>();
  let tails: string[] = [];
  for (const [i, stage] of stages.entries()) {
    const idle = ({ setAside }: Staged): number => Number(setAside !== undefined);
    const ids = inDependencyOrder(stage.toSorted((a, b) => idle(a) - idle(b))).map(({ id }) => id);
    const isLast = i === stages.length - 1;
    for (const [place, id] of ids.entries())
      added.set(id, isLast || place < LANES ? tails : ids.slice(place - LANES, place - LANES + 1));
    tails = ids.slice(-LANES);
  }
  return stories.map((story) => ({
    ...story,
    dependsOn: [...new Set(story.dependsOn.concat(added.get(story.id) ?? []))],
  }));
}

/** The stories that are still to be done, stage by stage. */
function openStages<T extends Staged>(stories: readonly T[]): T[][] {
  const stages = new Map<number, T[]>();
  for (const story of stories) {
    const { stage, done, setAside = '' } = story;
    if (stage === undefined || done || DROPPED_STATUSES.includes(plainWord(setAside))) continue;
    const members = stages.get(stage) ?? [];
    members.push(story);
    stages.set(stage, members);
  }
  return [...stages].sort(([a], [b]) => a - b).map(([, members]) => members);
}
