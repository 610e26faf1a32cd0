import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { makeProject, ROOT } from '../rig/project.ts';

// The peak memory of the bundled `ralph run --json` while an agent floods it. Exits 1 past the limit.
// Usage: npm run build && npx tsx test/bench/memory.ts

const LIMIT_MB = 250;
const MB = 1024 * 1024;
const GB = 1024 * MB;

const x = (bytes) => `head -c ${bytes} /dev/zero | tr '\\0' x`;
const message = (type, block, bytes) => {
  const [before, after] = JSON.stringify({ type, message: { content: [block] } }).split('*');
  return `printf '%s' '${before}'; ${x(bytes)}; echo '${after}'`;
};
const toolResult = (bytes) => message('user', { type: 'tool_result', content: '*' }, bytes);
const text = (bytes) => message('assistant', { type: 'text', text: '*' }, bytes);
/** Prints what `command` prints again and again, until that makes a gigabyte. */
const gigabyteOf = (command) =>
  `{ ${command}; } >"$TMPDIR/line"; while cat "$TMPDIR/line"; do :; done | head -c ${GB}; echo`;

const CASES = [
  ['Nothing', 'custom', 'true'],
  ['1 GB of text, in lines of 80 bytes', 'custom', `yes "$(${x(79)})" | head -c ${GB}; echo`],
  ['1 GB on standard error', 'custom', `yes "$(${x(79)})" | head -c ${GB} >&2`],
  ['1 GB with no line break', 'custom', `${x(GB)}; echo`],
  ['One 50 MB line of text', 'custom', `${x(50 * MB)}; echo`],
  ['One 50 MB line of JSON', 'claude', toolResult(50 * MB)],
  ['1 GB of JSON, in tool results of 100 KB', 'claude', gigabyteOf(toolResult(100_000))],
  ['1 GB of JSON, in messages of 100 KB', 'claude', gigabyteOf(text(100_000))],
  ['1 GB of JSON, in messages just within the 4 MB limit', 'claude', gigabyteOf(text(4 * MB - 1000))],
];

const FINISH = {
  custom: 'echo LOOP_COMPLETE',
  claude: `echo '{"type":"assistant","message":{"content":[{"type":"text","text":"LOOP_COMPLETE"}]}}'; echo '{"type":"result"}'`,
};

async function measure(backend, flood) {
  const folder = mkdtempSync(join(tmpdir(), 'ralph-bench-'));
  try {
    const [command, peak] = ['agent', 'peak'].map((name) => join(folder, name));
    writeFileSync(command, `#!/bin/sh\necho done >work.txt\n${flood}\n${FINISH[backend]}\n`, { mode: 0o755 });
    const root = makeProject(join(folder, 'project'), {
      '.github/ralph.yml': stringify({ cli: { backend, command }, gates: [] }),
      '.github/ralph/presets/solo.yml': stringify({ event_loop: { max_iterations: 1 } }),
    });
    const probe = `import{writeFileSync as w}from'node:fs';process.on('exit',()=>w(${JSON.stringify(peak)},String(process.resourceUsage().maxRSS)))`;
    const args = [
      '--import',
      `data:text/javascript,${probe}`,
      join(ROOT, 'dist/cli.js'),
      'run',
      'solo',
      'Work',
      '--json',
    ];
    const started = performance.now();
    const env = { PATH: process.env.PATH, HOME: folder };
    const child = spawn(process.execPath, args, { cwd: root, env, stdio: ['ignore', 'pipe', 'inherit'] });
    child.stdout.resume();
    const [code] = await once(child, 'close');
    if (code !== 0) throw new Error(`The loop did not complete: exit code ${code}.`);
    return { megabytes: Number(readFileSync(peak, 'utf8')) / 1024, seconds: (performance.now() - started) / 1000 };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}\n`);
console.log('| The agent prints | Peak memory | Time |\n| --- | --- | --- |');
for (const [name, backend, flood] of CASES) {
  const { megabytes, seconds } = await measure(backend, flood);
  console.log(`| ${name} | ${megabytes.toFixed(0)} MB | ${seconds.toFixed(1)} s |`);
  if (megabytes >= LIMIT_MB) process.exitCode = 1;
}
