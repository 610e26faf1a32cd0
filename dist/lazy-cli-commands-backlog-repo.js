import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  workStory
} from "./shared-agents-install.js";
import "./shared-git-remote.js";
import {
  signInTo
} from "./shared-cli-github.js";
import "./shared-config-detect-conventions.js";
import {
  withOverrides
} from "./shared-local-overrides.js";
import "./shared-engine-agent-turn.js";
import {
  AGENT_TOOL,
  listenForSignals
} from "./shared-cli-live-view.js";
import "./shared-agents-ask-session.js";
import "./shared-github-issues-filing.js";
import "./shared-cli-paths.js";
import "./shared-git-git.js";
import "./shared-agents-backends-acp.js";
import {
  table
} from "./shared-local-listing.js";
import "./shared-local-events.js";
import "./shared-jsonc-parser-lib-esm-impl-edit.js";
import {
  EXIT
} from "./shared-cli-exit-codes.js";
import "./shared-git-launch.js";
import {
  print,
  printJson,
  secrets
} from "./shared-cli-output.js";
import {
  logLines
} from "./shared-report-loop-events.js";
import "./shared-text-secrets-log-text.js";
import {
  describeStatus,
  preview,
  route,
  sectionsOf
} from "./shared-config-narrowed-settings.js";
import "./shared-github-client-lag.js";
import "./shared-config-workflows-expected.js";
import {
  openContext
} from "./shared-config-inheritance.js";
import "./shared-octokit-auth-token-dist-bundle-index.js";
import "./shared-config-workflows-parse.js";
import {
  computeStatus,
  endingOf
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
import "./shared-agents-arguments.js";
import "./shared-zod-v4-classic-coerce.js";
import "./shared-process-http-proxy.js";
import "./shared-config-schema-fields.js";
import {
  errorMessage
} from "./shared-text-invisible.js";
import "./shared-runtime.js";

// src/cli/commands/backlog-repo.ts
import { tmpdir } from "node:os";

// src/worker/drain.ts
async function drain(drain2) {
  const running = /* @__PURE__ */ new Map();
  const work = async (story) => {
    const context = await drain2.open();
    return workStory(context, story, drain2.runnerFor(story, context));
  };
  try {
    while (!drain2.interrupted.aborted) {
      const routed = await route(await drain2.open(), void 0);
      drain2.onRouted(routed);
      for (const story of routed.workers.filter((number) => !running.has(number))) {
        const facts = routed.stories.find(({ issue }) => issue.number === story);
        if (facts) drain2.onStarted(facts);
        const worked = work(story).catch(
          (error) => ({ facts, written: void 0, error, releasedSlot: false })
        );
        running.set(
          story,
          worked.then((result) => {
            running.delete(story);
            drain2.onWorked(story, result);
          })
        );
      }
      if (running.size === 0) return;
      await Promise.race(running.values());
    }
  } finally {
    await Promise.all(running.values());
  }
}

// src/cli/commands/backlog-repo.ts
async function repoBacklog({ repo, dryRun, overrides, json, quiet }) {
  const session = await signInTo(repo);
  const open = async () => {
    const context = await openContext(session);
    if (context.configError) throw context.configError;
    return { ...context, policy: withOverrides(context.policy, overrides) };
  };
  const warn = (message) => json ? printJson({ type: "warning", message }) : print(`warning: ${message}`, process.stderr);
  let failed = false;
  const fail = ({ story, error }) => {
    failed = true;
    warn(`#${story}: ${errorMessage(error)}`);
  };
  const tell = (type, facts, text, more = {}) => json ? printJson({ type, story: facts.issue.number, ...more }) : print(`#${facts.issue.number} ${text}`);
  const interrupted = listenForSignals();
  const runnerFor = (story, { policy }) => ({
    workspace: void 0,
    temporaryDirectory: tmpdir(),
    environment: process.env,
    secrets,
    agentTool: AGENT_TOOL,
    mayHaveLogin: true,
    hasOwnCaches: false,
    signingKey: void 0,
    deadline: Number.POSITIVE_INFINITY,
    cancelled: interrupted,
    sandbox: policy.config.sandbox.local ? "required" : "none",
    observe(event) {
      if (quiet) return;
      if (json) printJson({ ...event, story });
      else for (const line of logLines(event, secrets)) print(`#${story} \u2502 ${line}`);
    },
    warn: (problem) => warn(`#${story}: ${errorMessage(problem)}`)
  });
  const unfinished = /* @__PURE__ */ new Set();
  if (!dryRun) {
    await drain({
      open,
      runnerFor,
      interrupted,
      onRouted({ errors: errors2, warnings }) {
        errors2.forEach(fail);
        warnings.forEach(warn);
      },
      onStarted(facts) {
        if (!quiet) tell("story.started", facts, `started: ${facts.issue.title}`);
      },
      onWorked(story, { facts, written, error }) {
        if (error !== void 0) fail({ story, error });
        const outcome = written && endingOf(written.record)?.outcome;
        if (outcome === "completed") unfinished.delete(story);
        else if (written) unfinished.add(story);
        if (!facts) return;
        const { state } = describeStatus(computeStatus(facts), facts, session.github.url);
        tell("story.ended", facts, state, { outcome: outcome ?? null, state });
      }
    });
  }
  if (interrupted.aborted) {
    process.exitCode = EXIT.interrupted;
    return;
  }
  const { view, workers, errors } = await preview(await open());
  errors.forEach(fail);
  showPlan(view, workers, json);
  if (failed || unfinished.size > 0) process.exitCode = EXIT.notCompleted;
}
function showPlan(view, workers, json) {
  const plain = (markdown) => markdown.replaceAll("**", "");
  const rows = Object.entries(sectionsOf(view)).flatMap(
    ([section, listed]) => listed.map(({ story, says }) => ({
      type: "story",
      story,
      title: view.titles.get(story) ?? "",
      ...workers.includes(story) ? { section: "Next", state: "starts next" } : { section, state: plain(says) }
    }))
  );
  if (json) for (const row of rows) printJson(row);
  else if (rows.length === 0) print("There are no open stories.");
  else print(table(rows.map(({ story, title, state }) => [`#${story}`, title, state])));
}
export {
  repoBacklog
};
