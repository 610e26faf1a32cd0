import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  fenced,
  trimMiddle,
  withoutInvisible
} from "./shared-text-invisible.js";

// src/text/markdown/commit-message.ts
var MAX_MESSAGE_CHARACTERS = 8e3;
function commitMessage(text) {
  const message = withoutKeywords(trimMiddle(withoutInvisible(text), MAX_MESSAGE_CHARACTERS));
  return message.replace(/(?<![A-Za-z0-9])@(?=\w)/g, "@\u200B").trim() || "Update the project";
}
function withoutKeywords(text) {
  return text.replace(/\[((?:skip|no)[ _-](?:ci|actions)|(?:ci|actions)[ _-]skip)\]/gi, "($1)").replace(/\b(skip-checks)[ \t]*:+/gi, "$1").replace(
    /(?<![a-z])(close[sd]?|fix(?:e[sd])?|resolve[sd]?)(:?\s+|:|(?=#))(?=[\w./-]{0,200}#\d|GH-\d|https?:\/\/\S{1,300}\/(?:issues|pull)\/\d)/gi,
    (_, word, gap) => `${word}${/\s/.test(gap) ? gap : `${gap} `}issue `
  );
}

// src/text/markdown/escape.ts
var MAX_BODY_CHARACTERS = 65e3;
var SHARES = [1, 1 / 2, 1 / 4, 1 / 10];
var BREAK = "&#8203;";
function inline(text) {
  const parts = withoutInvisible(text).replace(/\s+/g, " ").trim().split(/(`[^`|\\<]{1,200}`)/);
  const escaped = parts.map((part, i) => i % 2 === 1 ? withoutKeywords(part) : escapeProse(part)).join("");
  return escaped.replace(/^([-+=])/, "\\$1").replace(/^(\d+)([.)])/, "$1\\$2");
}
function escapeProse(text) {
  return withoutInvisible(text).replace(/[&<>]/g, (character) => ({ "&": "&amp;", "<": "&lt;" })[character] ?? "&gt;").replace(/[\\`*_~[\]|$]/g, "\\$&").replace(/[@#]|\bGH-(?=\d)|:(?=\/\/)|www(?=\.)|skip(?=-checks)/gi, `$&${BREAK}`);
}
function quotation(text, limit) {
  const parts = trimMiddle(text.trim(), limit).split(/^ {0,3}```.*\n([\s\S]*?)\n {0,3}``` *$/m);
  const prose = (line) => {
    const [, bullet = "", rest = ""] = /^\s*((?:[-*]|\d{1,3}\.) (?=\S))?(?:#{1,6} )?(.*)$/s.exec(line) ?? [];
    return `${bullet}${inline(rest)}`;
  };
  const lines = parts.flatMap(
    (part, i) => i % 2 === 1 ? fenced(withoutKeywords(withoutInvisible(part))).split(/\r\n?|\n/) : part.split(/\r\n?|\n/).map(prose)
  );
  return lines.map((line) => `> ${line}`.trimEnd()).join("\n");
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
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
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
  commitMessage,
  MAX_BODY_CHARACTERS,
  SHARES,
  inline,
  escapeProse,
  quotation,
  code,
  codeBlock,
  link,
  withoutMarkers,
  mermaidLabel,
  table,
  folded,
  paragraphs
};
