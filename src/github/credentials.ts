import { createPrivateKey, type KeyObject } from 'node:crypto';
import { SignJWT } from 'jose/jwt/sign';
import * as z from 'zod';
import { type Api, statusOf } from './api.ts';

const RENEW_EARLY_MS = 5 * 60_000;
/** All that Ralph needs. An App may hold more, such as the right to edit workflows, and a worker must not. */
const PERMISSIONS = {
  actions: 'write',
  checks: 'read',
  contents: 'write',
  issues: 'write',
  metadata: 'read',
  pull_requests: 'write',
  statuses: 'read',
};

export interface Credentials {
  /** A token that is valid now. Ask at each use. */
  token(): Promise<string>;
  /** Says that GitHub turned this token down. */
  refused(token: string): void;
}

export function fixedToken(token: string): Credentials {
  return { token: async () => token, refused: () => undefined };
}

export interface AppOptions {
  appId: string;
  privateKey: string;
  owner: string;
  repo: string;
  /** Makes a client that authenticates with these credentials. */
  connect(credentials: Credentials): Api;
  now(): number;
  /** Told of each new token, so that it can be kept out of all output. */
  onToken(token: string): void;
}

/** Installation tokens for one repository, minted when the last is about to expire. */
export function appTokens(options: AppOptions): Credentials {
  const key = readKey(options.privateKey);
  const app = options.connect({
    refused: () => undefined,
    token() {
      const seconds = Math.floor(options.now() / 1000);
      const claims = { iss: options.appId, iat: seconds - 60, exp: seconds + 480 };
      return new SignJWT(claims).setProtectedHeader({ alg: 'RS256' }).sign(key);
    },
  });
  let installation: number | undefined;
  let held: { token: string; expiresAt: number } | undefined;
  let minting: Promise<string> | undefined;

  async function mint(): Promise<string> {
    const { owner, repo } = options;
    try {
      installation ??= (
        await app.call('GET /repos/{owner}/{repo}/installation', { owner, repo }, z.object({ id: z.number() }))
      ).id;
      const request = { installation_id: installation, repositories: [repo], permissions: PERMISSIONS };
      const shape = z.object({ token: z.string(), expires_at: z.string() });
      const made = await app.call('POST /app/installations/{installation_id}/access_tokens', request, shape, {
        repeatable: true,
      });
      options.onToken(made.token);
      held = { token: made.token, expiresAt: Date.parse(made.expires_at) };
      return made.token;
    } catch (error) {
      const advice: Record<number, string> = {
        401: 'Check that `app-id` and `private-key` belong to the same App.',
        404: `Install the App on ${owner}/${repo}.`,
        422: `Give the App these permissions: ${Object.entries(PERMISSIONS)
          .map((entry) => entry.join(': '))
          .join(', ')}.`,
      };
      const cause = error instanceof Error ? error.message : String(error);
      throw new Error(
        `GitHub gave no token for App ${options.appId}. ${advice[statusOf(error) ?? 0] ?? ''} (${cause})`,
      );
    } finally {
      minting = undefined;
    }
  }

  return {
    async token() {
      if (held && held.expiresAt - options.now() > RENEW_EARLY_MS) return held.token;
      minting ??= mint();
      return minting;
    },
    refused(token) {
      if (held?.token === token) held = undefined;
    },
  };
}

function readKey(pem: string): KeyObject {
  try {
    return createPrivateKey(pem.replaceAll('\\n', '\n'));
  } catch {
    throw new Error('The input `private-key` is not a private key. Store the App’s whole .pem file in the secret.');
  }
}
