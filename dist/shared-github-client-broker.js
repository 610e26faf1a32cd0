import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  sharedName
} from "./shared-config-inheritance.js";
import {
  ConfigError
} from "./shared-config-parse-source.js";
import {
  iso_exports
} from "./shared-zod-v4-classic-coerce.js";
import {
  array,
  number,
  object,
  record,
  string
} from "./shared-text-invisible.js";

// src/github/client/broker.ts
import { setTimeout as sleep } from "node:timers/promises";
var TRIES = 5;
var TIMEOUT_MS = 3e4;
var BROKER_PATHS = { token: "/ralph/token", config: "/ralph/config", sweep: "/ralph/sweep" };
var tokenSchema = object({ token: string().min(1), expires_at: iso_exports.datetime() });
var configSchema = object({
  files: record(string(), string()),
  problems: array(object({ file: string(), line: number().optional(), message: string() }))
});
var refusalSchema = object({ message: string() });
function brokerAt(url, idToken) {
  async function ask(path, shape) {
    for (let tried = 1; ; tried++) {
      const headers = { authorization: `Bearer ${await idToken(url)}` };
      const signal = AbortSignal.timeout(TIMEOUT_MS);
      const response = await fetch(`${url}${path}`, { method: "POST", headers, signal, redirect: "manual" }).catch(
        (error) => error.cause instanceof Error ? error.cause : error
      );
      const body = response instanceof Error ? void 0 : await response.json().catch(() => void 0);
      const answer = response instanceof Error || !response.ok ? void 0 : shape.safeParse(body);
      if (answer?.success) return answer.data;
      const mayPass = response instanceof Error || response.status >= 500 || response.status === 429;
      if (!mayPass || tried === TRIES) throw new Error(`Ralph\u2019s app at ${url} ${describeFailure(response, body)}`);
      await sleep(250 * 3 ** (tried - 1));
    }
  }
  let config;
  return {
    async mint() {
      const { token, expires_at } = await ask(BROKER_PATHS.token, tokenSchema);
      return { token, expiresAt: Date.parse(expires_at) };
    },
    async readShared(file) {
      config ??= ask(BROKER_PATHS.config, configSchema);
      const { files, problems } = await config;
      if (problems.length > 0) throw new ConfigError(...problems);
      const content = files[sharedName(file)];
      return content === void 0 ? void 0 : Buffer.from(content, "base64");
    },
    async sweep() {
      await ask(BROKER_PATHS.sweep, object({}));
    }
  };
}
function describeFailure(response, body) {
  if (response instanceof Error) return `could not be reached: ${response.message}`;
  const reason = refusalSchema.safeParse(body).data?.message.slice(0, 1e3);
  return reason === void 0 ? `gave an answer that is not Ralph\u2019s, with status ${response.status}. Check the input \`app-url\`.` : `refused this job: ${reason}`;
}

export {
  BROKER_PATHS,
  brokerAt
};
