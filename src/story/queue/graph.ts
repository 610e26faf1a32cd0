import type { IssueResolution, Link } from '../links.ts';
import { dependencyBlockOf } from './wait-reason.ts';

export interface Dependent {
  id: string;
  dependsOn: readonly string[];
  done: boolean;
}

/** Why a story cannot start. `missing` and `cycle` need a person; `waiting` passes when those stories are done. */
export interface UnmetDependency {
  kind: 'missing' | 'cycle' | 'waiting';
  on: string[];
}

/** The unfinished stories that their dependencies hold back, by id. */
export function unmetDependencies(stories: readonly Dependent[]): Map<string, UnmetDependency> {
  const known = new Map(stories.map((story) => [story.id, story]));
  const open = stories.filter((story) => !story.done);
  const needs = new Map(open.map(({ id, dependsOn }) => [id, dependsOn.filter((on) => known.get(on)?.done === false)]));
  const group = groupsOf(needs);
  const unmetById = new Map<string, UnmetDependency>();
  for (const { id, dependsOn } of open) {
    const blockers = dependsOn.map((to): Link => ({ to, resolution: resolutionOf(known.get(to)) }));
    const block = dependencyBlockOf(blockers, (on) => group.get(on) === group.get(id));
    if (!block) continue;
    unmetById.set(id, {
      kind: block.kind === 'missing' || block.kind === 'cycle' ? block.kind : 'waiting',
      on: block.on,
    });
  }
  return unmetById;
}

function resolutionOf(story: Dependent | undefined): IssueResolution {
  if (!story) return 'missing';
  return story.done ? 'completed' : 'open';
}

/** Each after those it depends on, and otherwise as given. A cycle is broken somewhere. */
export function inDependencyOrder<T extends Omit<Dependent, 'done'>>(stories: readonly T[]): T[] {
  const known = new Map(stories.map((story) => [story.id, story]));
  const graph = new Map(stories.map(({ id, dependsOn }) => [id, dependsOn]));
  const visited = new Set<string>();
  return stories.flatMap(({ id }) => walk(graph, id, visited)).flatMap((id) => known.get(id) ?? []);
}

type Graph = ReadonlyMap<string, readonly string[]>;

/** Strongly connected components, by Kosaraju's method: two ids share a group when each leads to the other. */
export function groupsOf(graph: Graph): Map<string, string> {
  const reversed = new Map<string, string[]>([...graph.keys()].map((id) => [id, []]));
  for (const [id, targets] of graph) for (const target of targets) reversed.get(target)?.push(id);
  const [visited, grouped] = [new Set<string>(), new Set<string>()];
  const finished = [...graph.keys()].flatMap((id) => walk(graph, id, visited));
  return new Map(finished.reverse().flatMap((root) => walk(reversed, root, grouped).map((id) => [id, root] as const)));
}

/** The unvisited ids that `start` leads to, each after those it leads to. A long chain would overflow recursion. */
function walk(graph: Graph, start: string, visited: Set<string>): string[] {
  const order: string[] = [];
  const path: { id: string; next: number }[] = [];
  const enter = (id: string): void => {
    if (!visited.has(id)) path.push({ id, next: 0 });
    visited.add(id);
  };
  enter(start);
  for (let step = path.at(-1); step; step = path.at(-1)) {
    const target = graph.get(step.id)?.[step.next++];
    if (target !== undefined) enter(target);
    else {
      order.push(step.id);
      path.pop();
    }
  }
  return order;
}
