import type { StoryNode } from './story-node.ts';
import { fieldOf, textOf } from './tree.ts';

/**
 * Each story's stage by ralphy's `parallel_group`, or undefined when no story has one. A group runs together, and groups
 * go by their numbers. A story with no group, or group 0, runs alone at its place in the file. Throws a ConfigError.
 */
export function stagesByGroup(stories: readonly StoryNode[]): number[] | undefined {
  const groups = stories.map(groupOf);
  if (groups.every((group) => group === undefined)) return undefined;
  const inFileOrder = [...new Set(groups.flatMap((group) => group || []))];
  const places = inFileOrder.map((group) => groups.indexOf(group));
  const stages = new Map(inFileOrder.toSorted((a, b) => a - b).map((group, i) => [group, places[i]]));
  return groups.map((group, place) => stages.get(group ?? 0) ?? place);
}

function groupOf({ file, node }: StoryNode): number | undefined {
  const field = fieldOf(node, 'parallelgroup');
  const text = textOf(file, field?.value);
  if (!field || text === '') return undefined;
  if (!/^\d{1,9}(\.\d+)?$/.test(text))
    file.refuse(
      field.value,
      `${field.name}: Expected a number, such as 1; found ${file.raw(field.value).slice(0, 60)}.`,
    );
  return Number(text);
}
