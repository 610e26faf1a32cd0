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
    /** The `cli` config under which it stands in for Claude Code. Its arguments are added to `<command>.args`. */
    posingAsClaude() {
      const command = join(folder, 'claude');
      const agent = `exec ${process.execPath} ${ROOT}/test/rig/scripted-agent.mjs ${file}`;
      const text = `#!/bin/sh\n[ "$1" = --version ] && exit 0\necho "$@" >>${command}.args\n${agent}\n`;
      writeFileSync(command, text, { mode: 0o755 });
      return { backend: 'claude', command, retries: 0 };
    },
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

/** A step's `say` in Claude Code's stream format, with what it cost. */
export function costing(total_cost_usd, step) {
  const lines = [
    { type: 'assistant', message: { content: [{ type: 'text', text: step.say }] } },
    {
      type: 'result',
      subtype: 'success',
      is_error: false,
      total_cost_usd,
      usage: { input_tokens: 900, output_tokens: 100 },
    },
  ];
  return { ...step, say: lines.map((line) => JSON.stringify(line)).join('\n') };
}
