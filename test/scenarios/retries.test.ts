import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readRecord } from '../../src/story/record/record.ts';
import { deservesRetry } from '../../src/story/record/rounds.ts';
import { BRANCH, BUILDS, createWorld, NO_CI } from '../rig/world.ts';

test('a failed story is retried with its last error, then parked until its text changes', async () => {
  const world = await createWorld({
    files: NO_CI,
    config: { backlog: { max_attempts: 2 }, event_loop: { max_consecutive_failures: 1 } },
    script: { builder: { write: { 'greeting.txt': 'BUG\n' }, run: 'echo the disk is on fire', exit: 1 } },
  });
  await world.story();
  await world.act();
  expect(world.status(1)).toContain('Attempt 1 of 2 failed, so Ralph tries again.');
  expect([world.labels(1), world.notices(1), world.repo.pulls]).toEqual([['ralph', 'ralph:queued'], [], []]);

  await world.act();
  expect(world.agent.calls[1].prompt).toMatch(/An earlier attempt ended as failed[\s\S]*the disk is on fire/);
  expect(world.record(1)).toMatchObject({ attempts: 2, baseWaived: false });
  expect(world.notices(1)).toEqual([expect.stringContaining('That was attempt 2 of 2.')]);
  expect(world.subjects(BRANCH)).toEqual(['Unfinished: Add a greeting']);

  // Parked is parked, whatever the limit is now.
  await world.maintainer.commit('main', '.github/ralph.yml', world.configWith({ backlog: { max_attempts: 5 } }));
  expect(await world.route()).toEqual([]);

  world.agent.rewrite({ builder: BUILDS, reviewer: { say: '>>> EVENT: review.approved' } });
  await world.maintainer.edit(1, { body: 'Greet people.' });
  expect((await world.act()).outputs.outcome).toBe('completed');
  expect(world.record(1).attempts).toBe(1);
});

test('only a failure or a stall is retried, within the budget, and never one that an earlier release parked', () => {
  const { value: record } = readRecord(
    readFileSync(new URL('../story/fixtures/story-v1-record.json', import.meta.url), 'utf8'),
  );
  const retried = (storyBudgetUsd) =>
    ['blocked', 'needs_input', 'stalled', 'failed', 'stopped', 'max_iterations', 'max_runtime', 'max_cost'].filter(
      (outcome) => deservesRetry(record, { outcome }, { maxAttempts: 3, storyBudgetUsd }),
    );
  expect([retried(15), retried(0), record.triesAgain]).toEqual([['stalled', 'failed'], [], false]);
});
