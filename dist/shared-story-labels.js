import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  rules
} from "./shared-secretlint-secretlint-rule-preset-recommend-module-index-Cq-34xZU.js";
import {
  withoutInvisible
} from "./shared-text-invisible.js";

// src/story/labels.ts
var STORY_LABEL = "ralph";
var DASHBOARD_LABEL = "ralph-dashboard";
var PREFIX = `${STORY_LABEL}:`;
var STATUS_NAMES = ["queued", "working", "in-review", "paused", "needs-human"];
function isSameLabel(one, other) {
  return one.toLowerCase() === other.toLowerCase();
}
function hasLabel(labels, name) {
  return labels.some((label) => isSameLabel(label, name));
}
function lastEventFor(events, name) {
  return events.findLast(({ label }) => isSameLabel(label, name));
}
function lastStoryLabelAt(events) {
  return events.findLast(({ label }) => isStoryLabel(label))?.at ?? 0;
}
function statusLabel(status) {
  return `${PREFIX}${status}`;
}
var STATUS_LABELS = STATUS_NAMES.map(statusLabel);
function isStatusName(name) {
  return STATUS_NAMES.some((status) => status === name.toLowerCase());
}
function isStatusLabel(label) {
  return label.toLowerCase().startsWith(PREFIX) && isStatusName(label.slice(PREFIX.length));
}
function presetOfLabel(label) {
  if (!label.toLowerCase().startsWith(PREFIX) || isStatusLabel(label)) return void 0;
  return label.slice(PREFIX.length).trim().toLowerCase() || void 0;
}
function isStoryLabel(label) {
  return label.toLowerCase() === STORY_LABEL || presetOfLabel(label) !== void 0;
}

// src/text/secrets/redactor.ts
import { stripVTControlCharacters } from "node:util";

// src/text/secrets/encodings.ts
var EDGE = 24;
var BREAKS = /\r?\n[ \t]*|\0/g;
function formsOf(value) {
  const bytes = Buffer.from(value);
  const base64 = [0, 1, 2].flatMap((offset) => {
    const whole = Buffer.concat([Buffer.alloc(offset), bytes]).toString("base64");
    const own = whole.slice(Math.ceil(offset * 4 / 3), Math.floor((offset + bytes.length) * 4 / 3));
    return offset === 0 ? [own, whole.replace(/=+$/, "")] : [own];
  });
  const hex = bytes.toString("hex");
  const percent = (kept) => hex.replace(/../g, (pair) => {
    const character = String.fromCharCode(Number.parseInt(pair, 16));
    return kept.test(character) ? character : `%${pair.toUpperCase()}`;
  });
  const url = [/[\w.~!*'()-]/, /[\w.~-]/, /[\w.~/-]/, /[\w.*-]/, /[\w.~!*'();/?:@&=+$,#-]/, /(?!)/].map(percent);
  return [
    ...[value, JSON.stringify(value).slice(1, -1), hex],
    ...base64.flatMap((form) => [form, form.replaceAll("+", "-").replaceAll("/", "_"), encodeURIComponent(form)]),
    ...url.flatMap((form) => [form, form.replaceAll("%20", "+"), form.replace(/%../g, (code) => code.toLowerCase())])
  ];
}
function findForms(text, forms, { parts }) {
  const flat = text.replace(BREAKS, "");
  const spans = [];
  for (const form of forms) {
    if (!parts || form.length <= EDGE) {
      for (const at of placesOf(form, flat)) spans.push([at, at + form.length]);
      continue;
    }
    for (const at of placesOf(form.slice(0, EDGE), flat)) {
      let length = EDGE;
      while (length < form.length && flat[at + length] === form[length]) length++;
      spans.push([at, at + length]);
    }
    for (const at of placesOf(form.slice(-EDGE), flat)) {
      let length = EDGE;
      while (length < form.length && flat[at + EDGE - length - 1] === form.at(-length - 1)) length++;
      spans.push([at + EDGE - length, at + EDGE]);
    }
  }
  return spans.length === 0 || flat.length === text.length ? spans : inOriginal(spans, text);
}
function* placesOf(part, text) {
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + part.length)) yield at;
}
function inOriginal(spans, text) {
  const offsets = new Map(spans.flatMap(([start, end]) => [start, end - 1]).map((offset) => [offset, offset]));
  const breaks = text.matchAll(BREAKS);
  let [next, removed] = [breaks.next().value, 0];
  for (const offset of [...offsets.keys()].sort((a, b) => a - b)) {
    for (; next && next.index <= offset + removed; next = breaks.next().value) removed += next[0].length;
    offsets.set(offset, offset + removed);
  }
  return spans.map(([start, end]) => [offsets.get(start) ?? 0, (offsets.get(end - 1) ?? 0) + 1]);
}

