import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  localTime,
  resumeCommand,
  resumePlanCommand,
  titleOf
} from "./shared-local-events.js";
import {
  PLAN_PRESET,
  isFiling
} from "./shared-config-parse-source.js";
import {
  cost,
  describeMove,
  duration,
  gateMarks,
  plural
} from "./shared-report-format.js";
import {
  firstLine,
  trimMiddle
} from "./shared-text-invisible.js";

// src/local/listing.ts
var CELL_CHARACTERS = 50;
var REASON_CHARACTERS = 2e3;
function viewOf(record, status, branches) {
  const { id, preset, story, branch, startedAt, updatedAt } = record;
  const { loop, spend } = record.progress;
  const { ending } = loop;
  const idle = status !== "running" && status !== "waiting";
  return {
    type: "loop",
    id,
    status,
    preset,
    title: titleOf(record),
    story: story && record.task.id,
    iterations: loop.iteration,
    hat: loop.pending[0]?.to ?? null,
    reason: ending?.reason ?? "",
    until: status === "waiting" && ending?.resumeAt ? new Date(ending.resumeAt).toISOString() : null,
    branch: branches.includes(branch) ? branch : null,
    next: idle ? continuingCommand(record, status) : null,
    spend,
    startedAt,
    updatedAt
  };
}
function continuingCommand({ id, preset, story, plan, progress }, status) {
  if (story) return story.settled ? null : `ralph backlog --prd ${story.prd}`;
  if (plan && preset === PLAN_PRESET) return plan.outcome === null || isFiling(plan) ? resumePlanCommand(id) : null;
  return status === "completed" ? null : resumeCommand(id, progress.loop.ending?.outcome);
}
function describeLoop(view) {
  const { status, iterations, spend, until } = view;
  const now = status === "running" ? `, iteration ${iterations + 1} (${view.hat})` : "";
  const rows = [
    ["Status", `${status}${now}${until ? ` for quota until ${localTime(until)}` : ""}`],
    ...trimMiddle(view.reason, REASON_CHARACTERS).split("\n").map((line, i) => [i === 0 ? "Reason" : "", line]),
    ["Preset", view.preset],
    ["Started", localTime(view.startedAt)],
    ["Used", `${plural(iterations, "iteration")}, ${duration(spend.seconds)}, ${cost(spend)}`],
    ["Branch", view.branch ?? ""],
    ["To go on", view.next ?? ""]
  ];
  return `Loop ${view.id}: ${view.title}
${table(rows.filter(([, value]) => value).map((row) => ["", ...row]))}`;
}
function describeLoops(views) {
  const rows = views.map(({ id, status, preset, iterations, updatedAt, title }) => {
    return [id, status, preset, String(iterations), localTime(updatedAt), firstLine(title, 60)];
  });
  return table([["ID", "STATUS", "PRESET", "ITERATIONS", "UPDATED", "TASK"], ...rows]);
}
function describeHistory(entries, whole) {
  const described = entries.map((entry) => {
    const { number, at, hat, topic, spend, gates, commit, summary, payload } = entry;
    const facts = [localTime(at), duration(spend.seconds), gateMarks(gates), commit && `commit ${commit.slice(0, 7)}`];
    const said = `${describeMove(entry)}
${whole ? payload : summary}`.trim().replace(/^(?=.)/gm, "   ");
    return `${number}. ${hat} \u2192 ${topic ?? "no event"} (${facts.filter(Boolean).join(", ")})
${said}`.trimEnd();
  });
  return described.join("\n");
}
function table(rows) {
  const cells = rows.map((row) => row.map((cell, i) => i < row.length - 1 ? firstLine(cell, CELL_CHARACTERS) : cell));
  const widths = (cells[0] ?? []).map((_, i) => Math.max(...cells.map((row) => row[i]?.length ?? 0)));
  const line = (row) => row.map((cell, i) => cell.padEnd(widths[i] ?? 0)).join("  ");
  return cells.map((row) => line(row).trimEnd()).join("\n");
}

export {
  viewOf,
  describeLoop,
  describeLoops,
  describeHistory,
  table
};
