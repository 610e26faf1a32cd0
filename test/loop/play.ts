import { advance, needsGates } from '../../src/loop/advance.ts';
import { readIntent } from '../../src/loop/intent.ts';
import { DEFAULT_SCRATCHPAD, openTasks } from '../../src/loop/notes/notes.ts';
import { nextTurn, reachedLimit, startLoop } from '../../src/loop/turn.ts';

const FAILURE = { name: 'test', command: 'check', output: 'a bug' };

/**
 * Plays a loop through the pure core. A tree is a name, and the gates fail on one that starts with "bug".
 *
 * `script` has steps for each hat, of which the last repeats, or is a function of the turn. A step is what the hat says,
 * or `{ say, emit, tree, scratchpad, commit, crash, steer }`, where `steer` arrives while the hat is working.
 */
export function play(
  rules,
  script,
  {
    state = startLoop(rules),
    base = 'base',
    tree = base,
    criteria = [],
    mustChange = rules.produces !== 'report',
  } = {},
) {
  const turns = [];
  let notes = {};
  while (!state.ending) {
    const turn = nextTurn(rules, state);
    const { hat } = turn;
    const steps = [typeof script === 'function' ? script(turn) : (script[hat.key] ?? '')].flat();
    const given = steps[Math.min(turns.filter((other) => other.hat === hat.key).length, steps.length - 1)];
    const step = typeof given === 'string' ? { say: given } : given;
    const changed = !hat.readOnly && step.tree !== undefined && step.tree !== tree;
    if (changed) tree = step.tree;
    if (step.scratchpad !== undefined) notes = { [DEFAULT_SCRATCHPAD]: step.scratchpad };
    const speech = { messages: [step.say ?? ''], emitted: step.emit ?? [], changedTree: changed };
    const intent = step.crash ? { kind: 'crashed', reason: 'It died.' } : readIntent(rules, hat, speech);
    const work = { tree, baseTree: base, changed, committed: step.commit === true };
    const gated = needsGates(rules, hat, intent, work);
    turns.push({ hat: hat.key, events: turn.deliveries, told: state.feedback.join('\n'), gated, intent, tree });
    const steered = step.steer ? { ...state, steering: [...state.steering, step.steer] } : state;
    state = advance(rules, steered, turn, intent, {
      ...work,
      notesDigest: JSON.stringify(notes),
      openTasks: openTasks(rules, notes),
      criteria,
      mustChange,
      gates: gated ? (tree.startsWith('bug') ? FAILURE : 'passed') : 'not_run',
      remarks: [],
      mustRead: false,
    });
    state = { ...state, ending: state.ending ?? reachedLimit(rules, state) ?? null };
  }
  return { ...state.ending, state, tree, notes, turns, hats: turns.map((turn) => turn.hat) };
}

export const event = (topic, payload = '') => `>>> EVENT: ${topic}\n${payload}`;
