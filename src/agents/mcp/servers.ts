import type { CliSettings } from '../../config/schema/cli.ts';
import type { Environment } from '../../process/environment.ts';
import { SetupError } from '../../process/setup-error.ts';
import { shellQuoted } from '../../text/shell.ts';
import type { McpServer } from '../backend.ts';
import { PROXIED_PROVIDERS } from '../credentials/providers.ts';
import type { AgentHost } from '../host.ts';

const MODEL_KEYS = PROXIED_PROVIDERS.flatMap(({ keys }) => keys);

/** The settings, with only the servers that this hat gets. */
export function withServersOf(hat: string, cli: CliSettings): CliSettings {
  const servers = Object.entries(cli.mcp_servers ?? {}).filter(([, { hats }]) => hats?.includes(hat) ?? true);
  return cli.mcp_servers ? { ...cli, mcp_servers: Object.fromEntries(servers) } : cli;
}

/**
 * Gives `use` the servers, and then removes the scratch folder `mcp`, where files that hold their secrets belong. Each
 * CLI filters and expands a server's variables in its own way, so a program is started through a script that sets them
 * all. Throws a SetupError.
 */
export async function withServers<T>(
  settings: CliSettings['mcp_servers'] = {},
  host: AgentHost,
  use: (servers: McpServer[]) => Promise<T>,
): Promise<T> {
  const servers: McpServer[] = [];
  for (const [name, { command = '', args = [], env = {}, url, headers = {} }] of Object.entries(settings)) {
    const usual = host.commandFor(command, [], {}).env;
    const expand = (text: string): string => expanded(text, name, { ...host.environment, ...usual });
    const expandAll = (values: object): [string, string][] =>
      Object.entries(values).map(([key, text]) => [key, expand(text)]);
    if (url !== undefined) {
      const address = URL.parse(expand(url));
      if (!address) throw new SetupError(`The \`url\` of the MCP server "${name}" is not a URL.`);
      await host.sandbox?.network?.allowUrls([address]);
      servers.push({ name, url: address.href, headers: Object.fromEntries(expandAll(headers)) });
      continue;
    }
    const variables = [...Object.entries(usual), ...expandAll(env)].filter(([key]) => /^\w+$/.test(key));
    const script = [
      ...variables.map(([key, value]) => `export ${key}=${shellQuoted(value)}`),
      `cd ${shellQuoted(host.root)} && exec ${[command, ...args].map(expand).map(shellQuoted).join(' ')}\n`,
    ];
    servers.push({ name, command: '/bin/sh', args: [await host.writeFile(`mcp/${name}.sh`, script.join('\n'))] });
  }
  try {
    return await use(servers);
  } finally {
    await host.removeFile('mcp');
  }
}

/** Fills in `${NAME}` and `${NAME:-default}`. */
function expanded(text: string, server: string, environment: Environment): string {
  return text.replace(/\$\{(\w+)(?::-([^}]*))?\}/g, (_, name: string, fallback: string | undefined) => {
    const value = environment[name] || fallback;
    if (MODEL_KEYS.includes(name))
      throw new SetupError(
        `The MCP server "${server}" asks for ${name}, which stays with Ralph. Give it a key of its own, under another name.`,
      );
    if (value === undefined)
      throw new SetupError(
        `The MCP server "${server}" needs the variable ${name}, which is not set, or is one of the job’s own credentials.`,
      );
    return value;
  });
}
