import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  rewriteNotice
} from "./shared-report-gate-runs.js";
import {
  duration
} from "./shared-report-format.js";
import {
  commandText,
  gateLabel
} from "./shared-loop-gates-base-check.js";
import {
  firstLine,
  trimMiddle
} from "./shared-text-invisible.js";

// src/report/loop-events.ts
import { stripVTControlCharacters } from "node:util";
var TEXT_SHOWN = 2e4;
function logLines(event, secrets) {
  const json = JSON.stringify(
    event,
    (_, value) => typeof value === "string" ? secrets.redact(value) : value
  );
  const text = stripVTControlCharacters(describe(JSON.parse(json))).replace(/[^\P{Cc}\t\r\n]/gu, "");
  return text === "" ? [] : text.split(/\r\n|\r|\n/);
}
function describe(event) {
  switch (event.type) {
    case "iteration.started":
      return `Iteration ${event.iteration}: ${event.name}`;
    case "agent":
      return describeAgent(event.event);
    case "agent.notice":
      return event.text;
    case "gate.started":
      return `Gate ${gateLabel(event.name)}: ${commandText(event)}`;
    case "gate.ended": {
      const verdict = `Gate ${gateLabel(event.name)} ${event.status} in ${duration(event.seconds)}`;
      return [event.output, rewriteNotice(event), verdict].filter(Boolean).join("\n");
    }
    case "iteration.ended": {
      const { topic, commit, summary } = event.entry;
      const result = `\u2192 ${topic ?? summary}${commit ? `, committed as ${commit.slice(0, 7)}` : ""}`;
      return [...event.remarks, result].join("\n");
    }
  }
}
function describeAgent(event) {
  switch (event.type) {
    case "text":
      return trimMiddle(event.text.trim(), TEXT_SHOWN);
    case "tool_call":
      return `${event.name} ${firstLine(event.input, 200)}`;
    case "tool_result":
      return event.failed ? `  failed: ${firstLine(event.output, 200)}` : "";
    case "usage":
      return "";
    case "end":
      return "message" in event.ending ? event.ending.message : "";
  }
}

export {
  logLines
};
