import { expect, onTestFinished, test, vi } from 'vitest';
import { Queue, QueueFull } from '../../src/app/queue.ts';

function rig() {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const queue = new Queue();
  const [started, waits, ends] = [[], [], []];
  const add = (installation, repository, name, run = () => new Promise((resolve) => ends.push(resolve))) =>
    queue.add({
      installation,
      repository,
      name,
      retries: true,
      run() {
        started.push(`${repository} ${name}`);
        return run();
      },
      onError: (_, wait) => waits.push(wait),
    });
  const pass = (milliseconds = 0) => vi.advanceTimersByTimeAsync(milliseconds);
  return { queue, started, waits, ends, add, pass };
}

test('a job that waits stands for its repeats, and one that runs does not', async () => {
  const { queue, started, ends, add, pass } = rig();
  add(1, 'a', 'look');
  await pass();
  for (const name of ['look', 'other', 'look', 'look']) add(1, 'a', name);
  await pass();
  expect(started).toEqual(['a look']);
  while (ends.length > 0) await pass(ends.shift()());
  expect(started).toEqual(['a look', 'a look', 'a other']);
  expect(queue.size).toBe(0);
});

test('an installation that is stuck fills its own lane and no other', async () => {
  const { started, add, pass } = rig();
  for (let i = 0; i < 1000; i++) add(1, `stuck${i}`, 'look');
  expect(() => add(1, 'one more', 'look')).toThrow(QueueFull);
  add(2, 'free', 'look');
  await pass();
  expect(started).toEqual(['stuck0 look', 'stuck1 look', 'stuck2 look', 'stuck3 look', 'free look']);
});

test('a failure is tried three more times, and holds up nothing meanwhile', async () => {
  const { queue, started, waits, add, pass } = rig();
  await add(1, 'a', 'fails', () => Promise.reject(new Error('down')));
  await add(1, 'a', 'works', async () => undefined);
  expect(queue.size).toBe(1);
  await pass(3600_000);
  expect(started).toEqual(['a fails', 'a works', 'a fails', 'a fails', 'a fails']);
  expect(waits).toEqual([5000, 30_000, 150_000, undefined]);
  expect(queue.size).toBe(0);
});

test('a job waits for one retry however often it fails, and each installation has its own allowance', async () => {
  const { queue, waits, add } = rig();
  const fail = () => Promise.reject(new Error('down'));
  for (let i = 0; i < 3; i++) await add(1, 'a', 'look', fail);
  expect(queue.size).toBe(1);
  for (let i = 0; i < 1000; i++) await add(1, 'a', `look ${i}`, fail);
  await add(2, 'b', 'look', fail);
  expect(waits.slice(-3)).toEqual([5000, undefined, 5000]);
});

test('draining gives a failed job its last try at once', async () => {
  const { queue, waits, add } = rig();
  await add(1, 'a', 'fails', () => Promise.reject(new Error('down')));
  expect(await queue.drain()).toBe(false);
  expect(waits).toEqual([5000, undefined]);
  expect(queue.size).toBe(0);
});
