import * as z from 'zod';
import { fitsArgument, option, promptWithoutHat, wholePrompt } from '../arguments.ts';
import type { Backend } from '../backend.ts';
import type { AgentEvent } from '../events.ts';
import { classifyError } from '../output/classify-error.ts';
import { asText, end, jsonLines, tokens } from '../output/json-stream.ts';

const KEYS = ['OPENAI_API_KEY', 'CODEX_API_KEY'];

const itemSchema = z.looseObject({ type: z.string(), status: z.string().optional() });

const lineSchema = z.discriminatedUnion('type', [
  z.object({ type: z.enum(['item.started', 'item.completed']), item: itemSchema }),
  z.object({
    type: z.literal('turn.completed'),
    usage: z.object({ input_tokens: tokens, cached_input_tokens: tokens, output_tokens: tokens }).optional(),
  }),
  // Lines of type `error` include notices of retries, so only this one is final.
  z.object({ type: z.literal('turn.failed'), error: z.object({ message: z.string() }) }),
]);

export const codex: Backend = {
  binary: 'codex',
  variables: [...KEYS, 'OPENAI_BASE_URL', 'CODEX_HOME'],
  keys: KEYS,
  npm: { name: '@openai/codex', version: '0.177.3' },
  home: { folder: '.codex', variable: 'CODEX_HOME', settings: ['config.toml'], logins: ['auth.json'] },
  readsItself: () => ['AGENTS.md'],
  // It would load these in a folder that its user has trusted before.
  hides: { paths: ['.codex'], until: /"type":"turn\.started"/ },
  async launch({ cli, prompt, variables }) {
    const key = variables.CODEX_API_KEY ?? variables.OPENAI_API_KEY;
    const hat = `developer_instructions=${JSON.stringify(prompt.hat)}`;
    const url = key && variables.OPENAI_BASE_URL;
    const gateway = `model_providers.ralph={name="ralph",base_url=${JSON.stringify(url)},env_key="CODEX_API_KEY"}`;
    return {
      args: [
        ...['exec', '--json', '--ephemeral', '--dangerously-bypass-approvals-and-sandbox'],
        ...(cli.allow_project_config ? ['--trust', '--dangerously-bypass-hook-trust'] : []),
        ...(url ? ['-c', gateway, '-c', 'model_provider="ralph"'] : []),
        ...(fitsArgument(hat) ? ['-c', hat] : []),
        ...option('--model', cli.model),
        // ralph-orchestrator's presets pass these, and Codex refuses them beside the flag above.
        ...(cli.args ?? []).filter(
          (arg) => !['--yolo', '--full-auto', '--dangerously-bypass-approvals-and-sandbox'].includes(arg),
        ),
      ],
      input: fitsArgument(hat) ? promptWithoutHat(prompt) : wholePrompt(prompt),
      env: key ? { CODEX_API_KEY: key } : undefined,
      read: jsonLines(lineSchema, eventsOf),
    };
  },
};

function eventsOf(line: z.infer<typeof lineSchema>): AgentEvent[] {
  if (line.type === 'turn.failed') return [end(classifyError(line.error.message))];
  if (line.type === 'turn.completed') {
    if (!line.usage) return [end()];
    const { input_tokens, cached_input_tokens, output_tokens } = line.usage;
    const usage = { inputTokens: input_tokens, cachedTokens: cached_input_tokens, outputTokens: output_tokens };
    return [{ type: 'usage', usage: { ...usage, costUsd: undefined } }, end()];
  }
  const { item } = line;
  const started = line.type === 'item.started';
  if (item.type === 'agent_message') return started ? [] : [{ type: 'text', text: asText(item.text) }];
  if (!['command_execution', 'file_change', 'mcp_tool_call', 'web_search'].includes(item.type)) return [];
  if (started) {
    const input = asText(item.command ?? item.changes ?? item.arguments ?? item.query);
    return [{ type: 'tool_call', name: asText(item.tool ?? item.type), input }];
  }
  const refused = item.status === 'declined';
  const output = asText(item.aggregated_output ?? item.error ?? item.result ?? item.changes);
  return [{ type: 'tool_result', output, failed: refused || item.status === 'failed', refused }];
}
