import * as z from 'zod';
import { parseJson } from '../loop/text.ts';
import type { Backend } from './backend.ts';
import type { AgentEnding, AgentEvent } from './events.ts';

const KEYS = ['ANTHROPIC_API_KEY', 'CLAUDE_CODE_OAUTH_TOKEN', 'ANTHROPIC_AUTH_TOKEN'];

const block = z.object({
  type: z.string(),
  text: z.string().optional(),
  name: z.string().optional(),
  input: z.unknown().optional(),
  content: z.unknown().optional(),
  is_error: z.boolean().nullish(),
});

const message = {
  message: z.object({ model: z.string().optional(), content: z.array(block) }),
  parent_tool_use_id: z.string().nullish(),
};

const resultSchema = z.object({
  type: z.literal('result'),
  subtype: z.string(),
  is_error: z.boolean(),
  result: z.string().optional(),
  api_error_status: z.number().nullish(),
  total_cost_usd: z.number().optional(),
  usage: z
    .object({
      input_tokens: z.number().default(0),
      cache_creation_input_tokens: z.number().default(0),
      cache_read_input_tokens: z.number().default(0),
      output_tokens: z.number().default(0),
    })
    .prefault({}),
});

const lineSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('assistant'), ...message, error: z.string().nullish() }),
  z.object({ type: z.literal('user'), ...message }),
  resultSchema,
]);

export const claude: Backend = {
  binary: 'claude',
  variables: [...KEYS, 'ANTHROPIC_BASE_URL', 'ANTHROPIC_MODEL', 'CLAUDE_CONFIG_DIR'],
  keys: KEYS,
  installHint: 'Install it before Ralph runs, with `npm install --global @anthropic-ai/claude-code`.',
  async launch({ cli, hat, prompt, budgetUsd, writeFile }) {
    let ended = false;
    let signedOut = false;
    return {
      args: [
        ...['-p', '--output-format', 'stream-json', '--verbose', '--no-session-persistence'],
        // `--dangerously-skip-permissions` is refused for root, which many runners are.
        ...['--permission-mode', 'acceptEdits', '--allowedTools', 'Bash,WebFetch,WebSearch'],
        // Otherwise hooks and MCP servers named in the working tree would run.
        ...['--setting-sources', 'user', '--strict-mcp-config'],
        ...['--append-system-prompt-file', await writeFile('hat.md', prompt.hat)],
        ...(cli.model ? ['--model', cli.model] : []),
        ...(budgetUsd === undefined ? [] : ['--max-budget-usd', String(budgetUsd)]),
        ...(hat.disallowedTools.length > 0
          ? ['--disallowedTools', hat.disallowedTools.map(capitalised).join(',')]
          : []),
        ...(cli.args ?? []),
      ],
      input: `${prompt.brief}\n\n${prompt.turn}\n`,
      env: {
        DISABLE_AUTOUPDATER: '1',
        CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
        // By default it retries even a rejected key, for three minutes.
        CLAUDE_CODE_MAX_RETRIES: '2',
      },
      read(text) {
        const line = lineSchema.safeParse(parseJson(text)).data;
        ended ||= line?.type === 'result';
        // With no key at all there is no request, and so no status to go by.
        signedOut ||= line?.type === 'assistant' && line.error === 'authentication_failed';
        return line ? eventsOf(line, signedOut) : [];
      },
      flush: () => (ended ? [] : [{ type: 'end', ending: { kind: 'crash', message: 'It ended without a result.' } }]),
    };
  },
};

function eventsOf(line: z.infer<typeof lineSchema>, signedOut: boolean): AgentEvent[] {
  if (line.type === 'result') {
    const { input_tokens, cache_creation_input_tokens, cache_read_input_tokens, output_tokens } = line.usage;
    const inputTokens = input_tokens + cache_creation_input_tokens + cache_read_input_tokens;
    return [
      { type: 'usage', usage: { inputTokens, outputTokens: output_tokens, costUsd: line.total_cost_usd } },
      { type: 'end', ending: endingOf(line, signedOut) },
    ];
  }
  // A subagent's text and the CLI's own error notices are not the hat speaking.
  const speaks = line.type === 'assistant' && !line.parent_tool_use_id && line.message.model !== '<synthetic>';
  return line.message.content.flatMap((part): AgentEvent[] => {
    if (part.type === 'text') return speaks ? [{ type: 'text', text: part.text ?? '' }] : [];
    if (part.type === 'tool_use') return [{ type: 'tool_call', name: part.name ?? '', input: asText(part.input) }];
    if (part.type !== 'tool_result') return [];
    return [{ type: 'tool_result', output: asText(part.content), failed: part.is_error === true }];
  });
}

/** An API failure still has the subtype `success`. */
function endingOf(result: z.infer<typeof resultSchema>, signedOut: boolean): AgentEnding {
  if (!result.is_error && result.subtype === 'success') return { kind: 'finished' };
  const kind = signedOut || result.api_error_status === 401 || result.api_error_status === 403 ? 'auth' : 'crash';
  return { kind, message: result.result ?? result.subtype };
}

function asText(value: unknown): string {
  return typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
}

function capitalised(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}
