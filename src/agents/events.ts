export interface Usage {
  /** Cached tokens included. */
  inputTokens: number;
  outputTokens: number;
  /** Undefined when the model has no price and the CLI reports none. An unknown cost is never zero. */
  costUsd: number | undefined;
  /** The part of `inputTokens` that was read from a cache. */
  cachedTokens?: number | undefined;
  /** The part that was written to one. */
  cacheWriteTokens?: number | undefined;
  /** The part of `costUsd` that a subscription covers. */
  notionalUsd?: number | undefined;
  model?: string | undefined;
  /** `costUsd` covers only some of the tokens. */
  partlyPriced?: boolean | undefined;
}

/** Why an agent process ended. */
export type AgentEnding =
  | { kind: 'finished' }
  /** It was interrupted, or reached the cost limit. */
  | { kind: 'aborted' }
  /** A rate limit, or no quota left. `resetAt` is when it returns, in milliseconds since the epoch, if the CLI said. */
  | { kind: 'quota'; message: string; resetAt: number | undefined }
  /** These need a person, so trying again is pointless. `declined`: the model or its safety filter would not go on. */
  | { kind: 'missing' | 'auth' | 'unknown_model' | 'declined'; message: string }
  /** `refused`: the CLI withheld a permission. `looping`: the CLI saw the model repeat itself. */
  | { kind: 'transient' | 'refused' | 'output_limit' | 'looping' | 'idle' | 'timeout' | 'crash'; message: string };

/** What every backend's output is turned into. */
export type AgentEvent =
  /** One whole message in the agent's own voice. */
  | { type: 'text'; text: string }
  | { type: 'tool_call'; name: string; input: string }
  /** `refused`: the agent's CLI withheld permission for the call. */
  | { type: 'tool_result'; output: string; failed: boolean; refused?: boolean }
  /** The iteration's total so far. */
  | { type: 'usage'; usage: Usage }
  /** `stop`: nothing that follows matters, so the process is ended at once, or if it does not soon exit. */
  | { type: 'end'; ending: AgentEnding; stop?: 'now' | 'soon' | undefined };
