import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FINISHES, solo } from '../presets/steps.ts';
import { scratchFolder } from '../rig/scratch.ts';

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

test('a loop that a hook held at the finish goes on when it is resumed', async () => {
  const ready = join(scratchFolder(), 'ready');
  const events = { 'pre.loop.complete': [{ command: ['test', '-e', ready], on_error: 'suspend' }] };
  const { last, project } = await solo(FINISHES, { hooks: { events } });
  expect(last).toMatchObject({ outcome: 'blocked', cause: 'setup' });

  writeFileSync(ready, '');
  const resumed = await project.ralph('run', '--resume', last.id, '--json');
  expect(resumed.last).toMatchObject({ outcome: 'completed', iterations: 2 });
});
