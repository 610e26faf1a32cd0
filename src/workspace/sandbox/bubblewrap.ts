import type { Environment } from '../../process/environment.ts';
import { type Command, INIT_NAME, supervise } from '../../process/supervise.ts';
import { findProgram } from '../../process/which.ts';
import { mountArguments, SYSTEM_PATHS } from './mounts.ts';

const PROBE_SECONDS = 30;

const ISOLATION = [
  ...['--unshare-user-try', '--unshare-pid', '--unshare-ipc', '--unshare-uts', '--unshare-cgroup-try'],
  ...['--cap-drop', 'ALL', '--new-session', '--die-with-parent'],
  // Bubblewrap then waits for the namespace's first process, which outlives every other. With its own first process it
  // would exit while what the agent left behind could still swap a file for a link under the supervisor's hands.
  ...['--as-pid-1', '--info-fd', '3'],
];

/** The first process: it reaps orphans, and leaves the program free to be signalled as usual. */
const INIT = '(exec "$@"); exit $?';

/** Succeeds only beneath a first process of its own, with no privileges and no way to gain any. */
const PROBE = `[ "$PPID" = 1 ] || { echo 'it gave no process namespace.' >&2; exit 1; }
while read -r name value; do
  case $name$value in NoNewPrivs:1 | CapEff:0000000000000000) echo confined ;; esac
done </proc/self/status`;

/** The command that runs `inner` under the bubblewrap at `program`, with these mounts, after the shell in `first`. */
export function confined(program: string, mounts: readonly string[], inner: Command, first = ''): Command {
  const start = [
    '--chdir',
    inner.cwd,
    '--',
    '/bin/sh',
    '-c',
    first ? `${first}; ${INIT}` : INIT,
    INIT_NAME,
    inner.file,
    ...inner.args,
  ];
  // Bubblewrap itself is outside, so it starts in no folder of the agent's.
  return { file: program, args: [...ISOLATION, ...mounts, ...start], cwd: '/', env: inner.env, confined: true };
}

export function findBubblewrap(environment: Environment): Promise<string | undefined> {
  return findProgram('bwrap', environment.PATH);
}

/** Starts a sandbox with these mounts, and says what is wrong with it, if anything is. */
export async function probe(program: string, mounts: readonly string[]): Promise<string | undefined> {
  let signs = 0;
  const exit = await supervise(confined(program, mounts, { file: '/bin/sh', args: ['-c', PROBE], cwd: '/', env: {} }), {
    timeoutSeconds: PROBE_SECONDS,
    onLine(line) {
      if (line === 'confined') signs++;
    },
  });
  if (exit.code === 0 && signs === 2) return undefined;
  const said = exit.stderrTail.slice(-500).replace(/\.?$/, '.');
  const advice = /namespace|uid map/.test(said) ? ' It needs unprivileged user namespaces.' : '';
  return `bubblewrap does not work here: ${exit.stderrTail ? said : 'it did not confine a test program.'}${advice}`;
}

/** Why no sandbox is available on this machine as it is, or undefined when one is. It installs and changes nothing. */
export async function sandboxProblem(environment: Environment): Promise<string | undefined> {
  if (process.platform !== 'linux') return 'The sandbox needs Linux.';
  const program = await findBubblewrap(environment);
  if (program === undefined) return 'bubblewrap is not installed. Install the package `bubblewrap`.';
  return probe(program, await mountArguments({ shown: SYSTEM_PATHS, hidden: [], own: [] }));
}
