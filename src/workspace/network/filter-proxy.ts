import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import http, { type IncomingMessage, type OutgoingHttpHeaders, type ServerResponse } from 'node:http';
import https from 'node:https';
import { connect, isIP, type LookupFunction, type Socket } from 'node:net';
import { type Duplex, pipeline } from 'node:stream';
import type { Environment } from '../../process/environment.ts';
import { hostOf, portOf } from '../../process/hosts.ts';
import { httpProxyFor } from '../../process/http-proxy.ts';
import { errorMessage } from '../../text/strings.ts';
import type { AllowList } from './allow-list.ts';
import { splice } from './relay.ts';

const CONNECT_MS = 60_000;

export interface FilterOptions {
  list: AllowList;
  /** The machine's own proxy is taken from it. */
  environment: Environment;
  /** `missing` is what the list lacks: the host, or the private address that it leads to. */
  onRefused(missing: string, port: number): void;
}

class Refused extends Error {}

/** An HTTP proxy that connects only to what the list allows. It opens no TLS, so it goes by host and port alone. */
export function filterProxy(options: FilterOptions): http.Server {
  const server = http.createServer({ requestTimeout: 0 }, (request, response) => {
    passOn(request, response, options).catch((error: unknown) => {
      const { status, reason, body } = failureOf(error);
      if (response.headersSent) response.destroy();
      else response.writeHead(status, reason, { 'content-type': 'text/plain; charset=utf-8' }).end(body);
    });
  });
  return server.on('connect', (request: IncomingMessage, client: Duplex, head: Buffer) => {
    client.on('error', () => undefined);
    tunnel(request, client, head, options).catch((error: unknown) => {
      const { status, reason, body } = failureOf(error);
      client.end(`HTTP/1.1 ${status} ${reason}\r\ncontent-length: ${Buffer.byteLength(body)}\r\n\r\n${body}`).resume();
    });
  });
}

/** Many clients show only the status line. */
function failureOf(error: unknown): { status: number; reason: string; body: string } {
  const body = `Ralph's network allow-list: ${errorMessage(error)}\n`;
  return error instanceof Refused
    ? { status: 403, reason: 'Not in sandbox.allow_hosts', body }
    : { status: 502, reason: 'Bad Gateway', body };
}

async function tunnel(request: IncomingMessage, client: Duplex, head: Buffer, options: FilterOptions): Promise<void> {
  const target = new URL(`https://${request.url}`);
  const { proxy, checked } = await routeTo(target, options);
  const onward = proxy
    ? await tunnelThrough(proxy, `${target.hostname}:${portOf(target)}`)
    : await connected(connect({ host: hostOf(target), port: portOf(target), lookup: checked, allowHalfOpen: true }));
  client.write('HTTP/1.1 200 Connection established\r\n\r\n');
  onward.write(head);
  splice(client, onward);
}

async function passOn(request: IncomingMessage, response: ServerResponse, options: FilterOptions): Promise<void> {
  const target = new URL(request.url ?? '');
  if (target.protocol !== 'http:') throw new Error('only http:// URLs are passed on. Use CONNECT for others.');
  const { proxy, checked } = await routeTo(target, options);
  const { method } = request;
  const { 'proxy-authorization': _login, 'proxy-connection': _connection, ...given } = request.headers;
  const headers = { ...given, host: target.host };
  const path = `${target.pathname}${target.search}`;
  const onward = proxy
    ? requestThrough(proxy, { method, path: `${target.origin}${path}`, headers })
    : http.request({
        host: hostOf(target),
        port: portOf(target),
        path,
        method,
        headers,
        lookup: checked,
        agent: false,
      });
  response.once('close', () => onward.destroy());
  request.pipe(onward.on('error', () => undefined));
  const [answer]: IncomingMessage[] = await once(onward, 'response');
  if (!answer?.statusCode) throw new Error(`${target.host} gave no answer.`);
  pipeline(answer, response.writeHead(answer.statusCode, answer.headers), () => undefined);
}

/** `checked` gives only the addresses that were checked here, so the name cannot lead elsewhere a moment later. */
async function routeTo(
  target: URL,
  { list, environment, onRefused }: FilterOptions,
): Promise<{ proxy: URL | undefined; checked: LookupFunction }> {
  const [host, port] = [hostOf(target), portOf(target)];
  if (!list.has(host, port)) {
    onRefused(host, port);
    throw new Refused(`${host} is not allowed. A maintainer can add it to sandbox.allow_hosts.`);
  }
  const proxy = httpProxyFor(target, environment);
  const found: LookupAddress[] = await lookup(host, { all: true }).catch((error: unknown) => {
    // Behind a proxy, this machine may be unable to resolve outside names.
    if (proxy) return [];
    throw error;
  });
  const allowed = found.filter(({ address }) => list.mayLeadTo(address, port));
  // A proxy chooses among the addresses for itself.
  const barred = proxy || allowed.length === 0 ? found.find((one) => !allowed.includes(one)) : undefined;
  if (barred) {
    onRefused(barred.address, port);
    throw new Refused(`${host} leads to the private address ${barred.address}, which is not in sandbox.allow_hosts.`);
  }
  return {
    proxy: proxy === undefined ? undefined : new URL(proxy),
    checked(_name, { all }, done) {
      const first = allowed[0]?.address ?? '';
      if (all) done(null, allowed);
      else done(null, first, isIP(first));
    },
  };
}

async function connected(socket: Socket): Promise<Socket> {
  await once(socket, 'connect', { signal: AbortSignal.timeout(CONNECT_MS) }).catch((error: unknown) => {
    socket.destroy();
    throw error;
  });
  return socket;
}

async function tunnelThrough(proxy: URL, authority: string): Promise<Socket> {
  const request = requestThrough(proxy, { method: 'CONNECT', path: authority, headers: { host: authority } });
  const timer = setTimeout(() => request.destroy(new Error('the machine’s proxy gave no answer.')), CONNECT_MS).unref();
  const [{ statusCode }, socket, head] = await once(request.end(), 'connect').finally(() => clearTimeout(timer));
  socket.unshift(head);
  if (statusCode === 200) return socket;
  socket.destroy();
  throw new Error(`the machine’s proxy answered ${statusCode} for ${authority}.`);
}

function requestThrough(
  proxy: URL,
  { headers, ...request }: { method: string | undefined; path: string; headers: OutgoingHttpHeaders },
): http.ClientRequest {
  const login = Buffer.from(decodeURIComponent(`${proxy.username}:${proxy.password}`)).toString('base64');
  const host = hostOf(proxy);
  return (proxy.protocol === 'https:' ? https : http).request({
    ...request,
    host,
    servername: isIP(host) ? '' : host,
    port: portOf(proxy),
    agent: false,
    headers: { ...headers, ...(proxy.username && { 'proxy-authorization': `Basic ${login}` }) },
  });
}
