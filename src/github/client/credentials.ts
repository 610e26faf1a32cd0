const RENEW_EARLY_MS = 5 * 60_000;
/** A token with less time left than this is not worth falling back on. */
const USABLE_MS = 30_000;

export interface Credentials {
  /** A token that is valid now. Ask at each use. */
  token(): Promise<string>;
  /** Says that GitHub turned this token down. */
  refused(token: string): void;
}

export interface Minted {
  token: string;
  expiresAt: number;
}

export function fixedToken(token: string): Credentials {
  return { token: async () => token, refused: () => undefined };
}

/** Mints a token when the last is about to expire. If that fails, the last one serves while it is good. */
export function renewedTokens(mint: () => Promise<Minted>, now: () => number): Credentials {
  let held: Minted | undefined;
  let minting: Promise<string> | undefined;

  async function renew(): Promise<string> {
    try {
      held = await mint();
    } catch (error) {
      if (!held || held.expiresAt - now() < USABLE_MS) throw error;
    }
    return held.token;
  }

  return {
    async token() {
      if (held && held.expiresAt - now() > RENEW_EARLY_MS) return held.token;
      minting ??= renew().finally(() => {
        minting = undefined;
      });
      return minting;
    },
    refused(token) {
      if (held?.token === token) held = undefined;
    },
  };
}
