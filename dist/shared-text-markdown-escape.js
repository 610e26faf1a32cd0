import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  withoutKeywords
} from "./shared-loop-gates-base-check.js";
import {
  fenced,
  trimMiddle,
  withoutInvisible
} from "./shared-text-invisible.js";

// src/text/markdown/escape.ts
var MAX_BODY_CHARACTERS = 65e3;
var SHARES = [1, 1 / 2, 1 / 4, 1 / 10];
var BREAK = "&#8203;";
function inline(text) {
  const parts = withoutInvisible(text).replace(/\s+/g, " ").trim().split(/(`[^`]{1,200}`)/);
  const escaped = parts.map((part, i) => i % 2 === 1 && fitsCodeSpan(part) ? withoutKeywords(part) : escapeProse(part)).join("");
  return escaped.replace(/^([-+=])/, "\\$1").replace(/^(\d+)([.)])/, "$1\\$2");
}
function fitsCodeSpan(text) {
  return !/\\\||<!--/.test(text);
}
function escapeProse(text) {
  return withoutInvisible(text).replace(/[&<>]/g, (character) => ({ "&": "&amp;", "<": "&lt;" })[character] ?? "&gt;").replace(/[\\`*_~[\]|$]/g, "\\$&").replace(/[@#]|\bGH-(?=\d)|:(?=\/\/)|www(?=\.)|skip(?=-checks)/gi, `$&${BREAK}`);
}
function code(text) {
  return `\`${withoutKeywords(withoutInvisible(text).replace(/[`\s]+/g, " ")) || " "}\``;
}
function codeBlock(text, limit) {
  return fenced(withoutKeywords(trimMiddle(withoutInvisible(text).trim(), limit)));
}
function link(text, url) {
  if (url === void 0 || !/^https?:\/\//.test(url)) return inline(text);
  return `[${inline(text)}](${url.replace(/[\s()<>|\\]/g, (character) => `%${character.charCodeAt(0).toString(16).padStart(2, "0")}`)})`;
}
function withoutMarkers(text) {
  return text.replace(/<!--(?=\s*ralph:)/g, "<!\u200B--");
}
function mermaidLabel(text) {
  const label = withoutInvisible(text).replace(/\s+/g, " ").trim() || "-";
  return `"${label.replace(/["#&<>`|*%\\]/g, (character) => `#${character.charCodeAt(0)};`)}"`;
}
function table(header, rows) {
  const line = (cells) => cells.map((cell) => cell.replace(/(?<!\\)\|/g, "\\|")).join(" | ");
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${line(cells)} |`).join("\n");
}
function folded(summary, body) {
  return `<details><summary>${summary}</summary>

${body}

</details>`;
}
function paragraphs(...parts) {
  return parts.filter(Boolean).join("\n\n");
}

export {
  MAX_BODY_CHARACTERS,
  SHARES,
  inline,
  fitsCodeSpan,
  escapeProse,
  code,
  codeBlock,
  link,
  withoutMarkers,
  mermaidLabel,
  table,
  folded,
  paragraphs
};
