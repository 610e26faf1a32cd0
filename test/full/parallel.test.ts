import { readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { PASS, passing, prdOf, soloProject, story, subjects } from '../cli/scenes.ts';
import { costing } from '../rig/agent.ts';
import { localProject } from '../rig/cli.ts';
import { scratchFolder } from '../rig/scratch.ts';

const storiesOf = (project) => project.agent.calls.map((call) => call.story);

/** A command that goes on only once `count` of it are running, so a test that uses it cannot pass one by one. */
function meeting(count) {
  const folder = scratchFolder();
  return `touch ${folder}/$$; timeout 30 sh -c 'until [ "$(ls ${folder} | wc -l)" -ge ${count} ]; do sleep 0.05; done' || exit 1`;
}

function backlogOf(stories, steps, config = {}) {
  return soloProject(steps, { config, files: { 'prd.json': prdOf(...stories), 'shared.txt': 'start\n' } });
}

test('stories run at once, wait for what they depend on, and land one commit each with no further call', async () => {
  const stories = [story('A'), story('B'), story('C'), story('D', { dependsOn: ['A', 'B'] })];
  const run = `${meeting(3)}; [ "$RALPH_STORY" != D ] || cat A.txt B.txt && ${PASS.run}`;
  const project = backlogOf(stories, { ...PASS, run }, { gates: ['true'] });
  const { code, events } = await project.ralph('backlog', '--parallel', '3', '--json');

  expect(code).toBe(0);
  expect(storiesOf(project).sort()).toEqual(['A', 'B', 'C', 'D']);
  expect(subjects(project).slice(1).sort()).toEqual(stories.map(({ id }) => `feat: ${id} - Story ${id}`));
  expect(project.git('ls-files', '?.txt')).toBe('A.txt\nB.txt\nC.txt\nD.txt');
  expect(project.git('status', '--porcelain')).toBe('');
  expect(events.filter(({ type, story }) => !type.startsWith('backlog.') && !story)).toEqual([]);
});

test.each([
  ['a conflict', 'echo $RALPH_STORY >shared.txt', 'echo both >shared.txt', 'remove the conflict markers in'],
  ['a gate that fails only on the merged tree', 'echo x >$RALPH_STORY.half', 'touch whole', 'two halves'],
])('%s goes to a hat, and is never on the branch', async (_, build, mend, told) => {
  const gate = '[ -e whole ] || [ "$(ls | grep -c half)" != 2 ] || { echo two $(echo halves); exit 1; }';
  const steps = [`${meeting(2)}; ${build}`, mend].map((run) => ({ ...PASS, run }));
  const project = backlogOf([story('A'), story('B')], steps, { gates: [gate] });
  const { code, stdout } = await project.ralph('backlog', '--parallel', '2');

  expect(code).toBe(0);
  expect(project.agent.calls.map(({ prompt }) => prompt.includes(told))).toEqual([false, false, true]);
  expect(subjects(project)).toHaveLength(3);
  expect(stdout).toMatch(/^A │ Iteration 1/m);
});

test('a warning about one story names it', async () => {
  const steps = [`${meeting(2)}; echo $RALPH_STORY >shared.txt`, 'echo both >shared.txt'];
  const project = backlogOf(
    [story('A'), story('B')],
    steps.map((run) => ({ ...PASS, run })),
  );
  const { events } = await project.ralph('backlog', '--parallel', '2', '--json');
  const [, , again] = storiesOf(project);
  expect(events.find(({ message }) => message?.includes('goes back to a hat'))).toMatchObject({ story: again });
  expect(events.filter(({ type, story }) => !type.startsWith('backlog.') && !story)).toEqual([]);
});

test('the limit on iterations is shared', async () => {
  const project = backlogOf(
    [...'ABCDE'].map((id) => story(id)),
    PASS,
  );
  expect((await project.ralph('backlog', '--parallel', '4', '--max-iterations', '3')).code).toBe(2);
  expect(storiesOf(project)).toHaveLength(3);
  expect(passing(project)).toHaveLength(3);
});

test('once the shared budget is spent, the agents that are still running are ended', async () => {
  const project = backlogOf(
    [...'ABCD'].map((id) => story(id)),
    {},
  );
  const together = meeting(3);
  const pays = costing(3, { ...PASS, run: `${together}; ${PASS.run}` });
  project.agent.rewrite({ ralph: { stories: { A: pays, B: pays, C: { run: `${together}; sleep 300` } } } });
  await writeFile(
    join(project.root, '.github/ralph.yml'),
    stringify({ preset: 'solo', gates: [], cli: project.agent.posingAsClaude() }),
  );
  const { last } = await project.ralph('backlog', '--parallel', '3', '--max-cost', '5', '--json');
  expect(last).toMatchObject({ outcome: 'max_cost', passed: 2 });
});

test('a kill at any moment loses no story and lands none twice', async () => {
  const ids = [...'ABCDEFGH'];
  const project = backlogOf(
    ids.map((id) => story(id)),
    PASS,
    { gates: ['true'] },
  );
  let kills = 0;
  for (let delay = 0; passing(project).length < ids.length && delay < 2000; delay += 70, kills++) {
    const { child, seen, done } = project.start('backlog', '--parallel', '4');
    await expect.poll(() => /Completed|passes|PROMISE/.test(seen.stdout), { timeout: 60_000, interval: 10 }).toBe(true);
    await sleep(delay);
    child.kill('SIGKILL');
    await done;
  }
  expect((await project.ralph('backlog', '--parallel', '4')).code).toBe(0);
  expect(kills).toBeGreaterThan(1);
  expect(subjects(project).slice(1).sort()).toEqual(ids.map((id) => `feat: ${id} - Story ${id}`));
  expect(project.git('status', '--porcelain')).toBe('');
  expect(project.read('progress.txt').match(/PASSED/g)).toHaveLength(ids.length);
  expect(storiesOf(project).length).toBeLessThanOrEqual(ids.length + 4 * kills);
});

test('a wave’s read-only workers run at once, up to the hat’s concurrency, and all their notes are kept', async () => {
  const hats = {
    lead: { triggers: ['start'], publishes: ['look'], instructions: 'Split it.' },
    worker: {
      triggers: ['look'],
      publishes: ['seen'],
      concurrency: 3,
      disallowed_tools: ['Edit'],
      instructions: 'Look.',
    },
    writer: { triggers: ['seen'], publishes: ['LOOP_COMPLETE'], instructions: 'Sum up.' },
  };
  const log = join(scratchFolder(), 'log');
  const note = 'mkdir -p .ralph/agent; echo "note $RALPH_ITERATION" >>.ralph/agent/scratchpad.md';
  const project = localProject({
    files: { '.github/ralph/presets/wave.yml': stringify({ event_loop: { starting_event: 'start' }, hats }) },
    script: {
      lead: { run: 'ralph wave emit look --payloads a b c d' },
      worker: {
        run: `printf '<' >>${log}; ${meeting(3)}; ${note}; touch scribble; printf '>' >>${log}; ralph emit seen "by $RALPH_ITERATION"`,
      },
      writer: { write: { 'report.txt': 'done\n' }, say: 'LOOP_COMPLETE' },
    },
  });
  const { code, last } = await project.ralph('run', 'wave', 'Look around', '--json');
  expect([code, last.iterations]).toEqual([0, 6]);
  expect(readFileSync(log, 'utf8')).toBe('<<<>>><>');
  const { prompt } = project.agent.calls.at(-1);
  for (const iteration of [2, 3, 4, 5])
    for (const text of ['note', 'by']) expect(prompt).toContain(`${text} ${iteration}`);
  expect(project.git('diff', '--name-only', 'HEAD', last.branch)).toBe('report.txt');
});
