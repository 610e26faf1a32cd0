import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  answer,
  createApp,
  createLog,
  readListening,
  readSettings,
  run
} from "./shared-app-app.js";
import "./shared-github-client-broker.js";
import "./shared-config-narrowed-settings.js";
import "./shared-github-client-lag.js";
import "./shared-github-repo-settings.js";
import "./shared-config-workflows-expected.js";
import "./shared-config-inheritance.js";
import "./shared-octokit-auth-token-dist-bundle-index.js";
import "./shared-config-workflows-parse.js";
import "./shared-github-client-app-access.js";
import "./shared-github-client-app-address.js";
import "./shared-route-target.js";
import "./shared-config-plan-hats.js";
import "./shared-report-refused-hosts.js";
import "./shared-story-filed-marker.js";
import "./shared-github-issues-write.js";
import "./shared-github-client-paging.js";
import "./shared-p-limit-index.js";
import {
  SetupError
} from "./shared-config-parse-read-file.js";
import "./shared-config-presets-list.js";
import "./shared-config-backends.js";
import {
  require_dist
} from "./shared-config-parse-source.js";
import "./shared-report-gate-runs.js";
import "./shared-text-markdown-escape.js";
import "./shared-report-format.js";
import "./shared-loop-gates-base-check.js";
import "./shared-story-labels.js";
import "./shared-secretlint-secretlint-rule-preset-recommend-module-index-Cq-34xZU.js";
import "./shared-zod-v4-classic-coerce.js";
import "./shared-config-schema-fields.js";
import "./shared-text-invisible.js";
import {
  __toESM
} from "./shared-runtime.js";

// src/app/serve.ts
import { once } from "node:events";
import { existsSync, readFileSync as readFileSync2 } from "node:fs";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { parseEnv } from "node:util";

// src/app/register.ts
import { appendFileSync, chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
var import_yaml = __toESM(require_dist(), 1);
var KEPT = ["APP_ID", "PRIVATE_KEY", "WEBHOOK_SECRET"];
async function register({ host, port, url, webhookPath, logLevel }) {
  const log = createLog(logLevel, []);
  const file = resolve(".env");
  if (url === void 0)
    log.warn("RALPH_APP_URL is not set, so webhooks will be sent to the address at which you open this page");
  const folder = mkdtempSync(join(tmpdir(), "ralph-manifest-"));
  const manifest = (0, import_yaml.parse)(readFileSync(new URL("../app.yml", import.meta.url), "utf8"));
  const addresses = url === void 0 ? {} : { url, hook_attributes: { url: `${url}${webhookPath}` } };
  writeFileSync(join(folder, "app.yml"), (0, import_yaml.stringify)({ ...manifest, ...addresses }));
  writeFileSync(
    join(folder, "package.json"),
    JSON.stringify({ name: manifest.name, description: manifest.description })
  );
  process.chdir(folder);
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  for (const signal of ["SIGTERM", "SIGINT"]) process.on(signal, () => process.exit(0));
  process.env.NO_SMEE_SETUP = "true";
  await run(() => void 0, {
    env: { HOST: host, PORT: String(port) },
    log,
    updateEnv(values) {
      const lines = Object.entries(values).filter(([name]) => KEPT.includes(name)).map(([name, value]) => `${name}=${String(value).replace(/\r?\n/g, "\\n")}
`);
      appendFileSync(file, "", { mode: 384 });
      chmodSync(file, 384);
      appendFileSync(file, `
${lines.join("")}`);
      log.info({ file }, "Saved the App\u2019s credentials");
      return values;
    }
  });
}

// src/app/serve.ts
var DRAIN_MS = 25e3;
var REQUEST_MS = 3e4;
var KEEP_ALIVE_MS = 75e3;
async function serve() {
  const stored = existsSync(".env") ? parseEnv(readFileSync2(".env", "utf8")) : {};
  for (const [name, value] of Object.entries(stored)) process.env[name] ??= value;
  const { env } = process;
  const unregistered = !env.APP_ID && !env.PRIVATE_KEY && !env.PRIVATE_KEY_PATH && env.NODE_ENV !== "production";
  return unregistered ? register(readListening(env)) : listen(readSettings(env));
}
async function listen(settings) {
  const { handle, router, log } = await createApp(settings, () => void 0);
  const server = createServer({ requestTimeout: REQUEST_MS, keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) => {
    if (!server.listening) response.setHeader("connection", "close");
    void handle(request, response, () => answer(response, 404, { message: "Not found." }));
  });
  const signalled = new Promise((resolve2) => {
    for (const signal of ["SIGTERM", "SIGINT"]) process.once(signal, resolve2);
  });
  const { host, port, url, sweepMinutes } = settings;
  await once(server.listen(port, host), "listening").catch((error) => {
    throw new SetupError(`Cannot listen on ${host}:${port}. Set HOST or PORT. (${error.message})`);
  });
  log.info({ address: server.address(), url }, "Listening");
  if (url === void 0) log.warn("RALPH_APP_URL is not set, so the token broker is off");
  const sweep = () => void router.sweep().catch((err) => log.error({ err }, "Could not list the installations"));
  const timer = sweepMinutes > 0 ? setInterval(sweep, sweepMinutes * 6e4) : void 0;
  if (timer) sweep();
  await signalled;
  clearInterval(timer);
  log.info({ pending: router.pending }, "Draining");
  const drained = Promise.all([router.drain(), close(server)]).then(() => router.drain());
  const finished = await Promise.race([drained, sleep(DRAIN_MS, false)]);
  if (finished) log.info("Stopped");
  else log.warn({ pending: router.pending }, "Stopped with tasks unfinished");
  process.stdout.write("", () => process.exit(finished ? 0 : 1));
}
async function close(server) {
  const timer = setInterval(() => server.closeIdleConnections(), 100);
  await once(server.close(), "close");
  clearInterval(timer);
}
export {
  serve
};
