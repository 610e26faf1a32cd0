import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir, totalmem } from 'node:os';
import { join } from 'node:path';

/** Adds a row to the table that is printed after the last benchmark. `holds` is undefined where there is no target. */
export function report(measure, target, figure, holds = undefined) {
  const verdict = holds === undefined ? '' : holds ? 'met' : '**missed**';
  appendFileSync(process.env.RALPH_BENCH_TABLE, `| ${measure} | ${target} | ${figure} | ${verdict} |\n`);
}

export function setup() {
  const folder = mkdtempSync(join(tmpdir(), 'ralph-bench-'));
  const table = join(folder, 'table.md');
  writeFileSync(table, '| Measure | Target | Measured | |\n| --- | --- | --- | --- |\n');
  process.env.RALPH_BENCH_TABLE = table;
  return () => {
    const machine = `${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GB`;
    console.log(`\nNode ${process.version}, ${machine}\n\n${readFileSync(table, 'utf8')}`);
    rmSync(folder, { recursive: true });
  };
}

/** For NODE_OPTIONS: makes a process write its `resourceUsage()` to `file` as it exits. */
export function usageProbe(file) {
  const code = `import{writeFileSync as w}from'node:fs';process.on('exit',()=>w(${JSON.stringify(file)},JSON.stringify(process.resourceUsage())))`;
  return `--import=data:text/javascript,${encodeURIComponent(code)}`;
}
