import * as z from 'zod';
import { option, toolNames, wholePrompt } from '../arguments.ts';
import type { Backend, Reader } from '../backend.ts';
import { usesVertex } from '../credentials/clouds.ts';
import type { AgentEnding, AgentEvent } from '../events.ts';
import { classifyError } from '../output/classify-error.ts';
import { asText, end, jsonLines, lastLine, tokens } from '../output/json-stream.ts';
import { MessageBuffer } from '../output/message-buffer.ts';
import { adaptedSettings, LOGIN_FILES, ownHome, SETTINGS_FILE } from './gemini-settings.ts';

const KEYS = ['GEMINI_API_KEY', 'GOOGLE_API_KEY'];
const TOOL_NAMES = {
  bash: 'run_shell_command',
  edit: 'replace',
  write: 'write_file',
  read: 'read_file',
  glob: 'glob',
  grep: 'grep_search',
  webfetch: 'web_fetch',
  websearch: 'google_web_search',
  todowrite: 'write_todos',
};
const EXIT_NOT_SIGNED_IN = 41;
const STATUSES = [401, 403, 404, 429, 500, 502, 503, 504];

const errorSchema = z.object({ type: z.string().optional(), message: z.string() }).optional();

const statsSchema = z.object({ total_tokens: tokens, input_tokens: tokens, output_tokens: tokens, cached: tokens });

const lineSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('message'), role: z.literal('assistant'), content: z.string() }),
  z.object({ type: z.literal('error'), message: z.string() }),
  z.object({ type: z.literal('tool_use'), tool_name: z.string(), parameters: z.unknown().optional() }),
  z.object({ type: z.literal('tool_result'), status: z.string(), output: z.unknown().optional(), error: errorSchema }),
  z.object({
    type: z.literal('result'),
    status: z.string(),
    error: errorSchema,
    stats: statsSchema.extend({ models: z.record(z.string(), statsSchema).catch({}) }).optional(),
  }),
]);

export const gemini: Backend = {
  binary: 'gemini',
  variables: [
    ...KEYS,
    'GOOGLE_GEMINI_BASE_URL',
    'GEMINI_MODEL',
    'GEMINI_CLI_HOME',
    'GEMINI_CLI_CUSTOM_HEADERS',
    'GOOGLE_GENAI_USE_VERTEXAI',
    'GOOGLE_GENAI_USE_GCA',
    'GOOGLE_CLOUD_PROJECT',
    'GOOGLE_CLOUD_LOCATION',
  ],
  keys: KEYS,
  keyOrder: KEYS,
  hosts: ['generativelanguage', 'cloudcode-pa', 'oauth2', 'www'].map((name) => `${name}.googleapis.com`),
  telemetry: ['play.googleapis.com'],
  takes: ['effort', 'mcp_servers'],
  npm: { name: '@google/gemini-cli', version: '0.72.0' },
  home: {
    folder: '.',
    variable: 'GEMINI_CLI_HOME',
    settings: [SETTINGS_FILE],
    logins: LOGIN_FILES,
    subscription: { file: '.gemini/oauth_creds.json', holds: /token/ },
    adapt: (_, text, variables) => JSON.stringify(adaptedSettings(text, variables)),
  },
  // It works unattended only in a trusted folder, and promises nothing about what it then leaves unloaded.
  hides: {
    config: ['.gemini'],
    instructions: ['.agents/skills', '.gemini/skills', '.gemini/agents'],
    until: /"type":"init"/,
  },
  alwaysReads: ['GEMINI.md'],
  async launch(invocation) {
    const { cli, prompt, disallowedTools, variables, instructions, temporary, writeFile } = invocation;
    const denied = toolNames(disallowedTools, TOOL_NAMES);
    const policy = `[[rule]]\ntoolName = ${JSON.stringify(denied)}\ndecision = "deny"\npriority = 999\n`;
    const key = usesVertex(variables) ? undefined : (variables.GEMINI_API_KEY ?? variables.GOOGLE_API_KEY);
    // Its system prompt can be replaced, but not added to.
    const text = wholePrompt(prompt);
    // On its input, `@word` is a command that pastes a file in and respaces the rest. A stored session is left alone.
    const session = text.includes('@') ? await writeFile('gemini-session.json', sessionWith(text)) : undefined;
    const home = await ownHome(invocation);
    return {
      args: [
        ...['--output-format', 'stream-json', '--approval-mode', 'yolo', '--skip-trust'],
        ...(denied.length > 0 ? ['--policy', await writeFile('policy.toml', policy)] : []),
        ...[temporary, ...(instructions?.skillFolders ?? [])].flatMap((folder) => ['--include-directories', folder]),
        ...option('--session-file', session),
        ...option('--model', cli.model),
        ...(cli.args ?? []),
      ],
      input: session ? 'Do what the message above says.' : text,
      env: {
        ...(home && { GEMINI_CLI_HOME: home }),
        ...(key && { GEMINI_API_KEY: key }),
        ...(cli.allow_project_config && { GEMINI_CLI_TRUST_WORKSPACE: 'true' }),
      },
      ...geminiStream(),
    };
  },
};

