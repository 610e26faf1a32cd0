import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  signInTo
} from "./shared-cli-github.js";
import "./shared-cli-paths.js";
import "./shared-git-git.js";
import {
  table
} from "./shared-local-listing.js";
import "./shared-local-events.js";
import "./shared-cli-exit-codes.js";
import "./shared-git-launch.js";
import {
  print,
  printJson
} from "./shared-cli-output.js";
import "./shared-text-secrets-log-text.js";
import {
  SCORECARD_HEADER,
  preview,
  scorecardRows
} from "./shared-config-narrowed-settings.js";
import "./shared-github-client-lag.js";
import "./shared-config-workflows-expected.js";
import {
  openContext
} from "./shared-config-inheritance.js";
import "./shared-octokit-auth-token-dist-bundle-index.js";
import "./shared-config-workflows-parse.js";
import {
  SCORE_DAYS
} from "./shared-github-client-app-access.js";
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
import {
  errorMessage
} from "./shared-text-invisible.js";
import "./shared-runtime.js";

// src/cli/commands/stats-action.ts
async function stats({ repo, json }) {
  const { view, errors } = await preview(await openContext(await signInTo(repo)));
  for (const { story, error } of errors) print(`warning: #${story}: ${errorMessage(error)}`, process.stderr);
  const { scorecard } = view;
  if (json) for (const group of scorecard) printJson({ type: "stats", days: SCORE_DAYS, ...group });
  else if (scorecard.length === 0) print(`Ralph has built no story here in the last ${SCORE_DAYS} days.`);
  else print(table([SCORECARD_HEADER, ...scorecardRows(scorecard)]));
}
export {
  stats
};
