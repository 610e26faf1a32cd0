import * as z from 'zod';
import type { Reader } from '../backend.ts';
import type { AgentEnding, AgentEvent, Usage } from '../events.ts';
import { classifyError } from '../output/classify-error.ts';
import { asText, end, jsonLines, tokens } from '../output/json-stream.ts';
import { addUsage, NO_TOKENS } from '../output/usage.ts';

const usageSchema = z
  .object({
    input_tokens: tokens,
    cache_creation_input_tokens: tokens,
    cache_read_input_tokens: tokens,
    output_tokens: tokens,
  })
  .transform((usage) => ({
    inputTokens: usage.input_tokens + usage.cache_creation_input_tokens + usage.cache_read_input_tokens,
    cachedTokens: usage.cache_read_input_tokens,
    outputTokens: usage.output_tokens,
    costUsd: undefined,
  }));

const block = z.object({
  type: z.string(),
  text: z.string().optional(),
  name: z.string().optional(),
  input: z.unknown().optional(),
  content: z.unknown().optional(),
  is_error: z.boolean().nullish(),
});

const messageSchema = z.object({
  type: z.enum(['assistant', 'user']),
  message: z.object({
    id: z.string().optional(),
    model: z.string().optional(),
    content: z.array(block),
    usage: usageSchema.optional(),
  }),
  parent_tool_use_id: z.string().nullish(),
  error: z.string().nullish(),
});

const resultSchema = z.object({
  type: z.literal('result'),
  subtype: z.string().default('success'),
  is_error: z.boolean().default(false),
  result: z.string().nullish(),
  error: z.string().nullish(),
  errors: z.array(z.string()).catch([]),
  api_error_status: z.number().nullish(),
  total_cost_usd: z.number().optional(),
  usage: usageSchema.optional(),
  permission_denials: z.array(z.object({ tool_name: z.string() })).catch([]),
});

const lineSchema = z.discriminatedUnion('type', [
  messageSchema,
  resultSchema,
  z.object({
    type: z.literal('rate_limit_event'),
    rate_limit_info: z.object({ status: z.literal('rejected'), resetsAt: z.number() }),
  }),
]);

/** Some failures never reach the API, and have a name but no status. */
const STATUS_OF = new Map([
  ['authentication_failed', 401],
  ['billing_error', 402],
  ['rate_limit', 429],
  ['server_error', 500],
]);

/** Reads Claude Code's stream, which Amp prints too. */
export function claudeStream(): Reader {
  let total: Usage = NO_TOKENS;
  // A message is printed once for each of its blocks, each time with its usage.
  let latest = { id: '', before: total };
  let status: number | undefined;
  let resetAt: number | undefined;

  const ending = (result: z.infer<typeof resultSchema>): AgentEnding => {
    if (result.subtype === 'error_max_budget_usd') return { kind: 'aborted' };
    // An API failure still has the subtype `success`.
    if (!result.is_error && result.subtype === 'success') return { kind: 'finished' };
    const message = result.result || result.error || result.errors.join('\n') || result.subtype;
    return classifyError(message, { status: result.api_error_status ?? status, resetAt });
  };

  return {
    read: jsonLines(lineSchema, (line) => {
      if (line.type === 'rate_limit_event') {
        resetAt = line.rate_limit_info.resetsAt * 1000;
        return [];
      }
      if (line.type === 'result') {
        // The result's tokens leave out subagents, and the messages' leave out the end of each reply.
        const most = (key: 'inputTokens' | 'outputTokens'): number => Math.max(total[key], line.usage?.[key] ?? 0);
        const counts = { inputTokens: most('inputTokens'), outputTokens: most('outputTokens') };
        total = { ...total, ...counts, costUsd: line.total_cost_usd, partlyPriced: undefined };
        const refusals = line.permission_denials.map(({ tool_name }): AgentEvent => {
          return {
            type: 'tool_result',
            output: `Permission to use ${tool_name} was refused.`,
            failed: true,
            refused: true,
          };
        });
        return [...refusals, { type: 'usage', usage: total }, end(ending(line))];
      }
      const { id = '', usage, model } = line.message;
      if (line.type === 'assistant') status = STATUS_OF.get(line.error ?? '');
      if (!usage || model === '<synthetic>') return eventsOf(line);
      if (id === '' || id !== latest.id) latest = { id, before: total };
      total = addUsage(latest.before, { ...usage, model });
      return [...eventsOf(line), { type: 'usage', usage: total }];
    }),
  };
}

function eventsOf(line: z.infer<typeof messageSchema>): AgentEvent[] {
  // A subagent's text and the CLI's own error notices are not the hat speaking.
  const speaks = line.type === 'assistant' && !line.parent_tool_use_id && line.message.model !== '<synthetic>';
  return line.message.content.flatMap((part): AgentEvent[] => {
    if (part.type === 'text') return speaks ? [{ type: 'text', text: part.text ?? '' }] : [];
    if (part.type === 'tool_use') return [{ type: 'tool_call', name: part.name ?? '', input: asText(part.input) }];
    if (part.type !== 'tool_result') return [];
    return [{ type: 'tool_result', output: asText(part.content), failed: part.is_error === true }];
  });
}
