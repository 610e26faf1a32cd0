import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { ProjectFiles } from '../config/detect/folder.ts';
import type { Checks } from '../config/detect/gates.ts';
import { configuredRegistries, publicRegistries } from '../config/detect/registries.ts';
import { OBSERVED_KEPT } from '../loop/observed.ts';
import type { Progress } from '../loop/progress.ts';
import { describeRefusedHosts } from '../report/refused-hosts.ts';
import { Network } from '../workspace/network/network.ts';
import type { Job, JobSpec } from './job.ts';

/** The package managers' own settings, in the job's real home. */
const HOME_SETTINGS = ['.npmrc', '.yarnrc.yml', '.config/pip/pip.conf', '.cargo/config.toml', '.m2/settings.xml'];

export interface NetworkOptions {
  /** The default branch's. */
  files: ProjectFiles;
  checks: Checks;
  /** Where the job's steps may have written an `.npmrc`. */
  checkout: string | undefined;
  /** Filled with the entries that `allow_hosts` lacked. */
  refusedHosts: Set<string>;
}

/** The allow-list's network, if the config asks for one. Throws a SetupError. */
export async function openNetwork(spec: JobSpec, options: NetworkOptions): Promise<Network | undefined> {
  const { settings, environment, secrets, observe } = spec;
  const { sandbox } = settings.config;
  if (sandbox.network === 'open') return undefined;
  const { refusedHosts } = options;
  const { hosts, urls } = spec.isUntrusted ? { hosts: [], urls: [] } : await registriesOf(spec, options);
  const network = await Network.open(environment, (given) => {
    // A program chooses the name, and could spell a secret with it.
    const entry = secrets.redact(given);
    if (refusedHosts.has(entry) || refusedHosts.size >= OBSERVED_KEPT) return;
    refusedHosts.add(entry);
    observe({ type: 'agent.notice', text: describeRefusedHosts([entry]) });
  });
  try {
    network.allowHosts(hosts);
    await network.allowUrls(urls);
    await network.allowListed(sandbox.allow_hosts);
    for (const port of sandbox.ports) await network.relay(port);
    return network;
  } catch (error) {
    await network.close();
    throw error;
  }
}

/** The public registries that the project's commands use, and those that its settings or the job's name. */
async function registriesOf(
  spec: JobSpec,
  { files, checks, checkout }: NetworkOptions,
): Promise<{ hosts: string[]; urls: URL[] }> {
  const { settings, environment } = spec;
  const clis = [settings.cli, ...Object.values(settings.hatClis)];
  const servers = clis.flatMap((cli) => Object.values(cli.mcp_servers ?? {}));
  const commands = [checks.setup, ...[...checks.gates, ...servers].map(({ command }) => command)];
  const given = commands.filter((command) => command !== undefined);
  return {
    hosts: await publicRegistries(files, given),
    urls: [
      ...(await configuredRegistries(files, environment)),
      ...(await configuredRegistries(jobSettings(spec, checkout), {})),
    ],
  };
}

function jobSettings({ environment }: JobSpec, checkout: string | undefined): ProjectFiles {
  const { HOME, NPM_CONFIG_USERCONFIG } = environment;
  const paths = [
    ...(HOME ? HOME_SETTINGS.map((path) => join(HOME, path)) : []),
    ...(checkout ? [join(checkout, '.npmrc')] : []),
    ...(NPM_CONFIG_USERCONFIG ? [NPM_CONFIG_USERCONFIG] : []),
  ];
  return { paths, read: (path) => readFile(path, 'utf8').catch(() => '') };
}

/** Adds the hosts that this job was refused, and drops those that the config has allowed since. */
export function withRefusedHosts({ sandbox, refusedHosts }: Job, progress: Progress): Progress {
  const network = sandbox?.network;
  const all = [...new Set([...progress.observed.refusedHosts, ...refusedHosts])];
  const standing = network ? all.filter((entry) => !network.allows(entry)).slice(0, OBSERVED_KEPT) : [];
  return { ...progress, observed: { ...progress.observed, refusedHosts: standing } };
}
