import { startingHat } from './graph.ts';
import { type Hat, hatByKey, type Rules } from './rules.ts';
import type { Delivery, Ending, LoopState } from './state.ts';

/** Each has a copy of the project. */
const MAX_AT_ONCE = 8;

/** One iteration about to run. */
export interface Turn {
  iteration: number;
  hat: Hat;
  deliveries: [Delivery, ...Delivery[]];
  /** How many of the unread instructions this iteration is shown. More may arrive while it runs. */
  steeringShown: number;
}

export function startLoop(rules: Rules, feedback: string[] = []): LoopState {
  return {
    iteration: 0,
    pending: [{ topic: rules.startingEvent, payload: '', from: null, to: startingHat(rules).key, wave: false }],
    feedback,
    steering: [],
    guidance: [],
    seen: [rules.startingEvent],
    activations: {},
    approval: null,
    lastWriter: null,
    still: { digest: '', handoffs: [] },
    failures: 0,
    failedAsBase: 0,
    rewritesRefused: {},
    seconds: 0,
    costUsd: 0,
    ending: null,
  };
}

/** The iteration to run next. A loop that has not ended always has an event pending. */
export function nextTurn(rules: Rules, state: LoopState): Turn {
  const first =
    state.pending.find((delivery) => !isGathered(hatByKey(rules, delivery.to), delivery.wave)) ?? state.pending[0];
  if (!first) throw new Error('The loop has not ended, yet no event is pending.');
  const hat = hatByKey(rules, first.to);
  const others = isGathered(hat, first.wave)
    ? state.pending.filter((other) => other !== first && other.to === first.to)
    : [];
  return { iteration: state.iteration + 1, hat, deliveries: [first, ...others], steeringShown: state.steering.length };
}

/** The next iteration, and after it those of the same wave that may run beside it. */
export function nextTurns(rules: Rules, state: LoopState): [Turn, ...Turn[]] {
  const first = nextTurn(rules, state);
  const { hat, deliveries } = first;
  if (!hat.readOnly || !deliveries[0].wave || isGathered(hat, true)) return [first];
  const room = Math.min(hat.concurrency, MAX_AT_ONCE, rules.limits.maxIterations - state.iteration);
  const beside = state.pending
    .filter((delivery) => delivery !== deliveries[0] && delivery.wave && delivery.to === hat.key)
    .slice(0, Math.max(0, room - 1));
  return [
    first,
    ...beside.map((delivery, i): Turn => ({ ...first, iteration: first.iteration + i + 1, deliveries: [delivery] })),
  ];
}

/** Whether the hat waits for every other, and then takes its events together. */
export function isGathered(hat: Hat, wave: boolean): boolean {
  return hat.aggregate || (wave && hat.concurrency === 1);
}

/** The limit that forbids another iteration, if any. */
export function reachedLimit({ limits }: Rules, state: LoopState): Ending | undefined {
  if (limits.maxCostUsd !== undefined && state.costUsd >= limits.maxCostUsd) {
    return { outcome: 'max_cost', reason: `The loop reached its cost limit of $${limits.maxCostUsd}.` };
  }
  if (limits.maxRuntimeSeconds !== undefined && state.seconds >= limits.maxRuntimeSeconds) {
    return { outcome: 'max_runtime', reason: `The loop reached its time limit of ${limits.maxRuntimeSeconds} s.` };
  }
  if (state.iteration >= limits.maxIterations) {
    return { outcome: 'max_iterations', reason: `The loop used all ${limits.maxIterations} of its iterations.` };
  }
  return undefined;
}
