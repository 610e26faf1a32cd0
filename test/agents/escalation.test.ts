import { expect, test } from 'vitest';
import { localProject } from '../rig/cli.ts';
import { APPROVES, BUILDS } from '../rig/world.ts';

const REJECTS = { say: '>>> EVENT: review.changes_requested\nNot yet.' };
const building = (text) => ({ ...BUILDS, write: { 'greeting.txt': text } });

/** Each stronger agent is the same script, with its name in RUNG. */
function withRungs(script, ...names) {
  const { agent } = localProject({ script });
  const { command, args } = agent.cli;
  const escalate = names.map((name) => ({
    type: 'custom',
    command: 'env',
    model: name,
    args: [`RUNG=${name}`, command, ...args],
  }));
  const project = localProject({
    config: { cli: { ...agent.cli, escalate }, event_loop: { max_consecutive_failures: 2 } },
  });
  return { project, rungs: () => agent.calls.map(({ hat, env }) => `${hat} ${env.RUNG ?? 'cheap'}`) };
}

test('two rejections move the work up, and the history says when', async () => {
  const { project, rungs } = withRungs(
    { builder: ['a', 'b', 'c'].map(building), reviewer: [REJECTS, REJECTS, APPROVES] },
    'strong',
    'strongest',
  );
  expect((await project.ralph('run', 'Greet', '--json')).last.outcome).toBe('completed');
  expect(rungs()).toEqual([
    'builder cheap',
    'reviewer cheap',
    'builder cheap',
    'reviewer cheap',
    'builder strong',
    'reviewer strong',
  ]);
  const { stdout } = await project.ralph('history');
  expect(
    stdout.match(/^\d+(?=\. builder .*\n +Moved up to env strong, because the reviewer rejected twice\.)/gm),
  ).toEqual(['5']);
});

test('a loop that fails goes on one step up, and ends when the last step fails', async () => {
  const { project, rungs } = withRungs({ builder: { exit: 1 } }, 'strong');
  expect((await project.ralph('run', 'Greet', '--json')).last.outcome).toBe('failed');
  expect(rungs()).toEqual(['builder cheap', 'builder cheap', 'builder strong', 'builder strong']);
});
