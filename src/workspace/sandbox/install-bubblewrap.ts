import { type Environment, pickVariables } from '../../process/environment.ts';
import { supervise } from '../../process/supervise.ts';
import { findProgram } from '../../process/which.ts';
import { findBubblewrap, sandboxProblem } from './bubblewrap.ts';

const STEP_SECONDS = 180;
const APT = ['apt-get', '-qq', '-o', 'DPkg::Lock::Timeout=60'];
const INSTALL = [...APT, 'install', '--yes', '--no-install-recommends', 'bubblewrap'];
/** Ubuntu 24.04 keeps user namespaces from programs that have no AppArmor profile. */
const ALLOW_NAMESPACES = ['sysctl', '-w', 'kernel.apparmor_restrict_unprivileged_userns=0'];

/**
 * Like `sandboxProblem`, after installing and enabling bubblewrap if this is one of GitHub's own Ubuntu runners. Those
 * are thrown away after the job. Anyone else's machine is left as it is.
 */
export async function provideSandbox(environment: Environment, signal: AbortSignal): Promise<string | undefined> {
  let problem = await sandboxProblem(environment);
  const hosted = environment.RUNNER_ENVIRONMENT === 'github-hosted';
  if (problem === undefined || !hosted || !(await findProgram('apt-get', environment.PATH))) return problem;

  const asRoot = async (words: readonly string[]): Promise<string | undefined> => {
    const env = pickVariables(environment, ['PATH']);
    const command = { file: 'sudo', args: ['-n', ...words], cwd: '/', env };
    const exit = await supervise(command, { timeoutSeconds: STEP_SECONDS, signal });
    if (exit.code === 0) return undefined;
    const cause = exit.how === 'timeout' ? `it took over ${STEP_SECONDS} s` : exit.stderrTail.slice(-500);
    return `\`sudo ${words.join(' ')}\` failed: ${(cause || `exit code ${exit.code}`).replace(/\.?$/, '.')}`;
  };

  if (!(await findBubblewrap(environment))) {
    // The image's package lists usually do, and an update fails whenever any one of its sources is down.
    if (await asRoot(INSTALL)) {
      await asRoot([...APT, 'update']);
      const failure = await asRoot(INSTALL);
      if (failure) return failure;
    }
    problem = await sandboxProblem(environment);
    if (problem === undefined) return undefined;
  }
  const failure = await asRoot(ALLOW_NAMESPACES);
  return failure ? `${problem} ${failure}` : sandboxProblem(environment);
}
