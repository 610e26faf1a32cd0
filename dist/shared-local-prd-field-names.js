import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  applyEdits,
  createScanner,
  getNodeValue,
  parseTree,
  printParseErrorCode
} from "./shared-jsonc-parser-lib-esm-impl-edit.js";
import {
  PRIORITY_WORDS,
  unmetDependencies
} from "./shared-story-filed-marker.js";
import {
  readSource
} from "./shared-config-parse-read-file.js";
import {
  ConfigError,
  decode,
  didYouMean,
  distance
} from "./shared-config-parse-source.js";
import {
  slugOf
} from "./shared-loop-gates-base-check.js";
import {
  firstLine
} from "./shared-text-invisible.js";

// src/local/prd/find.ts
import { existsSync, realpathSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";

// src/local/prd/field-names.ts
var LIST_FIELDS = ["userstories", "stories", "tasks"];
var STORY_FIELDS = {
  id: ["id", "storyid"],
  title: ["title", "story", "name", "summary"],
  description: ["description"],
  criteria: ["acceptancecriteria", "acceptance", "criteria"],
  priority: ["priority"],
  dependsOn: ["dependson", "dependencies", "blockedby"],
  flag: ["passes", "passed", "completed", "done"],
  status: ["status"],
  attempts: ["attempts"],
  lastError: ["lasterror"],
  completedAt: ["completedat"]
};
var FLAGS = /* @__PURE__ */ new Map([
  ["false", "true"],
  ["no", "yes"],
  ["n", "y"],
  ["0", "1"]
]);
var DONE_STATUSES = ["done", "complete", "completed", "passed", "passing", "finished", "closed", "resolved"];
var OPEN_STATUSES = [
  ...["", "todo", "open", "pending", "new", "notstarted", "backlog", "ready", "planned", "queued", "incomplete"],
  ...["inprogress", "doing", "started", "active", "wip", "failed", "failing"]
];
var SET_ASIDE_STATUSES = [
  ...["blocked", "onhold", "paused", "deferred", "draft", "review", "inreview"],
  ...["skipped", "cancelled", "canceled", "wontfix", "wontdo"]
];

// src/local/prd/json-document.ts
var MAX_DEPTH = 32;
var JsonDocument = class {
  /** Throws a ConfigError. */
  constructor(source, maxBytes) {
    this.source = source;
    this.text = decode(source, maxBytes);
    if (this.text.trim() === "") this.refuse({ offset: 0 }, "The file is empty.");
    this.#checkDepth();
    const errors = [];
    const root = parseTree(this.text, errors, { allowTrailingComma: true });
    const [error] = errors;
    if (error || !root) this.refuse(error ?? { offset: 0 }, `Not valid JSON: ${this.#explain(error)}.`);
    this.root = root;
  }
  source;
  text;
  root;
  refuse({ offset }, message) {
    const line = this.text.slice(0, offset).split(/\r\n|\r|\n/).length;
    throw new ConfigError({ file: this.source.path, line, message });
  }
  /** The value as the file spells it. */
  raw({ offset, length }) {
    return this.text.slice(offset, offset + length);
  }
  /** An object's fields, by their names in lower case and without spaces, dashes or underscores. */
  fields(object) {
    const fields = /* @__PURE__ */ new Map();
    for (const [key, value] of (object.children ?? []).map((property) => property.children ?? [])) {
      if (!key || !value) continue;
      const name = String(key.value);
      const plain = plainWord(name);
      const other = fields.get(plain);
      if (other)
        this.refuse(
          key,
          `The field "${name}" is given twice${other.name === name ? "" : `, also as "${other.name}"`}.`
        );
      fields.set(plain, { name, value });
    }
    return fields;
  }
  /** The text with these fields of an object set, each to a JSON text. Nothing else in it changes. */
  withFields(object, values) {
    const fields = this.fields(object);
    const edits = [];
    const added = [];
    for (const [name, content] of values) {
      const old = fields.get(plainWord(name))?.value;
      if (old) edits.push({ offset: old.offset, length: old.length, content });
      else added.push([name, content]);
    }
    return applyEdits(this.text, added.length > 0 ? [...edits, this.#append(object, added)] : edits);
  }
  /** New fields copy the layout of the last one. The library's `modify` would lay their neighbours out again. */
  #append(object, added) {
    const [key, value] = object.children?.at(-1)?.children ?? [];
    if (!key || !value) throw new Error("An empty object has no layout to copy.");
    const before = this.text.slice(object.offset, key.offset);
    const gap = /(\r\n|\r|\n)?[ \t]*$/.exec(before.slice(-200))?.[0] ?? "";
    const colon = /^ ?: ?/.exec(this.text.slice(key.offset + key.length, value.offset))?.[0] ?? ": ";
    const fields = added.map(([name, json]) => `${gap}${JSON.stringify(name)}${colon}${json}`).join(",");
    const offset = value.offset + value.length;
    const rest = this.text.slice(offset, object.offset + object.length);
    const [line, comma, comment] = /[\r\n]/.test(gap) && /^([ \t]*,)?([ \t]*\/\/.*)/.exec(rest) || [];
    return { offset, length: line?.length ?? 0, content: `,${comment ?? ""}${fields}${comma ? "," : ""}` };
  }
  /** The parser recurses, so runaway nesting is refused before it starts. */
  #checkDepth() {
    const scanner = createScanner(this.text, true);
    const open = [];
    while (scanner.getPosition() < this.text.length) {
      scanner.scan();
      const offset = scanner.getTokenOffset();
      const token = this.text.charAt(offset);
      if (token === "{" || token === "[") open.push(token === "{" ? "}" : "]");
      else if (token === open.at(-1)) open.pop();
      if (open.length > MAX_DEPTH)
        this.refuse({ offset }, `Values are nested deeper than the limit of ${MAX_DEPTH} levels.`);
    }
  }
  #explain(error) {
    if (!error) return "it holds no value";
    const what = printParseErrorCode(error.error).replace(/\B[A-Z]/g, " $&").toLowerCase();
    const found = this.raw(error).slice(0, 30);
    if (found === "") return `${what} at the end of the file, which may have been cut short`;
    if (found.startsWith("```")) return "it is inside a Markdown code fence. Remove the lines of backticks";
    const shown = found.replace(
      /[\p{Z}\p{C}]/gu,
      (unseen) => unseen === " " ? " " : `<U+${unseen.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}>`
    );
    return `${what} at ${shown}${/^['‘“”]/.test(found) ? ". JSON needs straight double quotes" : ""}`;
  }
};
function plainWord(word) {
  return word.toLowerCase().replace(/[\s_-]/g, "");
}

