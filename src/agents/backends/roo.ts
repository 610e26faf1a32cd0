import * as z from 'zod';
import { option, wholePrompt } from '../arguments.ts';
import type { Backend, Reader } from '../backend.ts';
import type { AgentEvent } from '../events.ts';
import { classifyError } from '../output/classify-error.ts';
import { asText, end, jsonLines, tokens } from '../output/json-stream.ts';

/** Its provider for each key. Unless told another, it uses OpenRouter. */
const PROVIDERS = {
  OPENROUTER_API_KEY: 'openrouter',
  ROO_API_KEY: 'roo',
  VERCEL_AI_GATEWAY_API_KEY: 'vercel-ai-gateway',
  ANTHROPIC_API_KEY: 'anthropic',
  OPENAI_API_KEY: 'openai-native',
  GEMINI_API_KEY: 'gemini',
  GOOGLE_API_KEY: 'gemini',
};
const KEYS = Object.keys(PROVIDERS);

// A message comes as deltas and then once more, whole, marked `done`.
const lineSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('assistant'), done: z.literal(true), content: z.string() }),
  z.object({
    type: z.literal('tool_use'),
    done: z.literal(true),
    tool_use: z.object({ name: z.string(), input: z.unknown().optional() }),
  }),
  z.object({
    type: z.literal('tool_result'),
    tool_result: z.object({ output: z.string().optional(), error: z.string().optional() }),
  }),
  z.object({ type: z.literal('error'), content: z.string() }),
  z.object({
    type: z.literal('result'),
    success: z.boolean(),
    content: z.string().optional(),
    cost: z
      .object({ totalCost: z.number().optional(), inputTokens: tokens, outputTokens: tokens, cacheReads: tokens })
      .optional(),
  }),
]);

export const roo: Backend = {
  binary: 'roo',
  variables: [...KEYS, 'ANTHROPIC_BASE_URL', 'OPENAI_BASE_URL', 'GOOGLE_GEMINI_BASE_URL'],
  keys: KEYS,
  hosts: ['api.roocode.com', 'app.roocode.com'],
  telemetry: ['ph.roocode.com'],
  takes: ['effort'],
  hides: {
    config: ['.roo/mcp.json', '.roo/tools'],
    instructions: ['AGENTS.md', '.roo/rules', '.roo/skills', '.agents/skills'],
    until: /"type":\s*"(assistant|thinking|tool_use)"/,
  },
  async launch({ cli, prompt, variables, writeFile }) {
    const [, provider] = Object.entries(PROVIDERS).find(([key]) => variables[key]) ?? [];
    const googleKey = variables.GOOGLE_API_KEY ?? variables.GEMINI_API_KEY;
    return {
      env: googleKey ? { GOOGLE_API_KEY: googleKey } : undefined,
      args: [
        ...['--print', '--ephemeral', '--exit-on-error', '--output-format', 'stream-json'],
        ...option('--provider', provider),
        ...option('--reasoning-effort', cli.effort === 'max' ? 'xhigh' : cli.effort),
        ...option('--model', cli.model),
        ...(cli.args ?? []),
        ...['--prompt-file', await writeFile('prompt.md', wholePrompt(prompt))],
      ],
      ...rooStream(),
    };
  },
};

/** It exits 0 after an API error, so an error that no later message follows is its verdict. */
function rooStream(): Reader {
  let error: string | undefined;
  let said = '';
  const eventsOf = (line: z.infer<typeof lineSchema>): AgentEvent[] => {
    switch (line.type) {
      case 'assistant':
        error = undefined;
        said = line.content;
        return [{ type: 'text', text: said }];
      case 'tool_use':
        error = undefined;
        return [{ type: 'tool_call', name: line.tool_use.name, input: asText(line.tool_use.input) }];
      case 'tool_result': {
        const { output = '', error: problem } = line.tool_result;
        return [{ type: 'tool_result', output: problem ?? output, failed: problem !== undefined }];
      }
      case 'error':
        error = line.content;
        return [end(classifyError(error))];
      case 'result': {
        const { success, content = '', cost } = line;
        const events: AgentEvent[] = [];
        if (cost) {
          const { inputTokens, outputTokens, cacheReads, totalCost } = cost;
          events.push({
            type: 'usage',
            usage: { inputTokens, outputTokens, cachedTokens: cacheReads, costUsd: totalCost },
          });
        }
        if (!success || (error !== undefined && content === ''))
          return [...events, end(classifyError(error ?? content))];
        if (content !== '' && content !== said) events.push({ type: 'text', text: content });
        return [...events, end()];
      }
    }
  };
  return { read: jsonLines(lineSchema, eventsOf) };
}
