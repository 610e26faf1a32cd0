import type { IncomingHttpHeaders } from 'node:http';
import { createParser } from 'eventsource-parser';
import { parseJson } from '../../text/strings.ts';
import { readReply, retryTimeOf, type UsageFields, usageOf } from './protocols.ts';

const MAX_REPLY_CHARACTERS = 32_000_000;
const CHARACTERS_PER_TOKEN = 4;
/** Inside a JSON string a quote is escaped, so these match only real keys. */
const MODEL = /"model"\s*:\s*"([^"\\]{1,200})"/;
const TOOLS = /"(tools|additional_tools)"\s*:\s*\[\s*\{/;
const GENERATED_TEXT = /"(?:text|content|delta|thinking|partial_json|arguments)"\s*:\s*"([^"]*)/g;
const GENERATES = /(\/messages|\/completions|\/responses|generateContent)\/?$/i;
const FAILURE = /"error"\s*:\s*\{|"type"\s*:\s*"(error|response\.failed)"/;
/** An image costs far less than text of its size. */
const BASE64 = /[\w+/]{200,}/g;
const OVERLAP = 300;

/** Watches one request to a model, and its reply, as they pass through the key proxy. */
export class ModelCall {
  status: number | undefined;
  stopReason: string | undefined;
  /** A session's own requests do, and those for titles and summaries do not. */
  offersTools = false;
  /** When to try again, if the provider turned it away and said. */
  retryAt: number | undefined;
  readonly #path: string;
  readonly #decoder = new TextDecoder();
  readonly #events = createParser({ onEvent: ({ data }) => this.#read(data) });
  #headers: IncomingHttpHeaders = {};
  #asked: string | undefined;
  #answered: string | undefined;
  #fields: UsageFields | undefined;
  #sent = { bytes: 0, end: '' };
  #generated = 0;
  #hasFailed = false;
  #hasEnded = false;
  /** A reply that is no stream of events. */
  #body = '';

  constructor(target: string) {
    this.#path = target.replace(/\?.*/s, '');
    this.#asked = /\/models\/([^/:]+):/.exec(this.#path)?.[1];
  }

  /** The names that the model goes by, the provider's own first. */
  get models(): string[] {
    return [this.#answered, this.#asked].flatMap((name) => name || []);
  }

  /** So far. Once it has ended, what a reply that was cut short or has no counts leaves out is estimated from its size. */
  get counted(): ReturnType<typeof usageOf> {
    const { usage, extra } = usageOf(this.#fields ?? {});
    const isFree = this.status !== 200 || (this.#hasFailed && this.#generated === 0);
    if (!this.#hasEnded || isFree || !GENERATES.test(this.#path)) return { usage, extra };
    const isWhole = this.#fields !== undefined && this.stopReason !== undefined;
    const estimate = (characters: number): number => Math.ceil(characters / CHARACTERS_PER_TOKEN);
    const inputTokens = usage.inputTokens || (this.#fields ? 0 : estimate(this.#sent.bytes));
    const isCounted = isWhole || usage.outputTokens > 1;
    const outputTokens = isCounted ? usage.outputTokens : Math.max(usage.outputTokens, estimate(this.#generated));
    return { usage: { ...usage, inputTokens, outputTokens }, extra };
  }

  sent(chunk: Buffer): void {
    const text = this.#sent.end + chunk.toString('latin1');
    this.#asked ??= MODEL.exec(text)?.[1];
    this.offersTools ||= TOOLS.test(text);
    const words = chunk.toString('latin1').replace(BASE64, '');
    this.#sent = { bytes: this.#sent.bytes + words.length, end: text.slice(-OVERLAP) };
  }

  answered(status: number, headers: IncomingHttpHeaders): void {
    this.status = status;
    this.#headers = headers;
  }

  received(chunk: Buffer): void {
    const text = this.#decoder.decode(chunk, { stream: true });
    if (String(this.#headers['content-type']).includes('event-stream')) this.#events.feed(text);
    else if (this.#body.length < MAX_REPLY_CHARACTERS) this.#body += text;
  }

  ended(): void {
    if (this.status === 429) this.retryAt = retryTimeOf(this.#headers, this.#body, Date.now());
    else if (this.status === 200) this.#read(this.#body);
    this.#body = '';
    this.#hasEnded = true;
  }

  #read(json: string): void {
    this.#hasFailed ||= FAILURE.test(json);
    for (const [, text = ''] of json.matchAll(GENERATED_TEXT)) this.#generated += text.length;
    // Gemini's stream is one JSON array, unless events are asked for.
    for (const { model, usage, stopReason } of [parseJson(json)].flat().flatMap(readReply)) {
      this.#answered = model ?? this.#answered;
      this.stopReason = stopReason ?? this.stopReason;
      // Anthropic's last event may give zero for what its first counted.
      if (usage) this.#fields = { ...this.#fields, ...Object.fromEntries(Object.entries(usage).filter(([, n]) => n)) };
    }
  }
}
