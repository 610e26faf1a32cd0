import { createPrivateKey, type KeyObject } from 'node:crypto';
import { SignJWT } from 'jose/jwt/sign';
import * as z from 'zod';
import { errorMessage } from '../../text/strings.ts';
import { type Api, statusOf } from './api.ts';
import type { Credentials, Minted } from './credentials.ts';

// What a GitHub App does as itself: find its installations, and mint their tokens.

/** All that a worker needs. An App may hold more, such as the right to edit workflows, and a worker must not. */
export const WORKER_PERMISSIONS = {
  actions: 'write',
  checks: 'read',
  contents: 'write',
  issues: 'write',
  metadata: 'read',
  pull_requests: 'write',
  statuses: 'read',
};

/** What a token covers. With no repository named, it is all of the installation's. */
export interface Scope {
  repositories?: string[];
  repository_ids?: number[];
  permissions: Record<string, string>;
}

export function appCredentials(appId: string, key: KeyObject, now: () => number): Credentials {
  return {
    refused: () => undefined,
    token() {
      const seconds = Math.floor(now() / 1000);
      const claims = { iss: appId, iat: seconds - 60, exp: seconds + 480 };
      return new SignJWT(claims).setProtectedHeader({ alg: 'RS256' }).sign(key);
    },
  };
}

/** Undefined when the text is not a private key. */
export function readKey(pem: string): KeyObject | undefined {
  try {
    return createPrivateKey(pem.replaceAll('\\n', '\n'));
  } catch {
    return undefined;
  }
}

const installationSchema = z.object({ id: z.number(), suspended_at: z.string().nullish() });

/** Undefined when the App is not installed there. */
export async function findInstallation(app: Api, owner: string, repo: string): Promise<number | undefined> {
  return (await app.find('GET /repos/{owner}/{repo}/installation', { owner, repo }, installationSchema))?.id;
}

/** Those that are not suspended. */
export async function listInstallations(app: Api): Promise<number[]> {
  const all = await app.list('GET /app/installations', {}, installationSchema);
  return all.filter(({ suspended_at }) => !suspended_at).map(({ id }) => id);
}

const repositorySchema = z.object({
  id: z.number(),
  name: z.string(),
  owner: z.object({ login: z.string() }),
  archived: z.boolean().optional(),
});

/** Those of an installation that are not archived. */
export async function listRepositories(installation: Api): Promise<{ id: number; owner: string; repo: string }[]> {
  const all = await installation.list('GET /installation/repositories', {}, repositorySchema, 'repositories');
  return all.filter(({ archived }) => !archived).map(({ id, name, owner }) => ({ id, owner: owner.login, repo: name }));
}

export async function mintToken(app: Api, installation_id: number, scope: Scope): Promise<Minted> {
  const route = 'POST /app/installations/{installation_id}/access_tokens';
  const shape = z.object({ token: z.string(), expires_at: z.string() });
  const made = await app.call(route, { installation_id, ...scope }, shape, { repeatable: true });
  return { token: made.token, expiresAt: Date.parse(made.expires_at) };
}

/** `holder` is opened with the token. */
export function revokeToken(holder: Api): Promise<void> {
  return holder.write('DELETE /installation/token', {});
}

/** Mints workers' tokens for one repository, in a job that holds the App's key. Its errors say what to fix. */
export function workerMint(app: Api, appId: string, owner: string, repo: string): () => Promise<Minted> {
  let installation: number | undefined;
  return async () => {
    try {
      const route = 'GET /repos/{owner}/{repo}/installation';
      installation ??= (await app.call(route, { owner, repo }, installationSchema)).id;
      return await mintToken(app, installation, { repositories: [repo], permissions: WORKER_PERMISSIONS });
    } catch (error) {
      const advice: Record<number, string> = {
        401: 'Check that `app-id` and `private-key` belong to the same App.',
        404: `Install the App on ${owner}/${repo}.`,
        422: `Give the App these permissions: ${Object.entries(WORKER_PERMISSIONS)
          .map((entry) => entry.join(': '))
          .join(', ')}.`,
      };
      throw new Error(
        `GitHub gave no token for App ${appId}. ${advice[statusOf(error) ?? 0] ?? ''} (${errorMessage(error)})`,
      );
    }
  };
}
