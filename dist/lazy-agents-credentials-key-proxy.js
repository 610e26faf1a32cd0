import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  httpProxyFor
} from "./shared-process-http-proxy.js";
import {
  orAbsent
} from "./shared-config-schema-fields.js";
import {
  array,
  number,
  object,
  parseJson,
  string
} from "./shared-text-invisible.js";
import {
  require_undici
} from "./shared-undici-index.js";
import {
  __toESM
} from "./shared-runtime.js";

// src/agents/credentials/key-proxy.ts
var import_undici = __toESM(require_undici(), 1);
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";

// node_modules/eventsource-parser/dist/index.js
var ParseError = class extends Error {
  constructor(message, options) {
    super(message), this.name = "ParseError", this.type = options.type, this.field = options.field, this.value = options.value, this.line = options.line;
  }
};
var LF = 10;
var CR = 13;
var SPACE = 32;
function noop(_arg) {
}
function createParser(config) {
  if (typeof config == "function")
    throw new TypeError(
      "`config` must be an object, got a function instead. Did you mean `createParser({onEvent: fn})`?"
    );
  const { onEvent = noop, onError = noop, onRetry = noop, onComment, maxBufferSize } = config, pendingFragments = [];
  let pendingFragmentsLength = 0, isFirstChunk = true, id, data, eventType, terminated = false;
  function feed(chunk) {
    if (terminated)
      throw new Error(
        "Cannot feed parser: it was terminated after exceeding the configured max buffer size. Call `reset()` to resume parsing."
      );
    if (isFirstChunk && (isFirstChunk = false, chunk.charCodeAt(0) === 239 && chunk.charCodeAt(1) === 187 && chunk.charCodeAt(2) === 191 && (chunk = chunk.slice(3))), pendingFragments.length === 0) {
      const trailing2 = processLines(chunk);
      trailing2 !== "" && (pendingFragments.push(trailing2), pendingFragmentsLength = trailing2.length), checkBufferSize();
      return;
    }
    if (chunk.indexOf(`
`) === -1 && chunk.indexOf("\r") === -1) {
      pendingFragments.push(chunk), pendingFragmentsLength += chunk.length, checkBufferSize();
      return;
    }
    pendingFragments.push(chunk);
    const input = pendingFragments.join("");
    pendingFragments.length = 0, pendingFragmentsLength = 0;
    const trailing = processLines(input);
    trailing !== "" && (pendingFragments.push(trailing), pendingFragmentsLength = trailing.length), checkBufferSize();
  }
  function checkBufferSize() {
    return terminated ? true : maxBufferSize === void 0 || pendingFragmentsLength + (data === void 0 ? 0 : data.length - 1) <= maxBufferSize ? false : (terminated = true, pendingFragments.length = 0, pendingFragmentsLength = 0, id = void 0, data = void 0, eventType = void 0, onError(
      new ParseError(`Buffered data exceeded max buffer size of ${maxBufferSize} characters`, {
        type: "max-buffer-size-exceeded"
      })
    ), true);
  }
  function processLines(chunk) {
    let searchIndex = 0;
    if (chunk.indexOf("\r") === -1) {
      let lfIndex = chunk.indexOf(`
`, searchIndex);
      for (; lfIndex !== -1; ) {
        if (searchIndex === lfIndex) {
          data !== void 0 && onEvent({
            id,
            event: eventType,
            data: maxBufferSize === void 0 ? data : data.slice(0, -1)
          }), id = void 0, data = void 0, eventType = void 0, searchIndex = lfIndex + 1, lfIndex = chunk.indexOf(`
`, searchIndex);
          continue;
        }
        const firstCharCode = chunk.charCodeAt(searchIndex);
        if (isDataPrefix(chunk, searchIndex, firstCharCode)) {
          const valueStart = chunk.charCodeAt(searchIndex + 5) === SPACE ? searchIndex + 6 : searchIndex + 5, value = chunk.slice(valueStart, lfIndex);
          if (data === void 0 && chunk.charCodeAt(lfIndex + 1) === LF) {
            onEvent({ id, event: eventType, data: value }), id = void 0, data = void 0, eventType = void 0, searchIndex = lfIndex + 2, lfIndex = chunk.indexOf(`
`, searchIndex);
            continue;
          }
          appendData(value);
        } else isEventPrefix(chunk, searchIndex, firstCharCode) ? eventType = chunk.slice(
          chunk.charCodeAt(searchIndex + 6) === SPACE ? searchIndex + 7 : searchIndex + 6,
          lfIndex
        ) || void 0 : parseLine(chunk, searchIndex, lfIndex);
        if (maxBufferSize !== void 0 && checkBufferSize()) return "";
        searchIndex = lfIndex + 1, lfIndex = chunk.indexOf(`
`, searchIndex);
      }
      return chunk.slice(searchIndex);
    }
    for (; searchIndex < chunk.length; ) {
      const crIndex = chunk.indexOf("\r", searchIndex), lfIndex = chunk.indexOf(`
`, searchIndex);
      let lineEnd = -1;
      if (crIndex !== -1 && lfIndex !== -1 ? lineEnd = crIndex < lfIndex ? crIndex : lfIndex : crIndex !== -1 ? crIndex === chunk.length - 1 ? lineEnd = -1 : lineEnd = crIndex : lfIndex !== -1 && (lineEnd = lfIndex), lineEnd === -1)
        break;
      if (parseLine(chunk, searchIndex, lineEnd), maxBufferSize !== void 0 && checkBufferSize()) return "";
      searchIndex = lineEnd + 1, chunk.charCodeAt(searchIndex - 1) === CR && chunk.charCodeAt(searchIndex) === LF && searchIndex++;
    }
    return chunk.slice(searchIndex);
  }
  function parseLine(chunk, start, end) {
    if (start === end) {
      dispatchEvent();
      return;
    }
    const firstCharCode = chunk.charCodeAt(start);
    if (isDataPrefix(chunk, start, firstCharCode)) {
      const valueStart = chunk.charCodeAt(start + 5) === SPACE ? start + 6 : start + 5, value2 = chunk.slice(valueStart, end);
      appendData(value2);
      return;
    }
    if (isEventPrefix(chunk, start, firstCharCode)) {
      eventType = chunk.slice(chunk.charCodeAt(start + 6) === SPACE ? start + 7 : start + 6, end) || void 0;
      return;
    }
    if (firstCharCode === 105 && chunk.charCodeAt(start + 1) === 100 && chunk.charCodeAt(start + 2) === 58) {
      const value2 = chunk.slice(chunk.charCodeAt(start + 3) === SPACE ? start + 4 : start + 3, end);
      value2.includes("\0") || (id = value2);
      return;
    }
    if (firstCharCode === 58) {
      if (onComment) {
        const line2 = chunk.slice(start, end);
        onComment(line2.slice(chunk.charCodeAt(start + 1) === SPACE ? 2 : 1));
      }
      return;
    }
    const line = chunk.slice(start, end), fieldSeparatorIndex = line.indexOf(":");
    if (fieldSeparatorIndex === -1) {
      processField(line, "", line);
      return;
    }
    const field = line.slice(0, fieldSeparatorIndex), offset = line.charCodeAt(fieldSeparatorIndex + 1) === SPACE ? 2 : 1, value = line.slice(fieldSeparatorIndex + offset);
    processField(field, value, line);
  }
  function appendData(value) {
    if (maxBufferSize === void 0) {
      data = data === void 0 ? value : data + `
` + value;
      return;
    }
    const prefix = data != null ? data : "";
    data = prefix + (prefix.length + value.length <= maxBufferSize ? [value, `
`].join("") : value + `
`);
  }
  function processField(field, value, line) {
    switch (field) {
      case "event":
        eventType = value || void 0;
        break;
      case "data":
        appendData(value);
        break;
      case "id":
        value.includes("\0") || (id = value);
        break;
      case "retry":
        /^\d+$/.test(value) ? onRetry(parseInt(value, 10)) : onError(
          new ParseError(`Invalid \`retry\` value: "${value}"`, {
            type: "invalid-retry",
            value,
            line
          })
        );
        break;
      default:
        onError(
          new ParseError(
            `Unknown field "${field.length > 20 ? `${field.slice(0, 20)}\u2026` : field}"`,
            { type: "unknown-field", field, value, line }
          )
        );
        break;
    }
  }
  function dispatchEvent() {
    data !== void 0 && onEvent({
      id,
      event: eventType,
      data: maxBufferSize === void 0 ? data : data.slice(0, -1)
    }), id = void 0, data = void 0, eventType = void 0;
  }
  function reset(options = {}) {
    if (options.consume && pendingFragments.length > 0) {
      const incompleteLine = pendingFragments.join("");
      parseLine(incompleteLine, 0, incompleteLine.length);
    }
    isFirstChunk = true, id = void 0, data = void 0, eventType = void 0, pendingFragments.length = 0, pendingFragmentsLength = 0, terminated = false;
  }
  return { feed, reset };
}
function isDataPrefix(chunk, i, firstCharCode) {
  return firstCharCode === 100 && chunk.charCodeAt(i + 1) === 97 && chunk.charCodeAt(i + 2) === 116 && chunk.charCodeAt(i + 3) === 97 && chunk.charCodeAt(i + 4) === 58;
}
function isEventPrefix(chunk, i, firstCharCode) {
  return firstCharCode === 101 && chunk.charCodeAt(i + 1) === 118 && chunk.charCodeAt(i + 2) === 101 && chunk.charCodeAt(i + 3) === 110 && chunk.charCodeAt(i + 4) === 116 && chunk.charCodeAt(i + 5) === 58;
}

