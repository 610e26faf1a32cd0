import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  UNREADABLE_REPOSITORY_FIX,
  openApi,
  repositoryNamed,
  signInTo
} from "./shared-cli-github.js";
import "./shared-cli-paths.js";
import "./shared-git-git.js";
import "./shared-cli-exit-codes.js";
import "./shared-git-launch.js";
import "./shared-cli-output.js";
import "./shared-text-secrets-log-text.js";
import "./shared-octokit-auth-token-dist-bundle-index.js";
import "./shared-github-client-app-access.js";
import "./shared-p-limit-index.js";
import "./shared-config-parse-read-file.js";
import "./shared-config-parse-source.js";
import "./shared-loop-gates-base-check.js";
import "./shared-story-labels.js";
import "./shared-secretlint-secretlint-rule-preset-recommend-module-index-Cq-34xZU.js";
import "./shared-zod-v4-classic-coerce.js";
import "./shared-config-schema-fields.js";
import "./shared-text-invisible.js";
import "./shared-runtime.js";
export {
  UNREADABLE_REPOSITORY_FIX,
  openApi,
  repositoryNamed,
  signInTo
};
