import type { KeyObject } from 'node:crypto';
import { getPrivateKey } from '@probot/get-private-key';
import { readKey } from '../github/client/app-access.ts';
import { appAddress } from '../github/client/app-address.ts';
import { type Address, serverOf } from '../github/client/connect.ts';
import type { Environment } from '../process/environment.ts';
import { SetupError } from '../process/setup-error.ts';

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal'];
const MAX_SWEEP_MINUTES = 7 * 24 * 60;

/** What is needed to listen, with or without a registered App. */
export interface Listening {
  host: string;
  port: number;
  webhookPath: string;
  /** The app's public address, and the audience of workers' OIDC tokens. Without it, the broker is off. */
  url: string | undefined;
  logLevel: string;
}

export interface Settings extends Listening {
  appId: number;
  privateKey: string;
  key: KeyObject;
  secret: string;
  server: Omit<Address, 'owner' | 'repo'>;
  issuer: string;
  /** 0 for no timer. */
  sweepMinutes: number;
}

/** Throws a SetupError that names the variable at fault. */
export function readListening(env: Environment): Listening {
  const webhookPath = env.WEBHOOK_PATH?.trim() || '/api/github/webhooks';
  if (!/^\/[^\s?#]*$/.test(webhookPath)) throw invalid('WEBHOOK_PATH', webhookPath, 'a path that starts with /');
  const logLevel = env.LOG_LEVEL?.trim().toLowerCase() || 'info';
  if (!LOG_LEVELS.includes(logLevel)) throw invalid('LOG_LEVEL', logLevel, `one of ${LOG_LEVELS.join(', ')}`);
  const port = env.PORT?.trim() || '3000';
  if (!/^\d+$/.test(port) || Number(port) > 65_535) throw invalid('PORT', port, 'a port number');
  const url = address(env, 'RALPH_APP_URL');
  return { host: env.HOST?.trim() || 'localhost', port: Number(port), webhookPath, url, logLevel };
}

/** Throws a SetupError that names the variable at fault. */
export function readSettings(env: Environment): Settings {
  const appId = env.APP_ID?.trim() ?? '';
  if (!/^[1-9]\d{0,14}$/.test(appId)) throw invalid('APP_ID', appId, 'the App’s numeric id');
  const secret = env.WEBHOOK_SECRET ?? '';
  if (secret.trim() === '' || secret === 'development') {
    throw new SetupError(
      `WEBHOOK_SECRET ${secret.trim() ? 'is Probot’s well-known default' : 'is not set'}, so anyone could forge webhooks. Set it to a long random secret, here and in the App’s settings on GitHub.`,
    );
  }
  const privateKey = privateKeyOf(env);
  const key = privateKey === undefined ? undefined : readKey(privateKey);
  if (!privateKey || key?.asymmetricKeyType !== 'rsa')
    throw new SetupError('Set PRIVATE_KEY to the App’s whole .pem file, or PRIVATE_KEY_PATH to where that file is.');
  const minutes = env.RALPH_SWEEP_MINUTES?.trim() || '30';
  if (!(Number(minutes) >= 0 && Number(minutes) <= MAX_SWEEP_MINUTES))
    throw invalid('RALPH_SWEEP_MINUTES', minutes, `a number from 0 to ${MAX_SWEEP_MINUTES}`);
  const server = serverOf(
    env.GHE_HOST ? { GITHUB_SERVER_URL: `${env.GHE_PROTOCOL || 'https'}://${env.GHE_HOST}` } : env,
  );
  if (!URL.canParse(server.serverUrl))
    throw invalid(env.GHE_HOST ? 'GHE_HOST' : 'GITHUB_SERVER_URL', server.serverUrl, 'the GitHub server’s address');
  const issuer = address(env, 'RALPH_OIDC_ISSUER') ?? issuerOf(server.serverUrl);
  return {
    ...readListening(env),
    appId: Number(appId),
    privateKey,
    key,
    secret,
    server,
    issuer,
    sweepMinutes: Number(minutes),
  };
}

function privateKeyOf(env: Environment): string | undefined {
  try {
    return getPrivateKey({ env: { ...env } }) ?? undefined;
  } catch (error) {
    throw new SetupError(error instanceof Error ? error.message.replace(/^\[.*?\] /, '') : String(error));
  }
}

/** Who signs the OIDC tokens of that server's jobs. */
function issuerOf(serverUrl: string): string {
  const { host } = new URL(serverUrl);
  if (host === 'github.com') return 'https://token.actions.githubusercontent.com';
  return host.endsWith('.ghe.com') ? `https://token.actions.${host}` : `${serverUrl}/_services/token`;
}

function address(env: Environment, name: string): string | undefined {
  const given = env[name]?.trim();
  const url = given ? appAddress(given) : undefined;
  if (given && url === undefined) throw new SetupError(`${name} must be an https address, with no query or password.`);
  return url;
}

function invalid(name: string, value: string, expected: string): SetupError {
  return new SetupError(`${name} must be ${expected}, and is ${JSON.stringify(value.slice(0, 60))}.`);
}
