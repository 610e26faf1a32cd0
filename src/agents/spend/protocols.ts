import type { IncomingHttpHeaders } from 'node:http';
import * as z from 'zod';
import { orAbsent } from '../../config/schema/fields.ts';
import type { Usage } from '../events.ts';
import type { Counts } from './price-table.ts';

// What the Anthropic, OpenAI and Gemini protocols say of usage and endings. A gateway may speak any of them on any
// route, so each is known by its fields.

const count = z.number().int().min(0).optional().catch(undefined);
const word = z.string().max(200).optional().catch(undefined);
const cached = orAbsent(z.object({ cached_tokens: count }));

const usageSchema = z.object({
  // Anthropic, and OpenAI's Responses
  input_tokens: count,
  output_tokens: count,
  cache_read_input_tokens: count,
  cache_creation_input_tokens: count,
  cache_creation: orAbsent(z.object({ ephemeral_1h_input_tokens: count })),
  server_tool_use: orAbsent(z.object({ web_search_requests: count })),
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
  thoughtsTokenCount: count,
});
export type UsageFields = Partial<z.infer<typeof usageSchema>>;

const partSchema = z.object({
  model: word,
  modelVersion: word,
  usage: orAbsent(usageSchema),
  usageMetadata: orAbsent(usageSchema),
  stop_reason: word,
  status: word,
  incomplete_details: orAbsent(z.object({ reason: word })),
  choices: orAbsent(z.array(z.object({ finish_reason: word }))),
  candidates: orAbsent(z.array(z.object({ finishReason: word }))),
  promptFeedback: orAbsent(z.object({ blockReason: word })),
});

const eventSchema = partSchema.extend({
  message: orAbsent(partSchema),
  delta: orAbsent(partSchema),
  response: orAbsent(partSchema),
});

export interface Said {
  model: string | undefined;
  /** Counts so far, which replace earlier ones. */
  usage: UsageFields | undefined;
  stopReason: string | undefined;
}

/** Reads a whole reply, or one event of a stream. */
export function readReply(value: unknown): Said[] {
  const event = eventSchema.safeParse(value).data;
  const parts = [event, event?.message, event?.delta, event?.response].flatMap((part) => part ?? []);
  return parts.map((part) => ({
    model: part.model ?? part.modelVersion,
    usage: part.usage ?? part.usageMetadata,
    stopReason:
      part.stop_reason ??
      part.incomplete_details?.reason ??
      (part.status === 'completed' ? part.status : undefined) ??
      part.choices?.[0]?.finish_reason ??
      part.candidates?.[0]?.finishReason ??
      part.promptFeedback?.blockReason,
  }));
}

/** Anthropic's input leaves out what was cached, and Gemini's output leaves out thinking. */
export function usageOf(fields: UsageFields): { usage: Usage; extra: Counts } {
  const { cache_read_input_tokens: read = 0, cache_creation_input_tokens: written = 0 } = fields;
  const input = fields.input_tokens ?? fields.prompt_tokens ?? fields.promptTokenCount ?? 0;
  const output = fields.output_tokens ?? fields.completion_tokens ?? fields.candidatesTokenCount ?? 0;
  const details = fields.input_tokens_details ?? fields.prompt_tokens_details;
  // Some gateways add Anthropic's fields to OpenAI's, whose input holds them already.
  const apart = fields.input_tokens === undefined || details ? 0 : read + written;
  return {
    usage: {
      inputTokens: input + apart + (fields.toolUsePromptTokenCount ?? 0),
      outputTokens: output + (fields.thoughtsTokenCount ?? 0),
      cachedTokens: details?.cached_tokens ?? fields.cachedContentTokenCount ?? read,
      cacheWriteTokens: written,
      costUsd: undefined,
    },
    extra: {
      cache_write_1h_tokens: Math.min(written, fields.cache_creation?.ephemeral_1h_input_tokens ?? 0),
      web_searches: fields.server_tool_use?.web_search_requests ?? 0,
    },
  };
}

/** When a provider that turned a request away says to come back, in milliseconds since the epoch. */
export function retryTimeOf(headers: IncomingHttpHeaders, body: string, now: number): number | undefined {
  const header = (name: string): string => String(headers[name] ?? '');
  const after = header('retry-after');
  const times = [
    now + Number.parseFloat(header('retry-after-ms')),
    /^[\d.]+$/.test(after) ? now + Number(after) * 1000 : Date.parse(after),
    // A subscription's limit, at Anthropic and at OpenAI.
    header('anthropic-ratelimit-unified-status') === 'rejected'
      ? Number.parseFloat(header('anthropic-ratelimit-unified-reset')) * 1000
      : Number.NaN,
    Number(/"resets_at":\s*(\d+)/.exec(body)?.[1]) * 1000,
    now + Number(/"retryDelay":\s*"([\d.]+)s"/.exec(body)?.[1]) * 1000,
  ];
  return times.find(Number.isFinite);
}
