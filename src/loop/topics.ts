import type { Hat } from './rules.ts';

export const TOPIC_FORM = /^\S{1,200}$/;

/** Any hat may ask a person something. `human.interact` is ralph-orchestrator's spelling. */
export const QUESTION_TOPICS: readonly [string, ...string[]] = ['human.question', 'human.interact'];

/** With this topic Ralph sends work back to a hat, whatever that hat's triggers. */
export const RESUME_TOPIC = 'task.resume';

/** What `ralph tools interact progress` writes among the events. It is shown to people and starts no hat. */
export const PROGRESS_TOPIC = 'human.progress';

const FAILURE_SEGMENTS = ['blocked', 'failed', 'rejected', 'error', 'exhausted'];

/** `*` alone matches every topic; inside a pattern it matches exactly one dot-separated segment. */
export function matchesTopic(pattern: string, topic: string): boolean {
  if (pattern === '*') return true;
  const wanted = pattern.split('.');
  const actual = topic.split('.');
  return wanted.length === actual.length && wanted.every((segment, i) => segment === '*' || segment === actual[i]);
}

/** The hat a topic starts: an exact trigger beats a pattern, which beats a bare `*`; then the first in the file. */
export function listenerOf(hats: readonly Hat[], topic: string): Hat | undefined {
  return (
    hats.find((hat) => hat.triggers.includes(topic)) ??
    hats.find((hat) => hat.triggers.some((pattern) => pattern !== '*' && matchesTopic(pattern, topic))) ??
    hats.find((hat) => hat.triggers.includes('*'))
  );
}

export function mayPublish(hat: Hat, topic: string): boolean {
  return topic === hat.defaultPublishes || hat.publishes.some((pattern) => matchesTopic(pattern, topic));
}

/** Whether the topic reports that something went wrong. With no listener, such a topic blocks the loop. */
export function isFailureTopic(topic: string): boolean {
  return FAILURE_SEGMENTS.includes(topic.slice(topic.lastIndexOf('.') + 1).toLowerCase());
}
