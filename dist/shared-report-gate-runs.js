import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  code,
  inline,
  paragraphs
} from "./shared-text-markdown-escape.js";
import {
  CONFIG_ADVICE,
  gateLabel,
  transcriptOf
} from "./shared-loop-gates-base-check.js";
import {
  firstLine,
  trimMiddle
} from "./shared-text-invisible.js";

// src/report/gate-runs.ts
var FAILURES_SHOWN = 4;
var OUTPUT_SHOWN = 3900;
var REWRITES_SHOWN = 10;
var NAME_SHOWN = 120;
function describeBaseFailures(failures, branch) {
  const shown = failures.slice(0, FAILURES_SHOWN);
  const names = failures.map(({ name }) => `"${firstLine(gateLabel(name), NAME_SHOWN)}"`).join(", ");
  const subject = failures.length === 1 ? `The gate ${names} fails` : `The gates ${names} fail`;
  const room = Math.floor(OUTPUT_SHOWN / shown.length);
  return {
    reason: `${subject} on ${branch} before any change.`,
    detail: shown.map((failure) => trimMiddle(transcriptOf(failure), room)).join("\n\n")
  };
}
function baseFailureWarning({ name }) {
  return `The gate "${gateLabel(name)}" fails before any change. The loop goes on, and stops early if that failure stays the same. ${CONFIG_ADVICE}`;
}
function rewriteNotice({ rewrote }) {
  return rewrote && `It changed tracked files, which Ralph restored: ${listFiles(rewrote, JSON.stringify)}.`;
}
function rewritesSection(results, share) {
  const lines = results.flatMap(
    ({ name, rewrote }) => rewrote ? `- ${inline(firstLine(gateLabel(name), NAME_SHOWN))}: ${listFiles(rewrote, code)}` : []
  );
  if (lines.length === 0) return void 0;
  return paragraphs(
    "\u26A0 **These gates changed tracked files.** Ralph restored the files, so those changes are not in this pull request. A gate that only checks, such as `prettier --check`, avoids this.",
    lines.slice(0, Math.ceil(REWRITES_SHOWN * share)).join("\n")
  );
}
function listFiles({ paths, count }, show) {
  const shown = paths.map((path) => show(path.slice(0, NAME_SHOWN))).join(", ");
  return count > paths.length ? `${shown} and ${count - paths.length} more` : shown;
}

export {
  describeBaseFailures,
  baseFailureWarning,
  rewriteNotice,
  rewritesSection
};
