import { parse } from 'jsonc-parser';
import * as z from 'zod';
import { option, toolNames, wholePrompt } from '../arguments.ts';
import type { Backend, Reader } from '../backend.ts';
import type { AgentEvent } from '../events.ts';
import { classifyError } from '../output/classify-error.ts';
import { asText, end, jsonLines, tokens } from '../output/json-stream.ts';
import { MessageBuffer } from '../output/message-buffer.ts';
import { withValue } from './set-nested.ts';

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
const SETTINGS_FILE = '.gemini/settings.json';
const EXIT_NOT_SIGNED_IN = 41;
const STATUSES = [401, 403, 429, 500, 502, 503, 504];

const errorSchema = z.object({ type: z.string().optional(), message: z.string() }).optional();

const lineSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('message'), role: z.literal('assistant'), content: z.string() }),
  z.object({ type: z.literal('tool_use'), tool_name: z.string(), parameters: z.unknown().optional() }),
  z.object({ type: z.literal('tool_result'), status: z.string(), output: z.unknown().optional(), error: errorSchema }),
  z.object({
    type: z.literal('result'),
    status: z.string(),
    error: errorSchema,
    stats: z.object({ total_tokens: tokens, input_tokens: tokens, output_tokens: tokens, cached: tokens }).optional(),
  }),
]);

export const gemini: Backend = {
  binary: 'gemini',
  variables: [
    ...[...KEYS, 'GOOGLE_GEMINI_BASE_URL', 'GEMINI_MODEL', 'GEMINI_CLI_HOME'],
    ...['GOOGLE_GENAI_USE_VERTEXAI', 'GOOGLE_GENAI_USE_GCA', 'GOOGLE_CLOUD_PROJECT', 'GOOGLE_CLOUD_LOCATION'],
  ],
  keys: KEYS,
  npm: { name: '@google/gemini-cli', version: '0.72.0' },
  home: {
    folder: '.',
    variable: 'GEMINI_CLI_HOME',
    settings: [SETTINGS_FILE],
    logins: ['.gemini/oauth_creds.json', '.gemini/google_accounts.json'],
    // Given a base URL, it no longer works out by itself that it should use the key.
    adapt(file, text, { GEMINI_API_KEY, GOOGLE_GENAI_USE_VERTEXAI }) {
      if (file !== SETTINGS_FILE || !GEMINI_API_KEY || GOOGLE_GENAI_USE_VERTEXAI === 'true') return undefined;
      return JSON.stringify(withValue(parse(text ?? '{}'), ['security', 'auth', 'selectedType'], 'gemini-api-key'));
    },
  },
  readsItself: () => ['GEMINI.md'],
  // It works unattended only in a trusted folder, and promises nothing about what it then leaves unloaded.
  hides: { paths: ['.gemini'], until: /"type":"init"/ },
  async launch({ cli, prompt, disallowedTools, writeFile }) {
    const denied = toolNames(disallowedTools, TOOL_NAMES);
    const policy = `[[rule]]\ntoolName = ${JSON.stringify(denied)}\ndecision = "deny"\npriority = 999\n`;
    return {
      args: [
        ...['--output-format', 'stream-json', '--approval-mode', 'yolo', '--skip-trust'],
        ...(denied.length > 0 ? ['--policy', await writeFile('policy.toml', policy)] : []),
        ...option('--model', cli.model),
        ...(cli.args ?? []),
      ],
      // Its system prompt can be replaced, but not added to.
      input: wholePrompt(prompt),
      env: cli.allow_project_config ? { GEMINI_CLI_TRUST_WORKSPACE: 'true' } : undefined,
      ...geminiStream(),
    };
  },
};

function geminiStream(): Reader {
  const buffer = new MessageBuffer();
  let error: string | undefined;
  const eventsOf = (line: z.infer<typeof lineSchema>): AgentEvent[] => {
    switch (line.type) {
      case 'message':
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
          const { total_tokens, input_tokens, output_tokens, cached } = line.stats;
          // Thinking is billed as output, and shows only in the total.
          const outputTokens = Math.max(output_tokens, total_tokens - input_tokens);
          events.push({
            type: 'usage',
            usage: { inputTokens: input_tokens, cachedTokens: cached, outputTokens, costUsd: undefined },
          });
        }
        error = line.status === 'success' ? undefined : (line.error?.message ?? line.status);
        return [...events, end(error === undefined ? undefined : classifyError(error))];
      }
    }
  };
  return {
    read: jsonLines(lineSchema, eventsOf),
    flush({ code, stderrTail }) {
      if (code === EXIT_NOT_SIGNED_IN) return [end({ kind: 'auth', message: stderrTail.split('\n').at(-1) ?? '' })];
      // The HTTP status appears only as the exit code, which holds its low byte.
      const status = STATUSES.find((candidate) => candidate % 256 === code);
      return error === undefined ? buffer.take() : [end(classifyError(error, { status }))];
    },
  };
}
