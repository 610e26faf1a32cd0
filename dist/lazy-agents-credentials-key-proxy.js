import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  require_undici
} from "./shared-undici-index.js";
import {
  httpProxyFor
} from "./shared-agents-credentials-http-proxy.js";
import {
  __toESM
} from "./shared-runtime.js";

// src/agents/credentials/key-proxy.ts
var import_undici = __toESM(require_undici(), 1);
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";

// src/agents/credentials/forwarding.ts
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
var MAX_BODY_BYTES = 64 * 1024 * 1024;
var MASK = "***";
var NOT_PASSED = /^(host|connection|keep-alive|te|trailer|transfer-encoding|upgrade|expect|proxy-.*|forwarded|x-forwarded-.*|x-(original|rewrite)-.*|x-(http-)?method.*|(set-)?cookie)$/;
var PLAIN_PATH = /^(\/(?!\.+(\/|$))([\w.~:@=,+-]|%3a|%40)+)+\/?$/i;
async function forward(request, response, options) {
  const { endpoint, keys } = options;
  const { method } = request;
  const [, path = "", query = ""] = /^([^?]*)\??(.*)$/.exec(options.rest) ?? [];
  if (method !== "GET" && method !== "POST") return refuse(response, 405, "Only GET and POST are forwarded.");
  if (!PLAIN_PATH.test(path)) return refuse(response, 400, "The path could lead away from the endpoint.");
  const tooLarge = `A request may be at most ${MAX_BODY_BYTES >> 20} MB.`;
  if (Number(request.headers["content-length"]) > MAX_BODY_BYTES) return refuse(response, 413, tooLarge);
  let size = 0;
  async function* limited() {
    for await (const chunk of request.iterator({ destroyOnReturn: false })) {
      size += chunk.length;
      if (size > MAX_BODY_BYTES) throw new Error(tooLarge);
      yield chunk;
    }
  }
  const gone = new AbortController();
  response.once("close", () => gone.abort());
  const search = [endpoint.search.slice(1), query].filter(Boolean).join("&");
  const masked = (text) => keys.reduce((rest, key) => rest.replaceAll(key, MASK), text);
  try {
    const { statusCode, headers, body } = await options.dispatcher.request({
      origin: endpoint.origin,
      path: `${endpoint.pathname.replace(/\/+$/, "")}${path}${search && `?${search}`}`,
      method,
      // A compressed response could not be searched for the key.
      headers: { ...passed(request.headers), ...options.credentials, "accept-encoding": "identity" },
      body: method === "POST" ? Readable.from(limited(), { objectMode: false }) : null,
      signal: gone.signal
    });
    body.on("error", () => void 0);
    if (statusCode >= 300 && statusCode < 400)
      return refuse(response, 502, `${endpoint.host} answered with a redirect, which is not followed.`);
    if ((headers["content-encoding"] ?? "identity") !== "identity")
      return refuse(response, 502, `${endpoint.host} compressed its answer, though asked not to.`);
    for (const [name, value = ""] of Object.entries(passed(headers)))
      if (name !== "content-length") response.setHeader(name, [value].flat().map(masked));
    response.writeHead(statusCode).flushHeaders();
    await pipeline(withoutKeys(body, keys), response);
  } catch (error) {
    const cause = masked(error instanceof Error ? error.message || error.name : String(error));
    if (response.headersSent) response.destroy();
    else if (size > MAX_BODY_BYTES) refuse(response, 413, tooLarge);
    else refuse(response, 502, `${endpoint.host} could not be reached: ${cause}`);
  }
}
function refuse(response, status, why) {
  const error = { type: "proxy_error", code: status, message: `Ralph\u2019s key proxy: ${why}` };
  response.writeHead(status, { "content-type": "application/json", connection: "close" });
  response.end(JSON.stringify({ type: "error", error }));
}
async function* withoutKeys(chunks, keys) {
  let held = "";
  for await (const chunk of chunks) {
    const text = keys.reduce((rest, key) => rest.replaceAll(key, MASK), held + chunk.toString("latin1"));
    let cut = Math.max(0, text.length - Math.max(0, ...keys.map((key) => key.length)));
    while (cut < text.length && !keys.some((key) => key.startsWith(text.slice(cut)))) cut++;
    held = text.slice(cut);
    if (cut > 0) yield Buffer.from(text.slice(0, cut), "latin1");
  }
  if (held !== "") yield Buffer.from(held, "latin1");
}
function passed(headers) {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !NOT_PASSED.test(name)));
}

