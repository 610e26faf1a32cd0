import { expect, test } from 'vitest';
import { FINISHES, solo } from '../presets/steps.ts';

test('the time limit ends an iteration that is still running', async () => {
  const run = await solo({ run: 'sleep 600', say: 'LOOP_COMPLETE' }, { event_loop: { max_runtime_seconds: 1 } });
  expect(run).toMatchObject({ code: 2, last: { outcome: 'max_runtime', iterations: 0 } });
});

test('a gate that hangs fails at its time limit, and the hat is told', async () => {
  const gates = [{ name: 'slow', command: '[ ! -e hang ] || { echo waiting; sleep 600; }', timeout_seconds: 3 }];
  const run = await solo(
    [
      { write: { hang: '' }, say: 'LOOP_COMPLETE' },
      { ...FINISHES, run: 'rm hang' },
    ],
    { gates },
  );
  expect(run.last).toMatchObject({ outcome: 'completed', iterations: 2 });
  expect(run.prompts[1]).toMatch(/"slow" failed[\s\S]*waiting\n\[ended at its time limit of 3 s\]/);
});

test('a hook that suspends is retried, and then holds the loop before any agent runs', async () => {
  const hook = { name: 'database', command: 'false', on_error: 'suspend', suspend_mode: 'retry_backoff' };
  const run = await solo(FINISHES, { hooks: { events: { 'pre.loop.start': [hook] } } });
  expect(run).toMatchObject({ hats: [], last: { outcome: 'blocked', cause: 'setup' } });
  expect(run.events.filter(({ type, name }) => type === 'gate.ended' && name === 'hook database')).toHaveLength(3);
});
