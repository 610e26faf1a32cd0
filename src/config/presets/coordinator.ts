import { edgesOf, unreachableHats } from '../../loop/graph.ts';
import type { Rules } from '../../loop/rules.ts';
import { isApproval, meaningOf } from '../../loop/topic-meaning.ts';
import { COORDINATOR, mayPublish, RESUME_TOPIC } from '../../loop/topics.ts';
import type { HatSettings } from '../schema/preset.ts';

// ralph-orchestrator hands every event that no hat takes to a coordinator, which picks the next hat. Presets that count
// on it have hats that no other hat's event starts.

const GIVES_UP = `${COORDINATOR}.blocked`;
/** Topics that a loop itself sends, and a coordinator does not. */
const RESERVED = /^(human|loop|event)\.|\.exhausted$|\*/;

export interface Coordinator {
  hat: HatSettings;
  /** What the hat that reviews publishes for work that it passes. */
  approvalEvent: string | undefined;
}

/** Undefined for a preset whose own events lead to all its hats. */
export function coordinatorFor(rules: Rules): Coordinator | undefined {
  const { hats, completionPromise, finalEvents } = rules;
  const startsOf = (triggers: readonly string[]): string[] =>
    triggers.filter((topic) => topic !== RESUME_TOPIC && !RESERVED.test(topic));
  const isUnsent = (topic: string): boolean => !hats.some((hat) => mayPublish(hat, topic));
  const stranded = unreachableHats(rules);
  const unheard = edgesOf(rules)
    .filter(({ to }) => typeof to === 'string')
    .map(({ topic }) => topic)
    .filter((topic) => topic !== completionPromise && !finalEvents.includes(topic) && !RESERVED.test(topic));
  const needsOne =
    rules.approvalEvent === undefined &&
    hats.every(({ key }) => key !== COORDINATOR) &&
    stranded.some(({ triggers }) => startsOf(triggers).some(isUnsent)) &&
    unheard.some((topic) => ['success', 'other'].includes(meaningOf(topic)));
  if (!needsOne) return undefined;

  const approvalEvent = stranded.flatMap(({ publishes }) => publishes).find(isApproval);
  const team = hats.flatMap(({ name, description, triggers }) => {
    const starts = startsOf(triggers).filter(isUnsent);
    return starts.length === 0 ? [] : { starts, line: `- ${quoted(starts)}: ${name}. ${description}`.trimEnd() };
  });
  const instructions = [
    'Run the work by handing it to other hats, one at a time. Build and review nothing yourself.',
    `These events start them:\n${team.map(({ line }) => line).join('\n')}`,
    'If the scratchpad has no plan, split the task into steps there, a `- [ ]` line each. A small task is one step.',
    'Then read the event that you were given, and publish the one that starts the hat which is needed next. That hat knows only the task, the scratchpad and your payload. Have each step checked where there is a hat for that, pass its objections on whole, and tick the step only once it has passed.',
    `When every step is ticked${approvalEvent ? ` and \`${approvalEvent}\` has come for the files as they are` : ''}, make \`${completionPromise}\` your last line. Publish \`${GIVES_UP}\`, with the reason, if the task cannot be done.`,
  ];
  const hat = {
    name: 'Coordinator',
    description: 'Splits the task, and picks the hat that goes next.',
    triggers: [...new Set(unheard.filter((topic) => meaningOf(topic) !== 'question'))],
    publishes: [...new Set(team.flatMap(({ starts }) => starts)), GIVES_UP, completionPromise],
    disallowed_tools: ['edit'],
    instructions: instructions.join('\n\n'),
  };
  return { hat, approvalEvent };
}

function quoted(topics: readonly string[]): string {
  return topics.map((topic) => `\`${topic}\``).join(' or ');
}