// src/agents/credentials/key-proxy.ts
var MAX_AT_ONCE = 64;
var MAX_PER_MINUTE = 1200;
var MAX_CONNECTIONS = 256;
var SILENCE_MS = 15 * 6e4;
var MIN_MASKED_LENGTH = 20;
var KEY_HEADERS = ["x-api-key", "authorization", "x-goog-api-key", "api-key"];
var KeyProxy = class _KeyProxy {
  constructor(environment) {
    this.environment = environment;
    this.#server = createServer((request, response) => void this.#serve(request, response));
    this.#server.maxConnections = MAX_CONNECTIONS;
    this.#server.keepAliveTimeout = SILENCE_MS;
  }
  environment;
  #server;
  /** By the HTTP proxy that they go through, if any. */
  #dispatchers = /* @__PURE__ */ new Map();
  #secret = randomBytes(16).toString("hex");
  /** By the first segment of the path, then by placeholder. */
  #routes = /* @__PURE__ */ new Map();
  #atOnce = 0;
  #minute = { start: 0, count: 0 };
  static async start(environment) {
    const proxy = new _KeyProxy(environment);
    await once(proxy.#server.listen(0, "127.0.0.1"), "listening");
    return proxy;
  }
  /** Until `revoke`, requests to the URL returned that carry the placeholder go to the endpoint with the key. */
  issue(provider, variable, endpoint, key) {
    const route = { endpoint, key, dispatcher: this.#dispatcherFor(endpoint) };
    const kind = key.startsWith("sk-ant-oat") ? "sk-ant-oat-" : "";
    const placeholder = `${kind}ralph-placeholder-${variable.toLowerCase().replaceAll("_", "-")}-${this.#secret}`;
    this.#routes.set(provider, (this.#routes.get(provider) ?? /* @__PURE__ */ new Map()).set(placeholder, route));
    const address = this.#server.address();
    return { url: `http://127.0.0.1:${typeof address === "object" && address?.port}/${provider}`, placeholder };
  }
  /** Makes every placeholder worthless, so that one left in a file gives a gate nothing. */
  revoke() {
    this.#routes.clear();
    this.#server.closeAllConnections();
  }
  async close() {
    this.#server.close();
    this.revoke();
    await Promise.all([...this.#dispatchers.values()].map((dispatcher) => dispatcher.destroy()));
  }
  #dispatcherFor(endpoint) {
    const uri = httpProxyFor(endpoint, this.environment);
    const limits = { headersTimeout: SILENCE_MS, bodyTimeout: SILENCE_MS };
    const dispatcher = this.#dispatchers.get(uri) ?? (uri ? new import_undici.ProxyAgent({ uri, ...limits }) : new import_undici.Agent(limits));
    this.#dispatchers.set(uri, dispatcher);
    return dispatcher;
  }
  async #serve(request, response) {
    const [, provider = "", rest = ""] = /^\/(\w+)(\/.*)$/.exec(request.url ?? "") ?? [];
    if (rest === "") return refuse(response, 400, "That is not a path below a provider\u2019s base URL.");
    const carried = KEY_HEADERS.flatMap((header) => {
      const [, scheme = "", placeholder = ""] = /^(Bearer )?(\S+)$/i.exec(String(request.headers[header])) ?? [];
      const route = this.#routes.get(provider)?.get(placeholder);
      return route ? [{ header, route, value: scheme + route.key }] : [];
    });
    const [first] = carried;
    if (!first) return refuse(response, 401, "The request does not carry the placeholder that stands for the key.");
    const now = performance.now();
    if (now - this.#minute.start > 6e4) this.#minute = { start: now, count: 0 };
    if (this.#atOnce >= MAX_AT_ONCE || ++this.#minute.count > MAX_PER_MINUTE)
      return refuse(response, 503, `The limit is ${MAX_AT_ONCE} requests at once and ${MAX_PER_MINUTE} a minute.`);
    this.#atOnce++;
    const credentials = Object.fromEntries([
      ...KEY_HEADERS.map((header) => [header, void 0]),
      ...carried.map(({ header, value }) => [header, value])
    ]);
    const keys = carried.map(({ route }) => route.key).filter((key) => key.length >= MIN_MASKED_LENGTH);
    await forward(request, response, { ...first.route, rest, credentials, keys });
    this.#atOnce--;
  }
};
export {
  KeyProxy
};
