export interface Usage {
  /** Cached tokens included. */
  inputTokens: number;
  outputTokens: number;
  /** Undefined when the CLI reports none and no price is configured. An unknown cost is never zero. */
  costUsd: number | undefined;
  /** The part of `inputTokens` that was read from a cache. */
  cachedTokens?: number | undefined;
  model?: string | undefined;
  /** `costUsd` covers only some of the processes that the iteration took. */
  partlyPriced?: boolean | undefined;
}

/** Why an agent process ended. */
export type AgentEnding =
  | { kind: 'finished' }
  /** It was interrupted, or reached the cost limit. */
  | { kind: 'aborted' }
  /** A rate limit, or no quota left. `resetAt` is when it returns, in milliseconds since the epoch, if the CLI said. */
  | { kind: 'quota'; message: string; resetAt: number | undefined }
  /** `missing` and `auth` need a person, so trying again is pointless. */
  | { kind: 'missing' | 'auth' | 'transient' | 'refused' | 'idle' | 'timeout' | 'crash'; message: string };

/** What every backend's output is turned into. */
export type AgentEvent =
  /** One whole message in the agent's own voice. */
  | { type: 'text'; text: string }
  | { type: 'tool_call'; name: string; input: string }
  /** `refused`: the agent's CLI withheld permission for the call. */
  | { type: 'tool_result'; output: string; failed: boolean; refused?: boolean }
  /** The iteration's total so far. */
  | { type: 'usage'; usage: Usage }
  | { type: 'end'; ending: AgentEnding };
