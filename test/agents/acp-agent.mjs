import { createInterface } from 'node:readline';

// Stands in for an ACP agent. It says what it was sent. ACT=signed-out or ACT=dies makes it fail.

const send = (message) => console.log(JSON.stringify({ jsonrpc: '2.0', ...message }));
const update = (update) => send({ method: 'session/update', params: { sessionId: 's', update } });
const say = (text) => update({ sessionUpdate: 'agent_message_chunk', content: { type: 'text', text } });
const seen = { args: process.argv.slice(2) };
const models = { id: 'm', name: 'Model', category: 'model', type: 'select', currentValue: 'small', options: [] };
let prompted;

// Like real agents, it does not exit when the turn is over.
setInterval(() => undefined, 60_000);
console.log('A banner that is not JSON.');
for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params, result } = JSON.parse(line);
  if (method === 'initialize') send({ id, result: { protocolVersion: 1 } });
  else if (method === 'session/new' && process.env.ACT === 'signed-out') {
    send({ id, error: { code: -32000, message: 'Sign in first' } });
  } else if (method === 'session/new') {
    seen.cwd = params.cwd;
    send({ id, result: { sessionId: 's', configOptions: [models] } });
  } else if (method === 'session/set_config_option') {
    seen.model = params.value;
    send({ id, result: { configOptions: [models] } });
  } else if (method === 'session/prompt' && process.env.ACT === 'dies') {
    console.error('out of memory');
    process.exit(7);
  } else if (method === 'session/prompt') {
    prompted = id;
    seen.promptLength = params.prompt[0].text.length;
    say('Info: editing');
    const toolCall = { toolCallId: 't', title: 'Edit a.txt', kind: 'edit' };
    update({ sessionUpdate: 'tool_call', ...toolCall });
    const options = ['allow_always', 'allow_once', 'reject_once'].map((kind) => ({ kind, optionId: kind, name: kind }));
    send({ id: 'ask', method: 'session/request_permission', params: { sessionId: 's', toolCall, options } });
  } else if (id === 'ask') {
    seen.permission = result.outcome.optionId;
    update({
      sessionUpdate: 'tool_call_update',
      toolCallId: 't',
      status: 'completed',
      rawOutput: '>>> EVENT: tool.said',
    });
    update({ sessionUpdate: 'usage_update', used: 1, size: 2, cost: { amount: 0.25, currency: 'USD' } });
    for (const piece of ['>>> EVE', 'NT: build.done\n', JSON.stringify(seen)]) say(piece);
    send({
      id: prompted,
      result: { stopReason: 'end_turn', usage: { inputTokens: 7, outputTokens: 3, totalTokens: 10 } },
    });
  }
}
