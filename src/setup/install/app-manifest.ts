import { WORKER_PERMISSIONS } from '../../github/client/app-access.ts';
import type { Owner } from '../../github/client/app-registration.ts';
import { sha256 } from '../../text/hash.ts';

const MAX_NAME_LENGTH = 34;

/** An App's name is unique across GitHub. This one is the same on every run, and is its own slug. */
export function appName(owner: string, repo: string): string {
  const slug = (text: string): string => text.replace(/[^a-z\d]+/g, '-').replace(/-$/, '');
  const whole = `ralph-${owner}-${repo}`.toLowerCase();
  if (whole.length <= MAX_NAME_LENGTH && slug(whole) === whole) return whole;
  const hash = sha256(whole, 6);
  return `${slug(whole.slice(0, MAX_NAME_LENGTH - hash.length - 1))}-${hash}`;
}

/** An App that is only an identity for the workflow. Leaving `hook_attributes` out is how to have no webhook. */
export function appManifest({ owner, repo, url }: { owner: string; repo: string; url: string }): object {
  return {
    name: appName(owner, repo),
    description: `The identity of Ralph in ${owner}/${repo}.`,
    url,
    public: false,
    default_permissions: WORKER_PERMISSIONS,
  };
}

/** The page that lists an account's Apps. `/new` and `/<slug>` are under it. */
export function appsPage(serverUrl: string, { login, isOrganization }: Owner): string {
  return `${serverUrl}${isOrganization ? `/organizations/${login}` : ''}/settings/apps`;
}