// src/local/prd/parse-story.ts
import { stripVTControlCharacters } from "node:util";
var TITLE_CHARACTERS = 200;
var MAX_ID_CHARACTERS = 100;
var DECISIVE = { passes: "flag", dependsOn: "dependsOn", priority: "priority" };
var StoryNode = class {
  constructor(document, node) {
    this.document = document;
    this.node = node;
    if (node.type !== "object")
      document.refuse(
        node,
        `Expected a story, such as {"id": "US-1", "title": "\u2026"}; found ${document.raw(node).slice(0, 60)}.`
      );
    this.#fields = document.fields(node);
  }
  document;
  node;
  #fields;
  /** The field with this role, under whichever of its names the story uses. */
  field(role) {
    return this.#first(STORY_FIELDS[role]);
  }
  /** A field's value as text; empty when it is absent or null. */
  text(role) {
    return this.#textOf(this.field(role)?.value);
  }
  /** Throws a ConfigError. */
  read() {
    const [written, description] = [this.text("title"), this.text("description")];
    const id = this.#id(written || description);
    const title = firstLine(written || description, TITLE_CHARACTERS) || id;
    return {
      id,
      title,
      description: [written, description].filter((text) => text !== "" && text !== title).join("\n\n"),
      criteria: this.#items("criteria", /\n/).map((item) => item.replace(/^[-*•] +(\[.\] +)?/, "")),
      details: this.#details(),
      priority: this.#priority(),
      dependsOn: this.#items("dependsOn", /[,;\n]/),
      ...this.#state(),
      attempts: this.#attempts(),
      lastError: this.text("lastError")
    };
  }
  #first(names) {
    const present = names.flatMap((name) => this.#fields.get(name) ?? []);
    return present.find(({ value }) => value.type !== "null") ?? present[0];
  }
  #id(title) {
    const id = this.text("id");
    if (id === "" && title === "") this.document.refuse(this.node, 'This story has no "id" and no "title".');
    const compound = this.field("id")?.value.children !== void 0;
    if (compound || id.length > MAX_ID_CHARACTERS || new RegExp("\\p{Cc}", "u").test(id))
      this.#expected("id", `one line of at most ${MAX_ID_CHARACTERS} characters`);
    return id || slugOf(title);
  }
  #state() {
    const [flag, status] = [plainWord(this.text("flag")), plainWord(this.text("status"))];
    const setAside = SET_ASIDE_STATUSES.includes(status) ? this.text("status") : void 0;
    const done = DONE_STATUSES.includes(status);
    if (flag !== "") {
      if (!FLAGS.has(flag) && ![...FLAGS.values()].includes(flag)) this.#expected("flag", "true or false");
      return { done: !FLAGS.has(flag), setAside };
    }
    if (!done && setAside === void 0 && !OPEN_STATUSES.includes(status)) {
      const hint = didYouMean(status, [...DONE_STATUSES, ...OPEN_STATUSES]);
      this.#expected("status", 'a status such as "todo", "in_progress", "blocked" or "done"', hint);
    }
    return { done, setAside };
  }
  #priority() {
    const text = this.text("priority");
    if (text === "") return void 0;
    const number = /^p?(-?\d+(?:\.\d+)?(?:e[+-]?\d{1,2})?)$/i.exec(text)?.[1];
    if (number !== void 0) return Number(number);
    const rank = PRIORITY_WORDS.findIndex((words) => words.includes(plainWord(text)));
    if (rank < 0) this.#expected("priority", "a number, or critical, high, medium or low");
    return rank;
  }
  #attempts() {
    const text = this.text("attempts");
    if (!/^(\d{1,9}(\.0+)?)?$/.test(text)) this.#expected("attempts", "a whole number");
    return Number(text);
  }
  /** A list, or one text that holds the items between separators. */
  #items(role, separator) {
    const value = this.field(role)?.value;
    const items = value?.type === "array" ? (value.children ?? []).map((item) => this.#textOf(item)) : this.text(role).split(separator);
    return items.map((item) => item.trim()).filter(Boolean);
  }
  #details() {
    const read = Object.values(STORY_FIELDS).map((names) => this.#first(names));
    const others = [...this.#fields.values()].filter((field) => !read.includes(field));
    return others.flatMap(({ name, value }) => {
      const slipped = (role) => !this.field(role) && distance(plainWord(name), STORY_FIELDS[role][0]) === 1;
      const meant = Object.entries(DECISIVE).find(([, role]) => slipped(role))?.[0];
      if (meant) this.document.refuse(value, `Unknown field "${name}". Did you mean "${meant}"?`);
      const text = this.#textOf(value);
      return text === "" ? [] : `${name}: ${text}`;
    });
  }
  #textOf(node) {
    if (!node || node.type === "null") return "";
    if (node.type === "string") return plainText(String(node.value));
    if (node.type === "object") return JSON.stringify(getNodeValue(node));
    return node.children?.map((item) => this.#textOf(item)).join("\n") ?? this.document.raw(node);
  }
  #expected(role, what, hint = "") {
    const { name, value } = this.field(role) ?? { name: role, value: this.node };
    return this.document.refuse(
      value,
      `${name}: Expected ${what}; found ${this.document.raw(value).slice(0, 60)}.${hint}`
    );
  }
};
function plainText(text) {
  return stripVTControlCharacters(text).replace(/\r\n?/g, "\n").replace(/[^\P{Cc}\t\n]/gu, "").trim();
}

