import { trimMiddle } from '../text/strings.ts';
import { type Published, readWords, undecorate } from './markers.ts';
import { nearMissIn } from './near-miss.ts';
import type { Hat, Rules } from './rules.ts';
import type { Ending } from './state.ts';
import { isObjection, isPlainNo } from './topic-meaning.ts';
import { listenerOf, mayPublish, PROGRESS_TOPIC, QUESTION_TOPICS, whenUnheard } from './topics.ts';

export const MAX_PAYLOAD_CHARACTERS = 32_768;
export const MAX_WAVE_EVENTS = 20;
const MIN_ROOM = 100;

/** What a hat meant by its iteration, before any fact has been checked. */
export type Intent =
  | {
      kind: 'handoff';
      /** One event, a wave, or none when the hat only gave the completion promise. */
      events: Published[];
      /** Topics it published earlier in the iteration. They count as seen, and start no hat. */
      passing: string[];
      /** It asks to finish. */
      finish: boolean;
      /** Its event sends work back. */
      objects: boolean;
      /** The hat said nothing, and its `default_publishes` stands in. */
      byDefault: boolean;
      /** All that it said with the request or the event. */
      summary: string;
      /** The part of that which it gave as the event's own text, or else all of it. */
      lead: string;
    }
  /** `nearMiss` is the line in which it tried to publish an event. */
  | { kind: 'silent'; said: string; nearMiss?: string }
  | { kind: 'forbidden'; topic: string; said: string }
  | ({ kind: 'end'; topic: string } & Ending)
  /** The agent process did not reach its end. Its words do not count. */
  | { kind: 'crashed'; reason: string };

export type Handoff = Extract<Intent, { kind: 'handoff' }>;

export interface AgentOutput {
  /** The agent's own messages, oldest first. */
  messages: readonly string[];
  /** Its calls of `ralph emit`, oldest first. */
  emitted: readonly Published[];
  changedTree: boolean;
}

export function readIntent(rules: Rules, hat: Hat, output: AgentOutput): Intent {
  const words = readWords(output.messages);
  // A last line arrives undecorated, and a promise may be written with decoration of its own.
  const promises = [rules.completionPromise, ...rules.promiseAliases].flatMap((text) => [
    text,
    undecorate(text) || text,
  ]);
  const isPromise = (text: string): boolean => promises.includes(text);
  const closing = isPromise(words.lastLine) ? dropLastLine(words.text, words.lastLine) : words.text;
  const all = [...output.emitted.filter((event) => event.topic !== PROGRESS_TOPIC), ...words.events].map((event) => ({
    ...event,
    payload: clip(isPromise(words.lastLine) ? dropLastLine(event.payload, words.lastLine) : event.payload),
  }));
  const promised = isPromise(words.lastLine) || isPromise(all.at(-1)?.topic ?? '');
  const published = all.filter((event) => !isPromise(event.topic));
  const last = published.at(-1);
  // A hat that calls `ralph emit` and then repeats the bare marker has not withdrawn its payload.
  const said = (topic: string | undefined): string =>
    all.findLast((event) => event.topic === topic && event.payload !== '')?.payload ?? '';

  const whole = (topic: string | undefined): string => withPayload(closing, said(topic));

  for (const topic of [words.lastLine, last?.topic ?? '']) {
    const reason = whole(topic);
    if (rules.failureMarkers.includes(topic)) return { kind: 'end', outcome: 'failed', topic, reason };
    if (topic === rules.cancellationPromise) return { kind: 'end', outcome: 'stopped', topic, reason };
  }
  if (last && QUESTION_TOPICS.includes(last.topic)) {
    return { kind: 'end', outcome: 'needs_input', topic: last.topic, reason: whole(last.topic) };
  }
  if (last && !mayPublish(hat, last.topic)) return { kind: 'forbidden', topic: last.topic, said: whole(last.topic) };
  const topics = [...hat.publishes, ...QUESTION_TOPICS];
  const nearMiss = last || promised ? undefined : nearMissIn(closing, topics);
  if (nearMiss !== undefined) return { kind: 'silent', said: clip(closing), nearMiss };
  if (!last && !promised && !output.changedTree && words.lastLine.endsWith('?')) {
    return { kind: 'end', outcome: 'needs_input', topic: QUESTION_TOPICS[0], reason: clip(closing) };
  }

  const byDefault = !last && !promised;
  // Other tools' words for a finished story, such as TASK_PASSED, come from agents that know no events. From a hat that
  // builds and cannot approve, they mean that the work is ready for the hat that can.
  const unapproved = rules.approvalEvent !== undefined && !mayPublish(hat, rules.approvalEvent);
  const handsOn = unapproved && hat.gate && words.lastLine !== rules.completionPromise && isPromise(words.lastLine);
  const topic = last?.topic ?? (byDefault || handsOn ? hat.defaultPublishes : undefined);
  if (byDefault && topic === undefined) return { kind: 'silent', said: clip(closing) };
  const summary = whole(topic ?? all.at(-1)?.topic);
  const lead = said(topic ?? all.at(-1)?.topic) || summary;
  const passing = published.map((event) => event.topic).filter((other) => other !== topic && mayPublish(hat, other));
  if (topic === undefined || isPromise(topic)) {
    return { kind: 'handoff', events: [], passing, finish: true, objects: false, byDefault, summary, lead };
  }

  const leads = listenerOf(rules.hats, topic) ? undefined : whenUnheard(rules, topic);
  if (leads === 'blocked' || leads === 'needs_input') {
    return { kind: 'end', outcome: leads, topic, reason: summary || `${hat.name} ended with ${topic}.` };
  }
  const wave = published.findLast((event) => event.topic === topic && event.wave !== undefined)?.wave;
  const events =
    wave === undefined
      ? [{ topic, payload: summary }]
      : published.filter((event) => event.wave === wave && event.topic === topic).slice(0, MAX_WAVE_EVENTS);
  // A hat that builds and hands on to another is gated, unless it says outright that the work failed.
  const objects = hat.gate && leads === undefined ? isPlainNo(topic) : isObjection(topic);
  const finish = leads === 'finish' || (promised && !isObjection(topic));
  return { kind: 'handoff', events, passing, finish, objects, byDefault, summary, lead };
}

/** A message and its event's text, once. Past the limit, the event's text has the first claim to room. */
function withPayload(message: string, payload: string): string {
  if (payload.includes(message)) return payload;
  const holdsIt = message.includes(payload);
  if (holdsIt && (payload === '' || message.length <= MAX_PAYLOAD_CHARACTERS)) return clip(message);
  const room = MAX_PAYLOAD_CHARACTERS - payload.length - 2;
  const rest = holdsIt ? message.replace(payload, '').trim() : message;
  return room < MIN_ROOM ? payload : `${payload}\n\n${trimMiddle(rest, room)}`;
}

function clip(payload: string): string {
  return trimMiddle(payload, MAX_PAYLOAD_CHARACTERS);
}

function dropLastLine(text: string, line: string): string {
  const start = text.lastIndexOf('\n') + 1;
  return line !== '' && text.slice(start).includes(line) ? text.slice(0, start).trimEnd() : text;
}
