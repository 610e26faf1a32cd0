import { createVerify, randomBytes } from 'node:crypto';
import { Refusal } from './errors.ts';

const HOUR = 3600_000;
const ROLES = ['read', 'triage', 'write', 'maintain', 'admin'];
const LEVELS = ['none', 'read', 'write'];
const HOURLY_LIMIT = { actions: 1000, installation: 5000 };

/** Everything that `permissions:` can grant a job. `workflows` is not among them. */
export const JOB_PERMISSIONS = {
  actions: 'write',
  checks: 'write',
  contents: 'write',
  issues: 'write',
  pull_requests: 'write',
  statuses: 'write',
};

export function atLeast(level, wanted) {
  return LEVELS.indexOf(level ?? 'none') >= LEVELS.indexOf(wanted);
}

const payer = (grant) => `${grant.kind} ${grant.installation?.id ?? grant.repository.fullName}`;
const covers = (grant, repository) => (grant.repositories ?? [grant.repository]).includes(repository);

/** Who a request is from, what they may do, and how much of it. */
export class Access {
  #tokens = new Map();
  #windows = new Map();
  #writes = new Map();

  constructor(hub) {
    this.hub = hub;
  }

  /** `grant` is `{ key, kind, actor, permissions?, expiresAt? }`, with a person's `scopes`, a job's `repository` or an `installation`'s `repositories`. */
  issue(grant) {
    const random = (bytes) => randomBytes(bytes).toString('base64url');
    // Installation tokens are long and have dots in them, which defeats redaction by pattern.
    const value =
      grant.kind === 'user'
        ? `ghp_${randomBytes(18).toString('hex')}`
        : `ghs_1_${random(27)}.${random(290)}.${random(64)}`;
    this.#tokens.set(value, grant);
    return value;
  }

  revoke(value) {
    this.#tokens.delete(value);
  }

  /** Throws 401 for credentials that are wrong or expired. */
  identify(header) {
    if (!header) return { key: null, kind: 'anonymous' };
    const [scheme, text = ''] = header.split(' ');
    const value = /^basic$/i.test(scheme)
      ? Buffer.from(text, 'base64')
          .toString()
          .replace(/^[^:]*:/, '')
      : text;
    const grant = this.#tokens.get(value) ?? this.#app(value);
    if (!grant || grant.expiresAt <= this.hub.now()) throw new Refusal(401, 'Bad credentials');
    return grant;
  }

  #app(jwt) {
    const [header, claims, signature] = jwt.split('.');
    if (!jwt.startsWith('ey') || !signature) return undefined;
    const { iss, iat, exp } = JSON.parse(Buffer.from(claims, 'base64url').toString());
    const app = this.hub.apps.find((candidate) => String(candidate.id) === String(iss));
    const now = this.hub.now() / 1000;
    if (!app || !createVerify('RSA-SHA256').update(`${header}.${claims}`).verify(app.publicKey, signature, 'base64url'))
      return undefined;
    return iat <= now && exp > now && exp <= now + 600 ? { key: 'app-jwt', kind: 'app', app } : undefined;
  }

  /** `need` is `scope:level`. People may read anything and take part in issues, as in a public repository. */
  allows(grant, repository, need) {
    const [scope, level] = need.split(':');
    if (grant.kind === 'app' || scope === 'app') return grant.kind === scope;
    if (grant.kind === 'anonymous') return level === 'read';
    if (grant.kind === 'user' && scope === 'workflows' && grant.scopes?.includes('workflow') === false) return false;
    if (grant.kind === 'user')
      return level === 'read' || scope === 'issues' || this.hasRole(grant, repository, 'write');
    if (repository && !covers(grant, repository)) return need === 'contents:read' && !repository.private;
    return scope === 'metadata' || atLeast(grant.permissions[scope], level);
  }

  /** Tokens of jobs and apps have no role: their permissions alone decide. */
  hasRole(grant, repository, role) {
    return grant.kind !== 'user' || ROLES.indexOf(repository.roleOf(grant.actor.login)) >= ROLES.indexOf(role);
  }

  demand(grant, repository, ...needs) {
    if (needs.every((need) => this.allows(grant, repository, need))) return;
    if (repository?.private && grant.kind !== 'user' && !covers(grant, repository)) throw new Refusal(404, 'Not Found');
    if (grant.kind === 'anonymous') throw new Refusal(401, 'Requires authentication');
    throw new Refusal(
      403,
      `Resource not accessible by ${grant.kind === 'user' ? 'personal access token' : 'integration'}`,
    );
  }

  /** The hourly quota that a request draws on. Every job of a repository shares one, as do an installation's tokens; people have none. */
  quota(grant, resource) {
    const limit = HOURLY_LIMIT[grant.kind];
    if (!limit) return undefined;
    const name = `${payer(grant)} ${resource}`;
    if (!(this.#windows.get(name)?.resetAt > this.hub.now()))
      this.#windows.set(name, { limit, used: 0, resource, resetAt: this.hub.now() + HOUR });
    return this.#windows.get(name);
  }

  /** The secondary limit: 80 content-creating requests a minute, and 500 an hour. */
  countWrite(grant) {
    if (!HOURLY_LIMIT[grant.kind]) return;
    const name = payer(grant);
    const now = this.hub.now();
    const times = (this.#writes.get(name) ?? []).filter((time) => time > now - HOUR);
    if (times.length >= 500 || times.filter((time) => time > now - 60_000).length >= 80) {
      throw new Refusal(403, 'You have exceeded a secondary rate limit.', { headers: { 'retry-after': '60' } });
    }
    this.#writes.set(name, [...times, now]);
  }
}