// src/agents/spend/protocols.ts
var count = number().int().min(0).optional().catch(void 0);
var word = string().max(200).optional().catch(void 0);
var cached = orAbsent(object({ cached_tokens: count }));
var usageSchema = object({
  // Anthropic, and OpenAI's Responses
  input_tokens: count,
  output_tokens: count,
  cache_read_input_tokens: count,
  cache_creation_input_tokens: count,
  cache_creation: orAbsent(object({ ephemeral_1h_input_tokens: count })),
  server_tool_use: orAbsent(object({ web_search_requests: count })),
  input_tokens_details: cached,
  // OpenAI's Chat Completions
  prompt_tokens: count,
  completion_tokens: count,
  prompt_tokens_details: cached,
  // Gemini
  promptTokenCount: count,
  toolUsePromptTokenCount: count,
  cachedContentTokenCount: count,
  candidatesTokenCount: count,
  thoughtsTokenCount: count
});
var partSchema = object({
  model: word,
  modelVersion: word,
  usage: orAbsent(usageSchema),
  usageMetadata: orAbsent(usageSchema),
  stop_reason: word,
  status: word,
  incomplete_details: orAbsent(object({ reason: word })),
  choices: orAbsent(array(object({ finish_reason: word }))),
  candidates: orAbsent(array(object({ finishReason: word }))),
  promptFeedback: orAbsent(object({ blockReason: word }))
});
var eventSchema = partSchema.extend({
  message: orAbsent(partSchema),
  delta: orAbsent(partSchema),
  response: orAbsent(partSchema)
});
function readReply(value) {
  const event = eventSchema.safeParse(value).data;
  const parts = [event, event?.message, event?.delta, event?.response].flatMap((part) => part ?? []);
  return parts.map((part) => ({
    model: part.model ?? part.modelVersion,
    usage: part.usage ?? part.usageMetadata,
    stopReason: part.stop_reason ?? part.incomplete_details?.reason ?? (part.status === "completed" ? part.status : void 0) ?? part.choices?.[0]?.finish_reason ?? part.candidates?.[0]?.finishReason ?? part.promptFeedback?.blockReason
  }));
}
function usageOf(fields) {
  const { cache_read_input_tokens: read = 0, cache_creation_input_tokens: written = 0 } = fields;
  const input = fields.input_tokens ?? fields.prompt_tokens ?? fields.promptTokenCount ?? 0;
  const output = fields.output_tokens ?? fields.completion_tokens ?? fields.candidatesTokenCount ?? 0;
  const details = fields.input_tokens_details ?? fields.prompt_tokens_details;
  const apart = fields.input_tokens === void 0 || details ? 0 : read + written;
  return {
    usage: {
      inputTokens: input + apart + (fields.toolUsePromptTokenCount ?? 0),
      outputTokens: output + (fields.thoughtsTokenCount ?? 0),
      cachedTokens: details?.cached_tokens ?? fields.cachedContentTokenCount ?? read,
      cacheWriteTokens: written,
      costUsd: void 0
    },
    extra: {
      cache_write_1h_tokens: Math.min(written, fields.cache_creation?.ephemeral_1h_input_tokens ?? 0),
      web_searches: fields.server_tool_use?.web_search_requests ?? 0
    }
  };
}
function retryTimeOf(headers, body, now) {
  const header = (name) => String(headers[name] ?? "");
  const after = header("retry-after");
  const times = [
    now + Number.parseFloat(header("retry-after-ms")),
    /^[\d.]+$/.test(after) ? now + Number(after) * 1e3 : Date.parse(after),
    // A subscription's limit, at Anthropic and at OpenAI.
    header("anthropic-ratelimit-unified-status") === "rejected" ? Number.parseFloat(header("anthropic-ratelimit-unified-reset")) * 1e3 : Number.NaN,
    Number(/"resets_at":\s*(\d+)/.exec(body)?.[1]) * 1e3,
    now + Number(/"retryDelay":\s*"([\d.]+)s"/.exec(body)?.[1]) * 1e3
  ];
  return times.find(Number.isFinite);
}

