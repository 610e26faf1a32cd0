import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parse } from 'yaml';
import { start } from './action.ts';
import { ROOT } from './project.ts';

// The bundled `ralph serve`, on a simulator. The benchmark uses this too, so it does without vitest.

export const MANIFEST = parse(readFileSync(join(ROOT, 'app.yml'), 'utf8'));
export const APP_WORKFLOW = readFileSync(join(ROOT, 'templates/workflow-app.yml'), 'utf8');
export const WEBHOOK_PATH = '/api/github/webhooks';

/** Registers the App with no more than its manifest asks for. */
export function installApp(hub, repositories) {
  return hub.addApp('ralph', repositories, MANIFEST.default_permissions, MANIFEST.default_events);
}

export async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, '127.0.0.1'), 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** With GHE_HOST, the API and the OIDC issuer are both the simulator's. Without `app`, none is registered yet. */
export function serverEnvironment(hub, app, port) {
  return {
    PATH: process.env.PATH,
    GHE_HOST: new URL(hub.url).host,
    GHE_PROTOCOL: 'http',
    NO_SMEE_SETUP: 'true',
    HOST: '127.0.0.1',
    PORT: String(port),
    RALPH_APP_URL: `http://127.0.0.1:${port}`,
    RALPH_SWEEP_MINUTES: '0',
    ...(app && { APP_ID: String(app.id), PRIVATE_KEY: app.privateKey, WEBHOOK_SECRET: app.webhooks.secret }),
  };
}

/** Resolves once it listens. `lines` is its log so far. */
export async function startServer({ cwd, env, args = [join(ROOT, 'dist/cli.js'), 'serve'], onStart = undefined }) {
  const lines = [];
  let listening = null;
  const ready = new Promise((resolve) => {
    listening = resolve;
  });
  const onLine = (line) => {
    lines.push(line);
    if (line.includes('Listening')) listening();
  };
  const { child, done } = start(process.execPath, args, { cwd, env, onLine });
  onStart?.(child);
  await Promise.race([ready, done.then(({ log }) => Promise.reject(new Error(`The server ended:\n${log}`)))]);
  const url = `http://127.0.0.1:${env.PORT}`;
  const pending = async () => (await (await fetch(`${url}/healthz`)).json()).pending;
  return { child, done, lines, url, webhookUrl: `${url}${WEBHOOK_PATH}`, pending };
}

/** Resolves when every webhook has been delivered, and the servers have done all that follows from them. */
export async function quiet({ webhooks }, servers, check = undefined) {
  for (;;) {
    const sent = webhooks.deliveries.length;
    await webhooks.delivered();
    const pending = await Promise.all(servers.map((server) => server.pending()));
    check?.();
    if (pending.every((count) => count === 0) && sent === webhooks.deliveries.length) return;
    await sleep(50);
  }
}
