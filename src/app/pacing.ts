import { setImmediate } from 'node:timers/promises';
import pLimit from 'p-limit';

/** Node accepts one new connection in each turn of its event loop, and each webhook may bring its own. */
const TURNS_BETWEEN_STEPS = 4;

/**
 * A `fetch` whose callers go on one at a time, with the event loop turning in between. However many tasks have an
 * answer from GitHub to work through, a webhook then waits for one step of one of them. No turn is held while a
 * request is under way, so a slow one delays nobody.
 */
export function pacedFetch(): typeof fetch {
  const inTurn = pLimit(1);
  const turn = async (): Promise<void> => {
    for (let i = 0; i < TURNS_BETWEEN_STEPS; i++) await setImmediate();
  };
  return async (input, options) => {
    await inTurn(turn);
    return fetch(input, options).finally(() => inTurn(turn));
  };
}
