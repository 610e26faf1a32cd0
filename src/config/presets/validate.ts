import { edgesOf, overlap, unreachableHats } from '../../loop/graph.ts';
import type { Rules } from '../../loop/rules.ts';
import { listenerOf, mayPublish, RESUME_TOPIC } from '../../loop/topics.ts';
import { isStatusName } from '../../story/labels.ts';
import type { Parsed } from '../parse/yaml.ts';
import { ConfigError, didYouMean, type Problem } from '../problem.ts';
import type { Preset } from '../schema/preset.ts';
import { ownRules, START_TOPIC, toRules } from './to-rules.ts';

const MAX_HATS = 50;
const MAX_TOPICS = 50;

type ProblemAt = Parsed<Preset>['problemAt'];

/** Throws a ConfigError for a preset that cannot work, and returns the warnings for one that may surprise. */
export function checkPreset(name: string, { value: preset, warnings, problemAt }: Parsed<Preset>): Problem[] {
  const rules = toRules(preset);
  const refuse = (errors: Problem[]): void => {
    // A misspelt key is often the cause.
    const typos = warnings.filter(({ message }) => message.includes('Did you mean'));
    if (errors.length > 0) throw new ConfigError(...errors, ...typos);
  };
  refuse(shapeErrors(name, preset, rules, problemAt));
  refuse([...startErrors(preset, rules, problemAt), ...finishErrors(rules, problemAt)]);
  if (!preset.hats) return warnings;
  const own = ownRules(preset);
  return [...warnings, ...wiringWarnings(own, rules.hats.length > own.hats.length, problemAt)];
}

function shapeErrors(name: string, preset: Preset, { hats }: Rules, at: ProblemAt): Problem[] {
  if (isStatusName(name)) return [at([], `"${name}" is a status label. Rename the preset.`)];
  if (!preset.hats && !preset.event_loop && !preset.cli) {
    return [at([], 'This is not a preset: it has no "hats" and no "event_loop".')];
  }
  if (hats.length > MAX_HATS) return [at(['hats'], `A preset may have at most ${MAX_HATS} hats.`)];
  return hats.flatMap((hat) => {
    if (Math.max(hat.triggers.length, hat.publishes.length) > MAX_TOPICS) {
      return at(['hats', hat.key], `A hat may have at most ${MAX_TOPICS} triggers, and publish as many events.`);
    }
    const message = 'A hat cannot both take events together and one by one. Remove this or "concurrency".';
    return hat.aggregate && hat.concurrency > 1 ? at(['hats', hat.key, 'aggregate'], message) : [];
  });
}

function startErrors(preset: Preset, { hats, startingEvent }: Rules, at: ProblemAt): Problem[] {
  if (!preset.event_loop?.starting_event || startingEvent === START_TOPIC || listenerOf(hats, startingEvent)) return [];
  const triggers = hats.flatMap((hat) => hat.triggers);
  const advice = didYouMean(startingEvent, triggers) || ' Add it to the "triggers" of the hat that goes first.';
  return [at(['event_loop', 'starting_event'], `No hat is triggered by "${startingEvent}".${advice}`)];
}

/** Conditions for finishing that no hat can meet. */
export function finishErrors(rules: Rules, at: ProblemAt): Problem[] {
  const published = edgesOf(rules).map(({ topic }) => topic);
  const given = [rules.startingEvent, rules.completionPromise, ...published];
  const check = (key: string, topic: string | undefined): Problem[] => {
    if (topic === undefined || given.includes(topic) || rules.hats.some((hat) => mayPublish(hat, topic))) return [];
    const advice = didYouMean(topic, published) || ' Add it to the "publishes" of a hat.';
    return [at(['event_loop', key], `No hat publishes "${topic}", so the loop could never finish.${advice}`)];
  };
  return [
    ...rules.requiredEvents.flatMap((topic) => check('required_events', topic)),
    ...check('approval_event', rules.approvalEvent),
  ];
}

/** `rules` leave out the coordinator, since a misspelt trigger looks the same as one that is meant for it. */
function wiringWarnings(rules: Rules, coordinated: boolean, at: ProblemAt): Problem[] {
  const edges = edgesOf(rules);
  const sent = [...new Set([rules.startingEvent, RESUME_TOPIC, ...edges.map(({ topic }) => topic)])];
  const remedy = coordinated ? ' Ralph adds a coordinator that can start it.' : '';
  const unreachable = unreachableHats(rules).map(({ key }) =>
    at(
      ['hats', key],
      `This hat is unreachable: no chain of events leads to it from "${rules.startingEvent}".${remedy}`,
    ),
  );
  const triggers = rules.hats.flatMap((hat) =>
    hat.triggers.flatMap((trigger) => {
      const first = rules.hats.find((other) => other.triggers.includes(trigger));
      const path = ['hats', hat.key, 'triggers'];
      if (first !== hat)
        return at(path, `"${trigger}" goes to "${first?.key}", which comes first, and not to this hat.`);
      if (sent.some((topic) => overlap(topic, trigger))) return [];
      const partial = /[^.]\*|\*[^.]/.test(trigger) ? ' A "*" stands only for a whole segment, as in "build.*".' : '';
      const advice = partial || didYouMean(trigger, sent);
      return coordinated && !advice ? [] : at(path, `No hat publishes "${trigger}".${advice}`);
    }),
  );
  const unhandled = edges
    .filter(({ to }) => to === 'back' && !coordinated)
    .map(({ from, topic }) =>
      at(
        ['hats', from.key, 'publishes'],
        `No hat is triggered by "${topic}", so it goes back to the hat that did the work. If it should end the loop, list it in "event_loop.final_events".`,
      ),
    );
  return [...unreachable, ...triggers, ...unhandled];
}
