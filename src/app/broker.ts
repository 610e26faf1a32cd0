import type { IncomingMessage } from 'node:http';
import type { Logger } from 'pino';
import { type ReadShared, sharedName } from '../config/inheritance.ts';
import { ConfigError } from '../config/problem.ts';
import { statusOf } from '../github/client/api.ts';
import { BROKER_PATHS, type ConfigAnswer, type TokenAnswer } from '../github/client/broker.ts';
import { readOverview } from '../github/repo/overview.ts';
import { asConfigError, type RepoSession, wholeConfig } from '../reconcile/context.ts';
import { Refusal } from './http.ts';
import type { Installations } from './installations.ts';
import { checkJob, verifier } from './oidc.ts';
import type { Settings } from './settings.ts';
import type { RepoRef } from './tasks.ts';

export interface BrokerOptions {
  settings: Settings;
  installations: Installations;
  log: Logger;
  sweep(repoRef: RepoRef): Promise<void>;
}

/** Answers a job that has proved which it is. The request has no say in anything else. The function throws a Refusal. */
export function createBroker(options: BrokerOptions): (path: string, request: IncomingMessage) => Promise<object> {
  const { settings, installations, log } = options;
  const verify =
    settings.url === undefined ? undefined : verifier(settings.issuer, settings.url, () => installations.now());

  async function serve(path: string, request: IncomingMessage): Promise<object> {
    if (!verify) throw new Refusal(403, 'The token broker is off, because the app’s RALPH_APP_URL is not set.');
    const [, token] = /^Bearer (\S+)$/i.exec(request.headers.authorization ?? '') ?? [];
    if (!token) throw new Refusal(401, 'Send the job’s OIDC token as a bearer token.');
    const claims = await verify(token);
    const [owner = '', repo = ''] = claims.repository.split('/');
    const repoRef = await installations.find(owner, repo);
    if (!repoRef) throw new Refusal(403, `The App is not installed on ${claims.repository}.`);
    checkJob(claims, repoRef);

    log.info({ path, repository: claims.repository, run: claims.run_id }, 'Admitted a job');
    if (path === BROKER_PATHS.config) return inheritedFiles(installations.open(repoRef));
    if (path === BROKER_PATHS.sweep) return options.sweep(repoRef).then(() => ({}));
    const minted = await installations.workerToken(repoRef);
    return { token: minted.token, expires_at: new Date(minted.expiresAt).toISOString() } satisfies TokenAnswer;
  }

  return (path, request) =>
    serve(path, request).catch((error: unknown) => {
      if (error instanceof Refusal) throw error;
      log.error({ path, err: error }, 'The broker failed');
      if (statusOf(error) === 422)
        throw new Refusal(403, 'The installation lacks a permission that app.yml lists. Its owner has to accept them.');
      throw new Refusal(502, `GitHub did not answer the app as expected (${statusOf(error) ?? 'see the app’s log'}).`);
    });
}

/** The files that the app reads to make this repository's config. If they make none, a worker gets just the error. */
async function inheritedFiles(session: RepoSession): Promise<ConfigAnswer> {
  const files: ConfigAnswer['files'] = {};
  const readShared: ReadShared = async (file) => {
    const bytes = await session.readShared?.(file);
    if (bytes) files[sharedName(file)] = Buffer.from(bytes).toString('base64');
    return bytes;
  };
  const config = await wholeConfig({ ...session, readShared }, await readOverview(session.github)).catch(asConfigError);
  return config instanceof ConfigError ? { files: {}, problems: [...config.problems] } : { files, problems: [] };
}
