import * as z from 'zod';
import { parseJson } from '../../text/strings.ts';
import { option, toolNames, wholePrompt } from '../arguments.ts';
import type { Backend } from '../backend.ts';
import type { AgentEvent } from '../events.ts';
import { byName, usualForm } from '../mcp/forms.ts';
import { classifyError } from '../output/classify-error.ts';
import { asText, end, jsonLines, lastLine, tokens } from '../output/json-stream.ts';
import { addUsage, NO_TOKENS } from '../spend/usage.ts';

// It would also take GH_TOKEN and GITHUB_TOKEN, which can push, so it is never given those.
const KEYS = ['COPILOT_GITHUB_TOKEN', 'COPILOT_PROVIDER_API_KEY', 'COPILOT_PROVIDER_BEARER_TOKEN'];
const TOOL_NAMES = {
  bash: 'bash',
  edit: 'edit',
  write: 'create',
  read: 'view',
  grep: 'grep',
  glob: 'glob',
  webfetch: 'web_fetch',
};
const USAGE_FILE = 'copilot-usage.json';

const lineSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('assistant.message'),
    agentId: z.string().nullish(),
    data: z.object({ content: z.string(), parentToolCallId: z.string().nullish() }),
  }),
  z.object({
    type: z.literal('tool.execution_start'),
    data: z.object({ toolName: z.string(), arguments: z.unknown().optional() }),
  }),
  z.object({
    type: z.literal('tool.execution_complete'),
    data: z.object({
      success: z.boolean(),
      result: z.object({ content: z.string() }).optional(),
      error: z.object({ message: z.string(), code: z.string().optional() }).optional(),
    }),
  }),
  z.object({
    type: z.literal('session.error'),
    data: z.object({ message: z.string(), statusCode: z.number().optional() }),
  }),
  z.object({ type: z.literal('result'), exitCode: z.literal(0) }),
]);

const usageSchema = z.object({
  modelMetrics: z.record(
    z.string(),
    z.object({ usage: z.object({ inputTokens: tokens, outputTokens: tokens, cacheReadTokens: tokens }) }),
  ),
});

export const copilot: Backend = {
  binary: 'copilot',
  variables: [
    ...KEYS,
    'COPILOT_PROVIDER_BASE_URL',
    'COPILOT_PROVIDER_TYPE',
    'COPILOT_PROVIDER_WIRE_API',
    'COPILOT_PROVIDER_AZURE_API_VERSION',
    'COPILOT_PROVIDER_HEADERS',
    'COPILOT_MODEL',
    'COPILOT_HOME',
    'COPILOT_GH_HOST',
    'COPILOT_OFFLINE',
  ],
  keys: KEYS,
  npm: { name: '@github/copilot', version: '1.0.102' },
  home: { folder: '.copilot', variable: 'COPILOT_HOME', settings: ['settings.json'], logins: ['config.json'] },
  hosts: ['*.githubcopilot.com', 'api.github.com'],
  telemetry: ['*.githubusercontent.com', '*.exp-tas.com', 'collector.github.com'],
  takes: ['effort', 'mcp_servers'],
  hides: {
    config: [],
    instructions: [
      '.github/skills',
      '.github/agents',
      '.claude/skills',
      '.claude/agents',
      '.claude/commands',
      '.agents/skills',
    ],
    until: /"type":"(user\.message|assistant\.)/,
  },
  async launch({ cli, prompt, disallowedTools, servers, instructions, writeFile, readFile }) {
    const excluded = toolNames(disallowedTools, TOOL_NAMES);
    // Its tool for editing, on GPT models.
    if (excluded.includes('edit')) excluded.push('apply_patch');
    const mcpServers = byName(servers, (server) => ({ ...usualForm(server), tools: ['*'] }));
    return {
      args: [
        ...['--output-format', 'json', '--no-auto-update', '--no-ask-user', '--allow-all'],
        // Its GitHub server would let the agent comment and push with the user's login.
        '--disable-builtin-mcps',
        '--no-custom-instructions',
        // It finds the agents that the project defines there.
        ...option('--add-dir', cli.agent && !instructions?.isEmpty ? instructions?.folder : undefined),
        ...(servers.length > 0
          ? ['--additional-mcp-config', `@${await writeFile('mcp/copilot.json', JSON.stringify({ mcpServers }))}`]
          : []),
        ...option('--reasoning-effort', cli.effort),
        ...['--usage-output-file', await writeFile(USAGE_FILE, '')],
        ...(excluded.length > 0 ? [`--excluded-tools=${excluded.join()}`] : []),
        ...option('--model', cli.model),
        ...option('--agent', cli.agent),
        ...(cli.args ?? []),
      ],
      input: wholePrompt(prompt),
      env: cli.allow_project_config ? { COPILOT_ALLOW_ALL: 'true' } : undefined,
      read: jsonLines(lineSchema, eventsOf),
      flush: async () => usageOf(await readFile(USAGE_FILE)),
    };
  },
};

function eventsOf(line: z.infer<typeof lineSchema>): AgentEvent[] {
  switch (line.type) {
    case 'assistant.message': {
      const { content, parentToolCallId } = line.data;
      return content === '' || parentToolCallId || line.agentId ? [] : [{ type: 'text', text: content }];
    }
    case 'tool.execution_start':
      return [{ type: 'tool_call', name: line.data.toolName, input: asText(line.data.arguments) }];
    case 'tool.execution_complete': {
      const { success, result, error } = line.data;
      const output = error?.message ?? result?.content ?? '';
      return [{ type: 'tool_result', output, failed: !success, refused: error?.code === 'denied' }];
    }
    case 'session.error':
      return [end(classifyError(line.data.message, { status: line.data.statusCode }))];
    case 'result':
      return [lastLine()];
  }
}

function usageOf(file: string | undefined): AgentEvent[] {
  const metrics = usageSchema.safeParse(parseJson(file ?? '')).data?.modelMetrics;
  if (!metrics) return [];
  const parts = Object.entries(metrics).map(([model, { usage }]) => {
    return { ...usage, cachedTokens: usage.cacheReadTokens, costUsd: undefined, model };
  });
  return [{ type: 'usage', usage: parts.reduce(addUsage, NO_TOKENS) }];
}
