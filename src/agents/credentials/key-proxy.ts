import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { Agent, type Dispatcher, ProxyAgent } from 'undici';
import type { Environment } from '../../process/environment.ts';
import { httpProxyFor } from '../../process/http-proxy.ts';
import type { Meter } from '../spend/meter.ts';
import { ModelCall } from '../spend/model-call.ts';
import { forward, type Route, refuse } from './forwarding.ts';

const MAX_AT_ONCE = 64;
const MAX_PER_MINUTE = 1200;
const MAX_CONNECTIONS = 256;
const SILENCE_MS = 15 * 60_000;
/** A shorter key is a word that a local server asks for, such as `ollama`. Masking it would damage the model's code. */
const MIN_MASKED_LENGTH = 20;
const KEY_HEADERS = ['x-api-key', 'authorization', 'x-goog-api-key', 'api-key'];

/** A server on loopback that turns placeholders into keys, on the way to each key's own endpoint, and meters them. */
export class KeyProxy {
  readonly #server: Server;
  /** By the HTTP proxy that they go through, if any. */
  readonly #dispatchers = new Map<string | undefined, Dispatcher>();
  readonly #secret = randomBytes(16).toString('hex');
  /** By the first segment of the path, then by placeholder. */
  readonly #routes = new Map<string, Map<string, Route & { meter: Meter }>>();
  readonly #underWay = new Set<Promise<void>>();
  #minute = { start: 0, count: 0 };

  private constructor(private readonly environment: Environment) {
    this.#server = createServer((request, response) => void this.#serve(request, response));
    this.#server.maxConnections = MAX_CONNECTIONS;
    // A client that reused a connection just as it was being closed would see a failure.
    this.#server.keepAliveTimeout = SILENCE_MS;
  }

  static async start(environment: Environment): Promise<KeyProxy> {
    const proxy = new KeyProxy(environment);
    await once(proxy.#server.listen(0, '127.0.0.1'), 'listening');
    return proxy;
  }

  /** Until `revoke`, requests to the URL returned that carry the placeholder go to the endpoint with the key. */
  issue(
    provider: string,
    variable: string,
    { endpoint, key, meter }: { endpoint: URL; key: string; meter: Meter },
  ): { url: string; placeholder: string } {
    const route = { endpoint, key, meter, dispatcher: this.#dispatcherFor(endpoint) };
    // Pi tells a subscription's token from an API key by how it begins.
    const kind = key.startsWith('sk-ant-oat') ? 'sk-ant-oat-' : '';
    const placeholder = `${kind}ralph-placeholder-${variable.toLowerCase().replaceAll('_', '-')}-${this.#secret}`;
    this.#routes.set(provider, (this.#routes.get(provider) ?? new Map()).set(placeholder, route));
    const address = this.#server.address();
    return { url: `http://127.0.0.1:${typeof address === 'object' && address?.port}/${provider}`, placeholder };
  }

  /** Makes every placeholder worthless, so that one left in a file gives a gate nothing. Then all is counted. */
  async revoke(): Promise<void> {
    this.#routes.clear();
    this.#server.closeAllConnections();
    await Promise.all(this.#underWay);
  }

  async close(): Promise<void> {
    this.#server.close();
    await this.revoke();
    await Promise.all([...this.#dispatchers.values()].map((dispatcher) => dispatcher.destroy()));
  }

  #dispatcherFor(endpoint: URL): Dispatcher {
    const uri = httpProxyFor(endpoint, this.environment);
    const limits = { headersTimeout: SILENCE_MS, bodyTimeout: SILENCE_MS };
    const dispatcher = this.#dispatchers.get(uri) ?? (uri ? new ProxyAgent({ uri, ...limits }) : new Agent(limits));
    this.#dispatchers.set(uri, dispatcher);
    return dispatcher;
  }

  async #serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [, provider = '', rest = ''] = /^\/(\w+)(\/.*)$/.exec(request.url ?? '') ?? [];
    if (rest === '') return refuse(response, 400, 'That is not a path below a provider’s base URL.');
    const carried = KEY_HEADERS.flatMap((header) => {
      const [, scheme = '', placeholder = ''] = /^(Bearer )?(\S+)$/i.exec(String(request.headers[header])) ?? [];
      const route = this.#routes.get(provider)?.get(placeholder);
      return route ? [{ header, route, value: scheme + route.key }] : [];
    });
    const [first] = carried;
    if (!first) return refuse(response, 401, 'The request does not carry the placeholder that stands for the key.');

    const now = performance.now();
    if (now - this.#minute.start > 60_000) this.#minute = { start: now, count: 0 };
    // Not 429, which would be taken for the provider's quota and pause every story.
    if (this.#underWay.size >= MAX_AT_ONCE || ++this.#minute.count > MAX_PER_MINUTE)
      return refuse(response, 503, `The limit is ${MAX_AT_ONCE} requests at once and ${MAX_PER_MINUTE} a minute.`);
    const { meter } = first.route;
    const call = new ModelCall(rest);
    if (!meter.admit(call)) return refuse(response, 402, 'The budget is spent.');
    const credentials = Object.fromEntries([
      ...KEY_HEADERS.map((header) => [header, undefined]),
      ...carried.map(({ header, value }) => [header, value]),
    ]);
    const keys = carried.map(({ route }) => route.key).filter((key) => key.length >= MIN_MASKED_LENGTH);
    const done = forward(request, response, { ...first.route, rest, credentials, keys, call }).then(() =>
      meter.finish(call),
    );
    this.#underWay.add(done);
    await done;
    this.#underWay.delete(done);
  }
}
