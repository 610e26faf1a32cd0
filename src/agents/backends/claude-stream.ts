import * as z from 'zod';
import type { Reader } from '../backend.ts';
import type { AgentEnding, AgentEvent, Usage } from '../events.ts';
import { classifyError, classifyStop, LONGEST_WAIT_SECONDS } from '../output/classify-error.ts';
import { asText, jsonLines, lastLine, tokens } from '../output/json-stream.ts';
import { addUsage, NO_TOKENS } from '../spend/usage.ts';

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
    cacheWriteTokens: usage.cache_creation_input_tokens,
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
  stop_reason: z.string().nullish(),
  total_cost_usd: z.number().optional(),
  usage: usageSchema.optional(),
  permission_denials: z.array(z.object({ tool_name: z.string() })).catch([]),
});

const systemSchema = z.object({
  type: z.literal('system'),
  subtype: z.enum(['init', 'api_retry']),
  apiKeySource: z.string().optional(),
  error: z.string().nullish(),
  error_status: z.number().nullish(),
  retry_delay_ms: tokens,
});

const lineSchema = z.discriminatedUnion('type', [
  messageSchema,
  resultSchema,
  systemSchema,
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

/** How long one run of faults is waited out within a session. */
const PATIENCE_MS = 180_000;

/** Reads Claude Code's stream, which Amp prints too. */
export function claudeStream(): Reader {
  let total: Usage = NO_TOKENS;
  // A message is printed once for each of its blocks, each time with its usage.
  let latest = { id: '', before: total };
  let status: number | undefined;
  let resetAt: number | undefined;
  let hasNoKey = false;
  let faults = { count: 0, waitedMs: 0 };

  /** Left alone, it would retry a rejected key for minutes, and wait for hours on a spent quota. */
  const retrying = ({ error, error_status, retry_delay_ms }: z.infer<typeof systemSchema>): AgentEvent[] => {
    faults = { count: faults.count + 1, waitedMs: faults.waitedMs + retry_delay_ms };
    const isLong = retry_delay_ms > LONGEST_WAIT_SECONDS * 1000;
    const until = resetAt ?? (isLong ? Date.now() + retry_delay_ms : undefined);
    const message = `${error_status ?? 'No answer'} (${error})`;
    const ending = classifyError(message, { status: error_status ?? 503, resetAt: until });
    // The first 401 may only mean that a login is due to be renewed.
    const isHopeless = isLong || faults.waitedMs > PATIENCE_MS || (ending.kind === 'auth' && faults.count > 1);
    return isHopeless ? [{ type: 'end', ending, stop: 'now' }] : [];
  };

  const ending = (result: z.infer<typeof resultSchema>): AgentEnding => {
    if (result.subtype === 'error_max_budget_usd') return { kind: 'aborted' };
    const stopped = result.api_error_status ? undefined : classifyStop(result.stop_reason);
    if (stopped) return stopped;
    // An API failure still has the subtype `success`.
    if (!result.is_error && result.subtype === 'success') return { kind: 'finished' };
    const message = result.result || result.error || result.errors.join('\n') || result.subtype;
    return classifyError(message, { status: result.api_error_status ?? status, resetAt });
  };

  return {
    isOnSubscription: () => hasNoKey,
    read: jsonLines(lineSchema, (line) => {
      if (line.type === 'system' && line.subtype === 'api_retry') return retrying(line);
      if (line.type === 'system') {
        hasNoKey = line.apiKeySource === 'none';
        return [];
      }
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
        return [...refusals, { type: 'usage', usage: total }, lastLine(ending(line))];
      }
      const { id = '', usage, model } = line.message;
      if (line.type === 'assistant') status = STATUS_OF.get(line.error ?? '');
      if (!usage || model === '<synthetic>') return eventsOf(line);
      faults = { count: 0, waitedMs: 0 };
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
