import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFailed, onTestFinished, vi } from 'vitest';
import { stringify } from 'yaml';
import { approveRun, tick } from '../sim/events.ts';
import { startSimulator } from '../sim/server.ts';
import { checkOut, jobEnvironment, startAction } from './action.ts';
import { scriptedAgent } from './agent.ts';
import { person } from './person.ts';
import { makeProject, SCHEDULE, usersWorkflow } from './project.ts';
import { Runner } from './runner.ts';
import { scratchFolder } from './scratch.ts';

/** A test that fails prints the end of the logs of so many runs that failed, and so many of the last. */
const RUNS_SHOWN = 6;
const CI_WORKFLOW = {
  name: 'CI',
  on: ['pull_request'],
  jobs: {
    test: {
      'runs-on': 'ubuntu-latest',
      steps: [{ uses: 'actions/checkout@v7' }, { run: 'sh check.sh && test ! -e breaks-ci' }],
    },
  },
};

/** The sample project's gate fails while any text file says BUG. */
const FILES = {
  'check.sh': 'if grep -n BUG ./*.txt; then echo "error: found a bug"; exit 1; fi\n',
  'notes.txt': 'one\n',
  '.gitignore': 'ignored/\n',
  '.github/workflows/ci.yml': stringify(CI_WORKFLOW),
};

export const BUILDS = { write: { 'greeting.txt': 'hello\n' }, say: '>>> EVENT: build.done\nAdd the greeting' };
export const APPROVES = { say: '>>> EVENT: review.approved\nThe greeting is there.\n1. met: greeting.txt' };
/** For `files`: checks are then only the statuses that the test posts. */
export const NO_CI = { '.github/workflows/ci.yml': undefined };
export const BRANCH = 'ralph/1-add-a-greeting';
export const STORY = ['Add a greeting', 'People should be greeted.\n\n- [ ] greeting.txt says hello'];

/**
 * A repository on the simulator with Ralph set up in it, its people, a scripted agent and a runner.
 * The dashboard is off unless the config asks for it, so that issues and pull requests are numbered as they are opened.
 * The test fails if anything departs from GitHub's schemas.
 */
