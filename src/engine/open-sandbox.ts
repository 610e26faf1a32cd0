import { mkdir, realpath } from 'node:fs/promises';
import { isAbsolute, join } from 'node:path';
import { AgentCredentials } from '../agents/credentials/agent-credentials.ts';
import { AgentHome, type HomeFiles } from '../agents/home.ts';
import { BACKENDS, isChosen } from '../agents/registry.ts';
import { alternativesOf } from '../config/backends.ts';
import { type Environment, pickVariables } from '../process/environment.ts';
import { supervise } from '../process/supervise.ts';
import type { Checkout } from '../workspace/copy/checkout.ts';
import { readUntrustedText, removeWithLinks, writeUntrusted } from '../workspace/copy/untrusted-files.ts';
import { isWithin } from '../workspace/sandbox/mounts.ts';
import { atHome, withInstalledPrograms } from '../workspace/sandbox/private-home.ts';
import { Sandbox, type SandboxOptions } from '../workspace/sandbox/sandbox.ts';
import { ordinaryVariables, withheldNotice, withoutJobAccess } from '../workspace/sandbox/variables.ts';
import type { Job, JobSpec } from './job.ts';
import { type NetworkOptions, openNetwork } from './open-network.ts';
import { jobSecretFinder } from './prepare-copy.ts';

/** The sandbox's options that differ between a runner and a person's machine. */
export type SandboxMounts = Pick<SandboxOptions, 'folders' | 'hidden' | 'disableHint' | 'copiesCaches'>;

const LOCAL: SandboxMounts = {
  folders: [],
  hidden: [],
  disableHint: 'To run it without one, as `sandbox: none` does on a runner, pass --no-sandbox.',
};
export const MODEL_KEYS = Object.values(BACKENDS).flatMap(({ keys }) => keys);
/** Settings files that a backend is pointed at. */
const FILE_VARIABLES = ['OPENCODE_CONFIG', 'AMP_SETTINGS_FILE', 'AWS_CA_BUNDLE'];
const MAX_SETTINGS_BYTES = 1024 * 1024;

interface SandboxSession {
  sandbox: Sandbox;
  forAgents: NonNullable<Job['sandbox']>;
  /** The scratch folder's real path, which is the only one that leads there from inside. */
  scratch: string;
  /** What an agent's variables are picked from. */
  environment: Environment;
  /** What everything in the sandbox gets, gates and hooks included. */
  variables: Record<string, string>;
  close(): Promise<void>;
}

/** Opens a job's sandbox. Throws a SetupError when there can be none. */
export async function openSandbox(
  spec: JobSpec,
  workspace: { checkout: Checkout | undefined; scratch: string; mounts?: SandboxMounts },
  networkOptions: NetworkOptions,
): Promise<SandboxSession> {
  const { git, settings, environment: whole, observe } = spec;
  const { checkout, mounts = LOCAL } = workspace;
  const { env, read } = settings.config.sandbox;
  const clis = [settings.cli, ...Object.values(settings.hatClis)].flatMap(alternativesOf);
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
  const credentials = new AgentCredentials(allowed);
  const servers = clis.flatMap((cli) => Object.values(cli.mcp_servers ?? {}));
  const network = await openNetwork(spec, networkOptions);
  const sandbox = await Sandbox.open({
    ...mounts,
    network,
    environment: whole,
    scratch,
    project: { from, at: checkout?.root ?? from },
    programs: [
      ...[...clis, ...servers].flatMap(({ command = '', args = [] }) => [command, ...args]),
      ...settings.hooks.flatMap(({ argv }) => argv),
      ...Object.values(pickVariables(allowed, FILE_VARIABLES)),
    ],
    read,
    hidden: [...mounts.hidden, git.directory, ...(checkout ? [checkout.gitDirectory] : [])],
  }).catch(async (error: unknown) => {
    await network?.close();
    throw error;
  });
  const listed = env.filter((name) => !MODEL_KEYS.includes(name));
  const variables = atHome(ordinaryVariables(allowed, listed), sandbox.home, sandbox.project);
  const home = new AgentHome(allowed, filesOf(sandbox.home, whole));
  return {
    sandbox,
    scratch,
    forAgents: {
      credentials,
      outside: allowed,
      network,
      prepareHome: async (cli, given) => withOwnSettings(await home.prepare(cli, given), sandbox, spec),
    },
    environment: atHome(allowed, sandbox.home, sandbox.project),
    variables: { ...withInstalledPrograms(variables, sandbox.home), ...sandbox.variables },
    async close() {
      await Promise.all([credentials.close(), sandbox.close(), network?.close()]);
    },
  };
}

function filesOf(home: string, environment: Environment): HomeFiles {
  const findSecrets = jobSecretFinder(environment);
  return {
    path: home,
    read: (path) => readUntrustedText(home, path, MAX_SETTINGS_BYTES),
    write: (path, text) => writeUntrusted(home, path, text),
    remove: (path) => removeWithLinks(home, path),
    holdsJobSecret: (text) => findSecrets(text).length > 0,
  };
}

/** OpenCode writes into its settings folder, so it gets a copy. Made inside, that holds only what the sandbox shows. */
async function withOwnSettings(
  variables: Readonly<Record<string, string>>,
  sandbox: Sandbox,
  { environment, observe }: JobSpec,
): Promise<Record<string, string>> {
  const folder = variables.OPENCODE_CONFIG_DIR;
  if (!folder || !isAbsolute(folder) || isWithin(folder, sandbox.project)) return variables;
  const own = join(sandbox.home, '.opencode-config');
  const args = ['-c', 'rm -rf "$2" && mkdir "$2" && cp -R "$1/." "$2" && chmod -R u+w "$2"', 'sh', folder, own];
  const command = sandbox.confine({ file: '/bin/sh', args, cwd: '/', env: pickVariables(environment, ['PATH']) });
  const { code } = await supervise(command, { timeoutSeconds: 120, onLine: () => undefined });
  if (code !== 0)
    observe({
      type: 'agent.notice',
      text: `OPENCODE_CONFIG_DIR names ${folder}, which the sandbox cannot read whole.`,
    });
  return { ...variables, OPENCODE_CONFIG_DIR: own };
}
