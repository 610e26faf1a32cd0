import { setTimeout as sleep } from 'node:timers/promises';

/** GitHub's reads can lag its writes by seconds. After these waits, Ralph goes by what it can read. */
const WAITS_MS = [100, 200, 400, 800, 1000, 1500, 2000, 2000];

/** Asks again while the answer `lags`, for eight seconds at most. */
export async function repeatWhile<T>(ask: () => Promise<T>, lags: (value: T) => boolean): Promise<T> {
  let value = await ask();
  for (const wait of WAITS_MS) {
    if (!lags(value)) break;
    await sleep(wait);
    value = await ask();
  }
  return value;
}