export async function createWorld({
  script = {},
  config = {},
  files = {},
  app = false,
  branch = 'main',
  jobSeconds = 0,
  lagging = process.env.SIMULATOR_LAG === '1',
} = {}) {
  const scratch = scratchFolder();
  const wholeScript = { builder: BUILDS, reviewer: APPROVES, ...script };
  const agent = scriptedAgent(scratch, wholeScript);
  const configWith = (more) =>
    stringify({
      cli: agent.cli,
      gates: [{ name: 'test', command: 'sh check.sh' }],
      ...more,
      backlog: { dashboard: false, ...more.backlog },
    });
  const own = { '.github/ralph.yml': configWith(config), '.github/workflows/ralph.yml': usersWorkflow(), ...SCHEDULE };
  const simulator = await startSimulator({
    from: makeProject(join(scratch, 'source'), { ...FILES, ...own, ...files }, branch),
    workflows: true,
    lagging,
  });
  const { hub, repo } = simulator;
  onTestFinished(() => {
    simulator.close();
    expect(hub.violations).toEqual([]);
  });

  onTestFailed(() => {
    const ran = repo.runs.filter(({ jobs }) => jobs.length > 0);
    const failed = ran.filter(({ jobs }) => jobs.some(({ conclusion }) => conclusion === 'failure'));
    for (const { event, jobs } of new Set([...failed.slice(0, RUNS_SHOWN), ...ran.slice(-RUNS_SHOWN)]))
      for (const { name, conclusion, log } of jobs)
        process.stderr.write(`--- ${name} on ${event}: ${conclusion}\n${log.slice(-1500)}`);
  });
  const installed = app ? hub.addApp('ralph-app', [repo]) : undefined;
  const runner = new Runner(simulator, {
    scratch,
    // A scripted agent is done at once, and a backlog of them would meet GitHub's limit on writes a minute.
    onJob: () => hub.advanceClock(jobSeconds * 1000),
    vars: { RALPH_APP_ID: installed?.id },
    secrets: { RALPH_PRIVATE_KEY: installed?.privateKey },
  });
  const [maintainer, triager, outsider] = ['maintainer', 'triager', 'outsider'].map((login) =>
    person(simulator, login),
  );
  const ralphs = (number) => repo.issue(number).comments.filter((comment) => comment.author.type === 'Bot');

  const world = {
    simulator,
    hub,
    repo,
    runner,
    agent,
    script: wholeScript,
    scratch,
    maintainer,
    triager,
    outsider,
    configWith,
    app: installed,

    /** A maintainer opens an issue and labels it. */
    async story(title = STORY[0], body = STORY[1]) {
      const number = await maintainer.open(title, body);
      await maintainer.label(number);
      return number;
    },

    /** A story whose pull request has just been opened. Resolves with that. */
    async openedPull() {
      await world.story();
      await world.act();
      return repo.pulls.at(-1).pull;
    },
    /** Runs workflows until all is quiet. */
    settle: () => runner.drain(),

    async sweep() {
      hub.lag?.catchUp();
      tick(repo);
      await runner.drain();
    },

    approveCi() {
      for (const run of repo.runs.filter(({ conclusion }) => conclusion === 'action_required')) approveRun(run);
    },

    /** Starts the bundle by itself, outside any workflow, in a fresh checkout. `prepare` stands for set-up steps. */
    async start({ event = 'schedule', payload = {}, inputs = {}, env = {}, prepare = undefined, ...job } = {}) {
      // No event started it, so it does not come on the heels of a write.
      hub.lag?.catchUp();
      const jobEnv = { ...jobEnvironment(simulator, scratch, { event, payload, ...job }), ...env };
      if (!env.GITHUB_WORKSPACE) await checkOut(jobEnv, repo.defaultBranch);
      prepare?.(jobEnv.GITHUB_WORKSPACE);
      const started = startAction(jobEnv, {
        'github-token': simulator.address.tokens.actions,
        sandbox: 'none',
        ...inputs,
      });
      onTestFinished(() => void started.child.kill('SIGKILL'));
      return { ...started, workspace: jobEnv.GITHUB_WORKSPACE };
    },

    /** Like `start`, to its end. By default it routes and then works, as for a scheduled sweep. */
    act: async (options = {}) => (await world.start(options)).done,

    /** For a step's `run`: it goes on until `proceed` is called, or the test ends. `paused` waits for one to start. */
    pause: `touch ${scratch}/paused; while [ -e ${scratch}/paused ]; do sleep 0.05; done`,
    paused: () => vi.waitUntil(() => existsSync(join(scratch, 'paused')), { timeout: 60_000, interval: 50 }),
    proceed: () => rmSync(join(scratch, 'paused')),

    /** Only the route job, as for a scheduled sweep. Resolves with the stories that it hands to workers. */
    route: async () => JSON.parse((await world.act({ inputs: { mode: 'route' } })).outputs.stories),

    replies: (number) =>
      ralphs(number)
        .map(({ body }) => body)
        .filter((body) => body.startsWith('<!-- ralph:reply')),
    statusComments: (number) => ralphs(number).filter(({ body }) => body.startsWith('<!-- ralph:status')),
    status: (number) => world.statusComments(number)[0]?.body,
    /** Those on the story's issue and on its pull requests, oldest first. */
    notices: (number) =>
      [number, ...repo.pulls.filter(({ pull }) => pull.head.startsWith(`ralph/${number}-`)).map((pull) => pull.number)]
        .flatMap(ralphs)
        .sort((a, b) => a.id - b.id)
        .map(({ body }) => body)
        .filter((body) => body.startsWith('<!-- ralph:notice')),
    labels: (number) => repo.issue(number).labels.map(({ name }) => name),
    record: (number) => JSON.parse(world.file(`refs/ralph/stories/${number}`, '.ralph-state/record.json') ?? 'null'),
    file: (revision, path) => repo.git.object(`${revision}:${path}`)?.bytes.toString(),
    /** The subjects of a branch's own commits, oldest first. */
    subjects: (name) =>
      repo.git
        .text(['log', '--reverse', '--first-parent', '--format=%s', `${repo.defaultBranch}..${name}`])
        .split('\n'),
    jobs: (name) => repo.runs.flatMap((run) => run.jobs).filter((job) => job.name.startsWith(name)),

    /** What `act` changes on the server: API writes, mutations and pushes. */
    async writesDuring(act) {
      const writes = [];
      const watch = ({ method, path, text, token }) => {
        const reads =
          method === 'GET' ||
          /upload-pack|access_tokens|installation\/token/.test(path) ||
          (path === '/graphql' && !text.includes('"mutation'));
        if (!reads && token !== 'maintainer') writes.push(`${method} ${path}`);
      };
      hub.faults.push(watch);
      await act();
      hub.faults.splice(hub.faults.indexOf(watch), 1);
      return writes;
    },
  };
  return world;
}

/** A world whose reads lag its writes, as GitHub's can. The main scenarios use it. */
export function createLaggingWorld(options = {}) {
  return createWorld({ ...options, lagging: true });
}
