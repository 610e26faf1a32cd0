/** An agent cannot be made ready without a person. The message says what to do. */
export class AgentSetupError extends Error {}
