import { tick } from '../sim/events.ts';

const MAX_SWEEPS = 12;
const MAX_RUNS = 200;
/** Longer than a lease. */
export const SWEEP_MINUTES = 15;
/** The default schedule. It outlasts the rest that Ralph gives a story whose worker could not start. */
const AFTER_A_QUIET_SWEEP = 3 * 3600_000;

/**
 * Runs workflows, lets people act and sweeps, until two sweeps in a row have had nothing to do. Returns the number of
 * `sweeps`, and the saboteur's `extent` before those two. Throws if it never comes to that.
 */
export async function settle(stage) {
  const { simulator, saboteur, people, hosting } = stage;
  const { hub, repo } = simulator;
  const activity = () => [saboteur.extent.push, saboteur.fired.length, people.pushed.length, writesOf(hub)].join();
  const postponed = [];
  let [quiet, before, extent] = [0, undefined, undefined];
  for (let sweeps = 0; sweeps <= MAX_SWEEPS; sweeps++) {
    do await drain(stage, postponed);
    while (await people.act());
    quiet = activity() === before ? quiet + 1 : 0;
    if (quiet === 0) extent = { ...saboteur.extent };
    if (quiet === 2) return { sweeps, extent };
    before = activity();
    hosting?.expectSweep();
    hub.advanceClock(quiet > 0 ? AFTER_A_QUIET_SWEEP : SWEEP_MINUTES * 60_000);
    tick(repo);
  }
  throw new Error('The sweeps never ran out of things to do.');
}

function writesOf(hub) {
  return hub.requests.filter(
    ({ method, path }) => method !== 'GET' && !/graphql|access_tokens|installation\/token/.test(path),
  ).length;
}

/**
 * Runs what is queued. A duplicate runs beside its original, or after the rest. A late event waits for the next call,
 * so that what people do next, or a sweep, overtakes it.
 */
async function drain({ simulator: { hub, repo }, runner, saboteur, hosting, signal }, postponed) {
  repo.runs.push(...postponed.splice(0).map((run) => ({ ...run, late: true })));
  await hosting?.quiet(signal);
  hosting?.releaseWebhooks();
  for (;;) {
    signal.throwIfAborted();
    await hosting?.quiet(signal);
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
