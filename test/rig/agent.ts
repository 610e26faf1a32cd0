import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './project.ts';

/** Writes a script for scripted-agent.mjs into `folder`, and returns the `cli` config that runs it. */
export function scriptedAgent(folder, script) {
  const file = join(folder, 'script.json');
  const rewrite = (next) => writeFileSync(file, JSON.stringify(next));
  rewrite(script);
  return {
    cli: { backend: 'custom', command: process.execPath, args: [join(ROOT, 'test/rig/scripted-agent.mjs'), file] },
    rewrite,
    /** `{ hat, story, iteration, prompt, pid, cwd, env }` for each time it has run. */
    get calls() {
      // A line that is still being written is left for next time.
      return existsSync(`${file}.calls`)
        ? readFileSync(`${file}.calls`, 'utf8').split('\n').slice(0, -1).map(JSON.parse)
        : [];
    },
    get hats() {
      return this.calls.map((call) => call.hat);
    },
  };
}
