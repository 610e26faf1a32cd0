import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  gateLabel
} from "./shared-loop-gates-base-check.js";
import {
  formatList
} from "./shared-text-invisible.js";

// src/report/format.ts
function plural(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
function duration(seconds) {
  const whole = Math.round(seconds);
  if (whole < 60) return `${whole} s`;
  const minutes = Math.round(whole / 60);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
function cost({ costUsd, notionalUsd = 0, unpriced, inputTokens, outputTokens }) {
  const share = money(notionalUsd) === money(costUsd) ? "" : `, ${money(notionalUsd)} of it`;
  const amount = `${money(costUsd)}${notionalUsd > 0 ? `${share} notional on a subscription` : ""}`;
  const tokens = inputTokens + outputTokens;
  const count = tokens > 0 ? ` (${tokens.toLocaleString("en-US")} tokens)` : "";
  if (unpriced === 0) return `${amount}${count}`;
  return costUsd > 0 ? `${amount} plus ${plural(unpriced, "iteration")} of unknown cost${count}` : `cost unknown${count}`;
}
function money(amount) {
  return amount > 0 && amount < 0.01 ? "under $0.01" : dollars(amount);
}
function dollars(amount) {
  return `$${amount.toFixed(2)}`;
}
function describeMove(entry) {
  return entry.movedUp ? `Moved up to ${entry.movedUp.to}, because ${entry.movedUp.because}.` : "";
}
function gateMarks(results) {
  const mark = ({ name, status, rewrote }) => {
    const changed = rewrote ? ` (changed ${plural(rewrote.count, "file")})` : "";
    return `${status === "failed" ? "\u2717" : "\u2713"} ${gateLabel(name)}${changed}`;
  };
  return results.map(mark).join(", ");
}
function formatTime(time) {
  return `${new Date(time).toISOString().slice(0, 16).replace("T", " ")} UTC`;
}
function pullsOf(layers) {
  return formatList(layers, 10, ({ pull }) => `#${pull}`);
}

export {
  plural,
  duration,
  cost,
  dollars,
  describeMove,
  gateMarks,
  formatTime,
  pullsOf
};
