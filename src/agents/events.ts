export interface Usage {
  inputTokens: number;
  outputTokens: number;
  /** Undefined when the CLI reports none. An unknown cost is never zero. */
  costUsd: number | undefined;
}

/** Why an agent process ended. */
export type AgentEnding =
  | { kind: 'finished' }
  /** Ralph ended it. */
  | { kind: 'aborted' }
  /** No backend has quota left. `resetAt` is when it returns, in milliseconds since the epoch, if the CLI said. */
  | { kind: 'quota'; message: string; resetAt: number | undefined }
  /** `missing` and `auth` need a person, so trying again is pointless. */
  | { kind: 'missing' | 'auth' | 'timeout' | 'crash'; message: string };

/** What every backend's output is turned into. */
export type AgentEvent =
  /** One whole message in the agent's own voice. */
  | { type: 'text'; text: string }
  | { type: 'tool_call'; name: string; input: string }
  | { type: 'tool_result'; output: string; failed: boolean }
  /** The iteration's total so far. */
  | { type: 'usage'; usage: Usage }
  | { type: 'end'; ending: AgentEnding };
