import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  number,
  parseJson
} from "./shared-text-invisible.js";

// src/agents/arguments.ts
var MAX_ARGUMENT_BYTES = 1e5;
function wholePrompt({ brief, hat, turn }) {
  return `${brief}

${hat}

${turn}
`;
}
function promptWithoutHat({ brief, turn }) {
  return `${brief}

${turn}
`;
}
function fitsArgument(text) {
  return Buffer.byteLength(text) <= MAX_ARGUMENT_BYTES && !text.includes("\0");
}
async function promptArgument(text, { writeFile }) {
  return fitsArgument(text) ? text : `Read ${await writeFile("prompt.md", text)} in full and do what it says.`;
}
function option(flag, value) {
  return value === void 0 || value === "" ? [] : [flag, String(value)];
}
function toolNames(tools, own) {
  const known = new Map(Object.entries(own));
  return [...new Set(tools.map((tool) => known.get(tool.toLowerCase()) ?? tool))];
}

// src/agents/output/classify-error.ts
var QUOTA = /rate.?limit|too many requests|quota|usage limit|hit your .{0,20}limit|resource.?exhausted|credit balance|(?:insufficient|out of|enough) (?:credits?|balance|funds)|monthly .{0,20}limit/i;
var AUTH = /unauthori[sz]ed|unauthenticated|authentication|(?:invalid|incorrect|missing|no) .{0,20}api.?key|api key not valid|not (?:logged|signed) in|(?:token|login|session) (?:has |is )?expired|(?:log|sign) in again/i;
var TRANSIENT = /overloaded|high demand|at capacity|temporar|server.?error|service unavailable|bad gateway|timed out|connection (?:error|failed|refused|reset|closed)|stream disconnected|error sending request|network error|fetch failed|socket hang up|cannot connect|\bE(?:CONN[A-Z]+|TIMEDOUT|AI_AGAIN|NOTFOUND)\b/i;
var UNKNOWN_MODEL = /model_not_found|(?:unknown|invalid|unsupported) model|model.{0,80}(?:not found|does not exist|not exist|not supported|not available|is not a valid)|model identifier is invalid|no models? match|ModelNotFound/i;
var DECLINED = /usage polic|content.?(?:filter|policy|management policy)|safety (?:filter|setting|system|reason)|refused to (?:respond|continue|complete)|\brefusal\b/i;
var OUTPUT_LIMIT = /output token (?:maximum|limit)|max_(?:output_)?tokens\b(?!: \d)|token limit was reached/i;
var STATUS = /(?:^|\b(?:status|HTTP|code|error)\b[^\w\n]{0,4})([45]\d\d)\b/i;
var WAIT = /(?:again|retry|resets?) (?:in|after) ((?:[\d.]+ ?[a-z]+,? ?){1,4})/i;
var UNIT_MS = { ms: 1, s: 1e3, m: 6e4, h: 36e5, d: 864e5 };
var MESSAGE_READ = 4e3;
var LONGEST_WAIT_SECONDS = 120;
function classifyError(said, known = {}) {
  const message = said.trim().slice(0, MESSAGE_READ);
  const status = known.status ?? Number(STATUS.exec(message)?.[1]);
  if (status === 401) return { kind: "auth", message };
  if (status === 408 || status >= 500) return { kind: "transient", message };
  if (status === 402 || status === 429 || QUOTA.test(message))
    return { kind: "quota", message, resetAt: known.resetAt ?? resetIn(message) };
  if (status === 404 || UNKNOWN_MODEL.test(message) && !TRANSIENT.test(message))
    return { kind: "unknown_model", message };
  if (DECLINED.test(message)) return { kind: "declined", message };
  if (status !== 400 && OUTPUT_LIMIT.test(message)) return { kind: "output_limit", message };
  if (status === 403 || AUTH.test(message)) return { kind: "auth", message };
  return { kind: TRANSIENT.test(message) ? "transient" : "crash", message };
}
function classifyStop(reason) {
  const message = `It stopped with "${reason}".`;
  if (/^(length|max_(output_)?tokens)$/i.test(reason ?? "")) return { kind: "output_limit", message };
  const declined = /^(refusal|content.filter|safety|recitation|blocklist|prohibited_content|spii)$/i.test(reason ?? "");
  return declined ? { kind: "declined", message } : void 0;
}
function classifyStartError(stderr) {
  const ending = classifyError(stderr.slice(-1e3));
  return ending.kind === "crash" ? void 0 : ending;
}
function resetIn(message) {
  let wait = 0;
  for (const [, count, word = ""] of (WAIT.exec(message)?.[1] ?? "").matchAll(/([\d.]+) ?([a-z]+)/gi)) {
    const unit = /^milli/.test(word) ? "ms" : word;
    wait += Number(count) * (Object.entries(UNIT_MS).find(([prefix]) => unit.startsWith(prefix))?.[1] ?? 0);
  }
  return wait > 0 ? Date.now() + Math.ceil(wait) : void 0;
}

