import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  init,
  planInit
} from "./shared-cli-commands-init-action.js";
import "./shared-setup-agents-used.js";
import "./shared-config-detect-conventions.js";
import "./shared-clack-core-dist-index.js";
import "./shared-workspace-copy-atomic-write.js";
import "./shared-config-local-policy.js";
import "./shared-agents-backends-acp.js";
import "./shared-local-listing.js";
import "./shared-local-events.js";
import "./shared-jsonc-parser-lib-esm-impl-edit.js";
import "./shared-cli-exit-codes.js";
import "./shared-git-launch.js";
import "./shared-cli-output.js";
import "./shared-text-secrets-log-text.js";
import "./shared-config-workflows-parse.js";
import "./shared-github-client-app-access.js";
import "./shared-config-parse-read-file.js";
import "./shared-config-backends.js";
import "./shared-config-parse-source.js";
import "./shared-report-format.js";
import "./shared-loop-gates-base-check.js";
import "./shared-story-labels.js";
import "./shared-secretlint-secretlint-rule-preset-recommend-module-index-Cq-34xZU.js";
import "./shared-agents-arguments.js";
import "./shared-zod-v4-classic-coerce.js";
import "./shared-process-http-proxy.js";
import "./shared-config-schema-fields.js";
import "./shared-text-invisible.js";
import "./shared-runtime.js";
export {
  init,
  planInit
};
