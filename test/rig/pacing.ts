import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { scratchFolder } from './scratch.ts';
import { createWorld, NO_CI } from './world.ts';

// A loop of any length whose agent takes no time, so that all that is left is Ralph's own cost.

/** What the agent does before it hands off. */
export const IDLE = ':';
export const EDITS = 'echo "$RALPH_ITERATION" >notes.txt';

/**
 * The config and files for a preset `pace`, whose one hat runs `work` until the limit of `iterations`. Each event has a
 * topic of its own, or the loop would end as stalled. With `gated`, each iteration is checked and committed.
 */
export function pacedLoop(folder, { iterations, work, gated = false }) {
  const command = join(folder, 'pacer');
  writeFileSync(command, `#!/bin/sh\n${work}\necho ">>> EVENT: step.n$RALPH_ITERATION"\n`, { mode: 0o755 });
  const preset = {
    event_loop: { starting_event: 'step.first', max_iterations: iterations },
    hats: { pacer: { triggers: ['step.*'], publishes: ['step.*'], gate: gated } },
  };
  return {
    config: { preset: 'pace', cli: { backend: 'custom', command }, gates: [{ name: 'test', command: 'true' }] },
    files: { '.github/ralph/presets/pace.yml': stringify(preset) },
  };
}

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** A world set up for such a loop, with counts of the pushes and of the requests for objects that it has had. */
export async function pacedWorld(loop) {
  const { config, files } = pacedLoop(scratchFolder(), loop);
  const world = await createWorld({ config, files: { ...NO_CI, ...files } });
  const seen = [];
  world.hub.faults.push((request) => void seen.push(request));
  const pushes = () => seen.filter(({ path }) => path.endsWith('/git-receive-pack')).length;
  // A long request is compressed, so this counts all but those that only list refs.
  const fetches = () =>
    seen.filter(({ path, text }) => path.endsWith('/git-upload-pack') && !text.includes('command=ls-refs')).length;
  return { world, pushes, fetches };
}