function sessionWith(text: string): string {
  const message = { id: 'task', type: 'user', timestamp: new Date().toISOString(), content: [{ text }] };
  return JSON.stringify({ sessionId: 'ralph', projectHash: 'ralph', messages: [message] });
}

function geminiStream(): Reader {
  const buffer = new MessageBuffer();
  let error: string | undefined;
  /** These stops come as a notice, and the result may then say `success`. */
  let stopped: AgentEnding | undefined;
  const eventsOf = (line: z.infer<typeof lineSchema>): AgentEvent[] => {
    switch (line.type) {
      case 'error':
        stopped = stopOf(line.message) ?? stopped;
        return [];
      case 'message':
        stopped = undefined;
        buffer.add(line.content);
        return [];
      case 'tool_use':
        return [...buffer.take(), { type: 'tool_call', name: line.tool_name, input: asText(line.parameters) }];
      case 'tool_result': {
        const output = asText(line.error?.message ?? line.output);
        const refused = line.error?.type === 'policy_violation';
        return [{ type: 'tool_result', output, failed: line.status !== 'success', refused }];
      }
      case 'result': {
        const events = buffer.take();
        if (line.stats) {
          const { total_tokens, input_tokens, output_tokens, cached, models } = line.stats;
          const [model] = Object.entries(models).sort(([, a], [, b]) => b.total_tokens - a.total_tokens)[0] ?? [];
          // Thinking is billed as output, and shows only in the total.
          const outputTokens = Math.max(output_tokens, total_tokens - input_tokens);
          events.push({
            type: 'usage',
            usage: { inputTokens: input_tokens, cachedTokens: cached, outputTokens, model, costUsd: undefined },
          });
        }
        error = line.status === 'success' ? undefined : (line.error?.message ?? line.status);
        return [...events, lastLine(stopped ?? (error === undefined ? undefined : classifyError(error)))];
      }
    }
  };
  return {
    read: jsonLines(lineSchema, eventsOf),
    flush({ code, stderrTail }) {
      if (code === EXIT_NOT_SIGNED_IN) return [end({ kind: 'auth', message: stderrTail.split('\n').at(-1) ?? '' })];
      // The HTTP status appears only as the exit code, which holds its low byte.
      const status = STATUSES.find((candidate) => candidate % 256 === code);
      return error === undefined || stopped ? buffer.take() : [end(classifyError(error, { status }))];
    },
  };
}

function stopOf(message: string): AgentEnding | undefined {
  if (/^Loop detected/i.test(message)) return { kind: 'looping', message };
  if (/token limit|max.{0,10}tokens/i.test(message)) return { kind: 'output_limit', message };
  if (/^Maximum session turns/i.test(message)) return { kind: 'crash', message };
  const isBlocked = !message.startsWith('Agent execution') && /blocked|safety|recitation/i.test(message);
  return isBlocked ? { kind: 'declined', message } : undefined;
}
