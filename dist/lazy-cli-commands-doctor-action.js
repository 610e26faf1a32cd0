import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  Unknown,
  describeFinding,
  describeTally,
  examine,
  problem,
  tallyOf
} from "./shared-setup-doctor-agent.js";
import {
  UNREADABLE_REPOSITORY_FIX,
  repositoryNamed,
  signInTo
} from "./shared-cli-github.js";
import {
  readProject
} from "./shared-setup-agents-used.js";
import "./shared-config-detect-conventions.js";
import {
  openLocalContext
} from "./shared-cli-live-view.js";
import "./shared-agents-ask-session.js";
import {
  findPaths,
  openRepository
} from "./shared-cli-paths.js";
import "./shared-git-git.js";
import "./shared-config-local-policy.js";
import "./shared-agents-backends-acp.js";
import "./shared-local-events.js";
import "./shared-jsonc-parser-lib-esm-impl-edit.js";
import {
  EXIT,
  UsageError
} from "./shared-cli-exit-codes.js";
import "./shared-git-launch.js";
import {
  print,
  printJson
} from "./shared-cli-output.js";
import "./shared-report-loop-events.js";
import "./shared-text-secrets-log-text.js";
import "./shared-github-repo-settings.js";
import "./shared-config-workflows-expected.js";
import {
  openContext
} from "./shared-config-inheritance.js";
import "./shared-octokit-auth-token-dist-bundle-index.js";
import "./shared-config-workflows-parse.js";
import "./shared-github-client-app-access.js";
import "./shared-report-refused-hosts.js";
import "./shared-github-client-paging.js";
import "./shared-p-limit-index.js";
import {
  SetupError,
  statusOf
} from "./shared-config-parse-read-file.js";
import "./shared-config-presets-list.js";
import "./shared-config-backends.js";
import "./shared-config-parse-source.js";
import "./shared-report-gate-runs.js";
import "./shared-text-markdown-escape.js";
import "./shared-report-format.js";
import "./shared-loop-gates-base-check.js";
import "./shared-story-labels.js";
import "./shared-secretlint-secretlint-rule-preset-recommend-module-index-Cq-34xZU.js";
import "./shared-agents-arguments.js";
import "./shared-zod-v4-classic-coerce.js";
import "./shared-process-http-proxy.js";
import "./shared-config-schema-fields.js";
import {
  errorMessage
} from "./shared-text-invisible.js";
import "./shared-runtime.js";

// src/cli/commands/doctor-action.ts
async function doctor({ repo, local: isOffline, skipGates, json }) {
  if (repo !== void 0) repositoryNamed(repo);
  const shown = [];
  const show = (finding) => {
    if (json) printJson({ type: "finding", ...finding });
    else print(describeFinding(finding, shown));
    shown.push(finding);
  };
  const context = isOffline ? void 0 : await reach(repo, show);
  const [project, folders] = await Promise.all([readProject(process.cwd(), process.env), findPaths()]);
  const local = await localContextHere();
  const signal = local instanceof SetupError ? new AbortController().signal : local.interrupted;
  const examination = { project, folders, environment: process.env, signal, local, context, skipGates: !!skipGates };
  const { configIsUsable } = await examine(examination, show);
  const tally = tallyOf(shown);
  if (json) printJson({ type: "doctor.ended", ...tally });
  else print(`
${describeTally(tally)}`);
  if (tally.problem > 0) process.exitCode = configIsUsable ? EXIT.notCompleted : EXIT.usage;
}
async function reach(repo, show) {
  try {
    return await openContext(await signInTo(repo));
  } catch (error) {
    const cause = errorMessage(error);
    if (error instanceof UsageError) return new Unknown(cause);
    if ((statusOf(error) ?? 0) >= 500) return new Unknown(`GitHub did not answer: ${cause}`);
    show({
      check: "token",
      ...problem(`The repository cannot be read with your token. ${cause}`, UNREADABLE_REPOSITORY_FIX)
    });
    return new Unknown("The repository cannot be read.");
  }
}
async function localContextHere() {
  try {
    const local = openLocalContext(await openRepository(), { quiet: true });
    const observe = (event) => {
      if (event.type === "gate.started" && process.stderr.isTTY) print(`Running ${event.command}`, process.stderr);
    };
    return { ...local, observe };
  } catch (error) {
    if (error instanceof SetupError) return error;
    throw error;
  }
}
export {
  doctor
};
