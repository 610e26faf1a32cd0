import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseEnv } from 'node:util';
import { SetupError } from '../process/setup-error.ts';
import { createApp } from './app.ts';
import { answer } from './http.ts';
import { register } from './register.ts';
import { readListening, readSettings, type Settings } from './settings.ts';

/** Hosts commonly allow 30 seconds between SIGTERM and SIGKILL. */
const DRAIN_MS = 25_000;
/** GitHub gives up on a delivery after 10 seconds, or 30 on its Enterprise Server. */
const REQUEST_MS = 30_000;
/** Longer than load balancers keep an idle connection, so that they never send on one that is being closed. */
const KEEP_ALIVE_MS = 75_000;

/** Runs the app until it is signalled. With no App to run as, it serves the page that registers one. */
export async function serve(): Promise<void> {
  const stored = existsSync('.env') ? parseEnv(readFileSync('.env', 'utf8')) : {};
  for (const [name, value] of Object.entries(stored)) process.env[name] ??= value;
  const { env } = process;
  const unregistered = !env.APP_ID && !env.PRIVATE_KEY && !env.PRIVATE_KEY_PATH && env.NODE_ENV !== 'production';
  return unregistered ? register(readListening(env)) : listen(readSettings(env));
}

async function listen(settings: Settings): Promise<void> {
  const { handle, router, log } = await createApp(settings, () => undefined);
  const server = createServer({ requestTimeout: REQUEST_MS, keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) => {
    if (!server.listening) response.setHeader('connection', 'close');
    void handle(request, response, () => answer(response, 404, { message: 'Not found.' }));
  });
  const signalled = new Promise((resolve) => {
    for (const signal of ['SIGTERM', 'SIGINT']) process.once(signal, resolve);
  });
  const { host, port, url, sweepMinutes } = settings;
  await once(server.listen(port, host), 'listening').catch((error: Error) => {
    throw new SetupError(`Cannot listen on ${host}:${port}. Set HOST or PORT. (${error.message})`);
  });
  log.info({ address: server.address(), url }, 'Listening');
  if (url === undefined) log.warn('RALPH_APP_URL is not set, so the token broker is off');

  const sweep = (): void =>
    void router.sweep().catch((err: unknown) => log.error({ err }, 'Could not list the installations'));
  const timer = sweepMinutes > 0 ? setInterval(sweep, sweepMinutes * 60_000) : undefined;
  // GitHub does not deliver again what it could not deliver while the app was down.
  if (timer) sweep();

  await signalled;
  clearInterval(timer);
  log.info({ pending: router.pending }, 'Draining');
  const drained = Promise.all([router.drain(), close(server)]).then(() => router.drain());
  const finished = await Promise.race([drained, sleep(DRAIN_MS, false)]);
  if (finished) log.info('Stopped');
  else log.warn({ pending: router.pending }, 'Stopped with tasks unfinished');
  // A request to GitHub may still be waiting out a rate limit.
  process.stdout.write('', () => process.exit(finished ? 0 : 1));
}

/** Takes no new connection, and resolves when the requests that are under way have been answered. */
async function close(server: Server): Promise<void> {
  const timer = setInterval(() => server.closeIdleConnections(), 100);
  await once(server.close(), 'close');
  clearInterval(timer);
}
