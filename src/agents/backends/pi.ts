import * as z from 'zod';
import { option, promptWithoutHat } from '../arguments.ts';
import type { Backend, Invocation, Reader } from '../backend.ts';
import { PROVIDER_KEYS, withVersions } from '../credentials/providers.ts';
import type { AgentEvent, Usage } from '../events.ts';
import { classifyError, classifyStop } from '../output/classify-error.ts';
import { asText, end, jsonLines, tokens } from '../output/json-stream.ts';
import { addUsage, NO_TOKENS } from '../spend/usage.ts';

const KEYS = [...PROVIDER_KEYS, 'ANTHROPIC_AUTH_TOKEN', 'ANTHROPIC_OAUTH_TOKEN'];
/** Its shell has no time limit unless the model gives one. */
const COMMAND_SECONDS = 900;

const text = z
  .array(z.object({ type: z.string(), text: z.string().optional() }))
  .transform((parts) => parts.flatMap((part) => (part.type === 'text' ? [part.text] : [])).join('\n'));

// Several other kinds of line repeat these messages.
const lineSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('message_end'),
    message: z.object({
      role: z.literal('assistant'),
      content: text,
      model: z.string().optional(),
      stopReason: z.string(),
      errorMessage: z.string().optional(),
      usage: z.object({
        input: tokens,
        output: tokens,
        cacheRead: tokens,
        cacheWrite: tokens,
        cost: z.object({ total: z.number() }).optional(),
      }),
    }),
  }),
  z.object({ type: z.literal('tool_execution_start'), toolName: z.string(), args: z.unknown().optional() }),
  z.object({ type: z.literal('tool_execution_end'), result: z.object({ content: text }), isError: z.boolean() }),
]);

export const pi: Backend = {
  binary: 'pi',
  variables: [...KEYS, 'PI_CODING_AGENT_DIR', 'PI_OFFLINE'],
  keys: KEYS,
  npm: { name: '@earendil-works/pi-coding-agent', version: '1.10.0' },
  home: {
    folder: '.pi/agent',
    variable: 'PI_CODING_AGENT_DIR',
    settings: ['settings.json', 'models.json'],
    logins: ['auth.json'],
  },
  keyOrder: ['ANTHROPIC_AUTH_TOKEN', 'ANTHROPIC_OAUTH_TOKEN', 'ANTHROPIC_API_KEY'],
  telemetry: ['pi.dev'],
  takes: ['effort', 'mcp_servers'],
  async launch(invocation) {
    const { cli, prompt, disallowedTools, writeFile } = invocation;
    return {
      args: [
        ...['-p', '--mode', 'json', '--no-session', cli.allow_project_config ? '--approve' : '--no-approve'],
        // AGENTS.md comes in the prompt, from the default branch.
        '--no-context-files',
        ...['--append-system-prompt', await writeFile('hat.md', prompt.hat)],
        ...['--extension', await writeFile('mcp/pi.js', extensionFor(invocation))],
        ...option('--thinking', cli.effort),
        ...option('--model', cli.model),
        ...option('--exclude-tools', disallowedTools.join().toLowerCase()),
        ...(cli.args ?? []),
      ],
      input: promptWithoutHat(prompt),
      ...piStream(),
    };
  },
};

/** Does what Pi has no flag or variable for. */
function extensionFor({ proxied, servers }: Invocation): string {
  const call = (method: string, name: string, value: object): string =>
    `pi.${method}(${JSON.stringify(name)}, ${JSON.stringify(value)});`;
  const moves = Object.entries({
    ...withVersions(proxied),
    ...(proxied.anthropic && { anthropic: proxied.anthropic }),
  });
  return [
    'export default (pi) => {',
    ...moves.map(([name, baseUrl]) => call('registerProvider', name, { baseUrl })),
    ...servers.map(({ name, ...server }) => call('registerMcpServer', name, { ...server, exposure: 'direct' })),
    `pi.on('tool_call', ({ toolName, input }) => { if (toolName === 'bash') input.timeout ??= ${COMMAND_SECONDS}; });`,
    '};\n',
  ].join('\n');
}

function piStream(): Reader {
  let total: Usage = NO_TOKENS;
  const eventsOf = (line: z.infer<typeof lineSchema>): AgentEvent[] => {
    if (line.type === 'tool_execution_start')
      return [{ type: 'tool_call', name: line.toolName, input: asText(line.args) }];
    if (line.type === 'tool_execution_end')
      return [{ type: 'tool_result', output: line.result.content, failed: line.isError }];
    const { content, model, stopReason, errorMessage, usage } = line.message;
    const inputTokens = usage.input + usage.cacheRead + usage.cacheWrite;
    total = addUsage(total, {
      inputTokens,
      cachedTokens: usage.cacheRead,
      cacheWriteTokens: usage.cacheWrite,
      outputTokens: usage.output,
      costUsd: usage.cost?.total,
      model,
    });
    const events: AgentEvent[] = [{ type: 'usage', usage: total }];
    // It exits 0 after an API error. A retry that succeeds is a later message, whose verdict replaces this one.
    if (stopReason === 'error' || stopReason === 'aborted')
      return [...events, end(classifyError(errorMessage ?? stopReason))];
    if (content !== '') events.unshift({ type: 'text', text: content });
    return stopReason === 'toolUse' ? events : [...events, end(classifyStop(stopReason))];
  };
  return { read: jsonLines(lineSchema, eventsOf) };
}
