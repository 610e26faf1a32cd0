import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { makeProject } from '../rig/project.ts';
import { Runner } from '../rig/runner.ts';
import { installApp } from '../rig/server.ts';
import { startSimulator } from '../sim/server.ts';
import { endStateOf, historyOf } from './end-state.ts';
import { Hosting } from './hosting.ts';
import { openJournal } from './journal.ts';
import { problemsOf } from './judge.ts';
import { leaksIn, watchSecrets } from './leaks.ts';
import { People } from './people.ts';
import { attemptsFor, planOf } from './plan.ts';
import { filesOf, plotOf } from './plots.ts';
import { Saboteur } from './saboteur.ts';
import { SWEEP_MINUTES, settle } from './settle.ts';

const TRIAL_MS = 5 * 60_000;
/** A job takes a second here, and a story of such jobs would meet GitHub's limit on writes a minute. */
const JOB_MS = 20_000;

const faultFree = new Map();

/**
 * Plays a seed's plot with its faults, and compares what comes of it with the same plot played with no faults, lag or
 * sandbox. `meddle` is called after each push of Ralph's, and `stop` ends the trial early.
 */
export async function runSeed(seed, { sandbox = true, lagging = true, meddle = undefined, stop = undefined } = {}) {
  const plot = plotOf(seed);
  if (!faultFree.has(plot.name)) faultFree.set(plot.name, play(plot, [], { sandbox: false, lagging: false, stop }));
  const expected = await faultFree.get(plot.name);
  const plan = planOf(seed, plot, expected.extent);
  const attempts = attemptsFor(plan);
  const result = await play(plot, plan, { sandbox, lagging, meddle, attempts, stop });
  const problems = [
    ...problemsOf(plot, expected, expected).map((problem) => `Without faults: ${problem}`),
    ...problemsOf(plot, result, expected),
  ];
  return { seed, plot: plot.name, plan, attempts, ...result, problems };
}

/** Runs the users' workflow on the bundle until sweeps change nothing. */
async function play(plot, plan, { sandbox, lagging, stop, meddle = undefined, attempts = undefined }) {
  stop?.throwIfAborted();
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(), TRIAL_MS).unref();
  const signal = AbortSignal.any([late.signal, stop ?? late.signal]);
  const started = performance.now();
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'ralph-faults-')));
  const journal = await openJournal();
  const from = makeProject(join(scratch, 'source'), filesOf(plot, { journalPort: journal.port, sandbox, attempts }));
  const simulator = await startSimulator({ from, workflows: true, lagging });
  const { hub, repo } = simulator;
  const secrets = watchSecrets(hub);
  const stage = setStage({ plot, plan, simulator, scratch, journal, meddle });
  const { runner, saboteur, people, hosting } = stage;
  const jobs = () => repo.runs.flatMap((run) => run.jobs.map((job) => ({ ...job, event: run.event })));
  const killJobs = () => {
    for (const job of jobs()) job.process?.kill('SIGKILL');
  };
  signal.addEventListener('abort', killJobs);
  try {
    await hosting?.open();
    runner.vars.RALPH_APP_URL = hosting?.url;
    await people.begin();
    const { sweeps, extent, error } = await settle({ ...stage, signal }).catch((error) => ({ error }));
    const log = logOf(jobs(), hosting);
    const places = {
      'what the agent was given': journal.seen.join('\n'),
      'what Ralph sent to the API': secrets.sent.join('\n'),
      'the repository': repo.git.text(['cat-file', '--batch-all-objects', '--batch']),
      'a log or a summary': [log, ...jobs().map(({ summary }) => summary)].join('\n'),
    };
    const errors = [...hub.violations];
    if (error)
      errors.push(late.signal.aborted ? `It was still going after ${TRIAL_MS / 1000} seconds.` : error.message);
    if (sandbox && journal.unconfined > 0) errors.push(`${journal.unconfined} iterations ran outside the sandbox.`);
    return {
      ...endStateOf(repo, plot, people.pushed),
      errors,
      leaks: leaksIn(places, secrets.all()),
      journal: journal.lines,
      fired: saboteur.fired,
      extent: extent ?? saboteur.extent,
      sweeps,
      jobs: jobs().length,
      log,
      seconds: (performance.now() - started) / 1000,
    };
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', killJobs);
    killJobs();
    hosting?.close();
    journal.close();
    simulator.close();
    rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}

function setStage({ plot, plan, simulator, scratch, journal, meddle }) {
  const { hub, repo } = simulator;
  const people = new People(simulator, plot);
  const states = new Map();
  const onPush = () => {
    for (const [ref, sha] of repo.git.refs('refs/ralph/stories/')) {
      const story = ref.split('/').at(-1);
      if (states.get(ref) !== sha) journal.lines.push(`saved ${story} ${historyOf(repo, story).length}`);
      states.set(ref, sha);
    }
    meddle?.(simulator);
  };
  const saboteur = new Saboteur(simulator, plan, { people, onPush });
  journal.onIteration = (where) => saboteur.onIteration(where);
  const runner = new Runner(simulator, {
    scratch,
    onJob: () => hub.advanceClock(JOB_MS),
    onLine: (line, run) => saboteur.onLine(line, run),
  });
  if (plot.signIn === 'key') {
    const { id, privateKey } = hub.addApp('ralph-app', [repo]);
    runner.vars.RALPH_APP_ID = id;
    runner.secrets.RALPH_PRIVATE_KEY = privateKey;
  }
  if (plot.signIn === 'server')
    saboteur.hosting = new Hosting({
      hub,
      app: installApp(hub, [repo]),
      saboteur,
      scratch,
      sweepMinutes: SWEEP_MINUTES,
    });
  return { simulator, runner, saboteur, people, hosting: saboteur.hosting };
}

/** A runner does not show the lines that tell it what to mask. */
function logOf(jobs, hosting) {
  return [
    ...jobs.map(({ name, event, conclusion, log }) => `--- ${name} on ${event}: ${conclusion}\n${log}`),
    ...(hosting?.logs ?? []).map((lines) => `--- the app’s server\n${lines.join('\n')}\n`),
  ]
    .join('')
    .replace(/^::add-mask::.*\n/gm, '');
}
