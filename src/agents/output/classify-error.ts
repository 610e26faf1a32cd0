import type { AgentEnding } from '../events.ts';

const QUOTA =
  /rate.?limit|too many requests|quota|usage limit|hit your .{0,20}limit|resource.?exhausted|credit balance|(?:insufficient|out of|enough) (?:credits?|balance|funds)|monthly .{0,20}limit/i;
const AUTH =
  /unauthori[sz]ed|unauthenticated|authentication|(?:invalid|incorrect|missing|no) .{0,20}api.?key|api key not valid|not (?:logged|signed) in|(?:token|login|session) (?:has |is )?expired|(?:log|sign) in again/i;
const TRANSIENT =
  /overloaded|high demand|at capacity|temporar|server.?error|service unavailable|bad gateway|timed out|connection (?:error|failed|refused|reset|closed)|stream disconnected|error sending request|network error|fetch failed|socket hang up|cannot connect|\bE(?:CONN[A-Z]+|TIMEDOUT|AI_AGAIN|NOTFOUND)\b/i;
const UNKNOWN_MODEL =
  /model_not_found|(?:unknown|invalid|unsupported) model|model.{0,80}(?:not found|does not exist|not exist|not supported|not available|is not a valid)|model identifier is invalid|no models? match|ModelNotFound/i;
const DECLINED =
  /usage polic|content.?(?:filter|policy|management policy)|safety (?:filter|setting|system|reason)|refused to (?:respond|continue|complete)|\brefusal\b/i;
const OUTPUT_LIMIT = /output token (?:maximum|limit)|max_(?:output_)?tokens\b(?!: \d)|token limit was reached/i;
const STATUS = /(?:^|\b(?:status|HTTP|code|error)\b[^\w\n]{0,4})([45]\d\d)\b/i;
const WAIT = /(?:again|retry|resets?) (?:in|after) ((?:[\d.]+ ?[a-z]+,? ?){1,4})/i;
const UNIT_MS = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };
const MESSAGE_READ = 4000;

/** A longer wait for a provider pauses the work, and a shorter one is waited out. */
export const LONGEST_WAIT_SECONDS = 120;

/**
 * Classifies an error that a CLI reported as its own. Never pass it the agent's words or a tool's output, which can
 * mention anything.
 */
export function classifyError(said: string, known: { status?: number | null; resetAt?: number } = {}): AgentEnding {
  const message = said.trim().slice(0, MESSAGE_READ);
  const status = known.status ?? Number(STATUS.exec(message)?.[1]);
  if (status === 401) return { kind: 'auth', message };
  if (status === 408 || status >= 500) return { kind: 'transient', message };
  // An empty account is a 400 or a 403 at some providers.
  if (status === 402 || status === 429 || QUOTA.test(message))
    return { kind: 'quota', message, resetAt: known.resetAt ?? resetIn(message) };
  if (status === 404 || (UNKNOWN_MODEL.test(message) && !TRANSIENT.test(message)))
    return { kind: 'unknown_model', message };
  if (DECLINED.test(message)) return { kind: 'declined', message };
  if (status !== 400 && OUTPUT_LIMIT.test(message)) return { kind: 'output_limit', message };
  if (status === 403 || AUTH.test(message)) return { kind: 'auth', message };
  return { kind: TRANSIENT.test(message) ? 'transient' : 'crash', message };
}

/** The failure, if any, in why a model stopped. The reason is as any of the protocols or CLIs spell it. */
export function classifyStop(reason: string | null | undefined): AgentEnding | undefined {
  const message = `It stopped with "${reason}".`;
  if (/^(length|max_(output_)?tokens)$/i.test(reason ?? '')) return { kind: 'output_limit', message };
  const declined = /^(refusal|content.filter|safety|recitation|blocklist|prohibited_content|spii)$/i.test(reason ?? '');
  return declined ? { kind: 'declined', message } : undefined;
}

/** For a CLI that gave up before its stream began: the failure that the end of its standard error names, if any. */
export function classifyStartError(stderr: string): AgentEnding | undefined {
  const ending = classifyError(stderr.slice(-1000));
  return ending.kind === 'crash' ? undefined : ending;
}

/** Reads a wait such as "try again in 1h 20m". */
function resetIn(message: string): number | undefined {
  let wait = 0;
  for (const [, count, word = ''] of (WAIT.exec(message)?.[1] ?? '').matchAll(/([\d.]+) ?([a-z]+)/gi)) {
    const unit = /^milli/.test(word) ? 'ms' : word;
    wait += Number(count) * (Object.entries(UNIT_MS).find(([prefix]) => unit.startsWith(prefix))?.[1] ?? 0);
  }
  return wait > 0 ? Date.now() + Math.ceil(wait) : undefined;
}