// src/agents/output/json-stream.ts
var tokens = number().min(0).catch(0);
function jsonLines(schema, read) {
  return (text) => {
    const parsed = text.startsWith("{") ? schema.safeParse(parseJson(text)) : void 0;
    return parsed?.success ? read(parsed.data) : [];
  };
}
function end(ending = { kind: "finished" }) {
  return { type: "end", ending };
}
function lastLine(ending = { kind: "finished" }) {
  return { type: "end", ending, stop: "soon" };
}
function asText(value) {
  return typeof value === "string" ? value : JSON.stringify(value) ?? "";
}

// src/agents/output/tail.ts
var KEPT = 2 * 1024 * 1024;
var Tail = class {
  /** Bytes added so far, including those that are gone. */
  length = 0;
  #bytes = Buffer.allocUnsafe(KEPT * 2);
  #used = 0;
  add(text) {
    const size = Buffer.byteLength(text);
    this.length += size;
    if (size > KEPT) {
      this.#used = Buffer.from(text).copy(this.#bytes, 0, size - KEPT);
      return;
    }
    if (this.#used + size > this.#bytes.length)
      this.#used = this.#bytes.copy(this.#bytes, 0, this.#used - KEPT, this.#used);
    this.#used += this.#bytes.write(text, this.#used);
  }
  /** Where the part that is kept begins. */
  get start() {
    return Math.max(0, this.length - KEPT);
  }
  /** What is kept of the text between two earlier values of `length`. */
  slice(from, to = this.length) {
    const gone = this.length - this.#used;
    return this.#bytes.toString("utf8", Math.max(from, this.start) - gone, to - gone);
  }
};

// src/agents/output/message-buffer.ts
var MessageBuffer = class {
  #tail = new Tail();
  #taken = 0;
  add(piece) {
    this.#tail.add(piece);
  }
  /** The message so far, if it says anything. The next piece starts a new one. */
  take(clean = (text) => text) {
    const text = clean(this.#tail.slice(this.#taken));
    this.#taken = this.#tail.length;
    return text.trim() === "" ? [] : [{ type: "text", text }];
  }
};

// src/agents/spend/usage.ts
var NO_TOKENS = { inputTokens: 0, outputTokens: 0, costUsd: void 0 };
function addUsage(a, b) {
  const known = a.costUsd !== void 0 || b.costUsd !== void 0;
  const partly = [a, b].some((part) => part.partlyPriced || part.costUsd === void 0 && hasTokens(part));
  const sum = (a.costUsd ?? 0) + (b.costUsd ?? 0);
  const costUsd = known && (sum > 0 || !partly) ? sum : void 0;
  const notionalUsd = (a.notionalUsd ?? 0) + (b.notionalUsd ?? 0);
  return {
    inputTokens: a.inputTokens + b.inputTokens,
    outputTokens: a.outputTokens + b.outputTokens,
    cachedTokens: (a.cachedTokens ?? 0) + (b.cachedTokens ?? 0),
    cacheWriteTokens: (a.cacheWriteTokens ?? 0) + (b.cacheWriteTokens ?? 0),
    model: b.model ?? a.model,
    costUsd,
    ...notionalUsd > 0 && { notionalUsd },
    ...partly && costUsd !== void 0 ? { partlyPriced: true } : {}
  };
}
function bestCount(metered, reported) {
  if (!hasTokens(metered)) return reported;
  if (!reported || tokensOf(reported) <= tokensOf(metered)) {
    const isPriced = metered.costUsd !== void 0 && !metered.partlyPriced;
    if (isPriced || !reported?.costUsd || reported.costUsd < (metered.costUsd ?? 0)) return metered;
    return { ...metered, costUsd: reported.costUsd, partlyPriced: tokensOf(reported) < tokensOf(metered) };
  }
  const isMore = (metered.costUsd ?? 0) > (reported.costUsd ?? 0);
  return isMore ? { ...reported, costUsd: metered.costUsd, partlyPriced: reported.costUsd === void 0 } : reported;
}
function tokensOf({ inputTokens, outputTokens }) {
  return inputTokens + outputTokens;
}
function hasTokens(usage) {
  return tokensOf(usage) > 0;
}

export {
  wholePrompt,
  promptWithoutHat,
  fitsArgument,
  promptArgument,
  option,
  toolNames,
  LONGEST_WAIT_SECONDS,
  classifyError,
  classifyStop,
  classifyStartError,
  tokens,
  jsonLines,
  end,
  lastLine,
  asText,
  Tail,
  MessageBuffer,
  NO_TOKENS,
  addUsage,
  bestCount,
  hasTokens
};