// src/local/prd/parse.ts
var MAX_PRD_BYTES = 4 * 1024 * 1024;
var MAX_STORIES = 5e3;
var ABOUT_FIELDS = ["project", "name", "title", "description"];
function readPrd(source) {
  const json = new JsonDocument(source, MAX_PRD_BYTES);
  const { list, value, about } = locate(json);
  const items = value.type === "array" ? value.children ?? [] : value.type === "null" ? [] : [value];
  if (items.length === 0) json.refuse(value, "The PRD has no stories.");
  if (items.length > MAX_STORIES)
    json.refuse(value, `The PRD has ${items.length} stories, and the limit is ${MAX_STORIES}.`);
  const nodes = /* @__PURE__ */ new Map();
  const ids = /* @__PURE__ */ new Map();
  const stories = items.map((item) => {
    const node = new StoryNode(json, item);
    const story = node.read();
    if (ids.has(story.id.toLowerCase()))
      json.refuse(item, `An earlier story has the id "${story.id}" too. Give each its own.`);
    ids.set(story.id.toLowerCase(), story.id);
    nodes.set(story.id, node);
    return story;
  });
  for (const story of stories)
    story.dependsOn = [...new Set(story.dependsOn.map((id) => ids.get(id.toLowerCase()) ?? id))];
  return { about, stories, json, list, nodes };
}
function locate(json) {
  const { root } = json;
  if (root.type === "array") return { list: void 0, value: root, about: "" };
  const fields = json.fields(root);
  const present = LIST_FIELDS.flatMap((list) => {
    const field = fields.get(list);
    return field ? { list, ...field } : [];
  });
  const [first = present[0], second] = present.filter(({ value }) => value.children?.length);
  if (!first) {
    const names = [...fields.values()].slice(0, 10).map(({ name }) => `"${name}"`);
    const found = names.join(", ") || json.raw(root).slice(0, 60);
    return json.refuse(
      root,
      `The PRD has no stories. Expected "userStories", "stories" or a bare list; found ${found}.`
    );
  }
  if (second && second.list !== "tasks")
    json.refuse(second.value, `Both "${first.name}" and "${second.name}" list stories. Keep one.`);
  const about = ABOUT_FIELDS.map((name) => fields.get(name)?.value.value).filter(
    (text) => typeof text === "string"
  );
  return { ...first, about: about.join("\n").trim() };
}

