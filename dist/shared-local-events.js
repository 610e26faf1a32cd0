import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  PHASES,
  WARNING_TITLES
} from "./shared-config-parse-source.js";
import {
  cost,
  duration,
  plural
} from "./shared-report-format.js";
import {
  firstLine,
  formatList
} from "./shared-text-invisible.js";

// src/local/prd/events.ts
var STORIES_LISTED = 20;
var BLOCKERS_LISTED = 10;
function describeBacklog(event) {
  switch (event.type) {
    case "backlog.started":
      return `${event.prd}: ${tally(event)}`;
    case "story.passed":
      return `${event.story} passes${event.commit ? `, committed as ${event.commit.slice(0, 7)}` : ""}.`;
    case "story.warnings":
      return event.warnings.map((warning) => describeWarning(event.story, warning)).join("\n");
    case "story.held":
      return [
        `${event.story} is held for a person, and is not marked as done. Its work is on the branch ${event.branch}.`,
        `To take it: git merge ${event.branch}. To have it done again: git branch -D ${event.branch}. Then run "ralph backlog" again.`
      ].join("\n");
    case "story.failed":
      return `${event.story} failed, attempt ${event.attempts} of ${event.maxAttempts}.`;
    case "backlog.ended": {
      const listed = event.remaining.slice(0, STORIES_LISTED).map(({ story, why }) => `  ${story}: ${why}`);
      const unlisted = event.remaining.length - listed.length;
      const lines = [tally(event), ...listed, unlisted > 0 && `  and ${unlisted} more`, event.reason, event.marker];
      return lines.filter(Boolean).join("\n");
    }
  }
}
function describeWarning(story, { kind, items, count }) {
  const lines = items.map(({ path, detail }) => `  ${[path, detail].filter(Boolean).join(": ")}`);
  const more = count > items.length ? [`  and ${count - items.length} more`] : [];
  return [`Warning for ${story}: ${WARNING_TITLES[kind]} (${kind})`, ...lines, ...more].join("\n");
}
function describePrdStatus(status) {
  const { id, attempts, attemptsIn, lastError, setAside } = status.story;
  const error = lastError && ` (${firstLine(lastError, 120)})`;
  switch (status.kind) {
    case "done":
      return "passes";
    case "ready":
      return attempts === 0 ? "ready" : `ready, after ${plural(attempts, "failed attempt")}${error}`;
    case "set_aside":
      return `left alone, since its status is "${setAside}"`;
    case "exhausted": {
      const how = attemptsIn === "loops" ? `edit it or add --retry ${id}` : 'set its "attempts" to 0';
      return `given up after ${plural(attempts, "attempt")}${error}; ${how} to try again`;
    }
    case "waiting":
      return `waits for ${formatList(status.on, BLOCKERS_LISTED)}`;
    case "missing":
      return `depends on ${status.on.join(", ")}, which the PRD does not have`;
    case "cycle":
      return `is in a cycle of dependencies, through ${status.on.join(", ")}`;
  }
}
function tally({ passed, total }) {
  return `${passed} of ${total} ${total === 1 ? "story passes" : "stories pass"}.`;
}

// src/local/plan/events.ts
function resumePlanCommand(id) {
  return `ralph plan --resume ${id}`;
}
function describePlan(event) {
  switch (event.type) {
    case "plan.shown": {
      const { phase, files, note } = event;
      const quoted = (title, text) => `${title}
${text.trim().replace(/^/gm, "  \u2502 ")}
`;
      return [
        `Phase ${PHASES.indexOf(phase) + 1} of ${PHASES.length}: ${phase}
`,
        ...files.map(({ path, text }) => quoted(path, text)),
        ...note.trim() === "" ? [] : [quoted("The agent says:", note)],
        files.length === 0 ? "Type your answer, or /quit." : choicesIn(phase)
      ].join("\n");
    }
    case "plan.declined":
      return event.reason;
    case "plan.filed":
      return `#${event.number} ${event.title}`;
    case "plan.ended": {
      const { id, choice, phase, folder, branch, issues } = event;
      const where = branch === null ? "" : ` It is in ${folder}/ on the branch ${branch}.`;
      if (choice === null) return `The plan is at its ${phase} phase.${where}
To go on: ${resumePlanCommand(id)}`;
      const next = choice === "issues" ? `${plural(issues.length, "step")} filed and labelled.` : `To file it or build it later: ${resumePlanCommand(id)}`;
      return `The plan is approved.${where} To take it: git merge ${branch}
${next}`;
    }
  }
}
function choicesIn(phase) {
  const next = PHASES[PHASES.indexOf(phase) + 1];
  if (next) return `Type a reply to revise this, /approve to start the ${next}, /back or /quit.`;
  return [
    "Type a reply to revise this, /back, /quit, or one of:",
    "  /approve              keep the plan",
    "  /approve issues       file the steps as issues on GitHub, for the backlog",
    "  /approve code-assist  build it now; so does /approve spec-driven"
  ].join("\n");
}

// src/local/events.ts
var RAISE = {
  max_iterations: " --max-iterations <more>",
  max_runtime: " --max-runtime <more>",
  max_cost: " --max-cost <more>",
  needs_input: ' "<your answer>"'
};
function describeLocal(event) {
  switch (event.type) {
    case "loop.started":
      if (event.phase) return `Plan ${event.id}, writing the ${event.phase}: ${event.title}`;
      return `${event.resumed ? "Resuming loop" : "Loop"} ${event.id} (${event.preset}): ${event.title}`;
    case "loop.waiting":
      return `Out of quota: ${event.reason}
Waiting until ${localTime(event.until)}, then going on. Ctrl-C loses nothing.`;
    case "loop.ended":
      return describeEnd(event);
    case "warning":
      return `Warning: ${event.message}`;
    case "plan.shown":
    case "plan.declined":
    case "plan.filed":
    case "plan.ended":
      return describePlan(event);
    default:
      return describeBacklog(event);
  }
}
function storyOfLoop(event) {
  return event.type.startsWith("loop.") && "story" in event && event.story || void 0;
}
function resumeCommand(id, outcome) {
  return `ralph run --resume ${id}${(outcome && RAISE[outcome]) ?? ""}`;
}
function titleOf({ task }) {
  return task.id === "" || task.id === task.title ? task.title : `${task.id} ${task.title}`;
}
function localTime(iso) {
  return new Date(iso).toLocaleString("sv-SE", { dateStyle: "short", timeStyle: "short" });
}
function describeEnd({ outcome, iterations, reason, spend, branch, id, story, phase }) {
  const done = outcome === "completed";
  const figures = `${plural(iterations, "iteration")}, ${duration(spend.seconds)}, ${cost(spend)}`;
  if (phase && (done || outcome === "needs_input")) return `${figures}.`;
  if (phase) return `The ${phase} phase was not finished (${outcome}): ${figures}.
${reason.trim()}`;
  const lines = [done ? `Completed: ${figures}.` : `Not completed (${outcome}): ${figures}.`, reason.trim()];
  if (branch === null) lines.push("No file was changed.");
  else if (!done) lines.push(`The unfinished work is on the branch ${branch}.`);
  else if (story === null) lines.push(`The work is on the branch ${branch}. To take it: git merge ${branch}`);
  if (!done && story === null) lines.push(`To go on: ${resumeCommand(id, outcome)}`);
  return lines.filter(Boolean).join("\n");
}

export {
  resumePlanCommand,
  describePrdStatus,
  describeLocal,
  storyOfLoop,
  resumeCommand,
  titleOf,
  localTime
};
