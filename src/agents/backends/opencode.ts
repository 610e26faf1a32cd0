import { parse } from 'jsonc-parser';
import * as z from 'zod';
import { isRecord } from '../../config/parse/yaml.ts';
import { option, promptWithoutHat, toolNames } from '../arguments.ts';
import type { Backend, Reader } from '../backend.ts';
import { PROVIDER_KEYS, withVersions } from '../credentials/providers.ts';
import type { AgentEvent, Usage } from '../events.ts';
import { START_SECONDS } from '../mcp/forms.ts';
import { classifyError, classifyStop } from '../output/classify-error.ts';
import { asText, end, jsonLines, tokens } from '../output/json-stream.ts';
import { addUsage, NO_TOKENS } from '../spend/usage.ts';
import { withValue } from './set-nested.ts';

const KEYS = [...PROVIDER_KEYS, 'OPENCODE_API_KEY', 'GOOGLE_GENERATIVE_AI_API_KEY'];

const lineSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('text'), part: z.object({ text: z.string() }) }),
  z.object({
    type: z.literal('tool_use'),
    part: z.object({ tool: z.string(), state: z.looseObject({ status: z.string(), error: z.string().optional() }) }),
  }),
  z.object({
    type: z.literal('step_finish'),
    part: z.object({
      reason: z.string().optional(),
      cost: z.number().optional(),
      tokens: z.object({
        input: tokens,
        output: tokens,
        reasoning: tokens,
        cache: z.object({ read: tokens, write: tokens }).catch({ read: 0, write: 0 }),
      }),
    }),
  }),
  z.object({
    type: z.literal('error'),
    error: z.object({
      name: z.string(),
      data: z
        .object({
          message: z.string().optional(),
          statusCode: z.number().optional(),
          responseHeaders: z.record(z.string(), z.string()).optional(),
        })
        .prefault({}),
    }),
  }),
]);

export const opencode: Backend = {
  binary: 'opencode',
  variables: [...KEYS, 'OPENCODE_CONFIG', 'OPENCODE_CONFIG_DIR', 'OPENCODE_CONFIG_CONTENT'],
  keys: KEYS,
  npm: { name: 'opencode-ai', version: '1.19.5', postinstall: 'postinstall.mjs' },
  home: {
    folder: '.',
    settings: ['.config/opencode/opencode.json', '.config/opencode/opencode.jsonc'],
    logins: ['.local/share/opencode/auth.json'],
  },
  hosts: ['models.dev', 'models.opencode.ai', 'registry.npmjs.org'],
  takes: ['effort', 'mcp_servers'],
  // The project's plugins run even with its config switched off, and even with `--pure`.
  hides: { config: ['.opencode', 'opencode.json', 'opencode.jsonc'], instructions: [], until: /"type":"step_start"/ },
  alwaysReads: ['AGENTS.md', 'CLAUDE.md', 'CONTEXT.md'],
  async launch({ cli, prompt, disallowedTools, variables, proxied, servers, writeFile }) {
    const given: unknown = parse(variables.OPENCODE_CONFIG_CONTENT ?? '{}');
    let config = isRecord(given) ? given : {};
    for (const [name, url] of Object.entries(withVersions(proxied)))
      config = withValue(config, ['provider', name, 'options', 'baseURL'], url);
    for (const server of servers) {
      const place =
        'url' in server
          ? { type: 'remote', url: server.url, headers: server.headers }
          : { type: 'local', command: [server.command, ...server.args] };
      config = withValue(config, ['mcp', server.name], { ...place, timeout: START_SECONDS * 1000 });
    }
    const instructions = [config.instructions ?? [], await writeFile('hat.md', prompt.hat)].flat();
    // One permission covers every tool that changes files.
    const denied = toolNames(disallowedTools, { write: 'edit' }).map((tool) => [tool.toLowerCase(), 'deny']);
    const googleKey = variables.GOOGLE_GENERATIVE_AI_API_KEY ?? variables.GEMINI_API_KEY;
    return {
      args: [
        ...['run', '--format', 'json', '--title', 'Ralph', '--auto'],
        ...option('--model', cli.model),
        ...option('--variant', cli.effort),
        ...option('--agent', cli.agent),
        ...(cli.args ?? []),
      ],
      input: promptWithoutHat(prompt),
      env: {
        OPENCODE_DISABLE_AUTOUPDATE: '1',
        // Skills come in the prompt, from the default branch.
        OPENCODE_DISABLE_EXTERNAL_SKILLS: '1',
        // It offers Google's models on seeing the usual name, and then looks for the key under this one.
        ...(googleKey && { GOOGLE_GENERATIVE_AI_API_KEY: googleKey }),
        OPENCODE_CONFIG_CONTENT: JSON.stringify({ ...config, instructions }),
        ...(denied.length > 0 && { OPENCODE_PERMISSION: JSON.stringify(Object.fromEntries(denied)) }),
        ...(!cli.allow_project_config && { OPENCODE_DISABLE_PROJECT_CONFIG: '1' }),
      },
      ...opencodeStream(),
    };
  },
};

function opencodeStream(): Reader {
  let total: Usage = NO_TOKENS;
  let failed = false;
  const eventsOf = (line: z.infer<typeof lineSchema>): AgentEvent[] => {
    switch (line.type) {
      case 'text':
        return [{ type: 'text', text: line.part.text }];
      case 'tool_use': {
        const { input, output, error, status } = line.part.state;
        const refused = /^The user (rejected permission|has specified a rule)/.test(error ?? '');
        return [
          { type: 'tool_call', name: line.part.tool, input: asText(input) },
          { type: 'tool_result', output: error ?? asText(output), failed: status === 'error', refused },
        ];
      }
      case 'step_finish': {
        const { input, output, reasoning, cache } = line.part.tokens;
        const inputTokens = input + cache.read + cache.write;
        total = addUsage(total, {
          inputTokens,
          cachedTokens: cache.read,
          cacheWriteTokens: cache.write,
          outputTokens: output + reasoning,
          costUsd: line.part.cost,
        });
        const stopped = classifyStop(line.part.reason);
        failed = stopped !== undefined;
        return [{ type: 'usage', usage: total }, ...(stopped || line.part.reason === 'stop' ? [end(stopped)] : [])];
      }
      case 'error': {
        const { name, data } = line.error;
        const wait = Number(data.responseHeaders?.['retry-after']);
        const status = name === 'ProviderAuthError' ? 401 : data.statusCode;
        failed = true;
        return [
          end(
            classifyError(data.message ?? name, { status, resetAt: wait > 0 ? Date.now() + wait * 1000 : undefined }),
          ),
        ];
      }
    }
  };
  // It has no closing line.
  return { read: jsonLines(lineSchema, eventsOf), flush: ({ code }) => (code === 0 && !failed ? [end()] : []) };
}
