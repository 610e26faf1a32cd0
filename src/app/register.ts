import { appendFileSync, chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { run } from 'probot';
import { parse, stringify } from 'yaml';
import { createLog } from './log.ts';
import type { Listening } from './settings.ts';

/** Of what GitHub returns, all that Ralph uses. */
const KEPT = ['APP_ID', 'PRIVATE_KEY', 'WEBHOOK_SECRET'];

/** Serves Probot's manifest flow, which registers an App on GitHub, and adds its credentials to `.env`. */
export async function register({ host, port, url, webhookPath, logLevel }: Listening): Promise<void> {
  const log = createLog(logLevel, []);
  const file = resolve('.env');
  if (url === undefined)
    log.warn('RALPH_APP_URL is not set, so webhooks will be sent to the address at which you open this page');

  // Probot reads the manifest from the working directory, and without one registers a public App with no permissions.
  const folder = mkdtempSync(join(tmpdir(), 'ralph-manifest-'));
  const manifest = parse(readFileSync(new URL('../app.yml', import.meta.url), 'utf8'));
  const addresses = url === undefined ? {} : { url, hook_attributes: { url: `${url}${webhookPath}` } };
  writeFileSync(join(folder, 'app.yml'), stringify({ ...manifest, ...addresses }));
  writeFileSync(
    join(folder, 'package.json'),
    JSON.stringify({ name: manifest.name, description: manifest.description }),
  );
  process.chdir(folder);
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => process.exit(0));
  // It would otherwise download a client for smee.io, and send every webhook through there.
  process.env.NO_SMEE_SETUP = 'true';

  await run(() => undefined, {
    env: { HOST: host, PORT: String(port) },
    log,
    updateEnv(values) {
      const lines = Object.entries(values)
        .filter(([name]) => KEPT.includes(name))
        .map(([name, value]) => `${name}=${String(value).replace(/\r?\n/g, '\\n')}\n`);
      appendFileSync(file, '', { mode: 0o600 });
      chmodSync(file, 0o600);
      appendFileSync(file, `\n${lines.join('')}`);
      log.info({ file }, 'Saved the App’s credentials');
      return values;
    },
  });
}
