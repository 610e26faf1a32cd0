import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../rig/scratch.ts';
import { FINISHES, runPreset, SCRATCHPAD, says, solo } from './steps.ts';

test('an agent that deletes the loop’s folder, and git’s, loses neither its notes nor its open tasks', async () => {
  const notes = {
    [SCRATCHPAD]: '- [ ] the docs',
    '.ralph/agent/deep/plan.md': 'Deep.',
    '.ralph/agent/huge.md': 'x'.repeat(300_000),
  };
  const run = await solo([
    { write: { ...notes, 'AGENTS.md': 'Tests need a clock.' } },
    { ...FINISHES, run: 'rm -rf .ralph .git' },
    { run: 'grep Deep .ralph/agent/deep/plan.md', write: { [SCRATCHPAD]: '- [x] the docs' }, say: 'LOOP_COMPLETE' },
  ]);
  expect(run.last).toMatchObject({ outcome: 'completed', iterations: 3 });
  expect(run.prompts[1]).toMatch(/256 KB each, so these were not saved: .ralph\/agent\/huge.md/);
  expect(run.prompts[2]).toContain('still open, starting with "the docs"');
  expect(run.changed()).toEqual(['AGENTS.md', 'done.txt']);
});

test('set-up runs again only when a lockfile changes, and what it writes is not the agent’s work', async () => {
  const run = await solo(
    [
      { write: { 'other.txt': '' } },
      { write: { 'go.sum': 'two' } },
      { run: 'grep two vendor/installed', say: 'LOOP_COMPLETE' },
    ],
    { setup: 'mkdir -p vendor && cp go.sum vendor/installed && touch setup.log' },
    { 'go.sum': 'one', '.gitignore': 'vendor/\n' },
  );
  expect(run.last).toMatchObject({ outcome: 'completed', iterations: 3 });
  expect(run.events.filter(({ type, name }) => type === 'gate.started' && name === 'setup')).toHaveLength(2);
  expect(run.changed()).toEqual(['go.sum', 'other.txt']);
});

describe('hooks', () => {
  test('run at each moment, in the working copy, with the facts on standard input', async () => {
    const log = join(scratchFolder(), 'log');
    const record = {
      command: ['sh', '-c', 'cat >>"$LOG" && ls marker && touch litter'],
      cwd: 'sub',
      env: { LOG: log },
    };
    const phases = [
      'pre.loop.start',
      'post.iteration.start',
      'post.plan.created',
      'pre.human.interact',
      'pre.loop.complete',
      'post.loop.error',
    ];
    const events = {
      ...Object.fromEntries(phases.map((phase) => [phase, [record]])),
      'post.loop.start': [{ command: 'false', on_error: 'warn' }],
    };
    const hats = { planner: { triggers: ['go'], publishes: ['plan.ready'] }, doer: { triggers: ['plan.ready'] } };
    const script = { planner: says('plan.ready'), doer: FINISHES };
    const run = await runPreset('project', {
      script,
      config: { hats, hooks: { events } },
      files: { 'sub/marker': '' },
    });

    const seen = readFileSync(log, 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(
      seen.map(({ phase_event, iteration, context }) => [phase_event, iteration.current, context.active_hat]),
    ).toEqual([
      ['pre.loop.start', 0, 'planner'],
      ['post.iteration.start', 1, 'planner'],
      ['post.plan.created', 1, 'doer'],
      ['post.iteration.start', 2, 'doer'],
      ['pre.loop.complete', 2, null],
    ]);
    expect([run.last.outcome, ...run.changed()]).toEqual(['completed', 'done.txt']);
  });

  test('one that blocks keeps the loop from completing, and the error hook hears of it', async () => {
    const log = join(scratchFolder(), 'log');
    const events = {
      'pre.loop.complete': [{ name: 'audit', command: 'echo no licence; exit 3' }],
      'post.loop.error': [`cat >${log}`],
    };
    const run = await solo(FINISHES, { hooks: { events } });
    expect(run).toMatchObject({
      code: 1,
      last: { outcome: 'blocked', reason: expect.stringMatching(/"audit" failed at pre.loop.complete.\nno licence/) },
    });
    expect(JSON.parse(readFileSync(log, 'utf8')).context.termination_reason).toBe('blocked');
  });
});
