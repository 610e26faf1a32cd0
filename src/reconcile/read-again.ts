import { setTimeout as sleep } from 'node:timers/promises';

/** GitHub's reads can lag its writes by seconds. After these waits, Ralph goes by what it can read. */
const WAITS_MS = [100, 200, 400, 800, 1000, 1500, 2000, 2000];

/** Reads until what it gets no longer `lags`, for eight seconds at most. */
export async function readUntilCurrent<T>(read: () => Promise<T>, lags: (value: T) => boolean): Promise<T> {
  let value = await read();
  for (const wait of WAITS_MS) {
    if (!lags(value)) break;
    await sleep(wait);
    value = await read();
  }
  return value;
}
