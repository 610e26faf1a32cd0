import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { workflowFiles } from '../../scripts/smoke/workflow.ts';
import { start } from '../rig/action.ts';
import { person } from '../rig/person.ts';
import { makeProject, ROOT, writeFiles } from '../rig/project.ts';
import { Runner } from '../rig/runner.ts';
import { scratchFolder } from '../rig/scratch.ts';
import { startSimulator } from '../sim/server.ts';

const CONFIRMED = ['--repo', 'example/project', '--confirm', 'example/project'];

async function simulated() {
  const scratch = scratchFolder();
  const source = makeProject(join(scratch, 'source'), { 'README.md': '' });
  const simulator = await startSimulator({ from: source, workflows: true });
  const { hub, repo, address } = simulator;
  onTestFinished(() => {
    simulator.close();
    expect(hub.violations).toEqual([]);
  });
  // People's acts are stamped a second apart, ahead of the clock. A job's two edits would then get the same time.
  hub.faults.push(() => void hub.advanceClock(Math.max(0, repo.lastActAt - hub.now())));
  const env = {
    PATH: process.env.PATH,
    HOME: scratch,
    TMPDIR: scratch,
    GITHUB_SERVER_URL: address.serverUrl,
    GH_TOKEN: address.tokens.maintainer,
  };
  return {
    hub,
    repo,
    source,
    simulator,
    smoke(...args) {
      const { child, done } = start(process.execPath, ['--import', 'tsx', 'scripts/smoke/main.ts', ...args], {
        cwd: ROOT,
        env,
      });
      onTestFinished(() => void child.kill('SIGKILL'));
      return { child, done };
    },
    async runJob() {
      await vi.waitUntil(() => repo.runs.length > 0, { timeout: 120_000 });
      await new Runner(simulator, { scratch }).execute(repo.runs[0]);
    },
  };
}

/** All that a repository holds, but for what is closed. */
const remains = (repo) => ({
  refs: [...repo.git.refs('refs/').keys()].filter((ref) => !ref.startsWith('refs/pull/')),
  open: repo.issues.filter(({ state }) => state === 'open').map(({ title }) => title),
  labels: repo.labels,
  runs: repo.runs.map(({ branch }) => branch),
});
const UNTOUCHED = { refs: ['refs/heads/main'], open: [], labels: [], runs: [] };

test('on the simulator every assumption holds, with both tokens, and only what the run made is removed', async () => {
  const { repo, simulator, smoke, runJob } = await simulated();
  await person(simulator, 'maintainer').open('Mine', 'Not the test’s.');
  const [{ code, log }] = await Promise.all([smoke(...CONFIRMED).done, runJob()]);
  expect([code, log.match(/^(BROKEN|unchecked).*/gm)], log).toEqual([0, null]);
  expect(log).toMatch(
    /^holds +user +An atomic push.*^holds +job +CI on a pull request .* is held.*^35 hold, 0 broken/ms,
  );
  expect(remains(repo)).toEqual({ ...UNTOUCHED, open: ['Mine'] });
});

test('assumptions that do not hold are named with what was found, and the clean-up does without them', async () => {
  const { hub, repo, smoke, runJob } = await simulated();
  repo.settings.actionsMayCreatePullRequests = false;
  hub.faults.push(({ method, path }) => {
    // A history that starts at the first edit.
    for (const { versions } of repo.issues.flatMap(({ comments }) => comments))
      if (versions.length > 2) versions.shift();
    return method === 'DELETE' && path.includes('/git/refs/ralph/')
      ? { status: 422, message: 'Not a branch' }
      : undefined;
  });
  const [{ code, log }] = await Promise.all([smoke(...CONFIRMED).done, runJob()]);
  expect(code).toBe(1);
  expect(log.match(/^(BROKEN|unchecked) +\w+ +\w+ \w+/gm).map((line) => line.replace(/ +/g, ' '))).toEqual([
    ...['BROKEN user REST lists', 'BROKEN user The oldest', 'BROKEN job REST lists', 'BROKEN job The oldest'],
    ...['unchecked job A draft', 'unchecked job Straight after', 'unchecked job CI on'],
  ]);
  expect(log).toMatch(/expected .*The first text.*found .*The second text/);
  expect(remains(repo)).toEqual(UNTOUCHED);
});

test('a repository in use is refused; a scratch one is cleaned after Ctrl-C, and after a kill by --clean', async () => {
  const { hub, source, smoke } = await simulated();
  const refused = await smoke('--repo', 'example/project', '--confirm', 'example/other').done;
  expect(refused).toMatchObject({ code: 64, log: expect.stringContaining('does not look like a scratch repository') });
  expect([hub.gitRequests, hub.requests.filter(({ method, path }) => method !== 'GET' && path !== '/graphql')]).toEqual(
    [[], []],
  );

  const repo = hub.addRepository('example/ralph-scratch', source);
  repo.roles.set('maintainer', 'write');
  const stop = async (signal) => {
    const issues = repo.issues.length;
    const { child, done } = smoke('--repo', repo.fullName);
    await vi.waitUntil(() => repo.issues.length > issues, { timeout: 120_000 });
    child.kill(signal);
    return (await done).code;
  };
  expect([await stop('SIGINT'), remains(repo)]).toEqual([130, UNTOUCHED]);
  await stop('SIGKILL');
  expect(remains(repo).open).toHaveLength(1);
  expect([(await smoke('--repo', repo.fullName, '--clean').done).code, remains(repo)]).toEqual([0, UNTOUCHED]);
});

test('the workflows that it pushes pass actionlint and zizmor', () => {
  const folder = scratchFolder();
  const files = workflowFiles('0a1b2c3d', 'ralph-smoke/0a1b2c3d/base', 'maintainer');
  writeFiles(folder, files);
  for (const [tool, ...args] of [['actionlint'], ['zizmor', '--offline', '--no-progress']]) {
    const { status, stdout, stderr } = spawnSync(tool, [...args, ...Object.keys(files)], {
      cwd: folder,
      encoding: 'utf8',
    });
    expect(status, stdout + stderr).toBe(0);
  }
});
