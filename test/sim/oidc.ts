import { createSign, generateKeyPairSync, randomUUID } from 'node:crypto';
import { found, Refusal } from './errors.ts';

export const OIDC_PATH = '/_services/token';
const LIFETIME_SECONDS = 300;
const KEY_ID = 'simulator';

/** The issuer of jobs' OIDC tokens, at the address that GitHub Enterprise Server has it. */
export class Issuer {
  #pair;
  #jobs = new Map();

  constructor(hub) {
    this.hub = hub;
  }

  get url() {
    return `${this.hub.url}${OIDC_PATH}`;
  }

  get #keys() {
    this.#pair ??= generateKeyPairSync('rsa', { modulusLength: 2048 });
    return this.#pair;
  }

  /** What is true of a run's jobs. All claims but the times are strings. */
  claimsOf(repo, run) {
    const workflow = `${repo.fullName}/${run.workflow.path}@${run.ref}`;
    return {
      sub: `repo:${repo.owner.login}@${repo.owner.id}/${repo.name}@${repo.id}:ref:${run.ref}`,
      repository: repo.fullName,
      repository_id: String(repo.id),
      repository_owner_id: String(repo.owner.id),
      ref: run.ref,
      event_name: run.event,
      workflow_ref: workflow,
      job_workflow_ref: workflow,
      run_id: String(run.id),
      run_attempt: String(run.attempt),
    };
  }

  sign(claims, key = this.#keys.privateKey) {
    const now = Math.floor(this.hub.now() / 1000);
    const whole = { iss: this.url, jti: randomUUID(), iat: now, nbf: now - 5, exp: now + LIFETIME_SECONDS, ...claims };
    const parts = [{ alg: 'RS256', typ: 'JWT', kid: KEY_ID }, whole];
    const text = parts.map((part) => Buffer.from(JSON.stringify(part)).toString('base64url')).join('.');
    return `${text}.${createSign('RSA-SHA256').update(text).sign(key, 'base64url')}`;
  }

  /** The variables of a job that has `id-token: write`. They work until the job ends. */
  variablesFor(repo, run, job) {
    const token = randomUUID();
    this.#jobs.set(token, { repo, run, job });
    return {
      ACTIONS_ID_TOKEN_REQUEST_URL: `${this.url}/request?api-version=2.0`,
      ACTIONS_ID_TOKEN_REQUEST_TOKEN: token,
    };
  }

  answer({ path, url, headers }) {
    const routes = {
      '/.well-known/openid-configuration': () => ({ issuer: this.url, jwks_uri: `${this.url}/.well-known/jwks` }),
      '/.well-known/jwks': () => ({
        keys: [{ ...this.#keys.publicKey.export({ format: 'jwk' }), kid: KEY_ID, alg: 'RS256', use: 'sig' }],
      }),
      '/request': () => {
        const { repo, run, job } = this.#jobs.get(headers.authorization?.replace(/^Bearer /, '')) ?? {};
        if (job?.status !== 'in_progress') throw new Refusal(401, 'Bad credentials');
        const aud = url.searchParams.get('audience') ?? `${this.hub.url}/${repo.owner.login}`;
        return { value: this.sign({ ...this.claimsOf(repo, run), aud }) };
      },
    };
    return { status: 200, body: found(routes[path.slice(OIDC_PATH.length)])() };
  }
}
