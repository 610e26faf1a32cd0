import { execSync } from 'node:child_process';
import { accessSync, appendFileSync, constants, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

// Stands in for a coding agent. Usage: node scripted-agent.mjs <script.json> [prompt]
//
// The script has a list of steps for each hat, or `stories` with one for each story. A hat's nth call on a story takes its nth step, and the last step
// repeats. A step may have `write` (contents by path), `run` (a shell command), `say` and `exit`. Each call is added to
// <script.json>.calls as a JSON line. In a sandbox, where that cannot be written, calls are counted for one job only.

const [scriptFile, ...rest] = process.argv.slice(2);
const { RALPH_HAT: hat, RALPH_STORY: story, RALPH_ITERATION: iteration } = process.env;
const prompt = rest.at(-1) ?? readFileSync(0, 'utf8');

let callsFile = `${scriptFile}.calls`;
try {
  accessSync(scriptFile, constants.W_OK);
} catch {
  callsFile = join(tmpdir(), 'calls');
}
const calls = existsSync(callsFile) ? readFileSync(callsFile, 'utf8').trim().split('\n').map(JSON.parse) : [];
const earlier = calls.filter((call) => call.hat === hat && call.story === story).length;
const call = {
  hat,
  story,
  iteration: Number(iteration),
  prompt,
  pid: process.pid,
  cwd: process.cwd(),
  env: process.env,
};
appendFileSync(callsFile, `${JSON.stringify(call)}\n`);

const ofHat = JSON.parse(readFileSync(scriptFile, 'utf8'))[hat] ?? {};
const steps = [ofHat.stories?.[story] ?? ofHat].flat();
const step = steps[Math.min(earlier, steps.length - 1)];
for (const [path, content] of Object.entries(step.write ?? {})) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}
if (step.run) execSync(step.run, { stdio: ['ignore', 2, 2] });
if (step.say) console.log(step.say);
process.exitCode = step.exit ?? 0;
