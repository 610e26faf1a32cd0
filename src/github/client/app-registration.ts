import * as z from 'zod';
import type { Api, Repository } from './api.ts';

// Registering a GitHub App from a manifest, and finding it again with a person's token.

const REQUEST_TIMEOUT_MS = 30_000;

export interface Owner {
  login: string;
  isOrganization: boolean;
}

const appSchema = z.object({
  id: z.number(),
  slug: z.string(),
  html_url: z.string(),
  owner: z.object({ login: z.string() }).transform(({ login }) => login),
});

export type RegisteredApp = z.infer<typeof appSchema>;

export async function readOwner(github: Repository): Promise<Owner> {
  const shape = z.object({ owner: z.object({ login: z.string(), type: z.string() }) });
  const { owner } = await github.api.call('GET /repos/{owner}/{repo}', {}, shape);
  return { login: owner.login, isOrganization: owner.type === 'Organization' };
}

/** Trades the manifest flow's code for the App's private key. The code works once, and needs no token. */
export async function convertManifest(apiUrl: string, code: string): Promise<RegisteredApp & { pem: string }> {
  const response = await fetch(`${apiUrl}/app-manifests/${encodeURIComponent(code)}/conversions`, {
    method: 'POST',
    headers: { accept: 'application/vnd.github+json', 'user-agent': 'ralph' },
    signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS),
  });
  if (!response.ok) throw new Error(`GitHub answered ${response.status} when asked for the new App's key.`);
  return appSchema.extend({ pem: z.string() }).parse(await response.json());
}

/** Undefined when there is none, or it is private and someone else's. */
export function findApp(api: Api, app_slug: string): Promise<RegisteredApp | undefined> {
  return api.find('GET /apps/{app_slug}', { app_slug }, appSchema);
}

/** All that a person's token can learn of an installation, and only if they own the organisation. */
export async function isInstalledOnAll(api: Api, org: string, appId: number): Promise<boolean> {
  const installation = z.object({ app_id: z.number(), repository_selection: z.string() });
  const all = await api.list('GET /orgs/{org}/installations', { org }, installation, 'installations');
  return all.some(({ app_id, repository_selection }) => app_id === appId && repository_selection === 'all');
}
