import type { Hat, Rules } from './rules.ts';
import { listenerOf, matchesTopic, type Unheard, whenUnheard } from './topics.ts';

/** Where an event leads. */
export interface Edge {
  from: Hat;
  topic: string;
  to: Hat | Unheard;
}

export function startingHat(rules: Rules): Hat {
  return listenerOf(rules.hats, rules.startingEvent) ?? rules.hats[0];
}

/** Every hand-off that the preset allows. A published pattern leads to each trigger that it could meet. */
export function edgesOf(rules: Rules): Edge[] {
  return rules.hats.flatMap((from) => {
    const topics = new Set([
      ...from.publishes,
      ...(from.defaultPublishes === undefined ? [] : [from.defaultPublishes]),
    ]);
    const exhausted = `${from.key}.exhausted`;
    if (from.maxActivations !== undefined && listenerOf(rules.hats, exhausted)) topics.add(exhausted);
    return [...topics].flatMap((topic): Edge[] => {
      if (topic === rules.completionPromise) return [{ from, topic, to: 'finish' }];
      if (!topic.includes('*')) {
        return [{ from, topic, to: listenerOf(rules.hats, topic) ?? whenUnheard(rules, topic) }];
      }
      const listeners = rules.hats.filter((hat) => hat.triggers.some((trigger) => overlap(topic, trigger)));
      return [...listeners, 'finish' as const].map((to) => ({ from, topic, to }));
    });
  });
}

/** The hats that no chain of events from the start can reach. */
export function unreachableHats(rules: Rules): Hat[] {
  const edges = edgesOf(rules);
  const reached = new Set([startingHat(rules)]);
  for (const hat of reached) {
    for (const { from, to } of edges) if (from === hat && typeof to === 'object') reached.add(to);
  }
  return rules.hats.filter((hat) => !reached.has(hat));
}

/** Whether some topic matches both patterns. */
export function overlap(one: string, other: string): boolean {
  const theirs = other.split('.');
  const narrowed = one.split('.').map((segment, i) => (segment === '*' ? (theirs[i] ?? segment) : segment));
  return one === '*' || matchesTopic(other, narrowed.join('.'));
}
