/** The machine or the repository lacks something that only a person can supply. The message says what to do. */
export class SetupError extends Error {}
