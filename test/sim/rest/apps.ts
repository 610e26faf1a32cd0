import { atLeast } from '../access.ts';
import { found, Refusal } from '../errors.ts';
import * as shape from '../shapes.ts';

const TOKEN_LIFETIME_MS = 3600_000;

export const appRoutes = {
  'GET /repos/{owner}/{repo}/installation': [
    'app',
    ({ repo, grant: { app } }) => {
      const { id } = found(app.installations.find((installation) => installation.repository === repo));
      return { id, app_id: app.id, app_slug: app.slug, permissions: app.permissions, account: shape.user(repo.owner) };
    },
  ],
  'POST /app/installations/{installation_id}/access_tokens': [
    'app',
    ({ hub, grant: { app }, params, body, created }) => {
      const { repository } = found(app.installations.find(({ id }) => id === Number(params.installation_id)));
      const permissions = body?.permissions ?? app.permissions;
      if (Object.entries(permissions).some(([scope, level]) => !atLeast(app.permissions[scope], level))) {
        throw new Refusal(422, 'The permissions requested are not granted to this installation.');
      }
      if (body?.repositories?.some((name) => name !== repository.name)) {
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
        repository,
        permissions,
        expiresAt,
      });
      return created({ token, expires_at: shape.time(expiresAt), permissions });
    },
  ],
};
