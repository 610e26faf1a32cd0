import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { APPROVE, BUILD, holdPoint, PASS, prdOf, soloProject, story } from '../cli/scenes.ts';
import { localProject } from '../rig/cli.ts';
import { planner } from '../rig/planner.ts';
import { ROOT, writeFiles } from '../rig/project.ts';
import { startOnTerminal } from '../rig/terminal.ts';
import { createWorld } from '../rig/world.ts';

/** Runs `ralph` in a pseudo-terminal, through util-linux's `script`. */
function onTerminal({ root, environment }, words = 'run') {
  const command = `stty cols 100 rows 40; exec ${process.execPath} ${join(ROOT, 'dist/cli.js')} ${words}`;
  const child = spawn('/usr/bin/script', ['-qec', command, '/dev/null'], {
    cwd: root,
    env: { ...environment, TERM: 'xterm' },
  });
  let screen = '';
  child.stdout.setEncoding('utf8').on('data', (text) => {
    screen += text;
  });
  onTestFinished(() => child.kill());
  return {
    shows: (text) => expect.poll(() => stripVTControlCharacters(screen), { timeout: 60_000 }).toContain(text),
    type: (keys) => child.stdin.write(keys),
    code: new Promise((resolve) => child.once('close', resolve)),
  };
}

test('on a terminal the picker starts a loop, the view is live, and after Ctrl-C the picker resumes it', async () => {
  const project = localProject();
  const hold = holdPoint(project);
  project.agent.rewrite({ builder: BUILD, reviewer: [{ run: hold.command }, APPROVE] });

  const first = onTerminal(project);
  await first.shows('Which preset?');
  first.type('\r');
  await first.shows('What should Ralph do?');
  first.type('Greet people\r');
  await hold.reached();
  await first.shows('Reviewer · working');
  first.type('\x03');
  expect(await first.code).toBe(130);

  const second = onTerminal(project);
  await second.shows('Resume: Greet people');
  // Up from the default, past the first preset, to the last choice.
  second.type('\x1b[A\x1b[A\x1b[A\r');
  await second.shows('Completed: 2 iterations');
  expect(await second.code).toBe(0);
});

test('a plan survives Ctrl-C, takes no approval that was typed ahead or whose files changed, and files its steps', async () => {
  const { simulator, repo, labels } = await createWorld();
  const { apiUrl, graphqlUrl, serverUrl, repository, tokens } = simulator.address;
  const project = localProject({
    env: {
      GITHUB_API_URL: apiUrl,
      GITHUB_GRAPHQL_URL: graphqlUrl,
      GITHUB_SERVER_URL: serverUrl,
      GITHUB_TOKEN: tokens.maintainer,
    },
  });
  const hold = holdPoint(project);
  const hats = planner('specs/greet-people', [
    ['Say hello', []],
    ['Wave', [1]],
  ]);
  project.agent.rewrite({ ...hats, research: [{ run: hold.command }, hats.research] });

  const first = onTerminal(project, 'plan');
  await first.shows('What is the idea?');
  first.type('Greet people\r/approve\r');
  await first.shows('typed before this text was shown');
  project.git('switch', project.git('branch', '--list', 'ralph/*', '--format=%(refname:short)'));
  writeFiles(project.root, { 'specs/greet-people/requirements.md': 'Greet warmly.\n' });
  project.git('commit', '--all', '--message=Be warm');
  first.type('/approve\r');
  await first.shows('│ Greet warmly.');
  first.type('/approve\r');
  await hold.reached();
  first.type('\x03');
  expect(await first.code).toBe(130);

  const second = onTerminal(project, `plan --resume --repo ${repository}`);
  for (const [offer, answer] of [
    ['start the design', ''],
    ['start the plan', ''],
    ['keep the plan', 'issues'],
  ]) {
    await second.shows(offer);
    second.type(`/approve ${answer}\r`);
  }
  await second.shows('2 steps filed');
  expect(await second.code).toBe(0);
  expect([1, 2, 3].map((number) => `${repo.issue(number).title}: ${labels(number)}`)).toEqual([
    'Greet people: ralph',
    'Say hello: ralph',
    'Wave: ralph',
  ]);
  expect(repo.issue(1).body).toContain('Greet warmly.');
  expect(repo.issue(3).body).toMatch(/^Depends on #2/);
});

test('stories that run at once have a live line each', async () => {
  const project = soloProject({}, { files: { 'prd.json': prdOf(story('A'), story('B')) } });
  const hold = holdPoint(project);
  project.agent.rewrite({ ralph: { ...PASS, run: `${hold.command}; ${PASS.run}` } });
  const terminal = startOnTerminal(project, ['backlog', '--parallel', '2']);
  await expect
    .poll(terminal.screen, { timeout: 60_000 })
    .toMatch(/Story [AB] · \w+ · working.*\r\n.* Story [AB] · \w+ · working/);
  hold.release();
  expect(await terminal.closed).toBe(0);
  expect(terminal.screen()).toMatch(/2 of 2 stories pass\.\r\nPROMISE_COMPLETE\s*$/);
});
