import { parseArgs } from 'node:util';
import pLimit from 'p-limit';
import { KINDS } from './plan.ts';
import { runSeed } from './trial.ts';

// Usage: tsx test/faults/main.ts <first seed>[-<last seed>] [--jobs <seeds at once>] [--lag] [--logs]

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    jobs: { type: 'string', default: '3' },
    lag: { type: 'boolean', default: false },
    logs: { type: 'boolean', default: false },
  },
});
const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(positionals.join(' ')) ?? [];
if (!(Number(first) <= Number(last) && Number(values.jobs) >= 1)) {
  console.error('Give a seed or a range of seeds, as in `npm run faults -- 1-200 --jobs 3`.');
  process.exit(64);
}

const seeds = Array.from({ length: last - first + 1 }, (_, i) => Number(first) + i);
const row = (...cells) =>
  console.log(cells.map((cell, i) => String(cell).padEnd([6, 10, 8, 6, 8, 9][i] ?? 0)).join(''));
const seconds = (since) => Math.round((performance.now() - since) / 1000);

row('Seed', 'Plot', 'Faults', 'Jobs', 'Sweeps', 'Seconds', 'Result');
const results = await pLimit(Number(values.jobs)).map(seeds, async (seed) => {
  const started = performance.now();
  const broken = (error) => ({ seed, plot: '', plan: [], fired: [], jobs: [], problems: [error.stack] });
  const { jobs, ...result } = await runSeed(seed, undefined, { lagging: values.lag }).catch(broken);
  const { plot, plan, fired, sweeps = '-', problems } = result;
  const failed = problems.length > 0;
  row(seed, plot, `${fired.length}/${plan.length}`, jobs.length, sweeps, seconds(started), failed ? 'FAILED' : 'ok');
  if (failed || seeds.length === 1) for (const { kind, where } of fired) console.log(`      ${kind}: ${where}`);
  for (const problem of problems) console.log(`    ! ${problem}`);
  for (const { event, name, conclusion, log } of values.logs ? jobs : [])
    console.log(`--- ${name} on ${event}: ${conclusion}\n${log.replace(/^::add-mask::.*\n/gm, '')}`);
  return result;
});

const count = (list, kind) => results.flatMap((result) => result[list]).filter((fault) => fault.kind === kind).length;
console.log(`\n${'Fault'.padEnd(24)}Planned  Fired`);
for (const kind of Object.keys(KINDS))
  console.log(`${kind.padEnd(24)}${String(count('plan', kind)).padEnd(9)}${count('fired', kind)}`);

const failed = results.filter(({ problems }) => problems.length > 0);
console.log(`\n${seeds.length - failed.length} of ${seeds.length} seeds passed in ${seconds(0)} s.`);
for (const { seed } of failed) console.log(`Replay: npm run faults -- ${seed}${values.lag ? ' --lag' : ''} --logs`);
process.exitCode = failed.length > 0 ? 1 : 0;
