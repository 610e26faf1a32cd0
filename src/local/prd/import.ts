import { sha256 } from '../../text/hash.ts';
import type { PrdStory } from './model.ts';

// How a PRD's stories are told apart and ranked once they are issues.

const USUAL_PRIORITIES = ['P0', 'P1', 'P2', 'P3', 'P4'];

/** Projects reuse one file name and ids such as US-001 for each new feature, so the title is part of a story's key. */
export function keyOf({ id, title }: PrdStory): string {
  return `${id}.${sha256(title, 8)}`;
}

/**
 * The label for each priority that the stories have. Priorities that are places in a long list are spread over the
 * labels in their order. `ranked` is `backlog.priority_labels`.
 */
export function priorityLabels(
  stories: readonly PrdStory[],
  ranked: readonly string[] | undefined,
): Map<number, string> {
  const labels = ranked?.filter((label) => label !== '*') ?? USUAL_PRIORITIES;
  const priorities = [...new Set(stories.flatMap(({ priority }) => priority ?? []))].sort((a, b) => a - b);
  const direct = priorities.every((priority) => priority in labels);
  const step = Math.min(1, labels.length / priorities.length);
  return new Map(
    priorities.flatMap((priority, i) => {
      const label = labels[direct ? priority : Math.floor(i * step)];
      return label === undefined ? [] : [[priority, label]];
    }),
  );
}
