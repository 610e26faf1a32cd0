import { expect, test } from 'vitest';
import { labelToReady, tripsToAgent } from '../../rig/costs.ts';
import { drainSideBySide } from '../../rig/schedule.ts';

const listed = ({ requests }) => requests.map(({ method, path, status }) => `${method} ${path} ${status}`).join('\n');

test('a story takes at most 65 requests from label to ready, and further iterations take none', async () => {
  const [short, long] = await Promise.all([labelToReady({ app: false }), labelToReady({ app: false, iterations: 6 })]);
  expect(short.requests.length, listed(short)).toBeLessThanOrEqual(65);
  // The status comment may be edited once a minute, and the worker then reads the issue again.
  expect(long.requests.length, listed(long)).toBeLessThanOrEqual(short.requests.length + 2);
  expect(short.jobs).toBe(5);
});

test('a worker’s agent starts after at most 10 round trips, with nothing fetched', async () => {
  const { trips, fetches } = await tripsToAgent();
  expect(trips).toBeGreaterThan(0);
  expect(trips).toBeLessThanOrEqual(10);
  expect(fetches).toBe(0);
});

test('with runs side by side, no slot is idle while a story is eligible, and none is built twice', async () => {
  const drained = await drainSideBySide([[], [], [], [1], [1, 2]], { workers: 2, agentSeconds: 1 });
  expect(drained).toMatchObject({ idle: 0, agentCalls: 10 });
});
