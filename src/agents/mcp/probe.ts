import { PassThrough } from 'node:stream';
import * as z from 'zod';
import type { CliSettings } from '../../config/schema/cli.ts';
import { httpProxyFor } from '../../process/http-proxy.ts';
import { SetupError } from '../../process/setup-error.ts';
import { supervise } from '../../process/supervise.ts';
import { errorMessage, parseJson } from '../../text/strings.ts';
import type { McpServer } from '../backend.ts';
import type { AgentHost } from '../host.ts';
import { START_SECONDS } from './forms.ts';
import { withServers } from './servers.ts';

const STDERR_SHOWN = 1000;

const INITIALIZE = JSON.stringify({
  jsonrpc: '2.0',
  id: 1,
  method: 'initialize',
  params: { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'ralph', version: '1' } },
});

/** An error is an answer too: the server may speak another version of the protocol. */
const answerSchema = z.union([
  z.object({ id: z.literal(1), result: z.object({}) }),
  z.object({ id: z.literal(1), error: z.object({}) }),
]);

export const loadHttpClient = (): Promise<typeof import('./http-client.ts')> => import('./http-client.ts');

/** Starts each server where the agent will, and greets it. Throws a SetupError for the first that does not answer. */
export function probeServers(
  settings: CliSettings['mcp_servers'],
  host: AgentHost,
  signal: AbortSignal,
): Promise<void> {
  return withServers(settings, host, async (servers) => {
    for (const server of servers) {
      const problem = 'url' in server ? await probeUrl(server, host, signal) : await probeProgram(server, host, signal);
      if (problem !== undefined && !signal.aborted)
        throw new SetupError(
          `The MCP server "${server.name}" did not start, so no agent was run. Fix it in \`mcp_servers\`, or remove it. ${problem}`,
        );
    }
  });
}

async function probeProgram(
  { command, args }: Extract<McpServer, { command: string }>,
  host: AgentHost,
  signal: AbortSignal,
): Promise<string | undefined> {
  const answered = new AbortController();
  // It stays open, since a server takes the end of its input as the order to exit.
  const input = new PassThrough();
  input.write(`${INITIALIZE}\n`);
  const { how, code, stderrTail } = await supervise(host.commandFor(command, args, {}), {
    input,
    timeoutSeconds: START_SECONDS,
    signal: AbortSignal.any([signal, answered.signal]),
    onLine(line, stream) {
      if (stream === 'stdout' && answerSchema.safeParse(parseJson(line)).success) answered.abort();
    },
  });
  if (answered.signal.aborted) return undefined;
  const what = how === 'timeout' ? `It gave no answer in ${START_SECONDS} s.` : `It exited with code ${code}.`;
  return `${what}\n${stderrTail.slice(-STDERR_SHOWN)}`.trim();
}

async function probeUrl(
  { url, headers }: Extract<McpServer, { url: string }>,
  { environment }: AgentHost,
  signal: AbortSignal,
): Promise<string | undefined> {
  const { statusOfPost } = await loadHttpClient();
  const { host } = new URL(url);
  try {
    const status = await statusOfPost(url, {
      proxy: httpProxyFor(new URL(url), environment),
      headers: { 'content-type': 'application/json', accept: 'application/json, text/event-stream', ...headers },
      body: INITIALIZE,
      signal: AbortSignal.any([signal, AbortSignal.timeout(START_SECONDS * 1000)]),
    });
    return status < 400 ? undefined : `${host} answered ${status} to a request over streamable HTTP.`;
  } catch (error) {
    return `${host} could not be reached: ${errorMessage(error)}`;
  }
}
