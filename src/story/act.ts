/** A person or app. Bots' logins end in `[bot]`. */
export type Login = string;

export interface Act {
  /** Undefined when the account has been deleted. */
  by: Login | undefined;
  /** Milliseconds since the epoch. */
  at: number;
}

export function isBot(login: Login | undefined): boolean {
  return login?.endsWith('[bot]') ?? false;
}
