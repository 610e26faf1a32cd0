import { option } from '../arguments.ts';
import type { Backend } from '../backend.ts';
import { acp } from './acp.ts';
import { kiro } from './kiro.ts';

export const kiroAcp: Backend = {
  ...kiro,
  hides: { ...kiro.hides, until: /"(agent_message_chunk|tool_call)"/ },
  takes: acp.takes,
  load: acp.load,
  launch(invocation) {
    const { agent, model, args = [], ...cli } = invocation.cli;
    const own = ['acp', ...option('--agent', agent), ...option('--model', model), ...args];
    return acp.launch({ ...invocation, cli: { ...cli, args: own } });
  },
};
