import { PassThrough } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import * as sdk from '@agentclientprotocol/sdk';
import * as z from 'zod';
import { errorMessage, parseJson } from '../../text/strings.ts';
import { toolNames, wholePrompt } from '../arguments.ts';
import type { Invocation, Launch, McpServer } from '../backend.ts';
import type { AgentEnding, AgentEvent, Usage } from '../events.ts';
import { classifyError, classifyStop } from '../output/classify-error.ts';
import { asText, end, tokens } from '../output/json-stream.ts';
import { MessageBuffer } from '../output/message-buffer.ts';
import { NO_TOKENS } from '../spend/usage.ts';

const TOOL_KINDS = {
  bash: 'execute',
  edit: 'edit',
  write: 'edit',
  read: 'read',
  webfetch: 'fetch',
  grep: 'search',
  glob: 'search',
};
const AUTH_REQUIRED = -32000;

const messageSchema = z.custom<sdk.AnyMessage>((value) => Reflect.get(Object(value), 'jsonrpc') === '2.0');

/** Not yet in the stable protocol, but agents send it. */
const usageSchema = z.object({
  usage: z.object({ inputTokens: tokens, outputTokens: tokens, thoughtTokens: tokens, cachedReadTokens: tokens }),
});

/** One prompt in one session. Messages arrive through `read`, so the limit on a line's length holds for them too. */
export function acpSession(invocation: Invocation): Launch {
  const input = new PassThrough();
  const buffer = new MessageBuffer();
  let inbox: ReadableStreamDefaultController<sdk.AnyMessage> | undefined;
  const stream: sdk.Stream = {
    readable: new ReadableStream({
      start(controller) {
        inbox = controller;
      },
      cancel() {
        inbox = undefined;
      },
    }),
    writable: new WritableStream({ write: (message) => void input.write(`${JSON.stringify(message)}\n`) }),
  };
  let exited = false;
  let conversation: Promise<void> | undefined;

  async function converse(emit: (event: AgentEvent) => void): Promise<void> {
    const say = (events: AgentEvent[]): void => [...buffer.take(), ...events].forEach(emit);
    let usage: Usage = NO_TOKENS;
    try {
      const response = await sdk
        .client({ name: 'ralph' })
        .onRequest('session/request_permission', ({ params }) => decide(params, invocation.disallowedTools, say))
        .onNotification('session/update', ({ params: { update } }) => {
          if (update.sessionUpdate === 'agent_message_chunk' && update.content.type === 'text')
            buffer.add(update.content.text);
          if (update.sessionUpdate === 'tool_call' || update.sessionUpdate === 'tool_call_update')
            say(toolEvents(update));
          if (update.sessionUpdate !== 'usage_update' || update.cost?.currency !== 'USD') return;
          usage = { ...usage, costUsd: update.cost.amount || undefined };
          emit({ type: 'usage', usage });
        })
        .connectWith(stream, (agent) => ask(agent, invocation));
      // Updates that came before the response may still be on their way to the handler.
      await setImmediate();
      const counted = usageSchema.safeParse(response).data?.usage;
      if (counted) {
        const { inputTokens, outputTokens, thoughtTokens, cachedReadTokens } = counted;
        const counts = { inputTokens, outputTokens: outputTokens + thoughtTokens };
        emit({ type: 'usage', usage: { ...usage, ...counts, cachedTokens: Math.min(cachedReadTokens, inputTokens) } });
      }
      say([end(endingOf(response.stopReason))]);
    } catch (error) {
      // A connection that closed with the process says less than the process's own exit does.
      say(exited && !(error instanceof sdk.RequestError) ? [] : [end(failureOf(error))]);
    }
  }

  return {
    args: invocation.cli.args ?? [],
    input,
    read(line) {
      const message = messageSchema.safeParse(parseJson(line)).data;
      if (message) inbox?.enqueue(message);
      return [];
    },
    converse(emit) {
      conversation = converse(emit);
      return conversation;
    },
    async flush() {
      await setImmediate();
      exited = true;
      inbox?.close();
      await conversation;
      return [];
    },
  };
}

async function ask(agent: sdk.ClientContext, { cli, root, prompt, servers }: Invocation): Promise<sdk.PromptResponse> {
  await agent.request('initialize', { protocolVersion: sdk.PROTOCOL_VERSION, clientCapabilities: {} });
  const { sessionId, configOptions } = await agent.request('session/new', {
    cwd: root,
    mcpServers: servers.map(acpForm),
  });
  if (cli.model) {
    const configId = configOptions?.find(({ category }) => category === 'model')?.id;
    if (!configId) throw new Error('This agent offers no choice of model over ACP. Name the model in `args` instead.');
    await agent.request('session/set_config_option', { sessionId, configId, value: cli.model });
  }
  return agent.request('session/prompt', { sessionId, prompt: [{ type: 'text', text: wholePrompt(prompt) }] });
}

function acpForm(server: McpServer): sdk.McpServer {
  if (!('url' in server)) return { ...server, env: [] };
  return { ...server, type: 'http', headers: Object.entries(server.headers).map(([name, value]) => ({ name, value })) };
}

/** Allows each call once, so that nothing is remembered, unless the hat may not use that kind of tool. */
function decide(
  { toolCall, options }: sdk.RequestPermissionRequest,
  disallowedTools: readonly string[],
  say: (events: AgentEvent[]) => void,
): sdk.RequestPermissionResponse {
  const denied = toolNames(disallowedTools, TOOL_KINDS).some(
    (name) => name === toolCall.kind || name === toolCall.name,
  );
  const wanted = denied ? ['reject_once', 'reject_always'] : ['allow_once', 'allow_always'];
  const [chosen] = wanted.flatMap((kind) => options.filter((option) => option.kind === kind));
  const output = `Permission for ${toolCall.title ?? toolCall.kind} was refused.`;
  say(denied || !chosen ? [{ type: 'tool_result', output, failed: true, refused: true }] : []);
  return { outcome: chosen ? { outcome: 'selected', optionId: chosen.optionId } : { outcome: 'cancelled' } };
}

function toolEvents(update: sdk.ToolCallUpdate & { sessionUpdate: string }): AgentEvent[] {
  const events: AgentEvent[] = [];
  if (update.sessionUpdate === 'tool_call')
    events.push({ type: 'tool_call', name: update.title ?? '', input: asText(update.rawInput) });
  if (update.status !== 'completed' && update.status !== 'failed') return events;
  const texts = (update.content ?? []).flatMap((part) =>
    part.type === 'content' && part.content.type === 'text' ? [part.content.text] : [],
  );
  const output = texts.join('\n') || asText(update.rawOutput);
  return [...events, { type: 'tool_result', output, failed: update.status === 'failed' }];
}

function endingOf(reason: sdk.StopReason): AgentEnding {
  if (reason === 'cancelled') return { kind: 'crash', message: 'It cancelled its own turn.' };
  return classifyStop(reason) ?? { kind: 'finished' };
}

function failureOf(error: unknown): AgentEnding {
  if (!(error instanceof sdk.RequestError)) return { kind: 'crash', message: errorMessage(error) };
  return classifyError(`${error.message} ${asText(error.data)}`, { status: httpStatusOf(error.code) });
}

function httpStatusOf(code: number): number | undefined {
  if (code === AUTH_REQUIRED) return 401;
  // Gemini uses the HTTP status as the code.
  return code >= 400 && code < 600 ? code : undefined;
}
