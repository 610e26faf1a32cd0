import { execSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { holdPoint, PASS, passing, prdOf, soloProject, story } from '../cli/scenes.ts';
import { start } from '../rig/action.ts';
import { startCli } from '../rig/cli.ts';
import { ROOT, writeFiles } from '../rig/project.ts';
import { scratchFolder } from '../rig/scratch.ts';
import { scriptedModel } from './scripted-model.ts';

function sessionOn(stories, cli = {}) {
  const config = { cli: { backend: 'session', ...cli }, gates: ['! grep -s BUG work-*.txt'] };
  const project = soloProject({}, { config, files: { 'prd.json': prdOf(...stories) } });
  const { root: cwd, environment: env } = project;
  return {
    ...project,
    next: async (...flags) => (await project.ralph('session', 'next', '--json', ...flags)).last,
    reply: (id, input) => startCli(['session', 'reply', id], { cwd, env, input }).done,
  };
}
const work = ({ directory, story }, text = 'done') => writeFileSync(join(directory, `work-${story}.txt`), text);

test('a session works through stories side by side, and Ralph gates and commits', async () => {
  const project = sessionOn([story('A'), story('B')]);
  const loop = project.start('backlog', '--parallel', '2');
  const [one, other] = await Promise.all([project.next(), project.next()]);
  expect([one.story, other.story].sort()).toEqual(['A', 'B']);
  expect((await project.next('--wait', '1')).taken.sort()).toEqual([one.id, other.id].sort());

  work(one, 'BUG');
  expect((await project.reply(one.id, 'TASK_PASSED')).code).toBe(0);
  expect(await project.reply(one.id, 'Again')).toMatchObject({
    code: 64,
    stderr: expect.stringContaining('its reply already'),
  });
  expect((await project.reply('../x', 'Hi')).stderr).toContain('There is no iteration "../x"');
  expect((await project.reply(other.id, ' \n')).stderr).toContain('The reply is empty');

  const again = await project.next();
  expect(again).toMatchObject({ story: one.story, prompt: expect.stringContaining('failed') });
  work(again);
  await project.reply(again.id, 'Mended.\r\nTASK_PASSED\r\n');
  const [, enter] = /`(\. .*? &&) `/.exec(other.prompt);
  execSync(`${enter} echo done >"work-$RALPH_STORY.txt" && ralph emit LOOP_COMPLETE`);
  await project.reply(other.id, 'It is done.');

  expect(await project.next()).toEqual({ type: 'session.ended' });
  expect((await loop.done).code).toBe(0);
  expect(passing(project)).toEqual(['A', 'B']);
});

test('an abandoned iteration is offered again with its work, and one that nobody takes uses no attempt', async () => {
  const project = sessionOn([story('A')], { timeout_secs: 4 });
  const loop = project.start('backlog');
  const first = await project.next();
  work(first);
  await expect.poll(() => loop.seen.stdout, { timeout: 60_000 }).toContain('sent no reply');
  expect((await project.reply(first.id, 'TASK_PASSED')).stderr).toContain('timed out before this reply came');
  expect(await loop.done).toMatchObject({ code: 1, stdout: expect.stringContaining('No session took the iteration') });
  expect(project.read('prd.json')).not.toContain('attempts');

  const killed = project.start('backlog');
  const second = await project.next();
  killed.child.kill('SIGKILL');
  await killed.done;
  expect((await project.reply(second.id, 'TASK_PASSED')).stderr).toContain('was stopped');

  const resumed = project.start('backlog');
  await project.reply((await project.next()).id, 'TASK_PASSED');
  expect((await resumed.done).code).toBe(0);
  expect(project.read('work-A.txt')).toBe('done');
});

test('the work has not ended while a story of an earlier run is being landed', async () => {
  const hold = holdPoint({ folder: scratchFolder() });
  const config = { gates: [`[ ! -e later.txt ] || { ${hold.command}; }`] };
  const project = soloProject(PASS, { config, files: { 'A.txt': '', 'prd.json': prdOf(story('A'), story('B')) } });
  writeFiles(project.root, { 'A.txt': 'in the way\n' });
  expect((await project.ralph('backlog')).stdout).toContain('A is finished, and waits');
  project.git('restore', 'A.txt');
  writeFiles(project.root, { 'later.txt': 'later\n' });
  project.git('add', 'later.txt');
  project.git('commit', '-m', 'Move the branch');

  project.start('backlog', '--backend', 'session');
  await hold.reached();
  const { last } = await project.ralph('session', 'next', '--json', '--wait', '1');
  expect(last).toEqual({ type: 'session.waiting', taken: [] });
});

test('it is refused in a sandbox, which could not confine the agent', async () => {
  const { code, stdout } = await sessionOn([story('A')]).ralph('backlog', '--sandbox');
  expect([code, stdout]).toEqual([1, expect.stringContaining('which Ralph cannot confine')]);
});

test('the real Claude Code reads the skill and drives subagents through a backlog', async () => {
  const project = sessionOn([story('A'), story('B')]);
  await project.ralph('init', '--skill', '--action', 'acme/ralph@v1');
  const commandIn = (skill, start) => new RegExp(`^ *(${start}.*)$`, 'm').exec(skill)[1];
  const model = await scriptedModel(({ user, output = '', steps }) => {
    const enter = /`(\. \S+ &&) `/.exec(user)?.[1];
    if (enter)
      return steps === 0
        ? { run: `${enter} echo done >"work-$RALPH_STORY.txt"` }
        : { say: 'I made the file.\nTASK_PASSED' };
    // All that it runs is taken from the skill, as Claude Code has loaded it.
    if (steps === 0) return { call: ['Skill', { skill: 'ralph' }] };
    const skill = `${user}\n${output}`.replaceAll('\\n', '\n');
    if (steps === 1) return { run: commandIn(skill, 'nohup ralph backlog') };
    const last = JSON.parse([...output.matchAll(/\{"type":"session\..*\}/g)].at(-1)?.[0] ?? '{}');
    const step = (steps - 2) % 3;
    if (step === 0) return { run: commandIn(skill, 'ralph session next') };
    if (last.type === 'session.ended') return { say: 'The backlog is finished.' };
    if (step === 1)
      return { call: ['Agent', { description: 'One iteration', prompt: last.prompt, run_in_background: false }] };
    const said = output.match(/^ *I made the file.\n *TASK_PASSED/gm).at(-1);
    return { run: `${commandIn(skill, 'ralph session reply').replace('<id>', last.id)}\n${said}\nEND_OF_REPLY` };
  });
  const { cli, env } = model.recipe('claude');
  const bin = scratchFolder();
  writeFileSync(join(bin, 'ralph'), `#!/bin/sh\nexec ${process.execPath} ${ROOT}/dist/cli.js "$@"\n`, { mode: 0o755 });
  const args = [
    '-p',
    'Work through the backlog with Ralph, in this session.',
    '--model',
    cli.model,
    '--allowedTools',
    'Bash,Skill,Agent',
    '--add-dir',
    project.temporary,
  ];
  const { code, log } = await start(cli.command, args, {
    cwd: project.root,
    env: {
      ...project.environment,
      ...env,
      PATH: `${bin}:${process.env.PATH}`,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    },
  }).done;
  expect([code, log], model.requests.at(-1)?.output).toEqual([0, expect.stringContaining('The backlog is finished.')]);
  expect(passing(project)).toEqual(['A', 'B']);
  expect(project.git('ls-files', 'work-*')).toBe('work-A.txt\nwork-B.txt');
});
