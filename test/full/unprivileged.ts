import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { startCli } from '../rig/cli.ts';
import { ROOT } from '../rig/project.ts';

const UID = 54321;

/**
 * In a mount namespace of its own, puts Ralph and the tools, which may be in root's home, within reach: the tools at
 * their own path, below an empty folder that anyone can enter. $1 is a scratch folder and $2 is Ralph.
 */
const BECOME = `set -e; folder=$1; mount --bind "$2" "$folder/ralph"; shift 2
case $RALPH_TOOLS in /root/*)
  mount --bind "$RALPH_TOOLS" "$folder/tools" && mount -t tmpfs -o mode=755 none /root
  mkdir -p "$RALPH_TOOLS" && mount --bind "$folder/tools" "$RALPH_TOOLS"
esac
exec setpriv --reuid=${UID} --regid=${UID} --clear-groups "$@"`;

/** A `localProject` that Ralph is started in by a user other than root. */
export function unprivileged(project) {
  if (process.getuid() !== 0) return project;
  const { folder, root, environment } = project;
  for (const name of ['ralph', 'tools']) mkdirSync(join(folder, name));
  execFileSync('chown', ['-R', `${UID}:${UID}`, folder]);
  const ralph = [process.execPath, join(folder, 'ralph/dist/cli.js')];
  const command = ['unshare', '--mount', 'sh', '-c', BECOME, 'sh', folder, ROOT, ...ralph];
  const env = { ...environment, RALPH_TOOLS: process.env.RALPH_TOOLS };
  return { ...project, start: (...args) => startCli(args, { cwd: root, env, command }) };
}
