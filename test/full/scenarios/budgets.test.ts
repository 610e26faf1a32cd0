import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { costing } from '../../rig/agent.ts';
import { APPROVES, BRANCH, BUILDS, createWorld, NO_CI } from '../../rig/world.ts';

/** A world whose scripted agent stands in for Claude Code. */
async function paidWorld(script, config = {}) {
  const world = await createWorld({ files: NO_CI, script });
  const cli = world.agent.posingAsClaude();
  const configure = (more) => world.maintainer.commit('main', '.github/ralph.yml', world.configWith({ cli, ...more }));
  await configure(config);
  const act = () => world.act({ env: { ANTHROPIC_API_KEY: 'dummy-key-for-tests' } });
  const caps = () =>
    [...readFileSync(`${cli.command}.args`, 'utf8').matchAll(/--max-budget-usd (\S+)/g)].map(([, cap]) => Number(cap));
  return { world, configure, act, caps };
}

test('a story’s budget covers its repairs too, and a maintainer can raise it and resume', async () => {
  const repairs = costing(3, { write: { 'greeting.txt': 'repaired\n' }, say: BUILDS.say });
  const { world, configure, act, caps } = await paidWorld(
    { builder: [costing(2, BUILDS), repairs], reviewer: costing(1, APPROVES) },
    { budget: { story_usd: 5 } },
  );
  await world.story();
  await act();
  expect(world.status(1)).toContain('$3.00 (2,000 tokens)');
  expect(world.status(1)).toMatch(/\| 1 \| Builder .*\| \$2\.00 \(1,000 tokens\) \|/);

  await world.maintainer.status(world.repo.head(BRANCH), 'failure');
  expect((await act()).outputs.outcome).toBe('max_cost');
  expect(caps()).toEqual([5, 3, 2]);
  expect(world.notices(1).at(-1)).toMatch(/out of budget[\s\S]*`budget\.story_usd`/);
  await world.maintainer.comment(1, '/ralph resume');
  expect(await world.route()).toEqual([]);

  await configure({ budget: { story_usd: 20 } });
  expect((await act()).outputs.outcome).toBe('completed');
  expect(world.file(BRANCH, 'greeting.txt')).toBe('repaired\n');
});

test('the daily budget is shared out, holds the queue, and is back the next day', async () => {
  const { world, act, caps } = await paidWorld(
    { builder: costing(3, BUILDS), reviewer: costing(2, APPROVES) },
    { budget: { daily_usd: 8 } },
  );
  // Early in a day, so that midnight does not pass by itself.
  world.hub.advanceClock(25 * 3600_000 - (Date.now() % (24 * 3600_000)));
  for (const title of ['One', 'Two']) await world.story(title);
  expect((await act()).outputs.stories).toBe('[1]');
  expect((await act()).outputs.stories).toBe('[2]');
  expect(caps()).toEqual([8, 5, 3]);
  expect(await world.route()).toEqual([]);
  expect(world.status(2)).toContain('daily budget of $8');

  world.hub.advanceClock(24 * 3600_000);
  expect((await act()).outputs.outcome).toBe('completed');
  expect(world.record(2).attempts).toBe(1);
});

test('exhausted quota pauses the queue, uses no attempt, and resumes by itself', async () => {
  const refused = {
    say: JSON.stringify({
      type: 'result',
      subtype: 'success',
      is_error: true,
      api_error_status: 429,
      result: 'Limit reached',
    }),
    exit: 1,
  };
  const { world, act } = await paidWorld({ builder: refused, reviewer: costing(1, APPROVES) });
  await world.story();
  expect((await act()).code).toBe(0);
  expect(world.labels(1)).toEqual(['ralph', 'ralph:paused']);
  await world.story('Another');
  expect(await world.route()).toEqual([]);
  expect(world.status(2)).toContain('when the agent’s quota is back');

  world.agent.rewrite({ builder: costing(1, BUILDS), reviewer: costing(1, APPROVES) });
  world.hub.advanceClock(31 * 60_000);
  await act();
  expect(world.repo.pulls).toHaveLength(2);
  expect(world.record(1)).toMatchObject({ attempts: 1, progress: { loop: { iteration: 2 } } });
  expect(world.notices(1)).toEqual([]);
});

test('what a killed worker’s agent had spent is in the record', async () => {
  const world = await createWorld();
  const message = {
    id: 'a',
    model: 'claude-sonnet-4-5',
    content: [],
    usage: { input_tokens: 0, output_tokens: 100_000 },
  };
  const { command } = world.agent.posingAsClaude();
  writeFileSync(command, `#!/bin/sh\necho '${JSON.stringify({ type: 'assistant', message })}'\n${world.pause}\n`);
  await world.maintainer.commit('main', '.github/ralph.yml', world.configWith({ cli: { backend: 'claude', command } }));
  await world.story();
  const worker = await world.start({ env: { ANTHROPIC_API_KEY: 'dummy' } });
  await vi.waitUntil(() => world.record(1)?.progress.spend.costUsd > 0, { timeout: 30_000, interval: 200 });
  worker.child.kill('SIGKILL');
  await worker.done;
  expect(world.record(1)).toMatchObject({ progress: { spend: { costUsd: 1.5 } }, today: { costUsd: 1.5 } });
});
