import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import pLimit from 'p-limit';
import { sandboxProblem } from '../../src/workspace/sandbox/bubblewrap.ts';
import { DEFAULT_ATTEMPTS, KINDS } from './plan.ts';
import { PLOTS, plotOf } from './plots.ts';
import { runSeed } from './trial.ts';

const USAGE = `Usage: npm run faults -- <seeds, as in 1-300 or 7 12 40-45> [--jobs <seeds at once>] [--logs] [--no-lag] [--no-sandbox]
       [--plot <${Object.keys(PLOTS).join(' | ')}>]`;

function refuse(message) {
  console.error(message);
  process.exit(64);
}

function readArguments() {
  const flag = { type: 'boolean', default: false };
  const options = { jobs: { type: 'string', default: '2' }, plot: { type: 'string' } };
  try {
    return parseArgs({
      allowPositionals: true,
      options: { ...options, logs: flag, 'no-lag': flag, 'no-sandbox': flag },
    });
  } catch (error) {
    return refuse(`${error.message}\n${USAGE}`);
  }
}

function seedsIn(range) {
  const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(range) ?? [];
  if (!(Number(first) <= Number(last))) refuse(`${range} is no seed or range of seeds.\n${USAGE}`);
  return Array.from({ length: last - first + 1 }, (_, i) => Number(first) + i);
}

const { values, positionals } = readArguments();
const seeds = positionals.flatMap(seedsIn).filter((seed) => [undefined, plotOf(seed).name].includes(values.plot));
if (seeds.length === 0 || !/^[1-9]\d*$/.test(values.jobs)) refuse(USAGE);
const stop = new AbortController();
for (const name of ['SIGINT', 'SIGTERM']) process.on(name, () => stop.abort());
const how = { sandbox: !values['no-sandbox'], lagging: !values['no-lag'], stop: stop.signal };
const noSandbox = how.sandbox && (await sandboxProblem(process.env));
if (noSandbox) refuse(`${noSandbox} To run without the sandbox, pass --no-sandbox.`);

const table =
  (...widths) =>
  (...cells) =>
    console.log(cells.map((cell, i) => String(cell).padEnd(widths[i] ?? 0)).join(''));
let logFolder = null;

const seedRow = table(6, 10, 8, 10, 6, 8, 9);
seedRow('Seed', 'Plot', 'Faults', 'Attempts', 'Jobs', 'Sweeps', 'Seconds', 'Result');
const outcomes = await pLimit(Number(values.jobs)).map(seeds, async (seed) => {
  const broken = (error) => ({ seed, plot: plotOf(seed).name, plan: [], fired: [], problems: [error.stack] });
  const { log = '', ...result } = await runSeed(seed, how).catch(broken);
  if (stop.signal.aborted) return undefined;
  const { plot, plan, fired, attempts = 'default', jobs = '-', sweeps = '-', seconds = 0, problems } = result;
  const failed = problems.length > 0;
  seedRow(
    seed,
    plot,
    `${fired.length}/${plan.length}`,
    attempts,
    jobs,
    sweeps,
    seconds.toFixed(),
    failed ? 'FAILED' : 'ok',
  );
  if (failed || seeds.length === 1) for (const { kind, where } of fired) console.log(`      ${kind}: ${where}`);
  for (const problem of problems) console.log(`    ! ${problem}`);
  if (values.logs) console.log(log);
  else if (failed) {
    // Timing differs from run to run, so the failure may not come again.
    logFolder ??= mkdtempSync(join(tmpdir(), 'ralph-fault-logs-'));
    writeFileSync(join(logFolder, `${seed}.log`), log);
  }
  return { ...result, seconds, failed };
});
const results = outcomes.filter(Boolean);

const plotRow = table(10, 7, 8, 18);
console.log();
plotRow('Plot', 'Seeds', 'Failed', 'Default attempts', 'Seconds a seed');
for (const plot of Object.keys(PLOTS)) {
  const own = results.filter((result) => result.plot === plot);
  if (own.length === 0) continue;
  const mean = own.reduce((sum, { seconds }) => sum + seconds, 0) / own.length;
  const count = (test) => own.filter(test).length;
  plotRow(
    plot,
    own.length,
    count(({ failed }) => failed),
    count(({ attempts }) => !attempts),
    mean.toFixed(1),
  );
}

const failed = results.filter((result) => result.failed);
const kindRow = table(32, 9, 7);
console.log();
kindRow('Fault', 'Planned', 'Fired', 'Fired in failed seeds');
for (const kind of KINDS) {
  const count = (among, list) => among.flatMap((result) => result[list]).filter((fault) => fault.kind === kind).length;
  if (count(results, 'plan') > 0)
    kindRow(kind, count(results, 'plan'), count(results, 'fired'), count(failed, 'fired'));
}

const withDefault = results.filter(({ attempts }) => !attempts).length;
console.log(
  `\n${results.length - failed.length} of ${results.length} seeds passed in ${process.uptime().toFixed()} s.`,
);
console.log(`${withDefault} had the default of ${DEFAULT_ATTEMPTS} attempts.`);
if (stop.signal.aborted) console.log(`It was stopped with ${seeds.length - results.length} seeds to go.`);
if (logFolder) console.log(`The logs of those that failed are in ${logFolder}.`);
const flags = ['no-lag', 'no-sandbox'].flatMap((flag) => (values[flag] ? `--${flag}` : []));
for (const { seed } of failed) console.log(`Replay: npm run -s faults -- ${[seed, ...flags].join(' ')} --logs`);
process.exitCode = failed.length > 0 || stop.signal.aborted ? 1 : 0;
