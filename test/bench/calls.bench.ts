import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { builtIn } from '../config/sources.ts';
import { localProject } from '../rig/cli.ts';
import { gateCountingWorld, repairOnTwoRunners } from '../rig/gate-runs.ts';
import { scratchFolder } from '../rig/scratch.ts';
import { report } from './table.ts';

const TASK = 'Make the parser accept trailing commas';

/** Notes the size of its prompt and works as agents do: a note each time, a memory now and then, a long hand-off. */
const diligentAgent = (log) => `#!/bin/sh
echo "$RALPH_HAT $(wc -c)" >>${log}
said="In iteration $RALPH_ITERATION the tokenizer still mishandled a comma before a closing bracket in nested lists."
echo "- [x] $said $said" >>.ralph/agent/scratchpad.md
case $RALPH_ITERATION in *0) echo "> $said" >>.ralph/agent/memories.md ;; esac
if [ "$RALPH_HAT" = builder ]; then echo "$said" >parser.txt; topic=build.done; else topic=review.changes_requested; fi
echo ">>> EVENT: $topic"
for point in 1 2 3 4 5 6 7 8 9 10; do echo "$point. $said"; done
`;

test('agent calls and gate runs', async () => {
  const { world, runs, reruns } = await gateCountingWorld();
  await world.story();
  expect((await world.act()).outputs.outcome).toBe('completed');
  const calls = world.agent.calls.length;
  report('Agent calls for a one-task story approved first time', '2', calls, calls === 2);

  expect(await repairOnTwoRunners(world)).toBe('completed');
  const within = reruns();
  const measure = 'Re-runs of a gate that passed on the same tree, in a story on three runners';
  report(measure, '0', `${within} of ${runs().length} runs`, within === 0);

  world.agent.rewrite({ builder: { say: '>>> EVENT: build.blocked\nNot today.' } });
  await world.story('Another');
  expect((await world.act({ run: 4 })).outputs.outcome).toBe('blocked');
  const across = reruns() - within;
  report('The same, by a second story from the same base', '0', across, across === 0);
});

test('prompt bytes', async () => {
  const folder = scratchFolder();
  const [command, log] = ['agent', 'sizes'].map((name) => join(folder, name));
  writeFileSync(command, diligentAgent(log), { mode: 0o755 });
  const config = { cli: { backend: 'custom', command, prompt_mode: 'stdin' }, gates: ['true'] };
  const { last } = await localProject({ config }).ralph('run', TASK, '--max-iterations', '200', '--json');
  expect(last).toMatchObject({ outcome: 'max_iterations', iterations: 200 });

  const { hats } = builtIn('feature');
  const added = [...readFileSync(log, 'utf8').matchAll(/(\w+) +(\d+)/g)].map(
    ([, hat, bytes]) => bytes - Buffer.byteLength(TASK + hats.find(({ key }) => key === hat).instructions.trim()),
  );
  const [first, latest, most] = [added[0], added[199], Math.max(...added)];
  const figure = `${first} at first, ${latest} at iteration 200, never over ${most}`;
  report(
    'Prompt bytes that Ralph adds',
    '2 KB at first, 12 KB at iteration 200',
    figure,
    first <= 2000 && most <= 12_000,
  );
});
