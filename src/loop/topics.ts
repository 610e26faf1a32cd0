import type { Hat, Rules } from './rules.ts';
import { isApproval, meaningOf } from './topic-meaning.ts';

export const TOPIC_FORM = /^\S{1,200}$/;

/** Any hat may ask a person something. `human.interact` is ralph-orchestrator's spelling. */
export const QUESTION_TOPICS: readonly [string, ...string[]] = ['human.question', 'human.interact'];

/** With this topic Ralph sends work back to a hat, whatever that hat's triggers. */
export const RESUME_TOPIC = 'task.resume';

/** What `ralph tools interact progress` writes among the events. It is shown to people and starts no hat. */
export const PROGRESS_TOPIC = 'human.progress';

/** The key of the hat that Ralph adds to a preset whose hats do not start one another. */
export const COORDINATOR = 'coordinator';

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

/** Where an event that no hat listens to leads. `back` is to the hat that did the work. */
export type Unheard = 'finish' | 'back' | 'blocked' | 'needs_input';

export function whenUnheard(rules: Rules, topic: string): Unheard {
  const { finalEvents, approvalEvent, completionPromise, requiredEvents } = rules;
  const meaning = meaningOf(topic);
  // A preset that requires an event for finishing, and starts no hat with it, has made it a last word.
  if (meaning === 'other' && requiredEvents.includes(topic)) return 'finish';
  if ([completionPromise, approvalEvent].includes(topic)) return 'finish';
  if (finalEvents.some((pattern) => matchesTopic(pattern, topic))) return 'finish';
  const leads = {
    success: 'finish',
    failure: 'blocked',
    question: 'needs_input',
    objection: 'back',
    other: 'back',
  } as const;
  return leads[meaning];
}

/** Whether the hat is one that passes or fails the work of others. */
export function isReviewer({ approvalEvent }: Rules, hat: Hat): boolean {
  return approvalEvent === undefined ? !hat.gate && hat.publishes.some(isApproval) : mayPublish(hat, approvalEvent);
}
