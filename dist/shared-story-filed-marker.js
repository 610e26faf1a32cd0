import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  parseWithGaps,
  sourceOf
} from "./shared-config-parse-read-file.js";
import {
  escapeProse,
  fitsCodeSpan,
  link,
  paragraphs,
  table,
  withoutMarkers
} from "./shared-text-markdown-escape.js";
import {
  MARKER_START,
  withoutKeywords
} from "./shared-loop-gates-base-check.js";
import {
  fenced,
  trimMiddle,
  withoutInvisible
} from "./shared-text-invisible.js";

// src/story/queue/wait-reason.ts
function dependencyBlockOf(blockers, inCycle) {
  const among = (test) => [...new Set(blockers.filter(test).map(({ to }) => to))];
  const found = [
    { kind: "missing", on: among(({ resolution }) => resolution === "missing") },
    { kind: "dropped", on: among(({ resolution }) => resolution === "dropped") },
    { kind: "cycle", on: among(({ to, resolution }) => resolution === "open" && inCycle(to)) },
    { kind: "blocked", on: among(({ resolution }) => resolution === "open") }
  ];
  return found.find(({ on }) => on.length > 0);
}
function needsPerson(reason) {
  return ["cycle", "missing", "dropped", "too_many_blockers"].includes(reason?.kind ?? "");
}
function isTransient({ kind }) {
  return ["runners", "open_pulls", "triage", "turn", "same_files", "base_check"].includes(kind);
}

// src/story/queue/graph.ts
function unmetDependencies(stories) {
  const known = new Map(stories.map((story) => [story.id, story]));
  const open = stories.filter((story) => !story.done);
  const needs = new Map(open.map(({ id, dependsOn }) => [id, dependsOn.filter((on) => known.get(on)?.done === false)]));
  const group = groupsOf(needs);
  const unmetById = /* @__PURE__ */ new Map();
  for (const { id, dependsOn } of open) {
    const blockers = dependsOn.map((to) => ({ to, resolution: resolutionOf(known.get(to)) }));
    const block2 = dependencyBlockOf(blockers, (on) => group.get(on) === group.get(id));
    if (!block2) continue;
    unmetById.set(id, {
      kind: block2.kind === "missing" || block2.kind === "cycle" ? block2.kind : "waiting",
      on: block2.on
    });
  }
  return unmetById;
}
function resolutionOf(story) {
  if (!story) return "missing";
  return story.done ? "completed" : "open";
}
function inDependencyOrder(stories) {
  const known = new Map(stories.map((story) => [story.id, story]));
  const graph = new Map(stories.map(({ id, dependsOn }) => [id, dependsOn]));
  const visited = /* @__PURE__ */ new Set();
  return stories.flatMap(({ id }) => walk(graph, id, visited)).flatMap((id) => known.get(id) ?? []);
}
function groupsOf(graph) {
  const reversed = new Map([...graph.keys()].map((id) => [id, []]));
  for (const [id, targets] of graph) for (const target of targets) reversed.get(target)?.push(id);
  const [visited, grouped] = [/* @__PURE__ */ new Set(), /* @__PURE__ */ new Set()];
  const finished = [...graph.keys()].flatMap((id) => walk(graph, id, visited));
  return new Map(finished.reverse().flatMap((root) => walk(reversed, root, grouped).map((id) => [id, root])));
}
function walk(graph, start, visited) {
  const order = [];
  const path = [];
  const enter = (id) => {
    if (!visited.has(id)) path.push({ id, next: 0 });
    visited.add(id);
  };
  enter(start);
  for (let step = path.at(-1); step; step = path.at(-1)) {
    const target = graph.get(step.id)?.[step.next++];
    if (target !== void 0) enter(target);
    else {
      order.push(step.id);
      path.pop();
    }
  }
  return order;
}

