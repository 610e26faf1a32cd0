import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { start } from '../rig/action.ts';
import { makeProject, ROOT } from '../rig/project.ts';
import { scratchFolder } from '../rig/scratch.ts';
import { report, usageProbe } from './table.ts';

// The peak memory of the bundled `ralph run --json` while an agent floods it.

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
  ['nothing', 'custom', 'true'],
  ['1 GB of text, in lines of 80 bytes', 'custom', `yes "$(${x(79)})" | head -c ${GB}; echo`],
  ['1 GB on standard error', 'custom', `yes "$(${x(79)})" | head -c ${GB} >&2`],
  ['1 GB with no line break', 'custom', `${x(GB)}; echo`],
  ['one 50 MB line of text', 'custom', `${x(50 * MB)}; echo`],
  ['one 50 MB line of JSON', 'claude', toolResult(50 * MB)],
  ['1 GB of JSON, in tool results of 100 KB', 'claude', gigabyteOf(toolResult(100_000))],
  ['1 GB of JSON, in messages of 100 KB', 'claude', gigabyteOf(text(100_000))],
  ['1 GB of JSON, in messages just within the 4 MB limit', 'claude', gigabyteOf(text(4 * MB - 1000))],
];

const FINISH = {
  custom: 'echo LOOP_COMPLETE',
  claude: `echo '{"type":"assistant","message":{"content":[{"type":"text","text":"LOOP_COMPLETE"}]}}'; echo '{"type":"result"}'`,
};

test.each(CASES)('%s', async (name, backend, flood) => {
  const folder = scratchFolder();
  const [command, usage] = ['agent', 'usage'].map((file) => join(folder, file));
  writeFileSync(command, `#!/bin/sh\necho done >work.txt\n${flood}\n${FINISH[backend]}\n`, { mode: 0o755 });
  const cwd = makeProject(join(folder, 'project'), {
    '.github/ralph.yml': stringify({ cli: { backend, command }, gates: [] }),
    '.github/ralph/presets/solo.yml': stringify({ event_loop: { max_iterations: 1 } }),
  });
  const args = [usageProbe(usage), join(ROOT, 'dist/cli.js'), 'run', 'solo', 'Work', '--json'];
  const { code } = await start(process.execPath, args, { cwd, env: { PATH: process.env.PATH, HOME: folder } }).done;
  expect(code).toBe(0);
  const megabytes = JSON.parse(readFileSync(usage, 'utf8')).maxRSS / 1024;
  report(
    `Peak memory when the agent prints ${name}`,
    `under ${LIMIT_MB} MB`,
    `${megabytes.toFixed(0)} MB`,
    megabytes < LIMIT_MB,
  );
});
