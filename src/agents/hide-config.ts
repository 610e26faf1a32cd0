import { dirname, join } from 'node:path';
import { supervise } from '../process/supervise.ts';
import type { AgentHost } from './host.ts';

// These run where the agent runs, since the paths lead through folders that it controls. $1 is the hiding place.
const HIDE = `store=$1; shift; rm -rf "$store" && mkdir "$store" || exit
n=0; for path; do
  n=$((n + 1))
  if [ -e "$path" ] || [ -L "$path" ]; then mv -- "$path" "$store/$n" || exit; fi
done`;

/** Whatever the agent has put at a path meanwhile stays. */
const RESTORE = `store=$1; shift
n=0; for path; do
  n=$((n + 1)); kept=$store/$n
  if [ ! -e "$kept" ] && [ ! -L "$kept" ]; then continue
  elif [ ! -e "$path" ] && [ ! -L "$path" ]; then mkdir -p -- "$(dirname -- "$path")" && mv -- "$kept" "$path" || exit
  elif [ -d "$kept" ] && [ -d "$path" ]; then cp -RPpn "$kept/." "$path" || :
  fi
done`;

const TIMEOUT_SECONDS = 120;

/** Moves paths out of the project. The function returned moves them back, once, however often it is called. */
export async function hideConfig(paths: readonly string[], host: AgentHost): Promise<() => Promise<void>> {
  const found = await Promise.all(paths.map((path) => host.has(path)));
  const present = paths.filter((_, index) => found[index]);
  if (present.length === 0) return async () => undefined;

  const store = join(dirname(await host.writeFile('hidden/paths', present.join('\n'))), 'files');
  const run = async (script: string): Promise<void> => void (await runInProject(script, [store, ...present], host));
  await run(HIDE);
  let restored: Promise<void> | undefined;
  return () => {
    restored ??= run(RESTORE);
    return restored;
  };
}

/** Runs a script that moves the project's files, where the agent runs, and returns its lines. Throws when it fails. */
export async function runInProject(script: string, args: readonly string[], host: AgentHost): Promise<string[]> {
  const lines: string[] = [];
  const exit = await supervise(host.commandFor('/bin/sh', ['-c', script, 'sh', ...args], {}), {
    timeoutSeconds: TIMEOUT_SECONDS,
    onLine(line, stream) {
      if (stream === 'stdout') lines.push(line);
    },
  });
  if (exit.code !== 0) throw new Error(`Could not move an agent’s files in the working copy: ${exit.stderrTail}`);
  return lines;
}
