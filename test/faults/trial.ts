import { appendFileSync, mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pullOf } from '../rig/backlog.ts';
import { person } from '../rig/person.ts';
import { makeProject } from '../rig/project.ts';
import { Runner } from '../rig/runner.ts';
import { approveRun, tick } from '../sim/events.ts';
import { startSimulator } from '../sim/server.ts';
import { historyOf, outcomeOf, problemsOf } from './judge.ts';
import { planOf } from './plan.ts';
import { filesOf, plotOf } from './plots.ts';
import { Saboteur } from './saboteur.ts';

const MAX_SWEEPS = 10;
const MAX_RUNS = 120;
/** Longer than a lease. */
const BETWEEN_SWEEPS = 15 * 60_000;
/** The default schedule. It outlasts the rest that Ralph gives a story whose worker could not start. */
const AFTER_A_QUIET_SWEEP = 3 * 3600_000;

const faultFree = new Map();

/** Plays a seed's plot with its faults, and compares what comes of it with the same plot played without them or lag. */
export async function runSeed(seed, meddle = undefined, { lagging = false, plot: name = undefined } = {}) {
  const plot = plotOf(seed, name);
  if (!faultFree.has(plot)) faultFree.set(plot, play(plot, []));
  const expected = await faultFree.get(plot);
  const plan = planOf(seed, expected.extent);
  const result = await play(plot, plan, meddle, lagging);
  return { seed, plot: plot.name, plan, ...result, problems: problemsOf(plot, result, expected) };
}

/** Runs the users' workflow on the bundle until sweeps change nothing. `meddle` is called after each push. */
async function play(plot, plan, meddle = undefined, lagging = false) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'ralph-faults-')));
  const journal = join(scratch, 'journal');
  const note = (line) => appendFileSync(journal, `${line}\n`);
  note('start');
  const from = makeProject(join(scratch, 'source'), filesOf(plot, journal));
  const simulator = await startSimulator({ from, workflows: true, lagging });
  const { hub, repo } = simulator;
  const numbers = plot.stories.map((_, i) => i + 1);
  try {
    const saboteur = new Saboteur(simulator, plan, () => {
      for (const story of numbers) note(`saved ${story} ${historyOf(repo, story).length}`);
      meddle?.(repo);
    });
    const app = plot.app ? hub.addApp('ralph-app', [repo]) : undefined;
    const runner = new Runner(simulator, {
      scratch,
      vars: { RALPH_APP_ID: app?.id },
      secrets: { RALPH_PRIVATE_KEY: app?.privateKey },
      onLine: (line, run) => saboteur.onLine(line, run),
    });
    const maintainer = person(simulator, 'maintainer');
    for (const [i, { body }] of plot.stories.entries()) await maintainer.open(`Story ${i + 1}`, body);
    for (const number of numbers) await maintainer.label(number);
    const sweeps = await settle({ plot, simulator, runner, saboteur, maintainer, postponed: [] });
    return {
      sweeps,
      stories: numbers.map((story) => outcomeOf(repo, story)),
      journal: readFileSync(journal, 'utf8').trim().split('\n'),
      violations: hub.violations,
      dashboards: repo.issues.filter(
        ({ pull, state, number }) => !pull && state === 'open' && !numbers.includes(number),
      ).length,
      extent: saboteur.extent,
      fired: saboteur.fired,
      jobs: repo.runs.flatMap(({ event, jobs }) =>
        jobs.map(({ name, conclusion, log }) => ({ event, name, conclusion, log })),
      ),
    };
  } finally {
    simulator.close();
    rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** The number of sweeps that it took, the last two of which had nothing to do. Undefined if it never came to that. */
async function settle(stage) {
  const { simulator, saboteur } = stage;
  const { hub, repo } = simulator;
  const activity = () => [saboteur.extent.push, saboteur.fired.length, writesOf(hub)].join();
  let quiet = 0;
  for (let sweeps = 0; sweeps <= MAX_SWEEPS + 1; sweeps++) {
    const before = activity();
    do await drain(stage);
    while (await peopleAct(stage));
    quiet = sweeps > 0 && activity() === before ? quiet + 1 : 0;
    if (quiet === 2) return sweeps;
    hub.advanceClock(quiet > 0 ? AFTER_A_QUIET_SWEEP : BETWEEN_SWEEPS);
    tick(repo);
  }
  return undefined;
}

function writesOf(hub) {
  return hub.requests.filter(({ method, path }) => method !== 'GET' && !/graphql|access_tokens/.test(path)).length;
}

/**
 * Runs what is queued. A duplicate runs beside its original, or after the rest. A late event waits for the next call,
 * so that what people do next, or a sweep, overtakes it.
 */
async function drain({ simulator: { hub, repo }, runner, saboteur, postponed }) {
  repo.runs.push(...postponed.splice(0).map((run) => ({ ...run, late: true })));
  for (;;) {
    if (repo.runs.length > MAX_RUNS)
      throw new Error(`Workflows were still starting each other after ${MAX_RUNS} runs.`);
    const queued = repo.runs.filter(({ status }) => status === 'queued');
    const run = queued.find(({ late }) => !late) ?? queued[0];
    if (!run) return;
    const fault = run.late || run.workflow.name === 'CI' ? undefined : saboteur.onEvent(run);
    if (fault?.kind === 'dropped event') repo.runs.splice(repo.runs.indexOf(run), 1);
    else if (fault?.kind === 'late event') postponed.push(...repo.runs.splice(repo.runs.indexOf(run), 1));
    else if (fault) {
      const copy = { ...run, id: hub.nextId(), suite: hub.nextId(), jobs: [], late: true };
      repo.runs.push(copy);
      await Promise.all([run, ...(fault.chance < 0.6 ? [copy] : [])].map((each) => runner.execute(each)));
    } else await runner.execute(run);
  }
}

/** The maintainer lets held CI run, and answers a question once it has been asked. Says whether there was any to do. */
async function peopleAct({ plot, simulator: { repo }, maintainer }) {
  const held = repo.runs.filter(({ conclusion }) => conclusion === 'action_required');
  for (const run of held) approveRun(run);
  for (const [i, { answer, squashedAfter }] of plot.stories.entries()) {
    const [own, next] = [i + 1, squashedAfter].map((story) => pullOf({ repo }, story));
    if (next && own.state === 'open' && !own.pull.draft) return maintainer.merge(own.number, 'squash');
    const said = repo.issue(i + 1).comments.map(({ body }) => body);
    const asked = said.some((body) => /^<!-- ralph:notice.*Which colour/s.test(body));
    if (answer && asked && !said.includes(answer)) return maintainer.comment(i + 1, answer);
  }
  return held.length > 0;
}
