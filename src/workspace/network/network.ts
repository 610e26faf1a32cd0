import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { connect, createServer, isIP, type Server, type Socket } from 'node:net';
import { join } from 'node:path';
import type { Environment } from '../../process/environment.ts';
import { type HostPattern, hostOf, isLoopback, parseHostPattern, portOf } from '../../process/hosts.ts';
import { SetupError } from '../../process/setup-error.ts';
import { AllowList, matches } from './allow-list.ts';
import { filterProxy } from './filter-proxy.ts';
import { RELAY_FILE, RELAY_SCRIPT, splice } from './relay.ts';

/** Above the ports that Linux hands out, so that it is in no server's way. */
const PROXY_PORT = 61_380;
const MAX_CONNECTIONS = 1024;
/** Linux lets no unprivileged program listen below this. */
export const FIRST_FREE_PORT = 1024;
const PROXY_URL = `http://127.0.0.1:${PROXY_PORT}`;
const DIRECT = 'localhost,127.0.0.1,::1';

const JAVA_OPTIONS = [
  ...['http', 'https'].map((scheme) => `-D${scheme}.proxyHost=127.0.0.1 -D${scheme}.proxyPort=${PROXY_PORT}`),
  // Maven 3.9 and 4 ignore the above unless told.
  '-Daether.connector.http.useSystemProperties=true',
  '-Daether.transport.apache.useSystemProperties=true',
].join(' ');

/** The only ways out of a sandbox that has no network: a filtering proxy, and ports of this machine's loopback. */
export class Network {
  readonly #list = new AllowList();
  readonly #quiet: HostPattern[] = [];
  readonly #servers = new Map<number, Server>();
  readonly #connections = new Set<Socket>();

  /** `folder` holds the sockets and the relay. */
  private constructor(readonly folder: string) {}

  /** `onRefused` is given the entry that `allow_hosts` lacks. */
  static async open(environment: Environment, onRefused: (entry: string) => void): Promise<Network> {
    // Not in the job's scratch folder, since a socket's path may have only 107 bytes.
    const network = new Network(await mkdtemp('/tmp/ralph-network-'));
    await writeFile(join(network.folder, RELAY_FILE), RELAY_SCRIPT);
    const proxy = filterProxy({
      list: network.#list,
      environment,
      onRefused(host, port) {
        if (!parseHostPattern(host) || network.#quiet.some((pattern) => matches(pattern, host))) return;
        // With its port, so that adding it opens no more than was asked for.
        if (isIP(host) || ![80, 443].includes(port) || network.allows(host))
          onRefused(isIP(host) === 6 ? `[${host}]:${port}` : `${host}:${port}`);
        else onRefused(host);
      },
    });
    await network.#listen(PROXY_PORT, proxy);
    return network;
  }

  /** Allows entries of `sandbox.allow_hosts`. */
  async allowListed(entries: readonly string[]): Promise<void> {
    for (const pattern of entries.flatMap((entry) => parseHostPattern(entry) ?? [])) await this.#allow(pattern);
  }

  /** Allows public services, on the web's two ports. */
  allowHosts(hosts: readonly string[]): void {
    for (const host of hosts) for (const port of [80, 443]) this.#list.add({ host, port });
  }

  async allowUrls(urls: readonly URL[]): Promise<void> {
    for (const url of urls) {
      const [host, port] = [hostOf(url), portOf(url)];
      if (!isLoopback(host) || port >= FIRST_FREE_PORT) await this.#allow({ host, port });
    }
  }

  /** These stay refused, and nobody is told. */
  refuseQuietly(hosts: readonly string[]): void {
    this.#quiet.push(...hosts.map((host) => ({ host })));
  }

  /** Whether an entry that was once reported is allowed by now. */
  allows(entry: string): boolean {
    const pattern = parseHostPattern(entry);
    return pattern !== undefined && this.#list.has(pattern.host, pattern.port ?? 443);
  }

  /** Offers a port of this machine's loopback to the programs that start from now on. Throws a SetupError. */
  async relay(port: number): Promise<void> {
    if (port < FIRST_FREE_PORT || port === PROXY_PORT)
      throw new SetupError(
        `The sandbox cannot be offered port ${port}. Publish the service on another, from ${FIRST_FREE_PORT} up, and list that in \`sandbox.ports\`.`,
      );
    if (this.#servers.has(port)) return;
    const onward = (inner: Socket): void =>
      splice(inner, connect({ host: 'localhost', port, allowHalfOpen: true, autoSelectFamily: true }));
    await this.#listen(port, createServer({ allowHalfOpen: true }, onward));
  }

  /** What makes a program use the proxy. `given` are its other variables. */
  variables(given: Environment): Record<string, string> {
    const proxies = ['HTTP_PROXY', 'HTTPS_PROXY', 'http_proxy', 'https_proxy', 'YARN_HTTP_PROXY', 'YARN_HTTPS_PROXY'];
    return {
      ...Object.fromEntries(proxies.map((name) => [name, PROXY_URL])),
      NO_PROXY: DIRECT,
      no_proxy: DIRECT,
      NODE_USE_ENV_PROXY: '1',
      JAVA_TOOL_OPTIONS: [given.JAVA_TOOL_OPTIONS, JAVA_OPTIONS].filter(Boolean).join(' '),
    };
  }

  async close(): Promise<void> {
    for (const server of this.#servers.values()) server.close();
    for (const connection of this.#connections) connection.destroy();
    await rm(this.folder, { recursive: true, force: true });
  }

  async #allow(pattern: HostPattern): Promise<void> {
    this.#list.add(pattern);
    // Programs take the loopback to be their own, and never ask a proxy for it.
    if (isLoopback(pattern.host) && (pattern.port ?? 0) >= FIRST_FREE_PORT) await this.relay(Number(pattern.port));
  }

  async #listen(port: number, server: Server): Promise<void> {
    this.#servers.set(port, server);
    server.maxConnections = MAX_CONNECTIONS;
    server.on('connection', (connection) => {
      this.#connections.add(connection);
      connection.once('close', () => this.#connections.delete(connection));
    });
    await once(server.listen(join(this.folder, String(port))), 'listening');
  }
}