// src/text/markdown/sanitize.ts
var PICTURES = /^(math|geojson|topojson|stl)$/i;
var UNDRAWN = /%%|^\s*---|<[a-z!]|\b(acc(Title|Descr)|click|links?|callback|style|classDef|linkStyle)\b/im;
var LEAVES_TRACE = /\/(issues|pull|discussions|commit)\//i;
var PLAIN_ADDRESS = /^https?:\/\/[a-z\d.:/?=%+-]+$/i;
function renderDocument(markdown, limit) {
  const text = withoutInvisible(markdown).toWellFormed();
  const { root, isUnread } = parseWithGaps(text);
  const blocks = [];
  let room = limit;
  for (const node of root.children) {
    const shown = withoutMarkers(block({ text, isUnread, isLiteral: false }, node));
    if (shown.length > room) {
      const start = sourceOf(text, node).slice(0, Math.max(0, room / 4));
      const part = blocks.length === 0 && room > 100 ? renderDocument(fenced(start), room).text : "";
      return { text: part || blocks.join("\n\n"), whole: false };
    }
    blocks.push(shown);
    room -= shown.length + 2;
  }
  return { text: blocks.join("\n\n"), whole: true };
}
function renderLiterally(markdown) {
  const text = withoutInvisible(markdown).toWellFormed();
  const { root, isUnread } = parseWithGaps(text);
  return root.children.map((node) => withoutMarkers(block({ text, isUnread, isLiteral: true }, node))).join("\n\n");
}
function renderWords(markdown, limit) {
  return withoutKeywords(renderDocument(trimMiddle(markdown.trim(), limit), Number.POSITIVE_INFINITY).text);
}
function quotation(markdown, limit) {
  return renderWords(markdown, limit).split(/\r\n?|\n/).map((line) => `> ${line}`.trimEnd()).join("\n");
}
function codeSpan(value) {
  if (!fitsCodeSpan(value) || value.includes("``") || value.trim() === "") return escapeProse(value);
  return value.includes("`") ? `\`\` ${value} \`\`` : `\`${value}\``;
}
function block(source, node) {
  const inside = (nodes, gap = "\n\n") => nodes.map((child) => block(source, child)).join(gap);
  switch (node.type) {
    case "heading":
      return `${"#".repeat(node.depth)} ${oneLine(words(source, node))}`;
    case "paragraph":
      return asParagraph(words(source, node));
    case "code":
      return codeOf(node);
    case "blockquote":
      return inside(node.children).replace(/^/gm, "> ");
    case "thematicBreak":
      return "***";
    case "table": {
      const [header = [], ...rows] = node.children.map(
        (row) => row.children.map((cell) => oneLine(words(source, cell)))
      );
      const width = Math.max(header.length, ...rows.map((row) => row.length));
      return table([...header, ...Array.from({ length: width - header.length }, () => "")], rows);
    }
    case "list": {
      const item = ({ children, checked }, i) => {
        const marker = node.ordered ? `${Math.min(node.start ?? 1, 9999) + i}. ` : "- ";
        const box = typeof checked === "boolean" ? `[${checked ? "x" : " "}] ` : "";
        return `${marker}${box}${inside(children).replace(/\n(?=.)/g, `
${" ".repeat(marker.length)}`)}`;
      };
      return node.children.map(item).join("\n");
    }
    default:
      return asParagraph(escapeProse(sourceOf(source.text, node)));
  }
}
function codeOf({ lang, meta, value }) {
  const language = lang && /^[\w+#-]{1,30}$/.test(lang) && !PICTURES.test(lang) ? lang : "text";
  const caption = [lang !== language && lang, meta].filter(Boolean).join(" ");
  const hides = language.toLowerCase() === "mermaid" && UNDRAWN.test(value);
  return paragraphs(asParagraph(escapeProse(caption)), fenced(value, language), hides && fenced(value));
}
function words(source, node) {
  return source.isUnread(node) ? escapeProse(sourceOf(source.text, node)) : phrases(source, node.children);
}
function phrases(source, nodes) {
  const phrase = (node) => {
    const literal = source.isLiteral ? asWritten(source, node) : void 0;
    if (literal !== void 0) return literal;
    switch (node.type) {
      case "text":
        return escapeProse(node.value).replace(/!$/, "\\!");
      case "inlineCode":
        return codeSpan(node.value.replaceAll("\n", " "));
      case "strong":
        return `**${phrases(source, node.children)}**`;
      case "emphasis":
        return `*${phrases(source, node.children)}*`;
      case "break":
        return "\n";
      case "link":
        return linkOf(source, node);
      default:
        return escapeProse(sourceOf(source.text, node));
    }
  };
  return nodes.map(phrase).reduce((all, next) => `${all}${all.endsWith("`") && next.startsWith("`") ? " " : ""}${next}`, "");
}
function asWritten(source, node) {
  const written = sourceOf(source.text, node);
  const isBare = node.type === "link" && !written.startsWith("[");
  if (isBare && PLAIN_ADDRESS.test(written) && !LEAVES_TRACE.test(written)) return written;
  if (!isBare && node.type !== "text" && !written.startsWith("_")) return void 0;
  return escapeProse(written.replace(/\n[ \t>]*/g, "\n")).replace(/!$/, "\\!");
}
function linkOf(source, node) {
  const [only, ...others] = node.children;
  const plain = only?.type === "text" && others.length === 0 && !node.title;
  const harmless = /^https?:\/\/[^\s`]+$/.test(node.url) && !LEAVES_TRACE.test(node.url);
  return plain && harmless ? link(only.value.replaceAll("`", ""), node.url) : escapeProse(sourceOf(source.text, node));
}
function asParagraph(text) {
  const lines = text.split("\n").map((line) => line.trim());
  return lines.filter((line) => line !== "").map((line) => line.replace(/^(:?)([-+=])/, "$1\\$2").replace(/^(\d+)([.)])/, "$1\\$2")).join("\n");
}
function oneLine(text) {
  return text.replace(/\s+/g, " ");
}

// src/story/filed-marker.ts
var MARKER = new RegExp(`${MARKER_START}filed (\\S+) (\\S+) -->`);
function filedMarker(source, key) {
  const word = (text) => encodeURIComponent(text.toWellFormed()).replaceAll("--", "-%2D");
  return `${MARKER_START}filed ${word(source)} ${word(key)} -->`;
}
function filedAs(body) {
  const [, source, key] = MARKER.exec(body.slice(body.lastIndexOf(`${MARKER_START}filed `))) ?? [];
  try {
    return source && key ? { source: decodeURIComponent(source), key: decodeURIComponent(key) } : void 0;
  } catch {
    return void 0;
  }
}

// src/story/queue/priority.ts
var PRIORITY_WORDS = [
  ["critical", "urgent", "blocker", "highest"],
  ["high", "must", "musthave"],
  ["medium", "med", "normal", "should", "shouldhave"],
  ["low", "could", "couldhave", "nicetohave"],
  ["lowest", "trivial"]
];
var UNSTATED = 2.5;
function priorityOf(labels, ranked) {
  const own = ranked?.map((label) => label.toLowerCase());
  const ranks = labels.map((label) => own ? own.indexOf(label.toLowerCase()) : usualRank(label));
  return ranks.some((rank) => rank >= 0) ? Math.min(...ranks.filter((rank) => rank >= 0)) : void 0;
}
function unstatedPriority(ranked) {
  if (!ranked) return UNSTATED;
  return ranked.includes("*") ? ranked.indexOf("*") : ranked.length;
}
function usualRank(label) {
  const words2 = label.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const rest = words2.filter((word) => !/^(priority|prio|pri|p)$/.test(word));
  const named = rest.length < words2.length;
  const digit = (named ? /^p?(\d)$/ : /^p(\d)$/).exec(rest[0] ?? "")?.[1];
  if (digit !== void 0) return Number(digit);
  if (!named) return rest.length === 1 && /^(critical|urgent)$/.test(rest.join()) ? 0 : -1;
  return PRIORITY_WORDS.findIndex((level) => level.includes(rest.join("")) || level.includes(rest[0] ?? ""));
}

export {
  dependencyBlockOf,
  needsPerson,
  isTransient,
  renderDocument,
  renderLiterally,
  renderWords,
  quotation,
  unmetDependencies,
  inDependencyOrder,
  groupsOf,
  filedMarker,
  filedAs,
  PRIORITY_WORDS,
  priorityOf,
  unstatedPriority
};