// src/agents/spend/model-call.ts
var MAX_REPLY_CHARACTERS = 32e6;
var CHARACTERS_PER_TOKEN = 4;
var MODEL = /"model"\s*:\s*"([^"\\]{1,200})"/;
var TOOLS = /"(tools|additional_tools)"\s*:\s*\[\s*\{/;
var GENERATED_TEXT = /"(?:text|content|delta|thinking|partial_json|arguments)"\s*:\s*"([^"]*)/g;
var GENERATES = /(\/messages|\/completions|\/responses|generateContent)\/?$/i;
var FAILURE = /"error"\s*:\s*\{|"type"\s*:\s*"(error|response\.failed)"/;
var BASE64 = /[\w+/]{200,}/g;
var OVERLAP = 300;
var ModelCall = class {
  status;
  stopReason;
  /** A session's own requests do, and those for titles and summaries do not. */
  offersTools = false;
  /** When to try again, if the provider turned it away and said. */
  retryAt;
  #path;
  #decoder = new TextDecoder();
  #events = createParser({ onEvent: ({ data }) => this.#read(data) });
  #headers = {};
  #asked;
  #answered;
  #fields;
  #sent = { bytes: 0, end: "" };
  #generated = 0;
  #hasFailed = false;
  #hasEnded = false;
  /** A reply that is no stream of events. */
  #body = "";
  constructor(target) {
    this.#path = target.replace(/\?.*/s, "");
    this.#asked = /\/models\/([^/:]+):/.exec(this.#path)?.[1];
  }
  /** The names that the model goes by, the provider's own first. */
  get models() {
    return [this.#answered, this.#asked].flatMap((name) => name || []);
  }
  /** So far. Once it has ended, what a reply that was cut short or has no counts leaves out is estimated from its size. */
  get counted() {
    const { usage, extra } = usageOf(this.#fields ?? {});
    const isFree = this.status !== 200 || this.#hasFailed && this.#generated === 0;
    if (!this.#hasEnded || isFree || !GENERATES.test(this.#path)) return { usage, extra };
    const isWhole = this.#fields !== void 0 && this.stopReason !== void 0;
    const estimate = (characters) => Math.ceil(characters / CHARACTERS_PER_TOKEN);
    const inputTokens = usage.inputTokens || (this.#fields ? 0 : estimate(this.#sent.bytes));
    const isCounted = isWhole || usage.outputTokens > 1;
    const outputTokens = isCounted ? usage.outputTokens : Math.max(usage.outputTokens, estimate(this.#generated));
    return { usage: { ...usage, inputTokens, outputTokens }, extra };
  }
  sent(chunk) {
    const text = this.#sent.end + chunk.toString("latin1");
    this.#asked ??= MODEL.exec(text)?.[1];
    this.offersTools ||= TOOLS.test(text);
    const words = chunk.toString("latin1").replace(BASE64, "");
    this.#sent = { bytes: this.#sent.bytes + words.length, end: text.slice(-OVERLAP) };
  }
  answered(status, headers) {
    this.status = status;
    this.#headers = headers;
  }
  received(chunk) {
    const text = this.#decoder.decode(chunk, { stream: true });
    if (String(this.#headers["content-type"]).includes("event-stream")) this.#events.feed(text);
    else if (this.#body.length < MAX_REPLY_CHARACTERS) this.#body += text;
  }
  ended() {
    if (this.status === 429) this.retryAt = retryTimeOf(this.#headers, this.#body, Date.now());
    else if (this.status === 200) this.#read(this.#body);
    this.#body = "";
    this.#hasEnded = true;
  }
  #read(json) {
    this.#hasFailed ||= FAILURE.test(json);
    for (const [, text = ""] of json.matchAll(GENERATED_TEXT)) this.#generated += text.length;
    for (const { model, usage, stopReason } of [parseJson(json)].flat().flatMap(readReply)) {
      this.#answered = model ?? this.#answered;
      this.stopReason = stopReason ?? this.stopReason;
      if (usage) this.#fields = { ...this.#fields, ...Object.fromEntries(Object.entries(usage).filter(([, n]) => n)) };
    }
  }
};

// src/agents/credentials/forwarding.ts
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
var MAX_BODY_BYTES = 64 * 1024 * 1024;
var MASK = "***";
var NOT_PASSED = /^(host|connection|keep-alive|te|trailer|transfer-encoding|upgrade|expect|proxy-.*|forwarded|x-forwarded-.*|x-(original|rewrite)-.*|x-(http-)?method.*|(set-)?cookie)$/;
var PLAIN_PATH = /^(\/(?!\.+(\/|$))([\w.~:@=,+-]|%3a|%40)+)+\/?$/i;
var UNMETERED = /batch(es|GenerateContent)|fine_tuning|tunedModels|videos|predictLongRunning|cachedContents|threads/i;
async function forward(request, response, options) {
  const { endpoint, keys, call } = options;
  const { method } = request;
  const [, path = "", query = ""] = /^([^?]*)\??(.*)$/.exec(options.rest) ?? [];
  if (method !== "GET" && method !== "POST") return refuse(response, 405, "Only GET and POST are forwarded.");
  if (!PLAIN_PATH.test(path)) return refuse(response, 400, "The path could lead away from the endpoint.");
  if (method === "POST" && UNMETERED.test(path))
    return refuse(response, 400, "What this would cost cannot be counted.");
  const tooLarge = `A request may be at most ${MAX_BODY_BYTES >> 20} MB.`;
  if (Number(request.headers["content-length"]) > MAX_BODY_BYTES) return refuse(response, 413, tooLarge);
  let size = 0;
  async function* limited() {
    for await (const chunk of request.iterator({ destroyOnReturn: false })) {
      size += chunk.length;
      if (size > MAX_BODY_BYTES) throw new Error(tooLarge);
      call.sent(chunk);
      yield chunk;
    }
  }
  async function* watched(chunks) {
    for await (const chunk of chunks) {
      call.received(chunk);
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
    call.answered(statusCode, headers);
    if (statusCode >= 300 && statusCode < 400)
      return refuse(response, 502, `${endpoint.host} answered with a redirect, which is not followed.`);
    if ((headers["content-encoding"] ?? "identity") !== "identity")
      return refuse(response, 502, `${endpoint.host} compressed its answer, though asked not to.`);
    for (const [name, value = ""] of Object.entries(passed(headers)))
      if (name !== "content-length") response.setHeader(name, [value].flat().map(masked));
    response.writeHead(statusCode).flushHeaders();
    await pipeline(withoutKeys(watched(body), keys), response);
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
  #underWay = /* @__PURE__ */ new Set();
  #minute = { start: 0, count: 0 };
  static async start(environment) {
    const proxy = new _KeyProxy(environment);
    await once(proxy.#server.listen(0, "127.0.0.1"), "listening");
    return proxy;
  }
  /** Until `revoke`, requests to the URL returned that carry the placeholder go to the endpoint with the key. */
  issue(provider, variable, { endpoint, key, meter }) {
    const route = { endpoint, key, meter, dispatcher: this.#dispatcherFor(endpoint) };
    const kind = key.startsWith("sk-ant-oat") ? "sk-ant-oat-" : "";
    const placeholder = `${kind}ralph-placeholder-${variable.toLowerCase().replaceAll("_", "-")}-${this.#secret}`;
    this.#routes.set(provider, (this.#routes.get(provider) ?? /* @__PURE__ */ new Map()).set(placeholder, route));
    const address = this.#server.address();
    return { url: `http://127.0.0.1:${typeof address === "object" && address?.port}/${provider}`, placeholder };
  }
  /** Makes every placeholder worthless, so that one left in a file gives a gate nothing. Then all is counted. */
  async revoke() {
    this.#routes.clear();
    this.#server.closeAllConnections();
    await Promise.all(this.#underWay);
  }
  async close() {
    this.#server.close();
    await this.revoke();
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
    if (this.#underWay.size >= MAX_AT_ONCE || ++this.#minute.count > MAX_PER_MINUTE)
      return refuse(response, 503, `The limit is ${MAX_AT_ONCE} requests at once and ${MAX_PER_MINUTE} a minute.`);
    const { meter } = first.route;
    const call = new ModelCall(rest);
    if (!meter.admit(call)) return refuse(response, 402, "The budget is spent.");
    const credentials = Object.fromEntries([
      ...KEY_HEADERS.map((header) => [header, void 0]),
      ...carried.map(({ header, value }) => [header, value])
    ]);
    const keys = carried.map(({ route }) => route.key).filter((key) => key.length >= MIN_MASKED_LENGTH);
    const done = forward(request, response, { ...first.route, rest, credentials, keys, call }).then(
      () => meter.finish(call)
    );
    this.#underWay.add(done);
    await done;
    this.#underWay.delete(done);
  }
};
export {
  KeyProxy
};
