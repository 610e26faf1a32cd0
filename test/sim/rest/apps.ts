import { atLeast } from '../access.ts';
import { found, Refusal } from '../errors.ts';
import * as shape from '../shapes.ts';

const TOKEN_LIFETIME_MS = 3600_000;

const installationShape = (app, { id, repositories, suspendedAt, selection = 'selected' }) => ({
  id,
  app_id: app.id,
  app_slug: app.slug,
  permissions: app.permissions,
  events: app.webhooks.events,
  account: shape.user(repositories[0].owner),
  repository_selection: selection,
  suspended_at: shape.time(suspendedAt),
});

function mint({ hub, grant: { app }, params, body, created }) {
  const installation = found(app.installations.find(({ id }) => id === Number(params.installation_id)));
  if (installation.suspendedAt) throw new Refusal(403, 'This installation has been suspended');
  const permissions = body?.permissions ?? app.permissions;
  if (Object.entries(permissions).some(([scope, level]) => !atLeast(app.permissions[scope], level))) {
    throw new Refusal(422, 'The permissions requested are not granted to this installation.');
  }
  const named = [...(body?.repositories ?? []), ...(body?.repository_ids ?? [])].map((wanted) =>
    installation.repositories.find(({ name, id }) => name === wanted || id === wanted),
  );
  if (named.includes(undefined)) {
    throw new Refusal(
      422,
      'There is at least one repository that does not exist or is not accessible to the parent installation.',
    );
  }
  const expiresAt = hub.now() + TOKEN_LIFETIME_MS;
  const token = hub.access.issue({
    key: 'app',
    kind: 'installation',
    actor: hub.user(`${app.slug}[bot]`),
    app,
    installation,
    repositories: named.length > 0 ? named : installation.repositories,
    permissions,
    expiresAt,
  });
  return created({ token, expires_at: shape.time(expiresAt), permissions });
}

const appShape = (hub, app) => ({
  id: app.id,
  slug: app.slug,
  name: app.name,
  owner: shape.user(app.owner),
  permissions: app.permissions,
  events: app.webhooks.events,
  html_url: `${hub.url}/apps/${app.slug}`,
  client_id: `Iv${app.id}`,
});

function convert({ hub, params, created }) {
  const { app, expiresAt } = found(hub.manifestCodes.get(params.code));
  hub.manifestCodes.delete(params.code);
  if (expiresAt <= hub.now()) throw new Refusal(404, 'Not Found');
  const webhook_secret = app.webhooks.urls.length > 0 ? app.webhooks.secret : null;
  return created({
    ...appShape(hub, app),
    client_secret: `secret-${params.code}`,
    webhook_secret,
    pem: app.privateKey,
  });
}

function readApp({ hub, grant, params }) {
  const isVisible = (app) => app.public || (app.owner && hub.owns(grant.actor?.login, app.owner));
  return appShape(hub, found(hub.apps.find((app) => app.slug === params.app_slug && isVisible(app))));
}

function listForOrganization({ hub, grant, params, page }) {
  const organization = found(hub.users.get(params.org));
  if (organization.type !== 'Organization' || !hub.owns(grant.actor?.login, organization))
    throw new Refusal(404, 'Not Found');
  const all = hub.apps.flatMap((app) =>
    app.installations
      .filter(({ repositories }) => repositories[0].owner === organization)
      .map((installation) => installationShape(app, installation)),
  );
  return { total_count: all.length, installations: page(all) };
}

export const appRoutes = {
  'GET /repos/{owner}/{repo}/installation': [
    'app',
    ({ repo, grant: { app } }) =>
      installationShape(app, found(app.installations.find(({ repositories }) => repositories.includes(repo)))),
  ],
  'GET /app/installations': [
    'app',
    ({ grant: { app }, page }) => page(app.installations).map((installation) => installationShape(app, installation)),
  ],
  'GET /installation/repositories': [
    'metadata:read',
    ({ grant: { repositories }, page }) => {
      if (!repositories) throw new Refusal(403, 'You must authenticate with an installation access token');
      return { total_count: repositories.length, repositories: page(repositories).map(shape.repository) };
    },
  ],
  'POST /app/installations/{installation_id}/access_tokens': ['app', mint],
  'DELETE /installation/token': [
    'metadata:read',
    ({ hub, grant }) => {
      if (!grant.installation) throw new Refusal(403, 'You must authenticate with an installation access token');
      grant.expiresAt = hub.now();
    },
  ],
  'GET /apps/{app_slug}': ['metadata:read', readApp],
  'GET /orgs/{org}/installations': ['organization_administration:read', listForOrganization],
  // The code is all the authority that this needs.
  'POST /app-manifests/{code}/conversions': ['metadata:read', convert],
};
