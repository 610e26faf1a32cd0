import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  answer,
  createApp,
  readSettings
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
import "./shared-config-parse-read-file.js";
import "./shared-config-presets-list.js";
import "./shared-config-backends.js";
import "./shared-config-parse-source.js";
import "./shared-report-gate-runs.js";
import "./shared-text-markdown-escape.js";
import "./shared-report-format.js";
import "./shared-loop-gates-base-check.js";
import "./shared-story-labels.js";
import "./shared-secretlint-secretlint-rule-preset-recommend-module-index-Cq-34xZU.js";
import "./shared-zod-v4-classic-coerce.js";
import "./shared-config-schema-fields.js";
import "./shared-text-invisible.js";
import "./shared-runtime.js";

// src/app/middleware.ts
async function createMiddleware({ env = process.env, waitUntil } = {}) {
  const { handle, router } = await createApp(readSettings(env), waitUntil);
  const middleware = async (request, response, next) => {
    await handle(request, response, next ?? (() => answer(response, 404, { message: "Not found." })));
  };
  return Object.assign(middleware, { sweep: () => router.sweep() });
}
export {
  createMiddleware
};