// src/text/secrets/patterns.ts
var SCANNERS = rules.filter(({ meta }) => !/-(filter-comments|gcp)$/.test(meta.id));
var MORE = [
  /\bghs_\d+_[\w-]{10,}\.[\w-]{10,}\.[\w-]{10,}/g,
  /\bsk-ant-[a-z]{3,5}\d\d-[\w-]{80,}/g,
  /\bAIza[\w-]{35}(?![\w-])/g,
  /\b[rs]k_live_[A-Za-z0-9]{24,}/g,
  /\bglpat-[\w-]{20,}/g,
  /\b(?:AKIA|ASIA)(?![A-Z0-9]{9}EXAMPLE)[A-Z0-9]{16}\b/g,
  /(?<=-----BEGIN [A-Z ]{0,12}PRIVATE KEY-----(?:\s|\\[rn]){1,20})[A-Za-z0-9+/]{60}(?:[A-Za-z0-9+/=\r\n]|\\[rn]){0,10000}/g
];
var LOGIN = /^[\w+:]+:\/\/[^:/]*:([^@]+)@([\w.-]*)/d;
var PRIVATE_HOST = /^[^.]*$|^(127\.|0\.0\.0\.0$)|(^|\.)(example\.(com|org|net)|example|test|invalid|localhost|docker\.internal)$/i;
var PLACEHOLDER = /^(<.*>|\[.*\]|\*+|x+|\.{3}|(my|your|db)?[_-]?(pass(word|wd)?|pwd|secret|token)\d{0,3}|change_?me)$/i;
function findPatterns(content, filePath = "text") {
  const spans = MORE.flatMap(
    (pattern) => [...content.matchAll(pattern)].map(({ index, 0: found }) => [index, index + found.length])
  );
  const context = {
    sharedOptions: {},
    createTranslator: () => (id, data) => ({ message: "", messageId: String(id), data }),
    ignore: () => void 0,
    report({ message, range: [start, end] }) {
      const value = Object.values(message.data ?? {}).find((item) => String(item).length === end - start);
      const at = value === void 0 ? start : Math.max(start, content.indexOf(String(value), start));
      const login = LOGIN.exec(content.slice(at, at + end - start));
      const [from, to] = login?.indices?.[1] ?? [0, end - start];
      const harmless = login && (PLACEHOLDER.test(login[1] ?? "") || PRIVATE_HOST.test(login[2] ?? ""));
      if (!harmless) spans.push([at + from, at + to]);
    }
  };
  const source = sourceOf(content, filePath);
  for (const rule of SCANNERS) rule.create(context, {}).file?.(source);
  return spans;
}
function sourceOf(content, filePath) {
  const unused = () => {
    throw new Error("A secretlint rule asked for line numbers, which Ralph does not keep.");
  };
  return {
    content,
    filePath,
    ext: "",
    contentType: "text",
    hasBOM: false,
    physicalFilePath: void 0,
    getFilePath: () => filePath,
    getPhysicalFilePath: () => void 0,
    rangeToLocation: unused,
    locationToRange: unused,
    positionToIndex: unused,
    indexToPosition: unused
  };
}

// src/text/secrets/redactor.ts
var MIN_LENGTH = 8;
var SECRET_NAME = /(TOKEN|SECRETS?|PASS(WORD|WD|PHRASE)|APIKEY|SECRET_KEY_BASE|[_-](KEY|PAT))$/i;
var PLAIN_WORD = /^[a-z]{1,15}$/;
var KEY_LINE = /^(?=.*[a-z])(?=.*[A-Z])(?=.*\d)(?:[A-Za-z0-9+/]{6}){0,2}[A-Za-z0-9+/]{64}$/gm;
var FREE_TEXT = /* @__PURE__ */ new Set([
  ...["about", "body", "brief", "criteria", "detail", "feedback", "guidance", "instructions", "message", "output"],
  ...["payload", "reason", "remarks", "reopenedFor", "steering", "summary", "text", "title"]
]);
var Secrets = class {
  #forms = /* @__PURE__ */ new Set();
  add(value) {
    for (const part of (value ?? "").split(/\r?\n/).map((line) => line.trim())) {
      if (part.length < MIN_LENGTH || /^-----[A-Z ]+-----$/.test(part)) continue;
      for (const form of formsOf(part)) this.#forms.add(form);
    }
  }
  /** Adds the values of the variables whose names say that they are secret. */
  addFrom(environment) {
    for (const [name, value] of Object.entries(environment))
      if (SECRET_NAME.test(name) && !PLAIN_WORD.test(value ?? "")) this.add(value);
  }
  /** The secrets in a file, as they are written there. Without `patterns`, only known values count. */
  foundIn(text, path, { patterns }) {
    const spans = [...findForms(text, this.#forms, { parts: false }), ...patterns ? findPatterns(text, path) : []];
    return [...new Set(spans.map(([start, end]) => text.slice(start, end)))];
  }
  redact(text) {
    const masked = this.#mask(text);
    const visible = withoutInvisible(stripVTControlCharacters(masked));
    const again = visible === masked ? visible : this.#mask(visible);
    return again === visible ? masked : again;
  }
  #mask(text) {
    if (text.length < MIN_LENGTH) return text;
    const spans = [
      ...findForms(text, this.#forms, { parts: true }),
      ...findPatterns(text),
      ...[...text.matchAll(KEY_LINE)].map(({ index, 0: line }) => [index, index + line.length])
    ];
    let [result, from] = ["", 0];
    for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
      if (start >= from) result += `${text.slice(from, start)}***`;
      from = Math.max(from, end);
    }
    return result + text.slice(from);
  }
  /** A record about to be stored. Texts are redacted where they arise, before any cut, and this catches the rest. */
  redactRecord(record) {
    const clean = (item) => typeof item === "string" ? this.redact(item) : item;
    const field = (key, value) => {
      if (!FREE_TEXT.has(key)) return value;
      return Array.isArray(value) ? value.map(clean) : clean(value);
    };
    return JSON.parse(JSON.stringify(record, field));
  }
};

export {
  STORY_LABEL,
  DASHBOARD_LABEL,
  STATUS_NAMES,
  isSameLabel,
  hasLabel,
  lastEventFor,
  lastStoryLabelAt,
  statusLabel,
  STATUS_LABELS,
  isStatusName,
  isStatusLabel,
  presetOfLabel,
  isStoryLabel,
  Secrets
};