// src/local/prd/find.ts
var PRD_PATHS = ["prd.json", ".deep/prd.json", "scripts/ralph/prd.json"];
function findPrd(root, cwd, named) {
  const usual = [cwd, root].flatMap((folder) => PRD_PATHS.map((path) => join(folder, path)));
  const found = (named === void 0 ? usual : [resolve(cwd, named)]).find(existsSync);
  if (found === void 0) {
    const advice = ` Ralph looks for ${PRD_PATHS.join(", ")}. Name another with --prd.`;
    throw new ConfigError({
      file: named ?? "prd.json",
      message: `There is no such file.${named === void 0 ? advice : ""}`
    });
  }
  const fileAt = (given) => {
    const path = existsSync(given) ? realpathSync(given) : given;
    return { path, name: relative(root, path) };
  };
  const prd = fileAt(found);
  return { prd, log: fileAt(join(dirname(prd.path), "progress.txt")) };
}
async function loadPrd({ path, name }) {
  return readPrd(await readSource(path, isInside({ name }) ? name : path, MAX_PRD_BYTES));
}
function isInside({ name }) {
  return !name.startsWith("../");
}

// src/local/prd/model.ts
import { createHash } from "node:crypto";
function prdStatuses({ stories }, maxAttempts) {
  const unmetById = unmetDependencies(stories);
  const rank = ({ priority }) => priority ?? Number.MAX_VALUE;
  return stories.toSorted((a, b) => rank(a) - rank(b)).map((story) => {
    if (story.done) return { story, kind: "done" };
    if (story.setAside !== void 0) return { story, kind: "set_aside" };
    if (story.attempts >= maxAttempts) return { story, kind: "exhausted" };
    return { story, ...unmetById.get(story.id) ?? { kind: "ready" } };
  });
}
function nextStory(statuses, failures) {
  const ready = statuses.flatMap(({ kind, story }) => kind === "ready" ? story : []);
  return ready.toSorted((a, b) => failures(a) - failures(b))[0];
}
function digestOf({ title, description, criteria, details }) {
  return createHash("sha256").update(JSON.stringify([title, description, criteria, details])).digest("hex");
}
function taskOfStory(prd, story, briefing) {
  const titled = (title, text) => text && `### ${title}
${text}`;
  const parts = [
    story.description,
    story.details.join("\n"),
    titled("Why the last attempt failed (its changes are not in the tree)", story.lastError),
    titled(`The project that story ${story.id} is a part of`, prd.about),
    titled("From the progress log", briefing)
  ];
  return { id: story.id, title: story.title, body: parts.filter(Boolean).join("\n\n"), criteria: story.criteria };
}

export {
  FLAGS,
  DONE_STATUSES,
  plainWord,
  findPrd,
  loadPrd,
  isInside,
  prdStatuses,
  nextStory,
  digestOf,
  taskOfStory
};
