import { mkdir, realpath } from 'node:fs/promises';
import { isAbsolute, join } from 'node:path';
import { AgentCredentials } from '../agents/credentials/agent-credentials.ts';
import { BACKENDS, isChosen } from '../agents/registry.ts';
import { fallbacksOf } from '../config/backends.ts';
import { type Environment, pickVariables } from '../process/environment.ts';
import { supervise } from '../process/supervise.ts';
import type { Checkout } from '../workspace/copy/checkout.ts';
import { writeUntrusted } from '../workspace/copy/untrusted-files.ts';
import { isWithin } from '../workspace/sandbox/mounts.ts';
import { atHome, withInstalledPrograms } from '../workspace/sandbox/private-home.ts';
import { Sandbox, type SandboxOptions } from '../workspace/sandbox/sandbox.ts';
import { ordinaryVariables, withheldNotice, withoutJobAccess } from '../workspace/sandbox/variables.ts';
import type { JobSpec } from './job.ts';

/** What a runner adds to the sandbox's plan. */
export type SandboxMounts = Pick<SandboxOptions, 'folders' | 'hidden' | 'disableHint'>;

const LOCAL: SandboxMounts = {
  folders: [],
  hidden: [],
  disableHint: 'To run it without one, as `sandbox: none` does on a runner, pass --no-sandbox.',
};
export const MODEL_KEYS = Object.values(BACKENDS).flatMap(({ keys }) => keys);
/** Settings files that a backend is pointed at. */
const FILE_VARIABLES = ['OPENCODE_CONFIG', 'AMP_SETTINGS_FILE'];

interface SandboxSession {
  sandbox: Sandbox;
  credentials: AgentCredentials;
  /** The scratch folder's real path, which is the only one that leads there from inside. */
  scratch: string;
  /** What an agent's variables are picked from. */
  environment: Environment;
  /** What everything in the sandbox gets, gates and hooks included. */
  variables: Record<string, string>;
}

/** Opens a job's sandbox. Throws a SetupError when there can be none. */
export async function openSandbox(
  { git, settings, environment: whole, observe }: JobSpec,
  workspace: { checkout: Checkout | undefined; scratch: string; mounts?: SandboxMounts },
): Promise<SandboxSession> {
  const { checkout, mounts = LOCAL } = workspace;
  const { env, read } = settings.config.sandbox;
  const clis = [settings.cli, ...Object.values(settings.hatClis)].flatMap((cli) => [cli, ...fallbacksOf(cli)]);
  const allowed = withoutJobAccess(whole);
  const wanted = clis.flatMap((cli) => [
    ...(cli.env ?? []),
    ...(isChosen(cli) ? BACKENDS[cli.backend].keys : MODEL_KEYS),
  ]);
  const withheld = withheldNotice(whole, [...env, ...wanted]);
  if (withheld) observe({ type: 'agent.notice', text: withheld });

  await mkdir(workspace.scratch, { recursive: true });
  const scratch = await realpath(workspace.scratch);
  const from = join(scratch, 'project');
  const sandbox = await Sandbox.open({
    ...mounts,
    environment: whole,
    scratch,
    project: { from, at: checkout?.root ?? from },
    programs: [
      ...clis.flatMap(({ command = '', args = [] }) => [command, ...args]),
      ...settings.hooks.flatMap(({ argv }) => argv),
      ...Object.values(pickVariables(allowed, FILE_VARIABLES)),
    ],
    read,
    hidden: [...mounts.hidden, git.directory, ...(checkout ? [checkout.gitDirectory] : [])],
  });
  const listed = env.filter((name) => !MODEL_KEYS.includes(name));
  const variables = atHome(ordinaryVariables(allowed, listed), sandbox.home, sandbox.project);
  return {
    sandbox,
    scratch,
    credentials: new AgentCredentials(allowed, (path, text) => writeUntrusted(sandbox.home, path, text)),
    environment: atHome(await withOwnSettings(allowed, sandbox, observe), sandbox.home, sandbox.project),
    variables: withInstalledPrograms(variables, sandbox.home),
  };
}

/** OpenCode writes into its settings folder, so it gets a copy. Made inside, that holds only what the sandbox shows. */
async function withOwnSettings(
  environment: Environment,
  sandbox: Sandbox,
  observe: JobSpec['observe'],
): Promise<Environment> {
  const folder = environment.OPENCODE_CONFIG_DIR;
  if (!folder || !isAbsolute(folder) || isWithin(folder, sandbox.project)) return environment;
  const own = join(sandbox.home, '.opencode-config');
  const args = ['-c', 'mkdir "$2" && cp -R "$1/." "$2" && chmod -R u+w "$2"', 'sh', folder, own];
  const command = sandbox.confine({ file: '/bin/sh', args, cwd: '/', env: pickVariables(environment, ['PATH']) });
  const { code } = await supervise(command, { timeoutSeconds: 120, onLine: () => undefined });
  if (code !== 0)
    observe({
      type: 'agent.notice',
      text: `OPENCODE_CONFIG_DIR names ${folder}, which the sandbox cannot read whole.`,
    });
  return { ...environment, OPENCODE_CONFIG_DIR: own };
}
