import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import { fitsArgument, option, promptWithoutHat, wholePrompt } from '../arguments.ts';
import type { Backend, Invocation, McpServer } from '../backend.ts';
import type { AgentEvent } from '../events.ts';
import { START_SECONDS } from '../mcp/forms.ts';
import { classifyError } from '../output/classify-error.ts';
import { asText, jsonLines, lastLine, tokens } from '../output/json-stream.ts';

const KEYS = ['OPENAI_API_KEY', 'CODEX_API_KEY'];

/** The tested version's. */
const DEFAULT_MODEL = 'gpt-6.3-astra';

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
  variables: [...KEYS, 'OPENAI_BASE_URL', 'OPENAI_ORGANIZATION', 'OPENAI_PROJECT', 'CODEX_HOME'],
  keys: KEYS,
  keyOrder: ['CODEX_API_KEY', 'OPENAI_API_KEY'],
  hosts: ['api.openai.com', 'auth.openai.com', 'chatgpt.com'],
  telemetry: ['ab.chatgpt.com'],
  takes: ['effort', 'mcp_servers'],
  npm: { name: '@openai/codex', version: '0.177.3' },
  home: {
    folder: '.codex',
    variable: 'CODEX_HOME',
    settings: ['config.toml'],
    logins: ['auth.json'],
    subscription: { file: 'auth.json', holds: /"tokens":\s*\{/ },
  },
  // It would load its config in a folder that its user has trusted before.
  hides: { config: ['.codex'], instructions: ['.agents/skills', '.codex/skills'], until: /"type":"turn\.started"/ },
  async launch(invocation) {
    const { cli, prompt, variables, servers } = invocation;
    const model = await modelOf(invocation);
    const key = variables.CODEX_API_KEY ?? variables.OPENAI_API_KEY;
    const hat = `developer_instructions=${JSON.stringify(prompt.hat)}`;
    const url = key && variables.OPENAI_BASE_URL;
    const headers = '{OpenAI-Organization="OPENAI_ORGANIZATION",OpenAI-Project="OPENAI_PROJECT"}';
    const gateway = `model_providers.ralph={name="ralph",base_url=${JSON.stringify(url)},env_key="CODEX_API_KEY",env_http_headers=${headers}}`;
    const settings = [
      // A login shell would take PATH from /etc/profile, and lose the job's toolchain.
      'allow_login_shell=false',
      // AGENTS.md comes in the prompt, from the default branch.
      'project_doc_max_bytes=0',
      // It would fetch their catalogue from GitHub at each start.
      ...(cli.allow_project_config ? [] : ['features.plugins=false']),
      ...(url ? [gateway, 'model_provider="ralph"'] : []),
      ...(fitsArgument(hat) ? [hat] : []),
      ...(cli.effort ? [`model_reasoning_effort="${cli.effort === 'max' ? 'xhigh' : cli.effort}"`] : []),
      ...servers.map(serverSetting),
    ];
    return {
      args: [
        ...['exec', '--json', '--ephemeral', '--dangerously-bypass-approvals-and-sandbox'],
        ...(cli.allow_project_config ? ['--trust', '--dangerously-bypass-hook-trust'] : []),
        ...settings.flatMap((setting) => ['-c', setting]),
        ...option('--model', cli.model),
        // ralph-orchestrator's presets pass these, and Codex refuses them beside the flag above.
        ...(cli.args ?? []).filter(
          (arg) => !['--yolo', '--full-auto', '--dangerously-bypass-approvals-and-sandbox'].includes(arg),
        ),
      ],
      input: fitsArgument(hat) ? promptWithoutHat(prompt) : wholePrompt(prompt),
      env: {
        ...(key && { CODEX_API_KEY: key }),
        ...Object.fromEntries(servers.flatMap(headersOf).map(({ variable, value }) => [variable, value])),
      },
      read: jsonLines(lineSchema, (line) => eventsOf(line, model)),
    };
  },
};

/** Its stream does not say. */
async function modelOf({ cli, variables, environment }: Invocation): Promise<string> {
  const home = variables.CODEX_HOME ?? join(environment.HOME ?? '', '.codex');
  const [settings = ''] = (await readFile(join(home, 'config.toml'), 'utf8').catch(() => '')).split(/^\s*\[/m, 1);
  const inArguments = /(?:^| )(?:-m |--model[ =]|model="?)([^\s"]+)/.exec(cli.args?.join(' ') ?? '')?.[1];
  return inArguments ?? cli.model ?? /^model\s*=\s*["']([^"']+)/m.exec(settings)?.[1] ?? DEFAULT_MODEL;
}

function serverSetting(server: McpServer, index: number): string {
  const headers = headersOf(server, index).map(({ header, variable }) => `${JSON.stringify(header)}="${variable}"`);
  const place =
    'url' in server
      ? `url=${JSON.stringify(server.url)},env_http_headers={${headers.join()}}`
      : `command=${JSON.stringify(server.command)},args=${JSON.stringify(server.args)}`;
  return `mcp_servers.${server.name}={${place},required=true,startup_timeout_sec=${START_SECONDS}}`;
}

/** They go by variables, since any user of the machine can read a command line. */
function headersOf(server: McpServer, index: number): { header: string; variable: string; value: string }[] {
  const headers = Object.entries('url' in server ? server.headers : {});
  return headers.map(([header, value], place) => ({ header, variable: `RALPH_MCP_${index}_${place}`, value }));
}

function eventsOf(line: z.infer<typeof lineSchema>, model: string): AgentEvent[] {
  if (line.type === 'turn.failed') return [lastLine(classifyError(line.error.message))];
  if (line.type === 'turn.completed') {
    if (!line.usage) return [lastLine()];
    const { input_tokens, cached_input_tokens, output_tokens } = line.usage;
    const usage = { inputTokens: input_tokens, cachedTokens: cached_input_tokens, outputTokens: output_tokens };
    return [{ type: 'usage', usage: { ...usage, model, costUsd: undefined } }, lastLine()];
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
